"""Bringing one room up to date with its campaign's log and story."""

import logging
from collections import deque

from msgspec import Struct
from msgspec.structs import replace

from adapters.campaign.cards import SECRETS, Card, card, token
from adapters.campaign.codec import FORMAT, decode, encode
from adapters.campaign.model import Seat
from adapters.campaign.records import Record, SeatDropped
from adapters.campaign.repository import Loaded, PlacedTalk, Repository
from adapters.delivery.message_writer import MessageWriter, Notes
from adapters.ids import MessageId
from adapters.platform.protocol import Envelope, PlatformError
from adapters.platform.views import Button, Line
from adapters.render import entries, news, questions, secrets
from adapters.render.voice import Voice
from adapters.store.base import StoreError
from engine import events as ev
from engine.rules.choices import NONE
from engine.rules.triggers import OTHER

log = logging.getLogger(__name__)
CURSOR_PREFIX = "cursor:"
_PAGE = 100


class Cursor(Struct, frozen=True, omit_defaults=True):
    format: int
    position: int
    story: int
    sending_story: int = 0
    """The last line of a message of story that may have gone out already."""


def cursor_key(seat: Seat) -> str:
    return f"{CURSOR_PREFIX}{seat.id}"


def _dropped_seats(record: Record) -> list[int]:
    return [each.seat for each in record.arrangements if isinstance(each, SeatDropped)]


