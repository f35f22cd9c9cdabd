"""Matrix as a `Platform` of the table."""

import asyncio
import hashlib
import json
import logging
from contextlib import AsyncExitStack
from dataclasses import dataclass
from weakref import WeakValueDictionary

import nio

from adapters.ids import AccountId, BotId, MessageId, RoomId
from adapters.matrix import media, rendering
from adapters.matrix.account import Account, is_matrix, native, room_id
from adapters.matrix.connection import Connection
from adapters.matrix.events import ENCRYPTED, MESSAGE, REACTION, RELATION, Json
from adapters.matrix.homeserver import RequestRejected
from adapters.matrix.listener import Listener
from adapters.matrix.rate_limit import RateLimit
from adapters.matrix.whispers import WhisperRooms
from adapters.platform.events import Attachment
from adapters.platform.protocol import (
    Envelope,
    Inbox,
    Memory,
    Pace,
    PlatformError,
    Rejected,
    RoomGone,
    RoomMoved,
    Traits,
    TryLater,
)
from adapters.platform.views import File, View
from adapters.settings import Settings

log = logging.getLogger(__name__)

_OFFER_SECONDS = 10


@dataclass(frozen=True, slots=True)
class _Online:
    connection: Connection
    listener: Listener
    whispers: WhisperRooms


