"""Running one bot account: its lease, its listener, its delivery and its sweep."""

import asyncio
import logging
from contextlib import suppress

from adapters.campaign.repository import Repository
from adapters.campaign.terms import lift_default_terms
from adapters.ids import BotId
from adapters.platform.events import Inbound
from adapters.platform.protocol import Platform, Receipt
from adapters.retry import with_retry
from adapters.runtime.bot import Bot
from adapters.runtime.lease import Lease, LeaseLost, StoreWentBack
from adapters.store.base import Store, StoreAway
from adapters.table.environment import Environment
from engine.pack import Pack

log = logging.getLogger(__name__)
_SWEEP_SECONDS = 15.0
_DRAIN_SECONDS = 5.0
_RELEASE_SECONDS = 3.0
_PLATFORM_WRITES = ("send", "offer", "edit", "delete", "pin", "whisper", "send_file")


class BotMemory:
    def __init__(self, repository: Repository, bot: BotId) -> None:
        self._repository, self._bot = repository, bot

    async def recall(self, key: str) -> str | None:
        return await self._repository.recall(f"bot:{self._bot} {key}")

    async def remember(self, key: str, value: str, seconds: float | None = None) -> None:
        await self._repository.remember(f"bot:{self._bot} {key}", value, seconds)


async def serve(store: Store, platform: Platform, pack: Pack, environment: Environment, lease_seconds: float) -> None:
    """Run until cancelled. One process at a time serves an account, and any other stands by."""
    lease = Lease(store, platform.bot, lease_seconds)
    fenced_store, platform = lease.fence_store(), lease.fence(platform, *_PLATFORM_WRITES)
    try:
        while True:
            await lift_default_terms(Repository(store))
            await lease.take()
            try:
                await _Tenure(fenced_store, platform, pack, environment).run(lease)
            except* StoreWentBack:
                log.warning("%s: the store has gone back to older data, and play goes on from there", platform.bot)
            except* LeaseLost:
                log.warning("%s: another process has taken the account over", platform.bot)
    finally:
        with suppress(StoreAway, TimeoutError):
            await asyncio.wait_for(lease.release(), _RELEASE_SECONDS)


class _Tenure:
    """All that lasts for as long as the lease is ours. The next tenure trusts none of it."""

    def __init__(self, store: Store, platform: Platform, pack: Pack, environment: Environment) -> None:
        self._repository, self._platform = Repository(store), platform
        self._bot = Bot(self._repository, platform, pack, environment)
        self._is_ending = False
        self._in_flight = 0
        self._idle = asyncio.Event()

    async def run(self, lease: Lease) -> None:
        """A cancellation first lets what is in hand be committed and sent. A lost lease does not."""
        work = asyncio.create_task(self._work(lease))
        try:
            await asyncio.shield(work)
        except asyncio.CancelledError:
            try:
                await self._finish()
            finally:
                work.cancel()
                await asyncio.gather(work, return_exceptions=True)
            raise

    async def receive(self, event: Inbound) -> Receipt:
        if self._is_ending:
            await asyncio.Event().wait()  # never confirmed, so the platform gives it to the next process
        self._in_flight += 1
        try:
            return await self._bot.table.receive(event)
        finally:
            self._in_flight -= 1
            if self._is_ending and not self._in_flight:
                self._idle.set()

    async def _work(self, lease: Lease) -> None:
        bot, platform = self._bot, self._platform
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(lease.keep())
                await with_retry(platform.connect, BotMemory(self._repository, platform.bot))
                log.info("%s: ready", platform.bot)
                tasks.create_task(self._follow_hints())
                # A crash may have fallen between a prompt's send and its note, which its answers need. So send first.
                await bot.maintenance.sweep()
                with suppress(TimeoutError):
                    async with asyncio.timeout(_DRAIN_SECONDS):
                        await bot.dispatcher.drain()
                tasks.create_task(platform.listen(self))
                while True:
                    await asyncio.sleep(_SWEEP_SECONDS)
                    await bot.maintenance.sweep()
        finally:
            await bot.dispatcher.stop()
            await platform.close()

    async def _follow_hints(self) -> None:
        async for campaign in self._repository.store.wakeups():
            self._bot.dispatcher.wake(campaign)

    async def _finish(self) -> None:
        self._is_ending = True
        try:
            async with asyncio.timeout(_DRAIN_SECONDS):
                if self._in_flight:
                    await self._idle.wait()
                await self._bot.dispatcher.drain()
        except TimeoutError:
            log.warning("%s: stopping with work in hand; the next start sends the results left", self._platform.bot)
