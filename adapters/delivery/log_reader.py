"""Bringing one room up to date with its timeline."""

import logging
from collections import deque

from msgspec.structs import replace

from adapters.campaign.cards import card
from adapters.campaign.codec import UnreadableData, decode, encode
from adapters.campaign.model import Campaign
from adapters.campaign.repository import Repository
from adapters.delivery import chores
from adapters.delivery.batch import Batch, Part, concerns, dropped_seats, part_for
from adapters.delivery.batch_sender import BatchSender
from adapters.delivery.cursors import Cursor, cursor_key
from adapters.delivery.message_writer import MessageWriter, Postponed
from adapters.delivery.note_cards import note_card, note_kept_in
from adapters.history.previously import occasion_in, previously
from adapters.history.timeline import Bookmark, DamagedMoment, Moment, RecordMoment, TalkMoment, Timeline, TimelinePage
from adapters.platform.protocol import Envelope, PlatformError
from adapters.platform.views import Line
from adapters.render.voice import Voice
from adapters.store.base import StoreError

log = logging.getLogger(__name__)
_REPEATED_AFTER_DAMAGE = 10
"""How many records, and lines of talk, a room is sent again when its cursor cannot be read."""


class LogReader:
    """One run of delivery to one room. Each message moves the stored cursor, so a crash repeats at most one."""

    def __init__(
        self, repository: Repository, writer: MessageWriter, campaign: Campaign, timeline: Timeline, voice: Voice
    ) -> None:
        self._repository, self._writer, self._voice = repository, writer, voice
        self._campaign, self._timeline, self._seat = campaign, timeline, timeline.audience.seat
        self._sender = BatchSender(repository, writer, campaign.id, self._seat, voice)
        self._key = cursor_key(self._seat)
        self._has_reported_damage = False
        self._is_resumed = False
        """The next message may have gone out before a crash, so it has to be the same as it was then."""
        self._may_merge = True
        self.pause: float | None = None
        """Set if the run stopped short, to the seconds until the platform takes another write."""

    async def catch_up(self, cursor: Cursor | None) -> Cursor:
        """Send all that the room has not seen, from the cursor that the last run gave or else the stored one."""
        # A campaign that is imported from an older export has a shorter log under the same id.
        if cursor is None or cursor.position > self._timeline.end.position:
            cursor = await self._stored_cursor()
            cursor, self._is_resumed = replace(cursor, chores=chores.sealed(cursor.chores)), True
        while self.pause is None and not self._timeline.is_at_end(cursor.bookmark):
            cursor = await self._deliver_page(cursor, await self._next_page(cursor.bookmark))
        return _after(cursor, cursor.position, cursor.story)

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
        waiting = deque(
            each for each in page.moments if not (isinstance(each, TalkMoment) and self._seat.is_of(each.talk.room))
        )
        last_line = max((each.sequence for each in waiting if not isinstance(each, RecordMoment)), default=0)
        while waiting:
            if cursor.story >= last_line:  # the rest of the page's talk is not for this room
                cursor = replace(cursor, story=page.end.sequence)
            try:
                cursor = await self._deliver_next(cursor, waiting)
            except Postponed as postponed:
                self.pause = postponed.seconds
                return cursor
        return replace(cursor, position=page.end.position, story=page.end.sequence)

    async def _deliver_next(self, cursor: Cursor, waiting: deque[Moment]) -> Cursor:
        """Take one message's worth from what is waiting, and send it."""
        if not self._is_resumed and (seconds := self._writer.pace.wait):
            raise Postponed(seconds)  # whatever happens meanwhile will join the batch
        if isinstance(first := waiting[0], DamagedMoment):
            waiting.popleft()
            return await self._skip_damaged(cursor, first)
        batch = await self._gather_as_before(cursor, waiting) if cursor.is_sending else Batch()
        if not batch.parts:
            cursor = _after(cursor, cursor.position, cursor.story)
            batch = await self._gather(waiting)
        position = max((each.position for each in batch.records), default=cursor.position)
        end = _after(cursor, position, max([cursor.story, *(each.sequence for each in batch.talk)]))
        try:
            end = await self._sender.send(batch, cursor, end, is_resumed=self._is_resumed)
        except Exception as error:
            if isinstance(error, Postponed | PlatformError | StoreError) and not isinstance(error, UnreadableData):
                raise
            log.exception("the batch up to record %d of %s cannot be sent", position, self._campaign.id)
            return await self._give_up(batch, cursor, end, waiting)
        self._is_resumed &= not batch.shown
        return end

    async def _part(self, moment: RecordMoment | TalkMoment) -> Part:
        part = part_for(moment, self._campaign, self._seat, self._voice)
        if isinstance(moment, RecordMoment) and concerns(moment, self._seat) and (kept := note_kept_in(moment)):
            shown = await note_card(self._writer, self._campaign, self._timeline, self._voice, kept)
            return Part(moment, shown, part.reply_to, part.thread)
        if isinstance(moment, RecordMoment) and concerns(moment, self._seat) and occasion_in(moment):
            loaded = await self._repository.load(self._campaign.id)  # ours is only the roster
            lines = await previously(self._timeline, loaded.campaign, self._voice, moment) if loaded else []
            return Part(moment, card(lines) if lines else None, thread=part.thread)
        return part

    async def _gather(self, waiting: deque[Moment]) -> Batch:
        merging = self._may_merge and not self._is_resumed and self._writer.pace.is_tight
        batch = Batch()
        while waiting and not isinstance(moment := waiting[0], DamagedMoment):
            if not (merging or batch.is_open_to(moment)):
                break
            if not batch.has_room_for(part := await self._part(moment), self._voice.traits.longest_message):
                break
            batch.parts.append(part)
            waiting.popleft()
        return batch

    async def _gather_as_before(self, cursor: Cursor, waiting: deque[Moment]) -> Batch:
        batch = Batch()
        for moment in list(waiting):
            if (isinstance(moment, RecordMoment) and moment.position <= cursor.sending_position) or (
                isinstance(moment, TalkMoment) and moment.sequence <= cursor.sending_story
            ):
                batch.parts.append(await self._part(moment))
                waiting.remove(moment)
        return batch

    async def _give_up(self, batch: Batch, start: Cursor, end: Cursor, waiting: deque[Moment]) -> Cursor:
        """A record that cannot be sent is passed over, or it would block its room. Those beside it go singly."""
        if len(batch.shown) > 1 and batch.records and self._may_merge:
            self._may_merge = False
            waiting.extendleft(part.moment for part in reversed(batch.parts))
            return _after(start, start.position, start.story)
        await self._send(f"{self._seat.id} {end.position}.{end.story} unshowable", self._voice.lines("unshowable"), end)
        return end

    async def _save(self, cursor: Cursor) -> None:
        await self._repository.write_notes(self._campaign.id, {self._key: encode(cursor)})

    async def _send(self, key: str, lines: list[Line], cursor: Cursor) -> None:
        envelope = Envelope(self._seat.room, f"{self._campaign.id} {key}")
        await self._writer.post(envelope, card(lines), self._voice)
        await self._save(cursor)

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


def _after(cursor: Cursor, position: int, story: int) -> Cursor:
    """The cursor at this point, with no batch under way."""
    return Cursor(cursor.format, position, story, chores=cursor.chores)
