"""Bringing one room up to date with its timeline."""

import logging
from collections import deque
from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from adapters.campaign.cards import card
from adapters.campaign.codec import UnreadableData, decode, encode
from adapters.campaign.repository import Loaded, Repository
from adapters.delivery.cursors import Cursor, cursor_key
from adapters.delivery.message_writer import MessageWriter
from adapters.delivery.record_sender import RecordSender, dropped_seats
from adapters.history.timeline import (
    Audience,
    Bookmark,
    DamagedMoment,
    RecordMoment,
    TalkMoment,
    Timeline,
    TimelinePage,
)
from adapters.platform.protocol import Envelope, PlatformError
from adapters.platform.views import Line
from adapters.render import news
from adapters.render.voice import Voice
from adapters.store.base import StoreError

log = logging.getLogger(__name__)
_REPEATED_AFTER_DAMAGE = 10
"""How many records, and lines of talk, a room is sent again when its cursor cannot be read."""


class LogReader:
    """One run of delivery to one room. Each message moves the stored cursor, so a crash repeats at most one."""

    def __init__(
        self, repository: Repository, writer: MessageWriter, loaded: Loaded, audience: Audience, voice: Voice
    ) -> None:
        self._repository, self._writer, self._voice = repository, writer, voice
        self._campaign, self._seat = loaded.campaign, audience.seat
        self._timeline = Timeline(repository, loaded, audience)
        self._records = RecordSender(repository, writer, loaded.campaign, self._timeline, voice)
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

    async def _next_page(self, after: Bookmark) -> TimelinePage:
        """Most campaigns have one room, which has no talk to be sent, so the talk is read only if it may have."""
        if self._seat.out_of_character:
            return await self._timeline.page(after, with_talk=False)
        if len(self._campaign.seats) == 1:
            page = await self._timeline.page(after, with_talk=False)
            # The last room may yet be owed the talk of one that has been unlinked, in this page or a later one.
            if self._timeline.is_at_end(page.end) and not any(map(dropped_seats, page.moments)):
                return page
        return await self._timeline.page(after)

    async def _deliver_page(self, cursor: Cursor, page: TimelinePage) -> Cursor:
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
            await self._records.send(moment, {self._key: encode(cursor)})
        except Exception as error:
            if isinstance(error, PlatformError | StoreError) and not isinstance(error, UnreadableData):
                raise
            log.exception("record %d of %s is passed over, or it would block its room", position, self._campaign.id)
            await self._send(f"{position} {moment.record.at} unshowable", self._voice.lines("unshowable"), cursor)
        return cursor
