"""Taking one turn: decide, and commit on the expected version."""

import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from uuid import uuid4

from adapters.ids import AccountId, CampaignId, MessageId, RoomId
from adapters.store.base import StoreAway, Verdict
from adapters.table.committing.turn import Answers, Changes, Turn
from adapters.table.contract.inbound import Arrival, Inbound, Message, Room, Sender, Unreadable
from adapters.table.proof.seeds import TurnSeed
from adapters.table.state.archive import Archive, Loaded
from adapters.table.state.campaign import Campaign, Seat
from adapters.table.state.cards import card
from adapters.table.state.formats import UnreadableData
from adapters.table.state.records import Origin
from adapters.table.wording.examples import cast_of
from adapters.table.wording.refusals import refusal
from adapters.table.wording.voice import Voice
from engine.dice import Dice
from engine.errors import Refused
from engine.pack import Pack

log = logging.getLogger(__name__)


class Overtaken(Exception):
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


def message_key(room: RoomId, message: str) -> str:
    return f"{room} {message}"


def seen_id(event: Inbound) -> str:
    """An undecryptable message comes again under the same id, so kinds of event are kept apart."""
    kind = "" if isinstance(event, Message) else f" {type(event).__name__.lower()}"
    return message_key(event.room.id, event.id) + kind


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


async def arrange(
    archive: Archive,
    campaign: CampaignId,
    act: Callable[[Changes], Awaitable[None] | None],
    clock: Callable[[], float] = time.time,
) -> Changes | None:
    """Commit changes that no message asked for, and give them, even if there are none. None if the campaign is gone."""
    while loaded := await archive.load(campaign):
        changes = Changes(loaded, int(clock()))
        if deciding := act(changes):
            await deciding
        if not changes.records:
            return changes
        if await archive.commit(campaign, changes.commit(f"arrangement {uuid4()}")) is Verdict.COMMITTED:
            return changes
    return None


class Turns:
    def __init__(
        self, archive: Archive, voice: Callable[[str, Pack], Voice], world: World, on_news: Callable[[Campaign], None]
    ) -> None:
        self._archive = archive
        self._voice = voice
        self._world = world
        self._on_news = on_news

    def now(self) -> int:
        return int(self._world.clock())

    async def take(self, loaded: Loaded, occasion: Occasion, act: Callable[[Turn], Awaitable[None]]) -> Answers | None:
        """Returns None if the occasion has been seen before, and raises `Overtaken` on a conflict."""
        seed = await TurnSeed.of(self._archive, loaded.campaign, occasion.seen)
        turn = self._begin(loaded, occasion, self._world.dice(seed.dice))
        try:
            await act(turn)
        except StoreAway:
            raise  # the event waits for the store, and is decided again
        except Exception as error:
            self._abandon(turn, occasion, error)
        seed.settle(turn)
        verdict = await self.commit(turn, occasion.seen)
        if verdict is Verdict.CONFLICT:
            raise Overtaken
        if verdict is Verdict.DUPLICATE:
            return None
        for chore in turn.afterwards:
            await chore()
        return turn.answers

    async def arrange(self, campaign: CampaignId, act: Callable[[Changes], Awaitable[None] | None]) -> None:
        changes = await arrange(self._archive, campaign, act, self._world.clock)
        if changes and changes.records:
            self._on_news(changes.campaign)

    async def commit(self, changes: Changes, seen: str) -> Verdict:
        commit = changes.commit(seen)
        verdict = await self._archive.commit(changes.campaign.id, commit)
        if verdict is Verdict.COMMITTED and (commit.records or commit.story):
            self._on_news(changes.campaign)
        return verdict

    def _begin(self, loaded: Loaded, occasion: Occasion, dice: Dice) -> Turn:
        voice = self._voice(occasion.language, loaded.pack)
        return Turn(
            loaded,
            self.now(),
            Origin(occasion.room.id, occasion.message, occasion.thread),
            archive=self._archive,
            room=occasion.room,
            sender=occasion.sender,
            home=occasion.home,
            voice=voice,
            dice=dice,
        )

    @staticmethod
    def _abandon(turn: Turn, occasion: Occasion, error: Exception) -> None:
        """Keep nothing of the turn but what was said. It is still marked seen, so it cannot succeed later."""
        if isinstance(error, Refused):
            lines = refusal(turn.voice, error, occasion.command, cast_of(turn.campaign.game, turn.character))
        else:
            log.error("failed on %r", occasion.seen, exc_info=error)
            lines = turn.voice.lines("unreadable-data" if isinstance(error, UnreadableData) else "failed")
        turn.records.clear()
        turn.notes.clear()
        turn.afterwards.clear()
        turn.term_change = None
        turn.answers = Answers(turn.voice, [card(lines)], refused=True)
