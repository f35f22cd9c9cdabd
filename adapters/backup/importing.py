"""Reading a campaign from a file. All of the file is checked before any of it is stored."""

import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from adapters.campaign import journal_notes, terms
from adapters.campaign.changes import TALK_SECONDS, Changes
from adapters.campaign.codec import FORMAT, UnreadableData, decode, encode
from adapters.campaign.export_lines import (
    ExportLine,
    NoteLine,
    RecordLine,
    RoomLine,
    SeenLine,
    SnapshotLine,
    TalkLine,
    stored_in,
)
from adapters.campaign.memberships import Memberships
from adapters.campaign.model import Campaign
from adapters.campaign.records import News, Record, Talk, fold_records
from adapters.campaign.repository import Loaded, Repository
from adapters.campaign.sealed_files import Contents, FileProblem, FileRefused, Reader
from adapters.campaign.seeds import begin_seed, unused_number
from adapters.ids import RoomId
from adapters.store.base import Batch, Snapshot, Store, StoredTalk
from engine.errors import GhostdiceError
from engine.pack import Pack

_BATCH = 500
_LARGE_NOTE = 50_000
"""In bytes. A picture ends its batch, since the store does nothing else while it takes one."""
_LONGEST_LEAP = 1_000_000


@dataclass(slots=True)
class _Scan:
    folded: Campaign
    position: int = 0
    head: SnapshotLine | None = None
    snapshot: Campaign | None = None
    packs: dict[str, bytes] = field(default_factory=dict)
    rooms: list[RoomLine] = field(default_factory=list)
    has_chosen_term: bool = False
    noted_messages: list[str] = field(default_factory=list)


def _scan(reader: Reader) -> tuple[Loaded, _Scan]:
    """The campaign that a sound export holds, and what else was found in it."""
    if reader.header.ghostdice is not Contents.EXPORT:
        raise FileRefused(FileProblem.PARTIAL)
    scan = _Scan(Campaign(FORMAT, reader.header.campaign))
    for part in reader.parts(ExportLine):
        _scan_line(reader, scan, part)
    head, campaign = scan.head, scan.snapshot
    if head is None or campaign is None or head.position != scan.position or campaign.pack not in scan.packs:
        raise FileRefused(FileProblem.INCOMPLETE)
    if scan.folded != campaign or campaign.is_deleted:
        raise FileRefused(FileProblem.UNFOLDED)
    try:
        pack = decode(scan.packs[campaign.pack], Pack)
    except UnreadableData as error:
        raise reader.damaged(error) from None
    return Loaded(campaign, pack, head.version, head.position, head.last_talk), scan


def _scan_line(reader: Reader, scan: _Scan, part: ExportLine) -> None:
    match part:
        case SnapshotLine():
            scan.head, scan.snapshot = part, stored_in(reader, part.data, Campaign)
        case RecordLine():
            record = stored_in(reader, part.data, Record)
            scan.position += 1
            scan.has_chosen_term |= terms.chooses_term(record)
            if part.position != scan.position or not part.is_intact:
                raise FileRefused(FileProblem.RECORD, position=str(scan.position), line=str(reader.line))
            try:
                fold_records(scan.folded, [record])
            except (GhostdiceError, LookupError, ValueError, AttributeError):
                raise FileRefused(FileProblem.UNFOLDED) from None
        case TalkLine():
            stored_in(reader, part.data, Talk)
        case NoteLine() if part.key.startswith("pack:"):
            scan.packs[part.key.removeprefix("pack:")] = part.value
        case NoteLine() if part.key.startswith(journal_notes.SOURCE_PREFIX):
            scan.noted_messages.append(part.key)
        case RoomLine():
            scan.rooms.append(part)


async def import_campaign(store: Store, reader: Reader) -> Campaign:
    """Until its last step nothing can be seen of the campaign, so after a crash it is simply run again."""
    repository, token = Repository(store), secrets.token_hex(8)
    loaded, scan = _scan(reader)
    campaign = loaded.campaign
    if (existing := await repository.load(campaign.id)) and not existing.campaign.is_deleted:
        raise FileRefused(FileProblem.EXISTS, campaign=campaign.id)
    rooms = await _free_rooms(repository, campaign, scan.rooms)
    if existing or campaign.id in await store.pending_deletions():
        await store.erase(campaign.id)  # What is left of a deleted copy.

    changes = Changes(loaded, int(time.time()))
    if terms.has_month_term(campaign) and not scan.has_chosen_term:
        terms.lift_term(changes)
    # The copy that was exported may have played on, and a running bot may remember its seeds and versions by number.
    leap = 1 + secrets.randbelow(_LONGEST_LEAP)
    seed = begin_seed(changes, unused_number(campaign.seed))
    changes.announce(News.IMPORTED, seed, commitment=seed.digest)
    last = Batch(dict(enumerate(map(encode, changes.records), loaded.position + 1)), notes=changes.notes)
    snapshot = Snapshot(loaded.version + leap, loaded.position + len(last.records), loaded.last_talk, encode(campaign))

    if not await store.begin_import(campaign.id, token):
        raise FileRefused(FileProblem.EXISTS, campaign=campaign.id)
    for batch in _batches(reader):
        _require(await store.stage(campaign.id, token, batch))
    _require(await store.stage(campaign.id, token, last))
    await _write_indexes(repository, campaign, rooms)
    for key in scan.noted_messages:
        await repository.remember(key, campaign.id)
    _require(await store.publish(campaign.id, token, snapshot, TALK_SECONDS[campaign.options.keeping]))
    await store.wake(campaign.id)
    return campaign


def _require(is_still_ours: bool) -> None:
    if not is_still_ours:
        raise FileRefused(FileProblem.OVERTAKEN)


async def _free_rooms(repository: Repository, campaign: Campaign, rooms: list[RoomLine]) -> list[RoomLine]:
    """A bound room with no seat has asked to be linked, or has left. It gives way if it has another campaign."""
    taken: set[RoomId] = set()
    for room in (each.room for each in rooms):
        if other := await repository.playing_in(room):
            if campaign.seat(room):
                raise FileRefused(FileProblem.ROOM_TAKEN, room=room, campaign=other[0].campaign.id)
            taken.add(room)
    return [each for each in rooms if each.room not in taken]


def _batches(reader: Reader) -> Iterator[Batch]:
    batch = Batch()
    for part in reader.parts(ExportLine):
        match part:
            case RecordLine():
                batch.records[part.position] = bytes(part.data)
            case TalkLine():
                batch.talk.append(StoredTalk(part.sequence, part.follows, part.key, bytes(part.data), part.added))
            case NoteLine():
                batch.notes[part.key] = part.value
            case SeenLine():
                batch.seen[part.message] = part.expires
        if len(batch) == _BATCH or (isinstance(part, NoteLine) and len(part.value) > _LARGE_NOTE):
            yield batch
            batch = Batch()
    yield batch


async def _write_indexes(repository: Repository, campaign: Campaign, rooms: list[RoomLine]) -> None:
    """These are only indexes: they lead nowhere until the campaign is published."""
    store, memberships = repository.store, Memberships(repository)
    for each in rooms:
        await repository.bind(each.room, campaign.id)
        for bot in each.bots:
            await store.register(bot, each.room)
    for account in (account for player in campaign.players for account in player.accounts):
        await memberships.add(account, campaign.id)
