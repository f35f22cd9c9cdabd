"""The right to serve a bot account, which one process has at a time."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import wraps
from typing import Any, TypeVar, cast
from uuid import uuid4

from adapters.ids import BotId, CampaignId, lease_key
from adapters.retry import with_retry
from adapters.store.base import FencingToken, Store, StoreAway

log = logging.getLogger(__name__)
_Target = TypeVar("_Target")
_Call = Callable[..., Awaitable[object]]
_LONGEST_STANDBY_PAUSE = 0.5


class LeaseLost(Exception):
    pass


class StoreWentBack(LeaseLost):
    """A backup or a lagging replica has taken the store's place, so all that this process remembers of it is wrong."""


class Lease:
    def __init__(self, store: Store, bot: BotId, seconds: float) -> None:
        self._store, self._bot, self._seconds = store, bot, seconds
        self._holder = uuid4().hex
        self._key, self._token_key = lease_key(bot), f"shift:{bot}"
        self._token = FencingToken(bot, 0)
        self._renewals_key, self._renewals = f"renewals:{bot}", 0
        self._sure_until = 0.0  # by the wall clock, since the monotonic one stops while a machine sleeps
        self._renewed = asyncio.Event()

    async def take(self) -> None:
        if not await with_retry(self._claim):
            log.info("%s: standing by while another process holds the account", self._bot)
            while not await with_retry(self._claim):  # noqa: ASYNC110 - no event tells of it
                await asyncio.sleep(min(self._seconds / 10, _LONGEST_STANDBY_PAUSE))

    async def keep(self) -> None:
        """Renew until another process has had the account, and then raise `LeaseLost`."""
        was_away = False
        while True:
            await asyncio.sleep(self._seconds / 4)
            try:
                await self._renew()
                was_away = False
            except StoreAway as away:
                if not was_away:
                    log.warning("%s: the lease cannot be renewed, and play waits until it can: %s", self._bot, away)
                was_away = True

    async def release(self) -> None:
        await self._store.release(self._key, self._holder)

    def fence(self, target: _Target, *methods: str) -> _Target:
        """The same object, but these methods wait while the lease may have run out."""
        return cast(_Target, _Overlay(target, {name: self._fenced(getattr(target, name)) for name in methods}))

    def fence_store(self) -> Store:
        """A process can freeze just past the fence, so the store also refuses cursors that carry an old token."""

        async def write_notes(campaign: CampaignId, notes: Mapping[str, bytes | None]) -> None:
            await self._store.write_notes(campaign, notes, self._token)

        signed = cast(Store, _Overlay(self._store, {"write_notes": write_notes}))
        return self.fence(signed, "commit", "write_notes", "put")

    def _fenced(self, call: _Call) -> _Call:
        @wraps(call)
        async def fenced(*args: object, **kwargs: object) -> object:
            while time.time() >= self._sure_until:
                self._renewed.clear()
                await self._renewed.wait()
            return await call(*args, **kwargs)

        return fenced

    async def _last_token(self) -> int:
        return int(await self._store.get(self._token_key) or 0)

    async def _claim(self) -> bool:
        asked = time.time()
        if not await self._store.hold(self._key, self._holder, self._seconds):
            return False
        # The clock keeps the numbers rising even if the store has forgotten the last one.
        self._token = FencingToken(self._bot, max(await self._last_token() + 1, time.time_ns() // 1000))
        await self._store.put(self._token_key, b"%d" % self._token.number)
        await self._count_renewal(0)
        self._sure_until = asked + self._seconds
        return True

    async def _count_renewal(self, count: int) -> None:
        await self._store.put(self._renewals_key, b"%d" % count)
        self._renewals = count

    async def _renew(self) -> None:
        """A lease that is free again is not enough: whoever had it meanwhile has moved the cursors that we cache."""
        asked = time.time()
        is_held = await self._store.hold(self._key, self._holder, self._seconds)
        if not is_held or await self._last_token() != self._token.number:
            self._sure_until = 0.0
            raise LeaseLost
        if int(await self._store.get(self._renewals_key) or 0) < self._renewals:
            self._sure_until = 0.0
            raise StoreWentBack
        await self._count_renewal(self._renewals + 1)
        self._sure_until = asked + self._seconds
        self._renewed.set()


class _Overlay:
    def __init__(self, target: object, replacements: dict[str, _Call]) -> None:
        self._target = target
        vars(self).update(replacements)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._target, name)