class LogReader:
    def __init__(self, repository: Repository, writer: MessageWriter, loaded: Loaded, seat: Seat, voice: Voice) -> None:
        self._repository, self._writer = repository, writer
        self._loaded, self._campaign, self._seat = loaded, loaded.campaign, seat
        self._voice = voice
        self._key = cursor_key(seat)

    async def cursor(self) -> Cursor:
        data = await self._repository.note(self._campaign.id, self._key)
        return decode(data, Cursor) if data else Cursor(FORMAT, self._seat.after_position, self._seat.after_story)

    async def deliver(self, cursor: Cursor) -> Cursor:
        """Send a page of what the room has not seen, in the order in which it happened."""
        loaded, campaign = self._loaded, self._campaign
        end = Cursor(FORMAT, loaded.position, loaded.story)
        count = min(_PAGE, end.position - cursor.position)
        records = await self._repository.records(campaign.id, cursor.position, count) if count > 0 else []
        story, told_to = await self._unseen_story(cursor, records)
        for position, record in enumerate(records, cursor.position + 1):
            cursor = await self._relay(cursor, story, before=position)
            if not story and told_to < end.story:
                return replace(cursor, story=told_to)  # the next page of story may come before this record
            cursor = replace(cursor, position=position, story=cursor.story if story else told_to)
            try:
                await self._deliver_record(position, record, {self._key: encode(cursor)})
            except (PlatformError, StoreError):
                raise
            except Exception:
                log.exception("record %d of %s is passed over, or it would block its room", position, campaign.id)
                await self._send(f"{campaign.id} {position} {record.at} unshowable", self._unshowable(), cursor)
        cursor = await self._relay(cursor, story, before=cursor.position + 1)
        return cursor if story else replace(cursor, story=told_to)

    async def _save(self, cursor: Cursor) -> None:
        await self._repository.write_notes(self._campaign.id, {self._key: encode(cursor)})

    async def _send(self, key: str, shown: Card, cursor: Cursor) -> None:
        notes: Notes = {self._key: encode(cursor)}
        await self._writer.send(self._campaign.id, Envelope(self._seat.room, key), shown, notes, self._voice)

    def _unshowable(self) -> Card:
        return card(self._voice.lines("unshowable"))

    async def _unseen_story(self, cursor: Cursor, records: list[Record]) -> tuple[deque[PlacedTalk], int]:
        """Other rooms' lines, and the sequence number up to which they are all there."""
        campaign, end = self._campaign, self._loaded.story
        # The last room may yet be owed the talk of one that has been unlinked, in this page of the log or a later one.
        is_alone = len(campaign.seats) == 1 and len(records) < _PAGE and not any(map(_dropped_seats, records))
        if cursor.story >= end or is_alone or self._seat.out_of_character:
            return deque(), max(cursor.story, end)
        page = await self._repository.story(campaign.id, cursor.story, _PAGE)
        others = (each for each in page if not self._seat.is_of(each.said.room))
        lines = (each for each in others if each.sequence <= end and each.said.relayed)
        return deque(lines), min(end, page[-1].sequence) if len(page) == _PAGE else end

    async def _relay(self, cursor: Cursor, story: deque[PlacedTalk], before: int) -> Cursor:
        """A backlog of story goes as few messages. Each one's end is saved first, so a crash cannot change its key."""
        while story and story[0].follows < before:
            first, room, start = story[0], self._voice.traits.longest_message, cursor
            lines: list[Line] = []
            while story and story[0].follows < before and (not lines or len(story[0].said.text) * 2 < room):
                told = story.popleft()
                lines += news.story(self._voice, told.said)
                room -= len(told.said.text) * 2 + 100
                cursor = replace(cursor, story=told.sequence, sending_story=0)
                if told.sequence == start.sending_story:
                    break
            await self._save(replace(start, sending_story=cursor.story))
            key = f"{self._campaign.id} {self._seat.id} story {first.sequence}-{cursor.story} {first.said.at}"
            await self._send(key, card(lines), cursor)
        return cursor

    async def _deliver_record(self, position: int, record: Record, notes: Notes) -> None:
        # The time tells this record from the one that had its position before an older export was brought back.
        stamp = f"{self._campaign.id} {position} {record.at}"
        key = f"{stamp} {self._seat.id}"
        answered, revisions = await self._revise_cards(key, record)
        origin = record.origin
        is_from_here = origin is not None and self._seat.is_of(origin.room)
        shown = self._card_for(position, record) if is_from_here or not self._seat.out_of_character else None
        if self._seat.id in _dropped_seats(record):
            shown = card(self._voice.lines("room-unlinked"))
        if shown is None:
            await self._repository.write_notes(self._campaign.id, notes | revisions)
            return
        reply_to: MessageId | None = None
        thread: MessageId | None = None
        if answered:
            reply_to, thread = answered.reply_to, answered.thread
        elif origin and origin.room == self._seat.room:  # a message does not move with its room
            reply_to, thread = origin.message, origin.thread
        if record.entry and not self._voice.traits.has_buttons:  # before the cursor moves, or a crash would lose them
            shown = replace(shown, lines=(*shown.lines, *await self._whisper_secrets(stamp, record.entry)))
        envelope = Envelope(self._seat.room, key, reply_to, thread)
        await self._writer.send(self._campaign.id, envelope, shown, notes | revisions, self._voice)

    def _card_for(self, position: int, record: Record) -> Card | None:
        try:
            shown = news.record_card(self._voice, self._campaign, record)
            if shown and record.entry and self._voice.traits.has_buttons and entries.has_secrets(record.entry):
                button = Button(self._voice.text("secret-button"), token(self._campaign.id, SECRETS, position))
                return replace(shown, secret_button=button)
        except Exception:
            log.exception("record %d of %s cannot be worded", position, self._campaign.id)
            return self._unshowable()
        return shown

    async def _whisper_secrets(self, key: str, entry: ev.Entry) -> list[Line]:
        """To their readers who are in this room. Gives what the room is to be told of those that did not arrive."""
        notices: list[Line] = []
        for player in self._campaign.players if entries.has_secrets(entry) else ():
            lines = entries.secret_lines(self._voice, entry, player)
            account = await self._writer.member_among(player.accounts) if lines else None
            if account and not await self._writer.whisper(account, key, lines):
                notices += secrets.undelivered(self._voice, player, entry.number)
        return notices

    async def _revise_cards(self, key: str, record: Record) -> tuple[Card | None, Notes]:
        """Show answers and closings on the cards that asked. Also gives the card that this record answers."""
        cards: dict[MessageId, Card] = {}
        answered, notes = None, Notes()
        for event in record.entry.events if record.entry else ():
            if not isinstance(event, ev.Picked | ev.Closed):
                continue
            for message, stored in (await self._writer.cards_with(self._campaign.id, event.prompt)).items():
                current = cards.get(message, stored)
                if isinstance(event, ev.Picked):
                    answered = answered or stored
                    cards[message] = current.with_question(event.prompt, picked=event.choice)
                else:
                    cards[message] = current.with_question(event.prompt, ending=questions.ending(self._voice, event))
                    notes |= self._writer.forget(event.prompt)
        for message, revised in cards.items():
            needless = all(each.disposable and each.picked in ((NONE,), (OTHER,)) for each in revised.questions)
            notes |= await self._writer.revise(key, message, revised, remove=needless)
        return answered, notes
