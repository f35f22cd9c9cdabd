"""The encrypted direct room in which the bot tells one person secrets."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

import nio

from adapters.matrix.connection import Connection
from adapters.matrix.events import MEMBER, EventPage
from adapters.matrix.notes import Admission, Way
from adapters.matrix.rooms import is_between
from adapters.platform.protocol import Rejected, RoomGone

_ENCRYPTION = {"type": "m.room.encryption", "state_key": "", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}


@dataclass(frozen=True, slots=True)
class WhisperRoom:
    state: nio.MatrixRoom
    """Of the two alone, and never updated: whoever is invited a moment later gets no key to the secret."""
    declined: bool = False
    """The person turned down the last invitation, and has been sent another."""


class WhisperRooms:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def room_with(self, user: str) -> WhisperRoom:
        """A room that the user is in or invited to. Raises `Rejected` if they cannot be invited."""
        async with self._opening.setdefault(user, asyncio.Lock()):
            room = await self._connection.notes.whisper_room(user)
            state = await self._private_state(room, user) if room else None
            if state and user in state.users:
                return WhisperRoom(self._pair(state.room_id, user))
            left_as = await self._left_as(state.room_id, user) if state else None
            if state and left_as == "join":
                with suppress(Rejected):
                    await self._connection.server.call("POST", "rooms", state.room_id, "leave", body={})
            # A room that they never entered is used again, as it may hold secrets that they have yet to read.
            room = state.room_id if state and left_as != "join" else await self._open(user)
            await self._invite(room, user)
            return WhisperRoom(self._pair(room, user), declined=left_as == "invite")

    async def _private_state(self, room: str, user: str) -> nio.MatrixRoom | None:
        try:
            state = await self._connection.rooms.reload(room)  # a sync may lag, and a secret cannot be taken back
        except RoomGone:
            return None
        return state if is_between(state, user) and not state.replacement_room else None

    async def _left_as(self, room: str, user: str) -> str | None:
        """The membership that the user gave up, if they ever had one."""
        theirs = json.dumps({"types": [MEMBER], "senders": [user]})
        page = await self._connection.server.get(EventPage, "rooms", room, "messages", dir="b", limit=1, filter=theirs)
        return page.chunk[0].old_membership if page.chunk else None

    async def _open(self, user: str) -> str:
        """The invitation is a step of its own, or each one that fails would leave a room behind."""
        request = {"preset": "private_chat", "initial_state": [_ENCRYPTION]}
        room: str = (await self._connection.server.call("POST", "createRoom", body=request))["room_id"]
        await self._connection.notes.keep_admission(room, Admission(Way.OPENED, user))
        await self._connection.notes.keep_whisper_room(user, room)
        return room

    async def _invite(self, room: str, user: str) -> None:
        server, invitation = self._connection.server, {"membership": "invite", "is_direct": True}
        # The game's room waits for this, so it is given up if only the user's own homeserver is away.
        await server.with_retry(partial(server.call, "PUT", "rooms", room, "state", MEMBER, user, body=invitation))
        await self._connection.rooms.reload(room)  # a sync may have shown it half made, with no encryption yet

    def _pair(self, room: str, user: str) -> nio.MatrixRoom:
        state = nio.MatrixRoom(room, self._connection.own_id, encrypted=True)
        for member in (self._connection.own_id, user):
            state.add_member(member, None, None)
        return state
