"""What the adapter itself has to tell a chat. It does not know a room's language, so it uses them all."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from cachetools import LRUCache

from adapters.ids import RoomId, chat_of
from adapters.platform.protocol import Envelope, PlatformError
from adapters.platform.views import Style, View
from adapters.render.catalogue import LANGUAGES, catalogue
from adapters.retry import with_retry

log = logging.getLogger(__name__)

Send = Callable[[Envelope, View], Awaitable[object]]
_SENDING_SECONDS = 120


class Notices:
    def __init__(self, send: Send, tasks: asyncio.TaskGroup) -> None:
        self._send = send
        self._tasks = tasks
        self._under_way: set[tuple[RoomId, str]] = set()
        self._told: LRUCache[tuple[RoomId, str], bool] = LRUCache(10_000)

    def tell(self, key: str, room: RoomId, **arguments: str) -> None:
        """A chat has one notice of a kind under way at most, so a flood cannot pile them up."""
        if (chat_of(room), key) not in self._under_way:
            self._under_way.add((chat_of(room), key))
            lines = [
                line for language in LANGUAGES for line in catalogue(language).lines(key, Style.PLAIN, **arguments)
            ]
            self._tasks.create_task(self._deliver(Envelope(room, key), View(tuple(lines))))

    def tell_once(self, key: str, room: RoomId, **arguments: str) -> None:
        if (chat_of(room), key) not in self._told:
            self._told[chat_of(room), key] = True
            log.info("Telling %s: %s", room, catalogue().text(key, **arguments))
            self.tell(key, room, **arguments)

    async def _deliver(self, envelope: Envelope, view: View) -> None:
        try:
            async with asyncio.timeout(_SENDING_SECONDS):
                await with_retry(self._send, envelope, view)
        except (PlatformError, TimeoutError) as failure:
            log.info("Could not send %s to %s: %r", envelope.key, envelope.room, failure)
        finally:
            self._under_way.discard((chat_of(envelope.room), envelope.key))
