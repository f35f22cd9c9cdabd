"""The right to serve a bot account, which one process has at a time."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, TypeVar, cast
from uuid import uuid4

from adapters.ids import BotId
from adapters.store.base import Store, StoreAway
from adapters.table.patience import patiently

log = logging.getLogger(__name__)
_Target = TypeVar("_Target")
_Call = Callable[..., Awaitable[object]]
_LONGEST_STANDBY_PAUSE = 0.5


class LeaseLost(Exception):
    pass


def lease_key(bot: BotId) -> str:
    return f"lease:{bot}"


class Lease:
    def __init__(self, store: Store, bot: BotId, seconds: float) -> None:
        self._store, self._bot, self._seconds = store, bot, seconds
        self._holder = uuid4().hex
        self._key, self._last_holder_key = lease_key(bot), f"last-holder:{bot}"
        self._sure_until = 0.0  # by the wall clock, since the monotonic one stops while a machine sleeps
        self._renewed = asyncio.Event()

    async def take(self) -> None:
        if not await patiently(self._claim):
            log.info("%s: standing by while another process holds the account", self._bot)
            while not await patiently(self._claim):  # noqa: ASYNC110 - no event tells of it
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

    def _fenced(self, call: _Call) -> _Call:
        @wraps(call)
        async def fenced(*args: object, **kwargs: object) -> object:
            while time.time() >= self._sure_until:
                self._renewed.clear()
                await self._renewed.wait()
            return await call(*args, **kwargs)

        return fenced

    async def _claim(self) -> bool:
        asked = time.time()
        if not await self._store.hold(self._key, self._holder, self._seconds):
            return False
        await self._store.put(self._last_holder_key, self._holder.encode())
        self._sure_until = asked + self._seconds
        return True

    async def _renew(self) -> None:
        """A lease that is free again is not enough: whoever had it meanwhile has moved the cursors that we cache."""
        asked = time.time()
        is_held = await self._store.hold(self._key, self._holder, self._seconds)
        if not is_held or await self._store.get(self._last_holder_key) != self._holder.encode():
            self._sure_until = 0.0
            raise LeaseLost
        self._sure_until = asked + self._seconds
        self._renewed.set()


class _Overlay:
    def __init__(self, target: object, replacements: dict[str, _Call]) -> None:
        self._target = target
        vars(self).update(replacements)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._target, name)
