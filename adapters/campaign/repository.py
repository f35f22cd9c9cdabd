"""The store in the table's own types. Every call waits while the store is away."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from cachetools import LRUCache

from adapters.campaign.cache import CampaignCache
from adapters.campaign.codec import UnreadableData, decode, encode
from adapters.campaign.model import Campaign, Seat
from adapters.campaign.records import Record, Talk
from adapters.campaign.seed_watch import SeedWatch
from adapters.ids import CampaignId, RoomId
from adapters.retry import with_retry
from adapters.store.base import Commit, CommitResult, Store, StoreAway
from engine.pack import Pack

log = logging.getLogger(__name__)
_SEED_PREFIX = "seed:"
_PACK_BYTES_CACHED = 4_000_000


@dataclass(frozen=True, slots=True)
class Loaded:
    campaign: Campaign
    pack: Pack
    version: int = 0
    position: int = 0
    last_talk: int = 0


@dataclass(frozen=True, slots=True)
class PlacedTalk:
    """A line of talk, with its place among the records."""

    sequence: int
    follows: int
    talk: Talk

    @property
    def place(self) -> tuple[int, int]:
        """It sorts after the record that it follows, at `(position, 0)`, and before the result that it caused."""
        return self.follows, self.sequence


class _CachedPack(NamedTuple):
    pack: Pack
    size: int
    """In bytes, as it is stored."""


def pack_key(digest: str) -> str:
    return f"pack:{digest}"


def pack_note(pack: Pack) -> tuple[str, dict[str, bytes]]:
    """A pack's digest, and the note that pins it to a campaign."""
    data = encode(pack)
    digest = sha256(data).hexdigest()[:32]
    return digest, {pack_key(digest): data}


def seed_note(number: int, seed: bytes) -> dict[str, bytes]:
    return {f"{_SEED_PREFIX}{number}": seed.hex().encode()}


