"""Records on their way to a campaign's log, for one commit."""

import time
from collections.abc import Awaitable, Callable
from uuid import uuid4

from msgspec.structs import replace

from adapters.campaign.codec import FORMAT, encode
from adapters.campaign.errors import TableProblem
from adapters.campaign.model import Campaign, Keeping, Player
from adapters.campaign.records import Announced, CampaignEvent, News, Origin, PlayerSaved, Record, Talk, fold_records
from adapters.campaign.repository import Loaded, Repository
from adapters.ids import CampaignId
from adapters.platform.events import Sender
from adapters.store.base import Commit, CommitResult, NewTalk, TermChange
from engine.errors import Refused, require_room
from engine.events import Entry
from engine.ids import PlayerId
from engine.pack import Pack

MOST_PLAYERS = 200
TALK_SECONDS = {Keeping.MONTH: 31 * 24 * 3600, Keeping.KEEP: None, Keeping.OFF: 0}


class Changes:
    """Records on their way to the log, and the snapshot that they lead to."""

    def __init__(self, loaded: Loaded, now: int, origin: Origin | None = None) -> None:
        self.loaded = loaded
        self.campaign: Campaign = loaded.campaign
        self.pack: Pack = loaded.pack
        self.now = now
        self.origin = origin
        self.records: list[Record] = []
        self.notes: dict[str, bytes] = {}
        self.talk: Talk | None = None
        self.term_change: TermChange | None = None
        self.epoch: int | None = None
        """The store's epoch, if these changes hold only in it."""

    def record(self, player: PlayerId | None, entry: Entry | None, *events: CampaignEvent) -> None:
        record = Record(FORMAT, self.now, self.origin, player, entry, events)
        fold_records(self.campaign, [record])
        self.records.append(record)

    def add(self, *events: CampaignEvent) -> None:
        self.record(None, None, *events)

    def announce(self, news: News, *events: CampaignEvent, **details: str) -> None:
        self.add(*events, Announced(news, details))

    def enrol(self, person: Sender) -> Player:
        """The player with this account, who is added if they are new."""
        if person.anonymous:
            raise Refused(TableProblem.ANONYMOUS)
        known = self.campaign.player_with(person.account)
        if known is None:
            require_room(len(self.campaign.players) + 1, MOST_PLAYERS, "players")
            player = Player(PlayerId(self.campaign.serial + 1), person.name, (person.account,))
        elif known.accounts[0] == person.account and known.name != person.name:
            player = replace(known, name=person.name)
        else:
            return known
        self.add(PlayerSaved(player))
        return player

    def commit(self, seen: str) -> Commit:
        return Commit(
            seen=seen,
            expected_version=self.loaded.version,
            snapshot=encode(self.campaign) if self.records else None,
            records=[encode(record) for record in self.records],
            talk=NewTalk(seen, encode(self.talk)) if self.talk else None,
            talk_seconds=TALK_SECONDS[self.campaign.options.keeping],
            notes=self.notes,
            term_change=self.term_change,
            epoch=self.epoch,
        )


async def commit_changes(
    repository: Repository,
    campaign: CampaignId,
    act: Callable[[Changes], Awaitable[None] | None],
    clock: Callable[[], float] = time.time,
) -> Changes | None:
    """Commit changes that no message asked for, and give them, even if there are none. None if the campaign is gone."""
    while loaded := await repository.load(campaign):
        changes = Changes(loaded, int(clock()))
        if deciding := act(changes):
            await deciding
        if not changes.records:
            return changes
        if await repository.commit(campaign, changes.commit(f"changes {uuid4()}")) is CommitResult.COMMITTED:
            return changes
    return None
