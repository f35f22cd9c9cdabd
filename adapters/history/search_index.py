"""Which records and lines of talk have which keys.

A stream is indexed a segment at a time, once the segment is full, so an ordinary message costs nothing. A segment
that is missing, because it is new, was edited or came from an older version, is built by whoever needs it first.
The index holds hashes of keys and only suggests where to look: all that is shown is read through a `Timeline`.
"""

import asyncio
import struct
import sys
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from secrets import token_hex
from zlib import crc32

from adapters import workers
from adapters.campaign.codec import UnreadableData, decode
from adapters.campaign.records import Record, Talk
from adapters.campaign.repository import Loaded, Repository
from adapters.history import journal
from adapters.retry import with_retry
from adapters.store.base import SEGMENT_SIZE, SHARDS, Stream
from engine.events import SessionEnded
from parser.recall import index_keys, searchable

SCENE_KEY, EVENING_KEY, LORE_KEY, APPEARANCE_KEY = "§scene", "§evening", "§lore", "§appearance"
"""For kinds of record. No word has the sign."""
_HASHES = 2**32 // SEGMENT_SIZE
"""A posting is 32 bits: a key's hash, and then a place in the segment. A shard is its postings in order."""


def rewind_key(result: int) -> str:
    return f"§rewind {result}"


def _keys_of_record(record: Record) -> Iterator[str]:
    if record.entry is None:
        return
    entry = record.entry.seen_by()
    if journal.scene_begun(entry) is not None:
        yield SCENE_KEY
    if any(isinstance(event, SessionEnded) for event in entry.events):
        yield EVENING_KEY
    if journal.lore_rolls(entry):
        yield LORE_KEY
    if entry.rewind:
        yield rewind_key(entry.rewind.result)
    for name, _, appears in journal.npc_states(entry):
        yield from (*index_keys(searchable(name)), *([APPEARANCE_KEY] if appears else []))


def _keys_of_talk(talk: Talk) -> Iterable[str]:
    return index_keys(searchable(talk.text, talk.formatting))


_KEYS_OF: dict[Stream, Callable[[bytes], Iterable[str]]] = {
    Stream.LOG: lambda data: _keys_of_record(decode(data, Record)),
    Stream.TALK: lambda data: _keys_of_talk(decode(data, Talk)),
}


class SearchIndex:
    """Of one stream, as of one snapshot."""

    def __init__(self, repository: Repository, loaded: Loaded, stream: Stream) -> None:
        self._store, self._campaign, self._stream = repository.store, loaded.campaign.id, stream
        self.length = loaded.position if stream is Stream.LOG else loaded.last_talk
        self.segments = self.length // SEGMENT_SIZE
        self._shards: dict[int, list[Sequence[int]]] = {}
        self._built: dict[int, list[bytes]] = {}

    @property
    def tail(self) -> range:
        """The numbers that are in no full segment yet."""
        return range(self.segments * SEGMENT_SIZE + 1, self.length + 1)

    async def lookup(self, keys: Collection[str]) -> dict[str, set[int]]:
        """The numbers that may have each key, apart from the `tail`."""
        found = {}
        for key in keys:
            found[key] = _numbers_with(key, await self._shard(_shard_of(key)))
            await asyncio.sleep(0)  # other tables get a turn
        return found

    async def keys_in_tail(self) -> dict[int, set[str]]:
        """By number."""
        return {self.tail[0] + place: keys for place, keys in (await self._keys_in(self.segments)).items()}

    async def build_missing(self, most: int) -> int:
        """Build up to `most` segments, and give how many were missing."""
        missing = [segment for segment, data in enumerate(await self._read(0)) if data is None]
        for segment in missing[:most]:
            await self._build(segment)
        return len(missing)

    async def _shard(self, shard: int) -> list[Sequence[int]]:
        """Its postings in each segment."""
        if shard not in self._shards:
            stored = enumerate(await self._read(shard))
            whole = [(await self._build(segment))[shard] if data is None else data for segment, data in stored]
            self._shards[shard] = [_postings(data) for data in whole]
        return self._shards[shard]

    async def _read(self, shard: int) -> Sequence[bytes | None]:
        if not self.segments:
            return []
        return await with_retry(self._store.read_segments, self._campaign, self._stream, self.segments, shard)

    async def _build(self, segment: int) -> list[bytes]:
        if segment not in self._built:
            claim = self._campaign, self._stream, segment, token_hex(8)
            await with_retry(self._store.claim_segment, *claim)
            shards = await workers.run(self._campaign, _shards_of, await self._keys_in(segment))
            await with_retry(self._store.write_segment, *claim, shards)
            self._built[segment] = shards
        return self._built[segment]

    async def _keys_in(self, segment: int) -> dict[int, set[str]]:
        """By place in the segment."""
        after = segment * SEGMENT_SIZE
        count = min(SEGMENT_SIZE, self.length - after)
        if not count:
            return {}
        if self._stream is Stream.LOG:
            stored = dict(enumerate(await with_retry(self._store.read_log, self._campaign, after, count)))
        else:
            lines = await with_retry(self._store.read_talk, self._campaign, after, count)
            stored = {line.sequence - after - 1: line.data for line in lines if line.sequence <= after + count}
        return await workers.run(self._campaign, _keys_of_each, stored, _KEYS_OF[self._stream])


def _keys_of_each(stored: Mapping[int, bytes], keys_of: Callable[[bytes], Iterable[str]]) -> dict[int, set[str]]:
    keys = {}
    for place, data in stored.items():
        with suppress(UnreadableData):  # the timeline reports it to whoever comes upon it
            keys[place] = set(keys_of(data))
    return keys


def _shard_of(key: str) -> int:
    """By how a key begins, so that a word's inflections are mostly in one shard."""
    return crc32((key[:2] if key.isascii() else key[0]).encode()) % SHARDS


def _first_posting(key: str) -> int:
    return crc32(key.encode()) % _HASHES * SEGMENT_SIZE


def _shards_of(keys: Mapping[int, set[str]]) -> list[bytes]:
    places: defaultdict[str, list[int]] = defaultdict(list)
    for place, own in keys.items():
        for key in own:
            places[key].append(place)
    shards: list[list[int]] = [[] for _ in range(SHARDS)]
    for key, each in places.items():
        first = _first_posting(key)
        shards[_shard_of(key)] += (first + place for place in each)
    return [struct.pack(f"<{len(postings)}I", *sorted(postings)) for postings in shards]


def _postings(shard: bytes) -> Sequence[int]:
    postings = array("I", shard)
    if sys.byteorder == "big":
        postings.byteswap()
    return postings


def _numbers_with(key: str, segments: Sequence[Sequence[int]]) -> set[int]:
    first, numbers = _first_posting(key), set[int]()
    for segment, postings in enumerate(segments):
        own = postings[bisect_left(postings, first) : bisect_left(postings, first + SEGMENT_SIZE)]
        offset = segment * SEGMENT_SIZE + 1 - first
        numbers.update([posting + offset for posting in own])
    return numbers
