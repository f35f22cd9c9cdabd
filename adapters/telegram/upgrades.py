"""A group that becomes a supergroup also reports that the bot has joined the new chat, at times before the move.

Taken in that order, a table in mid-game would be greeted as a new one. So a join to a supergroup waits a moment for the
chat's next event.
"""

import asyncio

from adapters.ids import RoomId, chat_of
from adapters.platform.events import Inbound, Migration

_WAIT_SECONDS = 1.5

Sequel = asyncio.Future[Migration | None]


class Upgrades:
    def __init__(self) -> None:
        self._waiting: dict[RoomId, Sequel] = {}

    def observe(self, event: Inbound) -> None:
        if isinstance(event, Migration):
            self._settle(event.successor.id, event)
        else:
            self._settle(chat_of(event.room.id), None)

    def expect(self, chat: RoomId) -> Sequel:
        """Gives the migration to this chat, or None if anything else comes first, or nothing does."""
        loop = asyncio.get_running_loop()
        sequel = self._waiting[chat] = loop.create_future()
        timer = loop.call_later(_WAIT_SECONDS, self._settle, chat, None)
        sequel.add_done_callback(lambda _: timer.cancel())
        return sequel

    def _settle(self, chat: RoomId, migration: Migration | None) -> None:
        if (sequel := self._waiting.pop(chat, None)) and not sequel.done():
            sequel.set_result(migration)