class Repository:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._packs: LRUCache[str, _CachedPack] = LRUCache(_PACK_BYTES_CACHED, lambda each: each.size)
        self._seeds: LRUCache[tuple[CampaignId, int, int], bytes] = LRUCache(20_000)
        """By campaign, number and the store's epoch."""
        self._watch = SeedWatch()
        self._bindings: LRUCache[RoomId, CampaignId | None] = LRUCache(20_000)
        self._recent = CampaignCache()

    async def load(self, campaign_id: CampaignId | None, *, cached: bool = False) -> Loaded | None:
        """`cached` takes the snapshot last seen. That serves for a commit, which checks its version anyway."""
        if campaign_id is None:
            return None
        if snapshot := self._recent.snapshot(campaign_id) if cached else None:
            campaign = decode(snapshot.data, Campaign)
        else:
            epoch = self.store.epoch
            if (snapshot := await with_retry(self.store.load, campaign_id)) is None:
                self._recent.forget(campaign_id)
                return None
            self._recent.note_read(campaign_id, snapshot)
            campaign = decode(snapshot.data, Campaign)
            self._watch.note_read(campaign_id, campaign.seed, epoch)
        return Loaded(campaign, await self._pack(campaign), snapshot.version, snapshot.position, snapshot.last_talk)

    async def _pack(self, campaign: Campaign) -> Pack:
        if (cached := self._packs.get(campaign.pack)) is None:
            data = await self._pinned(campaign, pack_key(campaign.pack))
            cached = self._packs[campaign.pack] = _CachedPack(decode(data, Pack), min(len(data), _PACK_BYTES_CACHED))
        return cached.pack

    async def seated(self, room: RoomId, *, cached: bool = False) -> tuple[Loaded, Seat] | None:
        """The campaign that a room belongs to, and its seat there."""
        loaded = await self.load(self._bindings.get(room), cached=cached)
        if loaded is None or loaded.campaign.is_deleted or loaded.campaign.seat(room) is None:
            loaded = await self.load(await self.campaign_of(room))
        seat = loaded and loaded.campaign.seat(room)
        return (loaded, seat) if loaded and seat else None

    async def playing_in(self, room: RoomId, *, cached: bool = False) -> tuple[Loaded, Seat] | None:
        """As `seated`, but for a campaign that is marked as deleted: its rooms are free at once."""
        found = await self.seated(room, cached=cached)
        return None if found is None or found[0].campaign.is_deleted else found

    async def bind(self, room: RoomId, campaign: CampaignId) -> None:
        """For a room that plays in no other campaign. A binding that is left over from one is replaced."""
        while (bound := await with_retry(self.store.bind, room, campaign)) != campaign:
            await with_retry(self.store.unbind, room, bound)

    async def campaign_of(self, room: RoomId) -> CampaignId | None:
        campaign = self._bindings[room] = await with_retry(self.store.campaign_of, room)
        return campaign

    async def seed(self, campaign: Campaign) -> bytes:
        key = campaign.id, campaign.seed, self.store.epoch
        if (seed := self._seeds.get(key)) is None:
            note = await self._pinned(campaign, f"{_SEED_PREFIX}{campaign.seed}")
            seed = self._seeds[key] = bytes.fromhex(note.decode())
        return seed

    def is_seed_secret(self, campaign: Campaign, epoch: int) -> bool:
        return self._watch.is_secret(campaign.id, campaign.seed, epoch)

    def _note_new_seeds(self, campaign: CampaignId, notes: Mapping[str, bytes], epoch: int) -> None:
        for key, note in notes.items():
            if key.startswith(_SEED_PREFIX):
                number = int(key.removeprefix(_SEED_PREFIX))
                self._seeds[campaign, number, epoch] = bytes.fromhex(note.decode())
                self._watch.note_made(campaign, number, epoch)

    async def _pinned(self, campaign: Campaign, key: str) -> bytes:
        if (data := await self.note(campaign.id, key)) is None:
            raise UnreadableData(f"campaign {campaign.id} has lost its {key}")
        return data

    async def commit(self, campaign: CampaignId, commit: Commit) -> CommitResult:
        epoch = self.store.epoch
        try:
            result = await self.store.commit(campaign, commit)
            epoch = self.store.epoch
        except StoreAway as away:  # It may have landed, and its seed been revealed, on a server that is gone since.
            log.warning("trying commit again: %s", away)
            result = await with_retry(self.store.commit, campaign, commit)
        if result is CommitResult.COMMITTED:
            self._recent.note_written(campaign, commit)
            self._note_new_seeds(campaign, commit.notes, epoch)
        else:
            self._recent.forget(campaign)
        return result

    async def records(self, campaign: CampaignId, after: int, limit: int) -> list[Record]:
        stored = self._recent.records(campaign, after, limit)
        return [
            decode(data, Record) for data in stored or await with_retry(self.store.read_log, campaign, after, limit)
        ]

    async def read_talk(self, campaign: CampaignId, after: int, limit: int) -> list[PlacedTalk]:
        lines = await with_retry(self.store.read_talk, campaign, after, limit)
        return [PlacedTalk(line.sequence, line.follows, decode(line.data, Talk)) for line in lines]

    async def note(self, campaign: CampaignId, key: str) -> bytes | None:
        return (await self.notes(campaign, [key]))[0]

    async def notes(self, campaign: CampaignId, keys: Sequence[str]) -> list[bytes | None]:
        return await with_retry(self.store.read_notes, campaign, keys)

    async def write_notes(self, campaign: CampaignId, notes: Mapping[str, bytes | None]) -> None:
        await with_retry(self.store.write_notes, campaign, notes)

    async def recall(self, key: str) -> str | None:
        value = await with_retry(self.store.get, key)
        return None if value is None else value.decode()

    async def remember(self, key: str, value: str, seconds: float | None = None) -> None:
        await with_retry(self.store.put, key, value.encode(), seconds)
