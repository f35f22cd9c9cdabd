"""Finding things in a campaign of any length. The index says where to look, and the timeline what may be seen."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import and_, attrgetter
from typing import NamedTuple

from adapters import workers
from adapters.campaign.journal_notes import JournalNote
from adapters.campaign.repository import Loaded, Repository
from adapters.history import journal
from adapters.history.journal import Discovery, NpcPage
from adapters.history.search_index import APPEARANCE_KEY, EVENING_KEY, LORE_KEY, SCENE_KEY, SearchIndex, rewind_key
from adapters.history.timeline import Audience, Moment, RecordMoment, TalkMoment, Timeline
from adapters.store.base import Stream
from engine.text import folded
from parser.recall import Query, read_question, searchable

_BATCH = 128
_QUICK_READ = 20_000
"""So many characters are matched sooner than a thread can be handed them."""
_ENOUGH = 24
"""So many matches from each end of the campaign, and a sample of its middle, are weighed against each other."""
_MOST_WEIGHED = 500
_LATER_MENTIONS = 3
_MOST_NOTES = 4
_FULL_LINE = 160
"""A line of this many characters tells as much as any longer one."""
_RECORDS_OF_A_PAGE = 60


class Mention(NamedTuple):
    line: TalkMoment
    scene: str
    discovery: Discovery | None = None
    """The Discern or Spout Lore that the line is a part of."""


@dataclass(frozen=True, slots=True)
class SearchResult:
    query: Query
    page: NpcPage | None
    notes: list[JournalNote]
    mentions: list[Mention]
    """The first, and then the best later ones in order."""
    is_phrase: bool
    """Whether the query's words were found together anywhere, or in the name of an NPC."""

    def __bool__(self) -> bool:
        return bool(self.page or self.notes or self.mentions)


class _Match(NamedTuple):
    line: TalkMoment
    is_phrase: bool

    @property
    def merit(self) -> tuple[bool, bool, int, int]:
        talk = self.line.talk
        return self.is_phrase, talk.is_gm, min(len(talk.text), _FULL_LINE) * 4 // _FULL_LINE, self.line.sequence


def note_text(note: JournalNote) -> str:
    """All of a note that can be searched."""
    clipped = searchable(note.clipping.text, note.clipping.formatting) if note.clipping else ""
    return "\n".join((searchable(note.text, note.formatting), clipped, searchable(note.file.name) if note.file else ""))


def matching_notes(query: Query, notes: Iterable[JournalNote]) -> list[JournalNote]:
    """The best few, oldest first."""
    texts = ((note, note_text(note)) for note in notes)
    found = sorted((query.is_phrase_in(text), note.number, note) for note, text in texts if query.matches(text))
    return sorted((note for *_, note in found[-_MOST_NOTES:]), key=attrgetter("number"))


