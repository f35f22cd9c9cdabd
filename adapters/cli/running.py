"""`ghostdice run`."""

import asyncio
import logging
import signal
from contextlib import suppress

from adapters.cli.logs import start_logging
from adapters.cli.operator import give_up, load_settings, opened_store, words
from adapters.settings import Settings
from adapters.store.base import StoreError
from adapters.table.platform import CannotConnect, Platform
from adapters.table.service import serve
from adapters.table.turns import World
from adapters.table.wording.guides import menus
from engine.pack import bundled_pack
from parser import prose

log = logging.getLogger(__name__)


def _platforms(settings: Settings, only: str | None) -> list[Platform]:
    platforms: list[Platform] = []
    if settings.telegram_token and only in (None, "telegram"):
        from adapters.telegram.platform import TelegramPlatform

        platforms.append(TelegramPlatform(settings, menus()))
    if settings.has_matrix and only in (None, "matrix"):
        from adapters.matrix.platform import MatrixPlatform

        platforms.append(MatrixPlatform(settings))
    return platforms


async def _serve_all(settings: Settings, only: str | None) -> None:
    if not (platforms := _platforms(settings, only)):
        give_up(words("operator-no-credentials"))
    async with opened_store(settings, wait=True) as store:
        log.info("campaigns are kept in %s", "Redis" if settings.redis_url else settings.data_dir)
        await asyncio.to_thread(prose.warm_up)  # loading Kiwi holds up every thread, so it comes before any lease
        async with asyncio.TaskGroup() as tasks:
            for platform in platforms:
                tasks.create_task(serve(store, platform, bundled_pack(), World(), settings.lease_seconds))


def _first_of(group: BaseException) -> BaseException:
    return _first_of(group.exceptions[0]) if isinstance(group, BaseExceptionGroup) else group


async def run_bot(only: str | None) -> None:
    settings = load_settings()
    start_logging(settings.secrets)
    serving = asyncio.current_task()
    assert serving is not None
    with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task by itself
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    try:
        await _serve_all(settings, only)
    except asyncio.CancelledError:
        log.info("stopped")
    except (CannotConnect, StoreError, ExceptionGroup) as failure:
        cause = _first_of(failure)
        if not isinstance(cause, CannotConnect | StoreError):
            log.exception("the bot failed")
        give_up(str(cause) if isinstance(cause, CannotConnect | StoreError) else type(cause).__name__)
