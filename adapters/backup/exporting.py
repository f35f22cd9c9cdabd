"""Writing a campaign to a file, as of one commit, while play goes on."""

from collections.abc import AsyncIterator
from functools import partial
from typing import IO

from msgspec import Raw
from msgspec.structs import replace

from adapters.campaign.changes import Changes, commit_changes
from adapters.campaign.codec import UnreadableData, decode, encode
from adapters.campaign.export_lines import NoteLine, RecordLine, RoomLine, SeenLine, SnapshotLine, TalkLine
from adapters.campaign.records import LinkCodeSaved, Record, SeedRevealed, Talk
from adapters.campaign.repository import Loaded, Repository
from adapters.campaign.sealed_files import Contents, FileLine, Writer
from adapters.campaign.seeds import reveal
from adapters.campaign.terms import lift_default_term
from adapters.delivery.cursors import CURSOR_PREFIX, Cursor
from adapters.delivery.progress import wait_until_delivered
from adapters.ids import CampaignId
from adapters.store.base import Snapshot, Store, StoredTalk, StoreError

_PAGE = 500
_DELIVERY_SECONDS = 10


async def export(store: Store, campaign: CampaignId, stream: IO[bytes], *, public: bool = False) -> Snapshot:
    repository = Repository(store)
    await commit_changes(repository, campaign, partial(lift_default_term, repository))  # or old talk would be left out
    loaded = await _reveal(repository, campaign)
    # The cursors are read after this, or the importing side would send again what a bot here is about to send.
    await wait_until_delivered(repository, loaded, _DELIVERY_SECONDS)
    head = Snapshot(loaded.version, loaded.position, loaded.last_talk, encode(loaded.campaign))
    writer = Writer(stream, Contents.PUBLIC if public else Contents.EXPORT, campaign)
    async for part in (_public_lines if public else _all_lines)(store, campaign, head):
        writer.write(part)
    if await store.load(campaign) is None:
        raise _deleted(campaign)
    writer.seal()
    return head


def _deleted(campaign: CampaignId) -> StoreError:
    return StoreError(f"campaign {campaign} has been deleted")


async def _reveal(repository: Repository, campaign: CampaignId) -> Loaded:
    """The campaign at a moment when no die has been drawn from a seed that is still secret."""

    async def act(changes: Changes) -> None:
        if changes.campaign.is_deleted:
            return
        latest = await repository.records(campaign, changes.loaded.position - 1, 1)
        # Or a nightly backup would post in a room where nobody has played for weeks.
        if not any(isinstance(each, SeedRevealed) for record in latest for each in record.campaign_events):
            await reveal(repository, changes, "export")

    changes = await commit_changes(repository, campaign, act)
    if changes is None or changes.campaign.is_deleted:
        raise _deleted(campaign)
    before, added = changes.loaded, len(changes.records)
    return Loaded(
        changes.campaign, before.pack, before.version + bool(added), before.position + added, before.last_talk
    )


async def _all_lines(store: Store, campaign: CampaignId, head: Snapshot) -> AsyncIterator[FileLine]:
    yield SnapshotLine(head.version, head.position, head.last_talk, Raw(head.data))
    async for position, data in _log(store, campaign, head):
        yield RecordLine.of(position, data)
    async for line in _talk(store, campaign, head):
        yield _talk_line(line)
    async for key, value in store.all_notes(campaign):
        if not key.startswith("seed:"):  # The revealed ones are in the log.
            yield NoteLine.of(key, _capped_cursor(value, head) if key.startswith(CURSOR_PREFIX) else value)
    for message, expires in (await store.seen_ids(campaign)).items():
        yield SeenLine(message, expires)
    for room, bots in (await store.rooms_bound_to(campaign)).items():
        yield RoomLine(room, tuple(bots))


def _capped_cursor(note: bytes, head: Snapshot) -> bytes:
    """A room may have been sent more since than the export holds."""
    cursor = decode(note, Cursor)
    return encode(
        replace(cursor, position=min(cursor.position, head.position), story=min(cursor.story, head.last_talk))
    )


async def _public_lines(store: Store, campaign: CampaignId, head: Snapshot) -> AsyncIterator[FileLine]:
    async for position, data in _log(store, campaign, head):
        record = decode(data, Record)
        arrangements = tuple(each for each in record.campaign_events if not isinstance(each, LinkCodeSaved))
        seen = replace(record, entry=record.entry and record.entry.seen_by(), campaign_events=arrangements)
        yield RecordLine.of(position, encode(seen))
    async for line in _talk(store, campaign, head):
        if decode(line.data, Talk).relayed:
            yield _talk_line(line)


def _talk_line(line: StoredTalk) -> TalkLine:
    return TalkLine(line.sequence, line.follows, line.key, line.added, Raw(line.data))


async def _log(store: Store, campaign: CampaignId, head: Snapshot) -> AsyncIterator[tuple[int, bytes]]:
    for after in range(0, head.position, _PAGE):
        wanted = min(_PAGE, head.position - after)
        page = await store.read_log(campaign, after, wanted)
        if len(page) != wanted:
            raise UnreadableData(f"the log of campaign {campaign} ends short of position {head.position}")
        for each in enumerate(page, after + 1):
            yield each


async def _talk(store: Store, campaign: CampaignId, head: Snapshot) -> AsyncIterator[StoredTalk]:
    after = 0
    while after < head.last_talk and (page := await store.read_talk(campaign, after, _PAGE)):
        for line in page:
            if line.sequence <= head.last_talk:
                yield line
        after = page[-1].sequence
