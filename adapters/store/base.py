"""What the table needs of a store. A store keeps bytes, and knows nothing of the game."""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from secrets import token_hex
from typing import Protocol

from adapters.ids import BotId, CampaignId, RoomId

STORE_FORMAT = 2
"""A store is marked with it at the first commit, import or lease, and an older version then refuses to open it."""
SEEN_SECONDS = 7 * 24 * 3600
SEGMENT_SIZE = 512
"""Segment N of an index covers the records, or the lines of talk, from number N × 512 + 1 on."""
SHARDS = 32
"""The pieces in which a segment is stored, so that a search reads only those that it needs."""


class StoreError(Exception):
    """The store cannot be used as it is, and trying again will not help."""


class StoreAway(StoreError):
    """The store did not answer, or refuses until its operator mends it. The same call is safe to make again."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    version: int
    """How many commits have replaced the snapshot."""
    position: int
    """How many records the log holds. The first record is at position 1."""
    last_talk: int
    """The sequence number of the last line of talk ever added, or 0."""
    data: bytes


@dataclass(frozen=True, slots=True)
class NewTalk:
    key: str
    """What a later edit or redaction calls it. A second line with the same key takes the place of the first."""
    data: bytes


@dataclass(frozen=True, slots=True)
class StoredTalk:
    sequence: int
    follows: int
    """The log's length before the commit that added this line."""
    key: str
    data: bytes
    added: float = field(default=0, compare=False)
    """Seconds since 1970, by the store's clock. The line's term runs from then."""


@dataclass(frozen=True, slots=True)
class Batch:
    """A part of a campaign on its way in."""

    records: dict[int, bytes] = field(default_factory=dict)
    """By position, in order."""
    talk: list[StoredTalk] = field(default_factory=list)
    notes: dict[str, bytes] = field(default_factory=dict)
    seen: dict[str, float] = field(default_factory=dict)
    """When each id expires."""

    def __len__(self) -> int:
        return len(self.records) + len(self.talk) + len(self.notes) + len(self.seen)


class TermChange(Enum):
    """How a new term treats the lines of talk that have run out under the old one, but are not erased yet."""

    ONWARD = auto()
    """They are dropped."""
    BACKDATED = auto()
    """The new term covers them."""


@dataclass(frozen=True, slots=True)
class Commit:
    """All of it is stored, or none."""

    seen: str
    """The id of the message that caused it."""
    expected_version: int
    """0 for a campaign that does not exist yet."""
    snapshot: bytes | None = None
    """None leaves the snapshot and its version as they are."""
    records: Sequence[bytes] = ()
    talk: NewTalk | None = None
    talk_seconds: float | None = None
    """How long lines of talk are kept, or None for good. It is ignored without `talk` or a `term_change`."""
    notes: Mapping[str, bytes] = field(default_factory=dict)
    term_change: TermChange | None = None
    epoch: int | None = None
    """If given, the commit is a conflict in any other `Store.epoch`."""
    token: str = field(default_factory=lambda: token_hex(8), init=False, compare=False, repr=False)
    """Stored with the seen id, to tell a retry of this commit from another commit for the same message."""


@dataclass(frozen=True, slots=True)
class FencingToken:
    """Names one holding of a bot account's lease. A later one has a higher number."""

    bot: BotId
    number: int


class CommitResult(Enum):
    COMMITTED = auto()
    """Also the answer when the same `Commit` object is tried again after a `StoreAway` that hid its success."""
    DUPLICATE = auto()
    CONFLICT = auto()


class Campaigns(Protocol):
    """Each call touches one campaign, so one slot of a cluster."""

    async def load(self, campaign: CampaignId) -> Snapshot | None: ...

    async def commit(self, campaign: CampaignId, commit: Commit) -> CommitResult:
        """Check the seen id, then the version, then write."""

    async def read_log(self, campaign: CampaignId, after: int, limit: int) -> list[bytes]:
        """The records from position `after + 1` on."""

    async def read_log_at(self, campaign: CampaignId, positions: Sequence[int]) -> dict[int, bytes]:
        """The records at these positions, for those that the log has."""

    async def read_talk(self, campaign: CampaignId, after: int, limit: int) -> list[StoredTalk]:
        """The lines that are still kept, from sequence `after + 1` on."""

    async def read_talk_at(self, campaign: CampaignId, sequences: Sequence[int]) -> list[StoredTalk]:
        """Those of these lines that are still kept, in the order asked for."""

    async def find_talk(self, campaign: CampaignId, key: str) -> StoredTalk | None: ...

    async def revise_talk(self, campaign: CampaignId, key: str, data: bytes | None) -> None:
        """Replace a line's data in place, or with None remove the line. An unknown key is ignored."""

    async def read_notes(self, campaign: CampaignId, keys: Sequence[str]) -> list[bytes | None]:
        """Notes are a campaign's data outside the log: its pack, its rooms' cursors, the ids of sent messages."""

    async def write_notes(
        self, campaign: CampaignId, notes: Mapping[str, bytes | None], fence: FencingToken | None = None
    ) -> None:
        """Write all at once. None removes a note. A campaign that is not there gets none.

        Once a later `fence` of the same bot has written, nothing is: a late write must not move a cursor back.
        """


