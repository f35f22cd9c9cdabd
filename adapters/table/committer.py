"""Taking one turn: decide, and commit on the expected version."""

import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from adapters.campaign.cards import card
from adapters.campaign.changes import Changes, commit_changes
from adapters.campaign.codec import UnreadableData
from adapters.campaign.model import Campaign, Seat
from adapters.campaign.records import Origin
from adapters.campaign.repository import Loaded, Repository
from adapters.campaign.seeds import TransactionSeed
from adapters.delivery.replies import Replies
from adapters.ids import AccountId, CampaignId, MessageId
from adapters.platform.events import Arrival, Message, Room, Sender, Unreadable, seen_id
from adapters.render.examples import cast_of
from adapters.render.refusals import refusal
from adapters.render.voice import Voice
from adapters.store.base import CommitResult, StoreAway
from adapters.table.transaction import Transaction
from engine.dice import Dice
from engine.errors import Refused
from engine.pack import Pack

log = logging.getLogger(__name__)


class Conflict(Exception):
    """The campaign changed while an event was being decided, so it must be decided again from the start."""


@dataclass(frozen=True, slots=True)
class World:
    """What a table takes from outside. The console and the tests bring their own."""

    clock: Callable[[], float] = time.time
    dice: Callable[[Dice], Dice] = lambda seeded: seeded
    status_pause: float = 15
    """The least time between two edits of a pinned status, which share the room's rate budget."""
    messages_a_minute: int = 0
    """The most that one person may send in one chat. 0 is no limit."""


@dataclass(frozen=True, slots=True)
class Occasion:
    room: Room
    sender: Sender
    seen: str
    language: str
    message: MessageId | None = None
    thread: MessageId | None = None
    command: str | None = None
    home: Seat | None = None
    """In a private chat, the room that the sender plays in."""

    @classmethod
    def of(cls, event: Message | Arrival | Unreadable, language: str, command: str | None = None) -> "Occasion":
        if isinstance(event, Message):
            return cls(
                event.room,
                event.sender,
                seen_id(event),
                language,
                message=event.id,
                thread=event.thread,
                command=command,
            )
        sender = event.sender if isinstance(event, Unreadable) else Sender(AccountId(""), "", anonymous=True)
        return cls(event.room, sender, seen_id(event), language)


class Committer:
    def __init__(
        self,
        repository: Repository,
        voice: Callable[[str, Pack], Voice],
        world: World,
        on_news: Callable[[Campaign], None],
    ) -> None:
        self._repository = repository
        self._voice = voice
        self._world = world
        self._on_news = on_news

    def now(self) -> int:
        return int(self._world.clock())

    async def take(
        self, loaded: Loaded, occasion: Occasion, act: Callable[[Transaction], Awaitable[None]]
    ) -> Replies | None:
        """Returns None if the occasion has been seen before, and raises `Overtaken` on a conflict."""
        seed = await TransactionSeed.of(self._repository, loaded.campaign, occasion.seen)
        tx = self._begin(loaded, occasion, self._world.dice(seed.dice))
        try:
            await act(tx)
        except StoreAway:
            raise  # the event waits for the store, and is decided again
        except Exception as error:
            self._abandon(tx, occasion, error)
        seed.settle(tx)
        verdict = await self.commit(tx, occasion.seen)
        if verdict is CommitResult.CONFLICT:
            raise Conflict
        if verdict is CommitResult.DUPLICATE:
            return None
        for chore in tx.afterwards:
            await chore()
        return tx.replies

    async def arrange(self, campaign: CampaignId, act: Callable[[Changes], Awaitable[None] | None]) -> None:
        changes = await commit_changes(self._repository, campaign, act, self._world.clock)
        if changes and changes.records:
            self._on_news(changes.campaign)

    async def commit(self, changes: Changes, seen: str) -> CommitResult:
        commit = changes.commit(seen)
        verdict = await self._repository.commit(changes.campaign.id, commit)
        if verdict is CommitResult.COMMITTED and (commit.records or commit.talk):
            self._on_news(changes.campaign)
        return verdict

    def _begin(self, loaded: Loaded, occasion: Occasion, dice: Dice) -> Transaction:
        voice = self._voice(occasion.language, loaded.pack)
        return Transaction(
            loaded,
            self.now(),
            Origin(occasion.room.id, occasion.message, occasion.thread),
            repository=self._repository,
            room=occasion.room,
            sender=occasion.sender,
            home=occasion.home,
            voice=voice,
            dice=dice,
        )

    @staticmethod
    def _abandon(tx: Transaction, occasion: Occasion, error: Exception) -> None:
        """Keep nothing of the turn but what was said. It is still marked seen, so it cannot succeed later."""
        if isinstance(error, Refused):
            lines = refusal(tx.voice, error, occasion.command, cast_of(tx.campaign.game, tx.character))
        else:
            log.error("failed on %r", occasion.seen, exc_info=error)
            lines = tx.voice.lines("unreadable-data" if isinstance(error, UnreadableData) else "failed")
        tx.records.clear()
        tx.notes.clear()
        tx.afterwards.clear()
        tx.term_change = None
        tx.replies = Replies(tx.voice, [card(lines)], refused=True)
