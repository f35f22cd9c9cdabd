"""A campaign's log and talk as one sequence of moments, as one audience may see it.

Relay, recap, search, the journal and the replay all follow a `Timeline`, so `Audience` alone decides who is shown what.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import NamedTuple

from msgspec import structs

from adapters import workers
from adapters.campaign.codec import UnreadableData, decode
from adapters.campaign.journal_notes import JournalNote, read_file, read_notes
from adapters.campaign.model import Player, Seat
from adapters.campaign.records import Record, Talk
from adapters.campaign.repository import Loaded, Repository
from adapters.history.corrections import UNCORRECTED, Standing, apply_corrections
from adapters.ids import MessageId
from adapters.render.entries import has_secrets
from adapters.retry import with_retry
from adapters.store.base import StoredTalk
from engine.events import Entry
from engine.limits import REACH

log = logging.getLogger(__name__)
PAGE_SIZE = 100
_LOOK_BACK_FACTOR = 3
"""`latest` reads this many times what it is asked for, since its audience may not see all of it."""
_LONGEST_READ = 1_000


class Bookmark(NamedTuple):
    """A point in a timeline: how many records, and how many lines of talk, lie before it."""

    position: int = 0
    sequence: int = 0


@dataclass(frozen=True, slots=True)
class RecordMoment:
    position: int
    record: Record
    has_secrets: bool = False
    """Whether its entry has more in it than a room is shown."""
    standing: Standing = UNCORRECTED
    """What later results made of it. Only `Audience.corrected` looks ahead to find out."""

    @property
    def order(self) -> tuple[int, int]:
        return self.position, 0


@dataclass(frozen=True, slots=True)
class TalkMoment:
    position: int
    """That of the record before it. So it sorts ahead of the result that it caused."""
    sequence: int
    talk: Talk
    """With its formatting, which is what keeps a spoiler covered."""
    message: MessageId | None = None

    @property
    def order(self) -> tuple[int, int]:
        return self.position, self.sequence


@dataclass(frozen=True, slots=True)
class DamagedMoment:
    """Stands in for a record or a line of talk that cannot be decoded."""

    position: int
    sequence: int = 0
    """0 for a record."""

    @property
    def order(self) -> tuple[int, int]:
        return self.position, self.sequence


Moment = RecordMoment | TalkMoment | DamagedMoment


class TimelinePage(NamedTuple):
    moments: list[Moment]
    end: Bookmark
    """Where the next page begins. It is also past whatever the audience was not shown."""


@dataclass(frozen=True, slots=True)
class Audience:
    """Who is looking: a room, or one person in private."""

    seat: Seat
    gm: Player | None = None
    """Given for a GM's private copy, which has every room's talk and every secret from the very start."""
    until: Bookmark | None = None
    """Given for a room that has been unlinked."""
    reader: Player | None = None
    """Given for one person's eyes, who also see the secret notes and whispers that are theirs."""

    @property
    def start(self) -> Bookmark:
        return Bookmark() if self.gm else Bookmark(self.seat.after_position, self.seat.after_talk)

    def in_private(self, reader: Player) -> "Audience":
        return replace(self, reader=reader, gm=reader if reader.is_gm else None)

    def view(self, moment: Moment) -> Moment | None:
        """As much of a moment as this audience may see."""
        if not self._was_present(moment):
            return None
        match moment:
            case TalkMoment(talk=talk) if not (talk.relayed or self.gm or self.seat.is_of(talk.room)):
                return None
            case RecordMoment(record=Record(entry=Entry() as entry) as record):
                seen = entry.seen_by(self.gm.id, is_gm=True) if self.gm else entry.seen_by()
                return replace(moment, record=structs.replace(record, entry=seen), has_secrets=has_secrets(entry))
        return moment

    def corrected(self, moments: Sequence[Moment], death_move: str) -> list[Moment]:
        """As much of the story as this audience may see, with each result as it stands."""
        entries = {each.position: each.record.entry for each in moments if isinstance(each, RecordMoment)}
        results = apply_corrections(entries, self.start.position, death_move)

        def correct(moment: Moment) -> Moment:
            if not isinstance(moment, RecordMoment):
                return moment
            entry, standing = results.get(moment.position, (None, UNCORRECTED))
            return replace(moment, record=structs.replace(moment.record, entry=entry), standing=standing)

        story = (each for each in moments if not (isinstance(each, TalkMoment) and each.talk.in_pause))
        return sorted(filter(None, map(self.view, map(correct, story))), key=attrgetter("order"))

    def may_read(self, note: JournalNote) -> bool:
        if self.gm:
            return True
        if note.readers is not None:
            return self.reader is not None and any(account in note.readers for account in self.reader.accounts)
        return self._had_position(note.position) and (note.relayed or self.seat.is_of(note.room))

    def _was_present(self, moment: Moment) -> bool:
        position, sequence = moment.order
        if sequence:
            return sequence > self.start.sequence and (self.until is None or sequence <= self.until.sequence)
        return self._had_position(position)

    def _had_position(self, position: int) -> bool:
        return position > self.start.position and (self.until is None or position <= self.until.position)


