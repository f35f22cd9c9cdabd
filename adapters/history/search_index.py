"""Which records and lines of talk have which keys.

A stream is indexed a segment at a time, once the segment is full, so an ordinary message costs nothing. A segment
that is missing, because it is new, was edited or came from an older version, is built by whoever needs it first.
The index holds hashes of keys and only suggests where to look: all that is shown is read through a `Timeline`.
"""

import struct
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
from parser.recall import index_keys, searchable

SCENE_KEY, LORE_KEY, APPEARANCE_KEY = "§scene", "§lore", "§appearance"
"""For kinds of record. No word has the sign."""
_HASHES = 2**32 // SEGMENT_SIZE
"""A posting is 32 bits: a key's hash, and then a place in the segment. A shard is its postings in order."""


def rewind_key(result: int) -> str:
    return f"§rewind {result}"


def keys_of_record(record: Record) -> Iterator[str]:
    if record.entry is None:
        return
    entry = record.entry.seen_by()
    if journal.scene_begun(entry) is not None:
        yield SCENE_KEY
    if journal.lore_rolls(entry):
        yield LORE_KEY
    if entry.rewind:
        yield rewind_key(entry.rewind.result)
    for name, _, appears in journal.npc_states(entry):
        yield from (*index_keys(searchable(name)), *([APPEARANCE_KEY] if appears else []))


def _keys_of_talk(talk: Talk) -> Iterable[str]:
    return index_keys(searchable(talk.text, talk.formatting))


_KEYS_OF: dict[Stream, Callable[[bytes], Iterable[str]]] = {
    Stream.LOG: lambda data: keys_of_record(decode(data, Record)),
    Stream.TALK: lambda data: _keys_of_talk(decode(data, Talk)),
}


class SearchIndex:
    """Of one stream, as of one snapshot."""

    def __init__(self, repository: Repository, loaded: Loaded, stream: Stream) -> None:
        self._store, self._campaign, self._stream = repository.store, loaded.campaign.id, stream
        self.length = loaded.position if stream is Stream.LOG else loaded.last_talk
        self.segments = self.length // SEGMENT_SIZE
        self._shards: dict[int, list[bytes]] = {}
        self._built: dict[int, list[bytes]] = {}

    @property
    def tail(self) -> range:
        """The numbers that are in no full segment yet."""
        return range(self.segments * SEGMENT_SIZE + 1, self.length + 1)

    async def lookup(self, keys: Collection[str]) -> dict[str, set[int]]:
        """The numbers that may have each key, apart from the `tail`."""
        for shard in {_shard_of(key) for key in keys} - self._shards.keys():
            stored = await self._read(shard)
            self._shards[shard] = [
                (await self._build(segment))[shard] if data is None else data for segment, data in enumerate(stored)
            ]
        return await workers.run(self._campaign, _lookup, self._shards, keys) if self.segments else defaultdict(set)

    async def build_missing(self, most: int) -> int:
        """Build up to `most` segments, and give how many were missing."""
        missing = [segment for segment, data in enumerate(await self._read(0)) if data is None]
        for segment in missing[:most]:
            await self._build(segment)
        return len(missing)

    async def _read(self, shard: int) -> Sequence[bytes | None]:
        if not self.segments:
            return []
        return await with_retry(self._store.read_segments, self._campaign, self._stream, self.segments, shard)

    async def _build(self, segment: int) -> list[bytes]:
        if segment not in self._built:
            claim = self._campaign, self._stream, segment, token_hex(8)
            await with_retry(self._store.claim_segment, *claim)
            shards = await workers.run(self._campaign, _shards_of, await self._covered(segment), _KEYS_OF[self._stream])
            await with_retry(self._store.write_segment, *claim, shards)
            self._built[segment] = shards
        return self._built[segment]

    async def _covered(self, segment: int) -> dict[int, bytes]:
        """By place in the segment."""
        after = segment * SEGMENT_SIZE
        if self._stream is Stream.LOG:
            return dict(enumerate(await with_retry(self._store.read_log, self._campaign, after, SEGMENT_SIZE)))
        lines = await with_retry(self._store.read_talk, self._campaign, after, SEGMENT_SIZE)
        return {line.sequence - after - 1: line.data for line in lines if line.sequence <= after + SEGMENT_SIZE}


def _shard_of(key: str) -> int:
    """By how a key begins, so that a word's inflections are mostly in one shard."""
    return crc32((key[:2] if key.isascii() else key[0]).encode()) % SHARDS


def _first_posting(key: str) -> int:
    return crc32(key.encode()) % _HASHES * SEGMENT_SIZE


def _shards_of(covered: Mapping[int, bytes], keys_of: Callable[[bytes], Iterable[str]]) -> list[bytes]:
    places: defaultdict[str, list[int]] = defaultdict(list)
    for place, data in covered.items():
        with suppress(UnreadableData):  # the timeline reports it to whoever comes upon it
            for key in keys_of(data):
                places[key].append(place)
    shards: list[list[int]] = [[] for _ in range(SHARDS)]
    for key, each in places.items():
        first = _first_posting(key)
        shards[_shard_of(key)] += (first + place for place in each)
    return [struct.pack(f"<{len(postings)}I", *sorted(postings)) for postings in shards]


def _lookup(shards: Mapping[int, Sequence[bytes]], keys: Collection[str]) -> dict[str, set[int]]:
    found: dict[str, set[int]] = {key: set() for key in keys}
    for shard in {_shard_of(key) for key in keys}:
        wanted = [(key, _first_posting(key)) for key in found if _shard_of(key) == shard]
        for segment, data in enumerate(shards[shard]):
            postings = struct.unpack(f"<{len(data) // 4}I", data)
            for key, first in wanted:
                own = postings[bisect_left(postings, first) : bisect_left(postings, first + SEGMENT_SIZE)]
                offset = segment * SEGMENT_SIZE + 1 - first
                found[key].update([posting + offset for posting in own])
    return found
