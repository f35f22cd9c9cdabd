"""When the bot may write: Telegram's flood limits, kept on our side so that it rarely has to say 429."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from typing import NamedTuple

from adapters.platform.protocol import Pace, TryLater
from adapters.telegram.addresses import is_group


class Limit(NamedTuple):
    writes: int
    seconds: float
    longest_gap: float | None = None
    """A burst stops early enough to leave a write this often, or the last of it would bring a minute of silence."""
    reserve: int = 0
    """How many writes are kept for results."""


# Each span is a little longer than Telegram's, which counts a write when it arrives and not when it leaves.
_OVERALL = Limit(30, 1.1)
_CHAT = Limit(5, 5.2, reserve=1)
_GROUP = Limit(20, 61, longest_gap=5, reserve=4)
_CAUTION_SECONDS = 5  # after a 429, nothing is spare for this much longer
_AT_ONCE = 4
# The slots only smooth a burst. A write that takes longer goes on without one, so that it holds up no other chat.
_SLOT_SECONDS = 0.5


def _now() -> float:
    return asyncio.get_running_loop().time()


class _Allowance:
    def __init__(self, limits: Sequence[Limit]) -> None:
        self.queue = asyncio.Lock()
        self.uploading = asyncio.Lock()
        self.held_until = float("-inf")
        self.writers = 0
        self._limits = limits
        self._spent: deque[float] = deque(maxlen=max((limit.writes for limit in limits), default=0))

    async def wait(self) -> None:
        while (seconds := self._opens() - _now()) > 0:  # noqa: ASYNC110 (a 429 may come during the sleep)
            await asyncio.sleep(seconds)

    def spend(self) -> None:
        self._spent.append(_now())

    def is_idle(self) -> bool:
        remembered = any(self._spent[-1] + limit.seconds > _now() for limit in self._limits if self._spent)
        return not self.writers and not remembered and self.held_until + _CAUTION_SECONDS <= _now()

    def pace(self) -> Pace:
        spare = (self._leaves(limit, limit.writes - limit.reserve) for limit in self._limits)
        spare_at = max([self.held_until + _CAUTION_SECONDS, *spare])
        return Pace(bool(self._limits), max(0, self._opens() - _now()), max(0, spare_at - _now()))

    def _opens(self) -> float:
        return max([self.held_until, *(self._leaves(limit, limit.writes) for limit in self._limits)])

    def _leaves(self, limit: Limit, writes: int) -> float:
        """When one of `writes` is free, and each that follows it will be free within the longest gap."""
        steps = range(writes if limit.longest_gap else 1)
        frees = (
            self._spent[step - writes] + limit.seconds - step * (limit.longest_gap or 0)
            for step in steps
            if writes - step <= len(self._spent)
        )
        return max(frees, default=float("-inf"))


class Budget:
    def __init__(self, limited: bool) -> None:
        self._limited = limited
        self._overall = _Allowance([_OVERALL] if limited else [])
        self._chats: dict[int, _Allowance] = {}
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._next_sweep = 0.0

    def pace(self, chat: int) -> Pace:
        return self._allowance(chat).pace()

    @asynccontextmanager
    async def tx(self, chat: int, *, counted: bool = True, upload: bool = False) -> AsyncIterator[None]:
        """Wait until the chat may be written to. A chat that waits takes up nothing that the others need."""
        allowance = self._allowance(chat)
        allowance.writers += 1
        try:
            async with AsyncExitStack() as held:
                if upload:
                    await held.enter_async_context(allowance.uploading)
                async with allowance.queue:
                    await allowance.wait()
                    await held.enter_async_context(self._slot(needed=not upload))
                    if counted:
                        allowance.spend()
                yield
        except TryLater as refusal:
            if refusal.seconds:
                allowance.held_until = max(allowance.held_until, _now() + refusal.seconds)
            raise
        finally:
            allowance.writers -= 1

    @asynccontextmanager
    async def _slot(self, *, needed: bool) -> AsyncIterator[None]:
        with ExitStack() as slot:
            async with self._overall.queue:
                await self._overall.wait()
                if needed:
                    await self._slots.acquire()
                    slot.callback(self._slots.release)
                    slot.callback(asyncio.get_running_loop().call_later(_SLOT_SECONDS, slot.close).cancel)
                self._overall.spend()
            yield

    def _allowance(self, chat: int) -> _Allowance:
        if _now() >= self._next_sweep:
            self._chats = {each: allowance for each, allowance in self._chats.items() if not allowance.is_idle()}
            self._next_sweep = _now() + _GROUP.seconds
        if chat not in self._chats:
            limits = [_CHAT, _GROUP] if is_group(chat) else [_CHAT]
            self._chats[chat] = _Allowance(limits if self._limited else [])
        return self._chats[chat]
