"""Bringing one room up to date with its timeline."""

import logging
from collections import deque
from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from adapters.campaign.cards import SECRETS, Card, card, token
from adapters.campaign.codec import UnreadableData, decode, encode
from adapters.campaign.records import Record, SeatDropped
from adapters.campaign.repository import Loaded, Repository
from adapters.delivery.cursors import Cursor, cursor_key
from adapters.delivery.message_writer import MessageWriter, Notes
from adapters.history.timeline import (
    Audience,
    Bookmark,
    DamagedMoment,
    Moment,
    Page,
    RecordMoment,
    TalkMoment,
    Timeline,
)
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
_REPEATED_AFTER_DAMAGE = 10
"""How many records, and lines of talk, a room is sent again when its cursor cannot be read."""


def _dropped_seats(moment: Moment) -> list[int]:
    events = moment.record.campaign_events if isinstance(moment, RecordMoment) else ()
    return [event.seat for event in events if isinstance(event, SeatDropped)]


class LogReader:
    """One run of delivery to one room. Each message moves the stored cursor, so a crash repeats at most one."""

    def __init__(
        self, repository: Repository, writer: MessageWriter, loaded: Loaded, audience: Audience, voice: Voice
    ) -> None:
        self._repository, self._writer, self._voice = repository, writer, voice
        self._campaign, self._seat = loaded.campaign, audience.seat
        self._timeline = Timeline(repository, loaded, audience)
        self._key = cursor_key(audience.seat)
        self._has_reported_damage = False

    async def catch_up(self, cursor: Cursor | None) -> Cursor:
        """Send all that the room has not seen, from the cursor that the last run gave or else the stored one."""
        # A campaign that is imported from an older export has a shorter log under the same id.
        if cursor is None or cursor.position > self._timeline.end.position:
            cursor = await self._stored_cursor()
        while not self._timeline.is_at_end(cursor.bookmark):
            cursor = await self._deliver_page(cursor, await self._next_page(cursor.bookmark))
        return cursor

    async def _stored_cursor(self) -> Cursor:
        start, end = self._timeline.audience.start, self._timeline.end
        data = await self._repository.note(self._campaign.id, self._key)
        try:
            return decode(data, Cursor) if data else Cursor.at(start)
        except UnreadableData as error:
            log.error("%r has lost its place in %s: %s", self._seat.room, self._campaign.id, error)
        position = max(start.position, end.position - _REPEATED_AFTER_DAMAGE)
        cursor = Cursor.at(Bookmark(position, max(start.sequence, end.sequence - _REPEATED_AFTER_DAMAGE)))
        await self._send(f"{self._seat.id} {end.position} lost", self._voice.lines("cursor-damaged"), cursor)
        return cursor

    async def _next_page(self, after: Bookmark) -> Page:
        """Most campaigns have one room, which has no talk to be sent, so the talk is read only if it may have."""
        if self._seat.out_of_character:
            return await self._timeline.page(after, with_talk=False)
        if len(self._campaign.seats) == 1:
            page = await self._timeline.page(after, with_talk=False)
            # The last room may yet be owed the talk of one that has been unlinked, in this page or a later one.
            if self._timeline.is_at_end(page.end) and not any(map(_dropped_seats, page.moments)):
                return page
        return await self._timeline.page(after)

    async def _deliver_page(self, cursor: Cursor, page: Page) -> Cursor:
        moments = [
            each for each in page.moments if not (isinstance(each, TalkMoment) and self._seat.is_of(each.talk.room))
        ]
        last_line = max((each.sequence for each in moments if not isinstance(each, RecordMoment)), default=0)
        for _, group in groupby(moments, type):
            run = list(group)
            cursor = await self._relay_talk(cursor, [each for each in run if isinstance(each, TalkMoment)])
            for moment in run:
                if cursor.story >= last_line:  # the rest of the page's talk is not for this room
                    cursor = replace(cursor, story=page.end.sequence)
                if isinstance(moment, RecordMoment):
                    cursor = await self._relay_record(cursor, moment)
                elif isinstance(moment, DamagedMoment):
                    cursor = await self._skip_damaged(cursor, moment)
        return replace(cursor, position=page.end.position, story=page.end.sequence)

    async def _save(self, cursor: Cursor) -> None:
        await self._repository.write_notes(self._campaign.id, {self._key: encode(cursor)})

    async def _send(self, key: str, lines: list[Line], cursor: Cursor) -> None:
        envelope = Envelope(self._seat.room, f"{self._campaign.id} {key}")
        await self._writer.send(self._campaign.id, envelope, card(lines), {self._key: encode(cursor)}, self._voice)

    async def _skip_damaged(self, cursor: Cursor, moment: DamagedMoment) -> Cursor:
        position, sequence = moment.order
        cursor = replace(cursor, story=sequence) if sequence else replace(cursor, position=position)
        if self._has_reported_damage:
            await self._save(cursor)
        else:
            key = f"{self._seat.id} {position}.{sequence} damaged"
            await self._send(key, self._voice.lines("history-damaged"), cursor)
            self._has_reported_damage = True
        return cursor

    async def _relay_talk(self, cursor: Cursor, moments: Sequence[TalkMoment]) -> Cursor:
        """A backlog of talk goes as few messages. Each one's end is saved first, so a crash cannot change its key."""
        waiting = deque(moments)
        while waiting:
            first, space, start = waiting[0], self._voice.traits.longest_message, cursor
            lines: list[Line] = []
            while waiting and (not lines or len(waiting[0].talk.text) * 2 < space):
                moment = waiting.popleft()
                lines += news.talk_lines(self._voice, moment.talk)
                space -= len(moment.talk.text) * 2 + 100
                cursor = replace(cursor, story=moment.sequence, sending_story=0)
                if moment.sequence == start.sending_story:
                    break
            await self._save(replace(start, sending_story=cursor.story))
            await self._send(f"{self._seat.id} story {first.sequence}-{cursor.story} {first.talk.at}", lines, cursor)
        return cursor

    async def _relay_record(self, cursor: Cursor, moment: RecordMoment) -> Cursor:
        position = moment.position
        cursor = replace(cursor, position=position)
        try:
            await self._send_record(moment, {self._key: encode(cursor)})
        except Exception as error:
            if isinstance(error, PlatformError | StoreError) and not isinstance(error, UnreadableData):
                raise
            log.exception("record %d of %s is passed over, or it would block its room", position, self._campaign.id)
            await self._send(f"{position} {moment.record.at} unshowable", self._voice.lines("unshowable"), cursor)
        return cursor

    async def _send_record(self, moment: RecordMoment, notes: Notes) -> None:
        position, record = moment.position, moment.record
        # The time tells this record from the one that had its position before an older export was brought back.
        stamp = f"{self._campaign.id} {position} {record.at}"
        key = f"{stamp} {self._seat.id}"
        answered, revisions = await self._revise_cards(key, record)
        origin = record.origin
        is_from_here = origin is not None and self._seat.is_of(origin.room)
        shown = self._card_for(moment) if is_from_here or not self._seat.out_of_character else None
        if self._seat.id in _dropped_seats(moment):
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
        if moment.has_secrets and not self._voice.traits.has_buttons:  # before the cursor moves, or a crash loses them
            shown = replace(shown, lines=(*shown.lines, *await self._whisper_secrets(stamp, position)))
        envelope = Envelope(self._seat.room, key, reply_to, thread)
        await self._writer.send(self._campaign.id, envelope, shown, notes | revisions, self._voice)

    def _card_for(self, moment: RecordMoment) -> Card | None:
        position = moment.position
        try:
            shown = news.record_card(self._voice, self._campaign, moment.record)
            if shown and moment.has_secrets and self._voice.traits.has_buttons:
                button = Button(self._voice.text("secret-button"), token(self._campaign.id, SECRETS, position))
                return replace(shown, secret_button=button)
        except Exception:
            log.exception("record %d of %s cannot be worded", position, self._campaign.id)
            return card(self._voice.lines("unshowable"))
        return shown

    async def _whisper_secrets(self, key: str, position: int) -> list[Line]:
        """To their readers who are in this room. Gives what the room is to be told of those that did not arrive."""
        notices: list[Line] = []
        for player in self._campaign.players:
            if (entry := await self._timeline.secret_at(position, player)) is None:
                continue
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
