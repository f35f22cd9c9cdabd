"""The encrypted direct room in which the bot tells one person secrets."""

import asyncio
from collections import defaultdict
from functools import partial

from adapters.matrix.connection import Connection
from adapters.matrix.events import MEMBER
from adapters.matrix.notes import Entry, Way
from adapters.table.contract.platform import RoomGone

_ENCRYPTION = {"type": "m.room.encryption", "state_key": "", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}


class WhisperRooms:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._opening: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._uninvited: dict[str, str] = {}

    async def room_with(self, user: str) -> str:
        async with self._opening[user]:
            room = await self._connection.notes.whisper_room(user)
            return room if room and await self._is_private(room, user) else await self._open(user)

    async def _is_private(self, room: str, user: str) -> bool:
        try:
            state = await self._connection.rooms.reload(room)  # a sync may lag, and a secret cannot be taken back
        except RoomGone:
            return False
        return set(state.users) == {self._connection.own_id, user} and not state.replacement_room

    async def _open(self, user: str) -> str:
        server, notes = self._connection.server, self._connection.notes
        # The invitation is a step of its own, or each retry for a server that is away would leave a room behind.
        if user not in self._uninvited:
            request = {"preset": "private_chat", "initial_state": [_ENCRYPTION]}
            self._uninvited[user] = (await server.call("POST", "createRoom", body=request))["room_id"]
        room = self._uninvited[user]
        await notes.keep_entry(room, Entry(Way.OPENED, user))
        invitation = {"membership": "invite", "is_direct": True}
        # The game's room waits for this, so it is given up if only the user's own homeserver is away.
        await server.patiently(partial(server.call, "PUT", "rooms", room, "state", MEMBER, user, body=invitation))
        await notes.keep_whisper_room(user, room)
        del self._uninvited[user]
        await self._connection.rooms.reload(room)  # a sync may have shown it half made, with no encryption yet
        return room
