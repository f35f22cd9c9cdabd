"""A room's events, turned into what the table understands."""

import asyncio
import logging
from functools import partial

import nio

from adapters.ids import MessageId
from adapters.matrix import media, words
from adapters.matrix.account import account_id, localpart, room_id
from adapters.matrix.connection import Connection
from adapters.matrix.events import (
    ENCRYPTED,
    KEYCAPS,
    MESSAGE,
    REACTION,
    REDACTION,
    RELATION,
    TOMBSTONE,
    Event,
    Json,
    dig,
    text_at,
)
from adapters.matrix.invites import follow_upgrade
from adapters.matrix.markup import RichText
from adapters.matrix.notes import Way
from adapters.matrix.unread import Unread
from adapters.platform.events import (
    Arrival,
    Departure,
    Edit,
    Inbound,
    Manner,
    Message,
    Migration,
    Press,
    Quoted,
    Retraction,
    Room,
    Sender,
    Unreadable,
)
from adapters.platform.protocol import Inbox, Rejected

log = logging.getLogger(__name__)

_LONG_HTML = 2000
_VARIATION_SELECTOR = "\ufe0f"
_CHOICES = {key.replace(_VARIATION_SELECTOR, ""): number for number, key in enumerate(KEYCAPS, 1)}


class RoomReader:
    def __init__(self, connection: Connection, state: nio.MatrixRoom, inbox: Inbox) -> None:
        self._connection = connection
        self._own_id = connection.own_id
        self._notes = connection.notes
        self._state = state
        self._room: str = state.room_id
        self._inbox = inbox
        self._unread = Unread(connection, self._room)

    async def deliver(self, event: Event) -> None:
        await asyncio.sleep(0)  # an event may be dealt with without any wait, and a flood of them would stop all else
        if event.sender == self._own_id and event.state_key is None:
            return
        try:
            if inbound := await self._read(await self._connection.rooms.describe(self._state), event):
                await self._inbox.receive(inbound)
        except Exception:  # one event never stops a room
            log.exception("Matrix: could not read %s in %s", event.event_id, self._room)

    async def deliver_unlocked(self) -> None:
        """Deliver the events that were waiting for a key which is here now."""
        await self._unread.retry(self._deliver_late)

    async def _deliver_late(self, event_id: str) -> bool:
        event = await self._fetch(event_id)  # afresh, since it may have been redacted
        if not (event and event.content):
            return True
        if opened := await self._open(event):
            await self.deliver(opened)
        return opened is not None

    async def _open(self, event: Event) -> Event | None:
        opened = self._connection.cipher.decrypt(self._room, event)
        if opened:
            await self._unread.note_readable(event.sender)
        return opened

    async def _read(self, room: Room, event: Event) -> Inbound | None:
        if event.state_key is not None:
            return await self._read_state(room, event)
        if event.type == REDACTION:
            target = event.redacts if isinstance(event.redacts, str) else text_at(event.content, "redacts")
            return Retraction(room, event.event_id, MessageId(target)) if target else None
        if event.type == ENCRYPTED and event.content:
            if not (opened := await self._open(event)):
                return await self._set_aside(room, event)
            event = opened
        if event.type == REACTION:
            return await self._read_reaction(room, event)
        if event.type == MESSAGE:
            return await (self._read_edit if event.related("m.replace") else self._read_message)(room, event)
        return None

    async def _read_state(self, room: Room, event: Event) -> Inbound | None:
        move = event.new_membership(self._own_id)
        if move == "join":
            admission = await self._notes.admission(self._room)
            return Arrival(room, event.event_id) if admission and admission.way is not Way.OPENED else None
        if move:
            return Departure(room, event.event_id)
        successor = text_at(event.content, "replacement_room")
        if event.type == TOMBSTONE and event.state_key == "" and successor.startswith("!"):
            await follow_upgrade(self._connection, self._room, successor, event.sender)
            return Migration(room, event.event_id, Room(room_id(successor), room.title, room.private, room.encrypted))
        return None

    async def _set_aside(self, room: Room, event: Event) -> Unreadable | None:
        await self._unread.keep(event)
        if event.related("m.annotation") or event.related("m.replace") or not await self._unread.is_first(event):
            return None
        cause = await self._unread.trouble(event)
        return Unreadable(room, MessageId(event.event_id), self._sender(event.sender), cause)

    async def _read_reaction(self, room: Room, event: Event) -> Press | None:
        choice = _CHOICES.get(text_at(event.content, RELATION, "key").replace(_VARIATION_SELECTOR, ""))
        if not (choice and (target := event.related("m.annotation"))):
            return None
        message, original = await self._original(target)
        if original and original.sender != self._own_id:
            return None
        return Press(room, event.event_id, self._sender(event.sender), message, choice)

    async def _read_edit(self, room: Room, event: Event) -> Edit | None:
        content = event.content.get("m.new_content")
        if not (isinstance(content, dict) and (body := await _body_of(content)).text):
            return None
        message, original = await self._original(event.related("m.replace"))
        if original is None or original.sender != event.sender:
            return None
        body = self._unaddressed(body, words.mentioned(content, body, None))
        return Edit(room, event.event_id, self._sender(event.sender), message, body.text, body.formatting)

    async def _read_message(self, room: Room, event: Event) -> Message | None:
        content = event.content
        body, attachment = await _body_of(content), media.attachment_of(content)
        if not (body.text or text_at(content, "msgtype") == "m.file"):  # a bare picture says nothing
            return None
        thread = event.related("m.thread")
        target = text_at(content, RELATION, "m.in_reply_to", "event_id")
        quoted, author = None, None
        if target and not (thread and dig(content, RELATION, "is_falling_back")):
            message, original = await self._original(target)
            author = original.sender if original else None
            quoted = await self._quoted(message, original)
        named = words.mentioned(content, body, author)
        body = self._unaddressed(body, named)
        if not (body.text or attachment):
            return None
        if room.private:
            self._connection.rooms.confide(event.event_id, event.sender)
        return Message(
            room,
            MessageId(event.event_id),
            self._sender(event.sender),
            body.text,
            manner=Manner.EMOTED if content["msgtype"] == "m.emote" else Manner.SAID,
            reply_to=quoted,
            thread=MessageId(thread) if thread else None,
            mentions=tuple(self._sender(user) for user in named if user != self._own_id),
            attachment=attachment,
            sent_at=event.origin_server_ts / 1000,
            formatting=body.formatting,
            mention_spans=body.mentions,
        )

    async def _quoted(self, message: MessageId, event: Event | None) -> Quoted:
        if event is None:
            return Quoted(message, None)
        is_sealed = event.type == ENCRYPTED and event.content
        opened = self._connection.cipher.decrypt(self._room, event) if is_sealed else event
        content = opened.content if opened else {}
        if event.sender == self._own_id:  # ours are notices, which are otherwise passed over
            body = await _body_of(content | {"msgtype": "m.text"})
            return Quoted(message, None, None, body.text, body.formatting)
        body = await _body_of(content)
        return Quoted(message, self._sender(event.sender), media.attachment_of(content), body.text, body.formatting)

    async def _original(self, event_id: str) -> tuple[MessageId, Event | None]:
        """The message that an event is, or is an edit of, and its event if the bot may see it."""
        event = await self._fetch(event_id)
        if event and (edited := event.related("m.replace")):
            event_id, event = edited, await self._fetch(edited)
        return MessageId(event_id), event

    async def _fetch(self, event_id: str) -> Event | None:
        if not event_id.startswith("$") or len(event_id) > 255:
            return None
        server = self._connection.server
        try:
            return await server.with_retry(partial(server.get, Event, "rooms", self._room, "event", event_id))
        except Rejected:
            return None

    def _unaddressed(self, body: RichText, named: list[str]) -> RichText:
        display_name = self._sender(self._own_id).name if self._own_id in named else None
        return words.without_address(body, self._own_id, display_name)

    def _sender(self, user: str) -> Sender:
        member = self._state.users.get(user)
        return Sender(account_id(user), (member and member.display_name) or localpart(user))


async def _body_of(content: Json) -> RichText:
    """Long HTML is parsed in a thread, so that a flood of it leaves the event loop to the other rooms."""
    if len(text_at(content, "formatted_body")) > _LONG_HTML:
        return await asyncio.to_thread(words.spoken, content)
    return words.spoken(content)