class Search:
    """For one request. `loaded` must be fresh from the store, since a cached snapshot lags behind the talk."""

    def __init__(self, repository: Repository, loaded: Loaded, audience: Audience) -> None:
        self.timeline = Timeline(repository, loaded, audience)
        self._campaign = loaded.campaign.id
        self._log = SearchIndex(repository, loaded, Stream.LOG)
        self._talk = SearchIndex(repository, loaded, Stream.TALK)
        self._tail_keys: dict[int, set[str]] | None = None
        self._scene_starts: list[int] | None = None

    async def find(self, query: Query) -> SearchResult:
        notes = await workers.run(self._campaign, matching_notes, query, await self.timeline.notes())
        matches = await self._matches(query)
        page = await self._npc_page(query, [match.line for match in matches])
        best = _first_and_best(matches)
        mentions = [
            Mention(line, await self.scene_at(line.position), await self._discovery_with(line)) for line in best
        ]
        is_phrase = any(each.is_phrase for each in matches) or any(
            query.is_phrase_in(note_text(each)) for each in notes
        )
        return SearchResult(query, page, notes, mentions, is_phrase or page is not None)

    async def scene_at(self, position: int) -> str:
        """The title of the scene that was being played after this record, if the audience saw it begin."""
        scenes = await self.timeline.records_at(await self._scenes_before([position]))
        entries = (each.record.entry for each in scenes if isinstance(each, RecordMoment))
        return next((journal.scene_begun(entry) or "" for entry in entries if entry), "")

    async def landmarks(self) -> list[RecordMoment]:
        """The records that begin a scene or end an evening, but for those that were taken back."""
        positions = {*await self._positions(SCENE_KEY), *await self._positions(EVENING_KEY)}
        standing = (moment for moment, _, _ in journal.standing(await self._with_rewinds(sorted(positions))))
        return [moment for moment in standing if isinstance(moment, RecordMoment)]

    async def has_new_scene_since(self, position: int) -> bool:
        return any(start > position for start in await self._scenes_before([self._log.length]))

    async def latest_discoveries(self, count: int) -> list[Discovery]:
        """Of the last few, those that were answered. Oldest first."""
        found: list[Discovery] = []
        for position in reversed((await self._positions(LORE_KEY))[-3 * count :]):
            if len(found) < count:
                found += (each for each in await self._discoveries_at(position) if each.answers)
        return found[::-1]

    async def latest_npcs(self, count: int) -> list[NpcPage]:
        """Only their names and appearances, the latest last."""
        pages = journal.npc_pages(await self._with_rewinds((await self._positions(APPEARANCE_KEY))[-3 * count :]))
        return sorted(pages, key=lambda page: page.appearances[-1].position)[-count:]

    # ---- The talk

    async def _matches(self, query: Query) -> list[_Match]:
        """In order. A word that is said all the time is not read everywhere."""
        indexed = _candidates(query, await self._talk.lookup(_all_keys(query)))
        start = self.timeline.audience.start.sequence
        unread = [sequence for sequence in (*sorted(indexed), *self._talk.tail) if sequence > start]
        batches = [unread[at : at + _BATCH] for at in range(0, len(unread), _BATCH)][::-1]
        early: list[_Match] = []
        while batches and len(early) < _MOST_WEIGHED and (len(early) < _ENOUGH or not _has_phrase(early)):
            early += await self._matches_among(query, batches.pop())
        batches.reverse()
        late: list[_Match] = []
        while batches and len(late) < _ENOUGH:
            late[:0] = await self._matches_among(query, batches.pop())
        between = [sequence for batch in batches for sequence in batch]
        return [*early, *await self._matches_among(query, between[:: len(between) // _BATCH + 1]), *late]

    async def _matches_among(self, query: Query, sequences: Sequence[int]) -> list[_Match]:
        lines = await self.timeline.talk_at(sequences)
        if sum(len(line.talk.text) for line in lines) <= _QUICK_READ:
            return _matching(query, lines)
        return await workers.run(self._campaign, _matching, query, lines)

    # ---- The log

    async def _lookup(self, keys: set[str]) -> dict[str, set[int]]:
        """The positions that may have each key, with the tail's."""
        if self._tail_keys is None:
            self._tail_keys = await self._log.keys_in_tail()
        found = await self._log.lookup(keys)
        for position, own in self._tail_keys.items():
            for key in own & keys:
                found[key].add(position)
        return found

    async def _positions(self, key: str) -> list[int]:
        return self._since_start((await self._lookup({key}))[key])

    def _since_start(self, positions: Iterable[int]) -> list[int]:
        start = self.timeline.audience.start.position
        return sorted(position for position in positions if position > start)

    async def _scenes_before(self, positions: Iterable[int]) -> list[int]:
        """Where the scene of each position began."""
        if self._scene_starts is None:
            self._scene_starts = await self._positions(SCENE_KEY)
        places = {bisect_right(self._scene_starts, position) for position in positions}
        return [self._scene_starts[place - 1] for place in places if place]

    async def _with_rewinds(self, positions: Sequence[int]) -> list[Moment]:
        """These records, and those that take any of them back."""
        moments = await self.timeline.records_at(positions)
        entries = (each.record.entry for each in moments if isinstance(each, RecordMoment))
        rewinds = await self._lookup({rewind_key(entry.number) for entry in entries if entry and entry.number})
        further = await self.timeline.records_at(list(set().union(*rewinds.values()).difference(positions)))
        return sorted([*moments, *further], key=attrgetter("order"))

    async def _npc_page(self, query: Query, lines: Sequence[TalkMoment]) -> NpcPage | None:
        """That of the NPC whose name the query fits best, and of those the one who was seen last."""
        positions = self._since_start(_candidates(query, await self._lookup(_all_keys(query))))
        if not positions:
            return None
        # One who appears all the time has their first appearances and their last on the page.
        ends = {*positions[: _RECORDS_OF_A_PAGE // 6], *positions[-_RECORDS_OF_A_PAGE:]}
        records = await self._with_rewinds(list(ends.union(await self._scenes_before([*ends, self._log.length]))))
        pages = journal.npc_pages(sorted([*records, *lines], key=attrgetter("order")))
        named = (page for page in pages if query.matches(searchable(page.name)))
        return max(named, key=lambda page: (-len(folded(page.name)), page.appearances[-1].position), default=None)

    async def _discoveries_at(self, position: int) -> list[Discovery]:
        moments = await self.timeline.around(position, 2 * journal.ANSWER_WITHIN)
        found = (each for each in journal.discoveries(moments) if each.position == position)
        return [replace(each, scene=await self.scene_at(position)) for each in found]

    async def _discovery_with(self, line: TalkMoment) -> Discovery | None:
        rolls = await self._positions(LORE_KEY)
        # A declaration comes just before its roll, and perhaps before the record of who made it.
        near = rolls[
            bisect_right(rolls, line.position - journal.ANSWER_WITHIN) : bisect_right(rolls, line.position + 2)
        ]
        for position in reversed(near[-3:]):
            for discovery in await self._discoveries_at(position):
                if discovery.answers and line in (discovery.declaration, *discovery.questions, *discovery.answers):
                    return discovery
        return None


def _all_keys(query: Query) -> set[str]:
    return {key for word in query.keys for spelling in word for key in spelling}


def _candidates(query: Query, found: dict[str, set[int]]) -> set[int]:
    def with_word(spellings: list[tuple[str, ...]]) -> set[int]:
        return set().union(*(reduce(and_, (found[key] for key in keys)) for keys in spellings))

    return reduce(and_, map(with_word, query.keys)) if query.words else set()


def _matching(query: Query, lines: Iterable[TalkMoment]) -> list[_Match]:
    """Someone's asking what a thing was tells nothing of it."""
    texts = ((line, searchable(line.talk.text, line.talk.formatting)) for line in lines)
    return [
        _Match(line, query.is_phrase_in(text))
        for line, text in texts
        if query.matches(text) and read_question(line.talk.text, line.talk.formatting) is None
    ]


def _has_phrase(matches: Iterable[_Match]) -> bool:
    return any(each.is_phrase for each in matches)


def _first_and_best(matches: Sequence[_Match]) -> list[TalkMoment]:
    """Where the words stand together anywhere, lines that only have them apart are left out."""
    if not matches:
        return []
    first, *later = [each for each in matches if each.is_phrase] or matches
    by_text = {each.line.talk.text: each for each in later if each.line.talk.text != first.line.talk.text}
    best = sorted(by_text.values(), key=attrgetter("merit"))[-_LATER_MENTIONS:]
    return [first.line, *sorted((each.line for each in best), key=attrgetter("sequence"))]
