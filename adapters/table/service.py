"""Running one bot account: its lease, its listener and its senders."""

import asyncio
import logging
from contextlib import suppress
from uuid import uuid4

from adapters.ids import BotId
from adapters.store.base import Store, StoreAway
from adapters.table.archive import Archive
from adapters.table.patience import patiently
from adapters.table.platform import Platform
from adapters.table.table import Table
from engine.pack import Pack

log = logging.getLogger(__name__)
LEASE_SECONDS = 6.0
_SWEEP_SECONDS = 15.0
_DRAIN_SECONDS = 3.0


class _LeaseLost(Exception):
    pass


class BotMemory:
    def __init__(self, archive: Archive, bot: BotId) -> None:
        self._archive, self._bot = archive, bot

    async def recall(self, key: str) -> str | None:
        return await self._archive.recall(f"bot:{self._bot} {key}")

    async def remember(self, key: str, value: str) -> None:
        await self._archive.remember(f"bot:{self._bot} {key}", value)


async def serve(store: Store, platform: Platform, pack: Pack) -> None:
    """Run until cancelled. One process at a time serves an account, and any other stands by."""
    lease, holder = f"lease:{platform.bot}", uuid4().hex
    try:
        while True:
            if not await patiently(store.hold, lease, holder, LEASE_SECONDS):
                log.info("%s: standing by while another process holds the account", platform.bot)
                while not await patiently(store.hold, lease, holder, LEASE_SECONDS):  # noqa: ASYNC110 - no event tells of it
                    await asyncio.sleep(0.5)
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(_keep_lease(store, lease, holder))
                    tasks.create_task(_work(store, platform, pack))
            except* _LeaseLost:
                log.warning("%s: another process has taken the account over", platform.bot)
    finally:
        with suppress(StoreAway, TimeoutError):
            await asyncio.wait_for(store.release(lease, holder), _DRAIN_SECONDS)


async def _keep_lease(store: Store, lease: str, holder: str) -> None:
    while await patiently(store.hold, lease, holder, LEASE_SECONDS):  # noqa: ASYNC110 - a renewal is due by the clock
        await asyncio.sleep(LEASE_SECONDS / 4)
    raise _LeaseLost


async def _work(store: Store, platform: Platform, pack: Pack) -> None:
    archive = Archive(store)
    table = Table(archive, platform, pack)
    try:
        await patiently(platform.connect, BotMemory(archive, platform.bot))
        log.info("%s: ready", platform.bot)
        # A crash may have fallen between a prompt's send and its note. Sending first lets its answers be understood.
        await table.sweep()
        await _drain(table)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(platform.listen(table))
            tasks.create_task(_sweep(table))
            async for campaign in store.wakeups():
                table.courier.nudge(campaign)
    finally:
        await _drain(table)
        await table.courier.stop()
        await platform.close()


async def _sweep(table: Table) -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        await table.sweep()


async def _drain(table: Table) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(table.courier.drain(), _DRAIN_SECONDS)