class Stream(StrEnum):
    LOG = auto()
    TALK = auto()


class Indexes(Protocol):
    """Derived data, which is built again if it is missing. A segment is dropped as one of its lines changes or goes."""

    async def read_segments(
        self, campaign: CampaignId, stream: Stream, count: int, shard: int
    ) -> Sequence[bytes | None]:
        """One shard of each of the first `count` segments, or None for a segment that is missing."""

    async def claim_segment(self, campaign: CampaignId, stream: Stream, segment: int, token: str) -> None:
        """To be called before reading what the segment covers."""

    async def write_segment(
        self, campaign: CampaignId, stream: Stream, segment: int, token: str, shards: Sequence[bytes]
    ) -> None:
        """Nothing is written if the segment has been dropped, or claimed again, since this token claimed it."""


class Admin(Protocol):
    """Campaigns taken whole: listed, carried to another store, erased. These calls may search all of the store."""

    async def campaigns(self) -> list[CampaignId]: ...

    async def rooms_bound_to(self, campaign: CampaignId) -> dict[RoomId, list[BotId]]:
        """Each with the bots that it is registered with."""

    def all_notes(self, campaign: CampaignId) -> AsyncIterator[tuple[str, bytes]]:
        """A note that is written meanwhile may be missed, or come twice."""

    async def seen_ids(self, campaign: CampaignId) -> dict[str, float]:
        """When each expires."""

    async def begin_import(self, campaign: CampaignId, token: str) -> bool:
        """Clear what an earlier import left, and let only `token` go on. False if the campaign exists."""

    async def stage(self, campaign: CampaignId, token: str, batch: Batch) -> bool:
        """Add to a campaign that cannot be loaded yet. False if another import has taken over."""

    async def publish(self, campaign: CampaignId, token: str, snapshot: Snapshot, talk_seconds: float | None) -> bool:
        """Make all that was staged a campaign, in one step. False if another import has taken over."""

    async def mark_for_deletion(self, campaign: CampaignId) -> None:
        """List a campaign in `pending_deletions` until it has been erased."""

    async def pending_deletions(self) -> list[CampaignId]: ...

    async def erase(self, campaign: CampaignId) -> None:
        """Remove its data, its rooms' bindings and registrations, and the values that name it. Safe to repeat."""


class RoomIndex(Protocol):
    async def campaign_of(self, room: RoomId) -> CampaignId | None: ...

    async def bind(self, room: RoomId, campaign: CampaignId) -> CampaignId:
        """Bind a room unless it is bound already, and return the campaign that it is bound to now."""

    async def unbind(self, room: RoomId, campaign: CampaignId) -> None:
        """Free a room, if this is the campaign that it is bound to."""

    async def register(self, bot: BotId, room: RoomId) -> None: ...

    async def unregister(self, bot: BotId, room: RoomId) -> None: ...

    async def rooms_of(self, bot: BotId) -> list[RoomId]: ...


class Values(Protocol):
    """Small things that belong to no campaign: inbound cursors, link codes, leases."""

    async def get(self, key: str) -> bytes | None: ...

    async def put(self, key: str, value: bytes, seconds: float | None = None) -> None: ...

    async def hold(self, key: str, holder: str, seconds: float) -> bool:
        """Take a lease that is free or has run out, or renew one's own."""

    async def release(self, key: str, holder: str) -> None: ...


class Store(Campaigns, Indexes, Admin, RoomIndex, Values, Protocol):
    @property
    def epoch(self) -> int:
        """Rises when the data may have been swapped for an older copy, at the latest as a commit reaches that copy."""

    async def wake(self, campaign: CampaignId) -> None:
        """Hint to other processes that a campaign has news. It may be lost, and never raises."""

    def wakeups(self) -> AsyncIterator[CampaignId]:
        """The hints of other processes, for as long as it is read. It outlasts a store that is away."""

    async def close(self) -> None: ...
