"""`/health` and `/metrics`. They share the bot's event loop, so a bot that hangs does not answer."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from http import HTTPStatus

from aiohttp import web
from prometheus_client.exposition import choose_encoder

from adapters.ids import platform_of
from adapters.monitor.meters import metered_platform, metered_store
from adapters.monitor.metrics import Metrics, PlatformState, ProblemCounter
from adapters.platform.protocol import Platform
from adapters.store.base import Store, StoreError

_PROBE_SECONDS = 2
_WELL = (PlatformState.STANDING_BY, PlatformState.CONNECTED, PlatformState.LISTENING)


class Monitor:
    def __init__(self, platforms: Sequence[Platform]) -> None:
        self._metrics = Metrics()
        self._store: Store | None = None
        for platform in platforms:
            self._metrics.enter(platform_of(platform.bot), PlatformState.STARTING)

    def watch(self, store: Store, platform: Platform) -> tuple[Store, Platform]:
        """Start-up is over. Gives what the table must use if its work is to be counted."""
        self._store = store
        return metered_store(store, self._metrics), metered_platform(platform, self._metrics)

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[None]:
        """Raises `OSError` if the address cannot be had."""
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._scrape)])
        runner, problems = web.AppRunner(app, access_log=None, shutdown_timeout=0.1), ProblemCounter(self._metrics)
        await runner.setup()
        logging.getLogger().addHandler(problems)
        try:
            await web.TCPSite(runner, host, port).start()
            yield
        finally:
            logging.getLogger().removeHandler(problems)
            await runner.cleanup()

    async def _probe_store(self) -> str:
        """By a write, since a store that is full still reads."""
        if self._store is None:
            return PlatformState.STARTING
        try:
            async with asyncio.timeout(_PROBE_SECONDS):
                await self._store.put("health", b"1", seconds=60)
        except (StoreError, TimeoutError):
            return "away"
        return "up"

    async def _health(self, _: web.Request) -> web.Response:
        store, accounts = await self._probe_store(), self._metrics.states
        is_well = store == "up" and all(state in _WELL for state in accounts.values())
        report = {"healthy": is_well, "store": store, "accounts": accounts}
        return web.json_response(report, status=HTTPStatus.OK if is_well else HTTPStatus.SERVICE_UNAVAILABLE)

    async def _scrape(self, request: web.Request) -> web.Response:
        self._metrics.store_up.set(await self._probe_store() == "up")
        encode, media_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(self._metrics.registry), headers={"Content-Type": media_type})
