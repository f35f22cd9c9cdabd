"""When the bot may write: Telegram's flood limits, kept on our side so that it rarely has to say 429."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from typing import NamedTuple

from adapters.platform.protocol import TryLater
from adapters.telegram.addresses import is_group


class Limit(NamedTuple):
    writes: int
    seconds: float


# Each span is a little longer than Telegram's, which counts a write when it arrives and not when it leaves.
_OVERALL = Limit(30, 1.1)
_CHAT = Limit(5, 5.2)
_GROUP = Limit(20, 61)
_AT_ONCE = 4
# The slots only smooth a burst. A write that takes longer goes on without one, so that it holds up no other chat.
_SLOT_SECONDS = 0.5


def _now() -> float:
    return asyncio.get_running_loop().time()


class _Allowance:
    def __init__(self, limits: Sequence[Limit]) -> None:
        self.queue = asyncio.Lock()
        self.uploading = asyncio.Lock()
        self.held_until = 0.0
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
        return not self.writers and not remembered and self.held_until <= _now()

    def _opens(self) -> float:
        reached = (limit for limit in self._limits if len(self._spent) >= limit.writes)
        return max([self.held_until, *(self._spent[-limit.writes] + limit.seconds for limit in reached)])


class Budget:
    def __init__(self, limited: bool) -> None:
        self._limited = limited
        self._overall = _Allowance([_OVERALL] if limited else [])
        self._chats: dict[int, _Allowance] = {}
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._next_sweep = 0.0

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
            allowance.held_until = max(allowance.held_until, _now() + (refusal.seconds or 0))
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
