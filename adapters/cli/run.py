"""`ghostdice run`. Platforms and the monitor are imported only if they are set up, as each costs 10 to 30 MB."""

import asyncio
import gc
import logging
import signal
from contextlib import AsyncExitStack, suppress
from typing import TYPE_CHECKING, cast

import typer

from adapters.cli.logs import start_logging
from adapters.cli.operator import give_up, load_settings, misspelt_settings, words
from adapters.encoders import encoders_for
from adapters.findings import Health
from adapters.platform.protocol import CannotConnect, Platform
from adapters.retry import with_retry
from adapters.runtime.service import serve
from adapters.settings import Settings
from adapters.store.base import Store, StoreError
from adapters.store.opening import open_store
from adapters.table.commands import COMMANDS
from adapters.table.environment import Environment
from engine.pack import bundled_pack
from parser import prose

if TYPE_CHECKING:
    from adapters.monitor.server import Monitor

log = logging.getLogger(__name__)


def _platforms(settings: Settings, only: str | None) -> list[Platform]:
    platforms: list[Platform] = []
    if settings.telegram_token and only in (None, "telegram"):
        from adapters.telegram.platform import TelegramPlatform

        platforms.append(TelegramPlatform(settings, COMMANDS.menus()))
    if settings.has_matrix and only in (None, "matrix"):
        from adapters.matrix.platform import MatrixPlatform

        platforms.append(MatrixPlatform(settings))
    return platforms


async def _start_monitor(stack: AsyncExitStack, settings: Settings, platforms: list[Platform]) -> "Monitor | None":
    if settings.monitor_address is None:
        return None
    from adapters.monitor.server import Monitor

    monitor, address = Monitor(platforms), str(settings.monitor_listen)
    try:
        await stack.enter_async_context(monitor.listening(*settings.monitor_address))
    except OSError as error:
        raise CannotConnect(words("operator-cannot-listen", address=address, cause=str(error))) from None
    log.info("health and metrics are at http://%s", address)
    return monitor


async def _open_store(stack: AsyncExitStack, settings: Settings) -> Store:
    store = await with_retry(open_store, settings.redis_address, settings.data_dir)
    stack.push_async_callback(store.close)
    return store


async def _require_durable(store: Store, settings: Settings) -> None:
    if not settings.redis_url:
        return
    from adapters.store.redis.checks import check_redis
    from adapters.store.redis.store import RedisStore

    faults = []
    for finding in await with_retry(check_redis, cast(RedisStore, store), is_vouched_for=settings.redis_durable):
        if finding.health is Health.BROKEN:
            faults.append(words(finding.key, **finding.arguments))
        elif finding.health is Health.WARNING:
            log.warning("%s", words(finding.key, **finding.arguments))
    if faults:
        raise StoreError("\n".join(faults))


async def _serve_all(settings: Settings, only: str | None) -> None:
    if not (platforms := _platforms(settings, only)):
        give_up(words("operator-no-credentials"))
    async with AsyncExitStack() as stack:
        monitor = await _start_monitor(stack, settings, platforms)
        # A store does not hear its own wake-ups, so each platform needs one of its own to hear the other's.
        stores = [await _open_store(stack, settings) for _ in platforms]
        await _require_durable(stores[0], settings)
        log.info("campaigns are kept in %s", "Redis" if settings.redis_url else settings.data_dir)
        encoders = encoders_for(settings)
        # Loading Kiwi holds up every thread, so it comes before any lease.
        await asyncio.to_thread(prose.warm_up, encoders)
        gc.freeze()  # all that is loaded by now stays for good, so collections need not walk it
        environment = Environment(encoders=encoders, messages_a_minute=settings.messages_a_minute)
        async with asyncio.TaskGroup() as tasks:
            for store, platform in zip(stores, platforms, strict=True):
                if monitor:
                    store, platform = monitor.watch(store, platform)
                tasks.create_task(serve(store, platform, bundled_pack(), environment, settings.lease_seconds))


def _first_of(group: BaseException) -> BaseException:
    return _first_of(group.exceptions[0]) if isinstance(group, BaseExceptionGroup) else group


async def run_bot(only: str | None) -> None:
    settings = load_settings()
    start_logging(settings)
    for finding in misspelt_settings():
        log.warning("%s", words(finding.key, **finding.arguments))
    serving = asyncio.current_task()
    assert serving is not None
    with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task by itself
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    try:
        await _serve_all(settings, only)
    except asyncio.CancelledError:
        log.info("stopped")
    except typer.Exit:
        raise
    except Exception as failure:  # through the log, which hides secrets as the interpreter's traceback would not
        if isinstance(cause := _first_of(failure), CannotConnect | StoreError):
            log.critical("%s", cause)
        else:
            log.critical("the bot failed", exc_info=True)
        raise typer.Exit(1) from None