class Timeline:
    def __init__(self, repository: Repository, loaded: Loaded, audience: Audience) -> None:
        self.audience = audience
        self.end = audience.until or Bookmark(loaded.position, loaded.last_talk)
        """As of the snapshot, so that a follower agrees with the sheets while play goes on."""
        self._repository = repository
        self._campaign = loaded.campaign.id
        self._last_note = loaded.campaign.last_note
        self._death_move = loaded.pack.rolling.death_move

    async def page(self, after: Bookmark, *, with_talk: bool = True) -> TimelinePage:
        """The next moments in order. A follower that has no use for the talk saves the reading of it."""
        moments, end = await self._read_page(after, with_talk=with_talk)
        return TimelinePage(self._visible(moments), end)

    async def latest(self, count: int) -> list[Moment]:
        """At most the last `count` moments, oldest first, for one read of the log and one of the talk."""
        return (await self.recent(count * _LOOK_BACK_FACTOR))[-count:] if count else []

    async def recent(self, look_back: int) -> list[Moment]:
        """What the audience may see among the last `look_back` records and as many lines of talk."""
        start = self.audience.start
        first = max(start.position, self.end.position - look_back)
        moments = await self._read_log(first, self.end.position - first)
        # Talk does not raise a campaign's version, so a cached snapshot may be behind: read on past its last line.
        talk = await self._read_talk(max(start.sequence, self.end.sequence - look_back), _LONGEST_READ)
        while len(talk) >= _LONGEST_READ and (more := await self._read_talk(talk[-1].sequence, _LONGEST_READ)):
            talk = [*talk[-look_back:], *more]
        last = self.audience.until.sequence if self.audience.until else None
        talk = [line for line in talk if last is None or line.sequence <= last]
        return self._visible([*moments, *map(self._talk_moment, talk[-look_back:])])

    async def unfiltered_pages(self) -> AsyncIterator[list[Moment]]:
        """Only for `Audience.corrected`: a correction counts the events of its result, even those not to be seen."""
        bookmark = Bookmark()
        while not self.is_at_end(bookmark):
            page, bookmark = await self._read_page(bookmark)
            if any(isinstance(moment, DamagedMoment) for moment in page):
                raise UnreadableData(f"campaign {self._campaign} has a damaged record or line of talk")
            yield page
            await asyncio.sleep(0)  # other tables get a turn between pages, however fast the store answers

    async def between(self, first: int, last: int, most_lines: int) -> list[Moment]:
        """Corrected: the records from `first` to `last` and the latest `most_lines` of the talk after each."""
        moments: list[Moment] = []
        end = min(self.end.position, last + 2 * REACH)  # what comes later may take these results back
        for after in range(max(first - 1, self.audience.start.position), end, PAGE_SIZE):
            moments += await self._read_log(after, min(PAGE_SIZE, end - after))
            await asyncio.sleep(0)
        last_line = await self._last_line_before(last + 1)
        after = max(await self._last_line_before(first), last_line - most_lines)
        while after < last_line and (talk := await self._read_talk(after, PAGE_SIZE)):
            moments += (self._talk_moment(line) for line in talk if line.sequence <= last_line)
            after = talk[-1].sequence
            await asyncio.sleep(0)
        whole = list(_self_contained(moments))
        corrected = await workers.run(self._campaign, self.audience.corrected, whole, self._death_move)
        damaged = self._visible(each for each in moments if isinstance(each, DamagedMoment))
        return [each for each in (*corrected, *damaged) if each.position <= last]

    async def position_at(self, time: int) -> int:
        """That of the last record before this time."""
        low, high = self.audience.start.position, self.end.position
        while low < high:
            [moment] = await self._read_log(middle := (low + high) // 2, 1)
            is_earlier = isinstance(moment, RecordMoment) and moment.record.at < time
            low, high = (middle + 1, high) if is_earlier else (low, middle)
        return low

    async def secret_at(self, position: int, reader: Player) -> Entry | None:
        """A record's entry as one person may see it in private, whichever room they are in."""
        records = await self._repository.records(self._campaign, position - 1, 1) if position else []
        entry = records[0].entry if records else None
        return entry and entry.seen_by(reader.id, is_gm=reader.is_gm)

    async def records_at(self, positions: Sequence[int]) -> list[Moment]:
        stored = await with_retry(self._repository.store.read_log_at, self._campaign, positions) if positions else {}
        return self._visible(self._record_moment(position, data) for position, data in stored.items())

    async def talk_at(self, sequences: Sequence[int]) -> list[TalkMoment]:
        stored = await with_retry(self._repository.store.read_talk_at, self._campaign, sequences) if sequences else []
        return [each for each in self._visible(map(self._talk_moment, stored)) if isinstance(each, TalkMoment)]

    async def around(self, position: int, reach: int) -> list[Moment]:
        """A record with the `reach` records before and after it, and as much of the talk among them."""
        low = await self._last_line_before(position)
        first, last = max(0, position - 1 - reach), min(self.end.position, position + reach)
        talk = await self._read_talk(max(0, low - reach), 2 * reach)
        among = (self._talk_moment(line) for line in talk if first <= line.follows <= last)
        return self._visible([*await self._read_log(first, last - first), *among])

    async def notes(self, numbers: Sequence[int] | None = None) -> list[JournalNote]:
        """The journal's notes and whispers that the audience may read: these, or all of them, oldest first."""
        wanted = range(1, self._last_note + 1) if numbers is None else numbers
        return list(filter(self.audience.may_read, await read_notes(self._repository, self._campaign, wanted)))

    async def file_of(self, note: JournalNote) -> bytes | None:
        """The picture or other file that a note keeps."""
        return await read_file(self._repository, self._campaign, note) if self.audience.may_read(note) else None

    def in_private(self, reader: Player) -> "Timeline":
        """The same timeline for the eyes of one person in its room."""
        private = copy(self)
        private.audience = self.audience.in_private(reader)
        return private

    async def has_expired_talk(self) -> bool:
        """Whether the oldest line that is still kept is later than the audience's first."""
        oldest = await self._read_talk(0, 1)
        first_kept = min([self.end.sequence + 1, *(line.sequence for line in oldest)])
        return first_kept > self.audience.start.sequence + 1

    def is_at_end(self, bookmark: Bookmark) -> bool:
        return bookmark.position >= self.end.position and bookmark.sequence >= self.end.sequence

    async def _last_line_before(self, position: int) -> int:
        """The sequence number of the last line of talk before a record, found by halving."""
        low, high = 0, self.end.sequence
        while low < high:
            middle = (low + high) // 2
            line = next(iter(await self._read_talk(middle, 1)), None)
            low, high = (min(line.sequence, high), high) if line and line.follows < position else (low, middle)
        return low

    def _visible(self, moments: Iterable[Moment]) -> list[Moment]:
        return sorted(filter(None, map(self.audience.view, moments)), key=attrgetter("order"))

    async def _read_page(self, after: Bookmark, *, with_talk: bool = True) -> TimelinePage:
        """Unfiltered. The page ends where the first of the two streams runs out, or the next would be out of order."""
        position = max(after.position, min(after.position + PAGE_SIZE, self.end.position))
        sequence = max(after.sequence, self.end.sequence)
        stored = await self._read_talk(after.sequence, PAGE_SIZE) if with_talk and after.sequence < sequence else []
        talk = [line for line in stored if line.sequence <= sequence]
        if len(talk) == PAGE_SIZE and talk[-1].sequence < sequence:
            sequence = talk[-1].sequence
            position = max(after.position, min(position, talk[-1].follows))
        if position < self.end.position and (later := [line for line in talk if line.follows > position]):
            sequence = later[0].sequence - 1
        moments = await self._read_log(after.position, position - after.position)
        moments += (self._talk_moment(line) for line in talk if line.sequence <= sequence)
        return TimelinePage(moments, Bookmark(position, sequence))

    async def _read_log(self, after: int, count: int) -> list[Moment]:
        if count <= 0:
            return []
        moments: list[Moment]
        try:
            records = await self._repository.records(self._campaign, after, count)
            moments = [RecordMoment(position, record) for position, record in enumerate(records, after + 1)]
        except UnreadableData:
            stored = await with_retry(self._repository.store.read_log, self._campaign, after, count)
            moments = [self._record_moment(position, data) for position, data in enumerate(stored, after + 1)]
        if len(moments) < count:
            raise UnreadableData(f"the log of campaign {self._campaign} ends short of position {after + count}")
        return moments

    async def _read_talk(self, after: int, limit: int) -> list[StoredTalk]:
        return await with_retry(self._repository.store.read_talk, self._campaign, after, limit)

    def _record_moment(self, position: int, data: bytes) -> Moment:
        try:
            return RecordMoment(position, decode(data, Record))
        except UnreadableData as error:
            log.error("record %d of %s: %s", position, self._campaign, error)
            return DamagedMoment(position)

    def _talk_moment(self, line: StoredTalk) -> Moment:
        try:
            talk = decode(line.data, Talk)
            return TalkMoment(line.follows, line.sequence, talk, MessageId(line.key.removeprefix(f"{talk.room} ")))
        except UnreadableData as error:
            log.error("line %d of the talk of %s: %s", line.sequence, self._campaign, error)
            return DamagedMoment(line.follows, line.sequence)


def _self_contained(moments: Iterable[Moment]) -> Iterator[Moment]:
    """Less what is damaged, and less the later parts of any result whose beginning is not among them."""
    begun: set[int | None] = set()
    for moment in moments:
        entry = moment.record.entry if isinstance(moment, RecordMoment) else None
        if entry and not entry.continues:
            begun.add(entry.number)
        if not isinstance(moment, DamagedMoment) and (entry is None or entry.number in begun):
            yield moment
