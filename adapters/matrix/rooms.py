"""The state of the rooms that the bot is in."""

from collections.abc import Iterable
from functools import partial

import nio
from cachetools import TTLCache

from adapters.matrix.account import room_id
from adapters.matrix.encryption import Cipher
from adapters.matrix.events import MEMBER, TOMBSTONE, Event, EventPage, text_at
from adapters.matrix.homeserver import Homeserver, RequestRejected
from adapters.matrix.notes import MatrixNotes
from adapters.matrix.power import is_admin
from adapters.platform.events import Room
from adapters.platform.protocol import Rejected, RoomGone

_PRESENT = ("join", "invite")
_MOST_CONFIDED = 10_000
_CONFIDED_SECONDS = 600  # longer than an answer waits for the rate limit


class RoomStates:
    def __init__(self, own_id: str, server: Homeserver, cipher: Cipher, notes: MatrixNotes) -> None:
        self._own_id = own_id
        self._server = server
        self._cipher = cipher
        self._notes = notes
        self._rooms: dict[str, nio.MatrixRoom] = {}
        self._confided: TTLCache[str, str] = TTLCache(_MOST_CONFIDED, _CONFIDED_SECONDS)

    def update(self, room: str, events: Iterable[Event]) -> nio.MatrixRoom:
        if room not in self._rooms:
            self._rooms[room] = nio.MatrixRoom(room, self._own_id)
        state = self._rooms[room]
        for event in events:
            if event.type == MEMBER and event.state_key:
                self._update_member(state, event.state_key, event)
            elif event.state_key == "":
                _update_setting(state, event)
        return state

    def known(self, rooms: Iterable[str]) -> list[nio.MatrixRoom]:
        return [self._rooms[room] for room in rooms if room in self._rooms]

    def forget(self, room: str) -> None:
        self._rooms.pop(room, None)

    async def joined(self, room: str) -> nio.MatrixRoom:
        """The room's state, also before a sync has told of it. Raises `RoomGone`."""
        known = self._rooms.get(room)
        return known if known and self._is_in(known) else await self.reload(room)

    async def reload(self, room: str) -> nio.MatrixRoom:
        try:
            state = self.update(room, await self._server.get(list[Event], "rooms", room, "state"))
        except RequestRejected as error:
            raise RoomGone(f"{room}: {error}") from None
        if not self._is_in(state):
            raise RoomGone(f"the bot is not in {room}")
        return state

    async def has_member(self, room: str, user: str) -> bool:
        """Asks the homeserver, since a sync may lag. A room that the bot has left shows as it was then."""
        return await self._membership(room, user) == "join" and await self._membership(room, self._own_id) == "join"

    async def has_admin(self, room: str, user: str) -> bool:
        return await self.has_member(room, user) and await is_admin(self._server, room, user)

    async def _membership(self, room: str, user: str) -> str:
        try:
            return text_at(await self._server.call("GET", "rooms", room, "state", MEMBER, user), "membership")
        except RequestRejected:
            return ""

    async def describe(self, state: nio.MatrixRoom) -> Room:
        admission = await self._notes.admission(state.room_id)
        private = bool(admission and admission.partner and await self._is_private(state, admission.partner))
        return Room(room_id(state.room_id), state.name or "", private, state.encrypted)

    def confide(self, message: str, sender: str) -> None:
        """Note that a message was sent in private, and so may be answered with secrets."""
        self._confided[message] = sender

    async def check_still_private(self, room: str, answered: str | None) -> None:
        """Raises `Rejected` if an answer to a private message would have a third reader."""
        partner = self._confided.get(answered) if answered else None
        if partner and not await self._is_private(await self.joined(room), partner):
            raise Rejected(f"{room} has stopped being private since the message that this answers")

    async def _is_private(self, state: nio.MatrixRoom, partner: str) -> bool:
        if not is_between(state, partner):
            return False
        try:  # a sync may lag, and what is answered in private cannot be taken back
            members = await self._server.with_retry(
                partial(self._server.get, EventPage, "rooms", state.room_id, "members")
            )
        except Rejected:
            return False
        present = {event.state_key for event in members.chunk if text_at(event.content, "membership") in _PRESENT}
        return present <= {self._own_id, partner}

    def _is_in(self, state: nio.MatrixRoom) -> bool:
        return self._own_id in state.users and self._own_id not in state.invited_users

    def _update_member(self, state: nio.MatrixRoom, user: str, event: Event) -> None:
        state.remove_member(user)
        membership = text_at(event.content, "membership")
        if membership in _PRESENT:
            state.add_member(user, text_at(event.content, "displayname") or None, None, membership == "invite")
            self._cipher.doubt_devices([user])  # we hear of new devices only while we share a room


def is_between(state: nio.MatrixRoom, partner: str) -> bool:
    """Whether nobody but the bot and one person is in a room, is invited to it or may look into it."""
    return set(state.users) <= {state.own_user_id, partner} and state.history_visibility != "world_readable"


def _update_setting(state: nio.MatrixRoom, event: Event) -> None:
    if event.type == "m.room.encryption":
        state.encrypted = True  # for good, whatever a later event says
    elif event.type == "m.room.name":
        state.name = text_at(event.content, "name")
    elif event.type == "m.room.history_visibility":
        state.history_visibility = text_at(event.content, "history_visibility")
    elif event.type == TOMBSTONE:
        state.replacement_room = text_at(event.content, "replacement_room") or None
