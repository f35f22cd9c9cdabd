"""Encrypted events whose key has not come: keeping them for later, and telling their sender once."""

from collections.abc import Awaitable, Callable

from adapters.matrix.connection import Connection
from adapters.matrix.events import Event, text_at
from adapters.matrix.key_store import Session
from adapters.matrix.signing import PublishedKeys
from adapters.platform.events import KeyTrouble
from adapters.platform.protocol import PlatformError

_PAGE = 200
_TROUBLES = {None: KeyTrouble.MISSING, "m.no_olm": KeyTrouble.NO_CHANNEL, "m.unverified": KeyTrouble.UNVERIFIED}


class Unread:
    """Of one room. They are kept in the store a page at a time, so there is no limit to their number."""

    def __init__(self, connection: Connection, room: str) -> None:
        self._connection = connection
        self._notes = connection.notes
        self._room = room

    async def keep(self, event: Event) -> None:
        page = await self._notes.last_unread_page(self._room)
        unread = await self._notes.unread(self._room, page)
        if len(unread) >= _PAGE and event.event_id not in unread:
            page, unread = page + 1, {}
            await self._notes.keep_last_unread_page(self._room, page)
        await self._notes.keep_unread(self._room, page, unread | {event.event_id: _session_of(event)})

    async def retry(self, read: Callable[[str], Awaitable[bool]]) -> None:
        """Offer `read` the id of each one whose key is here, oldest first, and forget those that it is done with."""
        for page in range(await self._notes.last_unread_page(self._room) + 1):
            unread = await self._notes.unread(self._room, page)
            for event_id, session in list(unread.items()):
                if self._connection.cipher.has_key(self._room, session) and await read(event_id):
                    del unread[event_id]
                    await self._notes.keep_unread(self._room, page, unread)

    async def is_first(self, event: Event) -> bool:
        """Whether it is the first since its sender was last readable. It stays so if a crash makes it come again."""
        if not (first := await self._notes.first_unread(self._room, event.sender)):
            await self._notes.keep_first_unread(self._room, event.sender, event.event_id)
        return first in (None, event.event_id)

    async def note_readable(self, sender: str) -> None:
        if await self._notes.first_unread(self._room, sender):
            await self._notes.keep_first_unread(self._room, sender, None)

    async def trouble(self, event: Event) -> KeyTrouble:
        code = self._connection.cipher.withheld(event.sender, _session_of(event))
        trouble = _TROUBLES.get(code, KeyTrouble.WITHHELD)
        is_our_fault = trouble in (KeyTrouble.MISSING, KeyTrouble.UNVERIFIED) and await self._is_unsigned()
        return KeyTrouble.UNSIGNED if is_our_fault else trouble

    async def _is_unsigned(self) -> bool:
        """Asked afresh, since another client may replace the account's identity at any time."""
        connection = self._connection
        session = Session(connection.own_id, connection.cipher.device_id, access_token="")
        try:
            return not (await PublishedKeys.fetch(connection.server, session)).cross_signed
        except PlatformError:
            return False


def _session_of(event: Event) -> str:
    return text_at(event.content, "session_id")[:64]