class MatrixPlatform:
    traits = Traits(longest_message=rendering.LONGEST_MESSAGE, command_prefix="!")

    def __init__(self, settings: Settings) -> None:
        self._account = Account.of(settings)
        self._resources = AsyncExitStack()
        self._state: _Online | None = None
        self._rate_limit = RateLimit()
        self._uploading: WeakValueDictionary[RoomId, asyncio.Lock] = WeakValueDictionary()

    @property
    def bot(self) -> BotId:
        return self._account.bot

    def pace(self, room: RoomId) -> Pace:
        return self._rate_limit.pace

    async def connect(self, memory: Memory) -> None:
        await self.close()
        async with AsyncExitStack() as resources:
            try:
                connection = await Connection.open(self._account, memory, resources)
                listener = Listener(connection)
                await listener.prepare()
            except Rejected as error:
                raise TryLater(str(error)) from None
            self._state = _Online(connection, listener, WhisperRooms(connection))
            self._resources = resources.pop_all()

    async def listen(self, inbox: Inbox) -> None:
        await self._online.listener.run(inbox)

    async def close(self) -> None:
        self._state = None
        await self._resources.aclose()

    async def send(self, envelope: Envelope, view: View) -> MessageId:
        await self._online.connection.rooms.check_still_private(native(envelope.room), envelope.reply_to)
        placed, plain = rendering.message(view, envelope)
        # If only its place is refused it keeps its markup, without which a spoiler could not be opened.
        unplaced = [{name: value for name, value in placed.items() if name != RELATION}] if RELATION in placed else []
        return await self._post(envelope.room, _transaction("send", envelope.key), placed, *unplaced, plain)

    async def offer(self, envelope: Envelope, message: MessageId, view: View) -> None:
        """Never fails: the prompt can be answered without these, and waiting would hold up the room's results."""
        keys = filter(None, (rendering.keycap(button.number) for button in view.buttons))
        try:
            async with asyncio.timeout(_OFFER_SECONDS):
                for key in keys:
                    if self._rate_limit.pace.is_tight:
                        return  # each reaction would cost some room a result
                    # Unencrypted, as clients send theirs: the server must read a reaction to count it.
                    reaction = {RELATION: {"rel_type": "m.annotation", "event_id": message, "key": key}}
                    await self._put(native(envelope.room), REACTION, _transaction("offer", message, key), reaction)
        except (PlatformError, TimeoutError) as error:
            log.info("Matrix: left out reactions to %s: %r", message, error)

    async def edit(self, envelope: Envelope, message: MessageId, view: View) -> None:
        transaction = _transaction("edit", envelope.key, message)
        await self._post(envelope.room, transaction, *rendering.replacement(view, message))

    async def delete(self, envelope: Envelope, message: MessageId) -> None:
        room, transaction = native(envelope.room), _transaction("delete", envelope.key, message)
        try:
            with self._rate_limit.tx(room):
                await self._online.connection.server.call("PUT", "rooms", room, "redact", message, transaction, body={})
        except RequestRejected:
            await self._check_still_in(room)
            raise

    async def pin(self, room: RoomId, message: MessageId) -> None:
        raise Rejected("the bot pins nothing on Matrix, as its traits say")

    async def whisper(self, account: AccountId, key: str, view: View) -> None:
        room = await self._online.whispers.room_with(native(account))
        cipher, matrix_id = self._online.connection.cipher, room.state.room_id
        contents = rendering.message(view, Envelope(room_id(matrix_id), key))
        await self._post_first_taken(room.state, _transaction("send", key), *contents)
        if not cipher.reaches(matrix_id, native(account)):
            cipher.share_anew(matrix_id)
            raise Rejected(f"{native(account)} has no device that can take an encrypted message")
        if room.declined:
            raise Rejected(f"{native(account)} declined the direct chat, where this waits behind a new invitation")

    async def send_file(self, envelope: Envelope, file: File) -> None:
        connection = self._online.connection
        state = await connection.rooms.joined(native(envelope.room))
        async with self._uploading.setdefault(envelope.room, asyncio.Lock()):  # a room gets one connection for files
            content = await media.upload(connection.server, file, encrypted=state.encrypted)
        await connection.rooms.check_still_private(state.room_id, envelope.reply_to)
        await self._post(
            envelope.room, _transaction("file", envelope.key), rendering.placed(content, envelope), content
        )

    async def fetch(self, attachment: Attachment, most_bytes: int) -> bytes:
        return await media.download(self._online.connection.server, attachment, most_bytes)

    async def hears_talk(self, room: RoomId) -> bool:
        return True

    async def has_member(self, room: RoomId, account: AccountId) -> bool:
        return is_matrix(account) and await self._online.connection.rooms.has_member(native(room), native(account))

    async def has_admin(self, room: RoomId, account: AccountId) -> bool:
        return is_matrix(account) and await self._online.connection.rooms.has_admin(native(room), native(account))

    @property
    def _online(self) -> _Online:
        if self._state is None:
            raise TryLater("not connected to the homeserver")
        return self._state

    async def _post(self, room: RoomId, transaction: str, *contents: Json) -> MessageId:
        state = await self._online.connection.rooms.joined(native(room))
        _check_not_moved(state)
        return await self._post_first_taken(state, transaction, *contents)

    async def _post_first_taken(self, state: nio.MatrixRoom, transaction: str, *contents: Json) -> MessageId:
        for content in contents[:-1]:
            try:
                return await self._put_message(state, transaction, content)
            except RequestRejected as error:
                log.warning("Matrix: %s refused a message, so it goes in a plainer form: %s", state.room_id, error)
        try:
            return await self._put_message(state, transaction, contents[-1])
        except RequestRejected as error:
            if not error.forbidden:
                raise
            await self._check_still_in(state.room_id)
            raise RoomGone(f"the bot may not write in {state.room_id}: {error}") from None

    async def _check_still_in(self, room: str) -> None:
        _check_not_moved(await self._online.connection.rooms.reload(room))

    async def _put_message(self, state: nio.MatrixRoom, transaction: str, content: Json) -> MessageId:
        if not state.encrypted:
            return await self._put(state.room_id, MESSAGE, transaction, content)
        sealed = await self._online.connection.cipher.encrypt(state, MESSAGE, content)
        return await self._put(state.room_id, ENCRYPTED, transaction, sealed)

    async def _put(self, room: str, kind: str, transaction: str, content: Json) -> MessageId:
        server = self._online.connection.server
        with self._rate_limit.tx(room, is_reaction=kind == REACTION):
            answer = await server.call("PUT", "rooms", room, "send", kind, transaction, body=content)
        return MessageId(answer["event_id"])


def _check_not_moved(state: nio.MatrixRoom) -> None:
    if state.replacement_room:
        raise RoomMoved(room_id(state.replacement_room))


def _transaction(*parts: str) -> str:
    """The homeserver answers a transaction that it has seen with the same event, so a retry never repeats."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:40]
