"""All that one event does to a campaign, gathered for one commit."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from msgspec.structs import replace

from adapters.campaign.cards import card
from adapters.campaign.changes import Changes
from adapters.campaign.codec import UnreadableData
from adapters.campaign.model import Player, Seat
from adapters.campaign.records import Origin
from adapters.campaign.repository import Loaded
from adapters.campaign.safety import require_unpaused
from adapters.campaign.seeds import TransactionSeed
from adapters.delivery.replier import Answerable
from adapters.delivery.replies import Replies
from adapters.ids import AccountId
from adapters.platform.events import Arrival, Message, Sender, seen_id
from adapters.platform.views import Line
from adapters.render.examples import cast_of
from adapters.render.refusals import refusal
from adapters.store.base import CommitResult, StoreAway
from adapters.table.environment import Services
from engine.commands import Command, Dismiss, Petition
from engine.deciding import decide
from engine.errors import Refused
from engine.events import Entry
from engine.game import Character
from engine.history import History, HistoryNeeded
from engine.ids import PlayerId
from parser.mode import Mode

log = logging.getLogger(__name__)
_FIRST_PAGE = 32
_NOBODY = Sender(AccountId(""), "", anonymous=True)


class Transaction(Changes):
    def __init__(self, services: Services, event: Answerable, viewpoint: Seat | None) -> None:
        """Use `begin`, which also opens the campaign."""
        self.services, self.repository = services, services.repository
        self.event, self.room = event, event.room
        self.sender = _NOBODY if isinstance(event, Arrival) else event.sender
        self.wakes_other_bots = False
        self._viewpoint = viewpoint
        self._seed: TransactionSeed | None = None

    @classmethod
    async def begin(
        cls, services: Services, event: Answerable, loaded: Loaded, language: str, viewpoint: Seat | None = None
    ) -> Self:
        tx = cls(services, event, viewpoint)
        await tx.open(loaded, language)
        return tx

    async def open(self, loaded: Loaded, language: str) -> None:
        """Start on a campaign with no changes. A room that asks to be linked leaves its draft for the real one."""
        event, environment = self.event, self.services.environment
        origin = Origin(self.room.id, event.id, event.thread) if isinstance(event, Message) else Origin(self.room.id)
        super().__init__(loaded, int(environment.clock()), origin)
        self.voice = self.services.replier.voice(language, loaded.pack)
        self.replies = Replies(self.voice)
        if not self.is_draft:
            self._seed = await TransactionSeed.of(self.repository, loaded.campaign, seen_id(event))
            self._dice = environment.dice(self._seed.dice)

    @contextmanager
    def abandoned_on_error(self, command: str | None = None) -> Iterator[None]:
        """Keep only what was said, and reply with the cause. The event still counts as seen, so it never succeeds."""
        try:
            yield
        except StoreAway:
            raise  # the event waits for the store, and is decided again
        except Exception as error:
            if isinstance(error, Refused):
                lines = refusal(self.voice, error, command, cast_of(self.campaign.game, self.character))
            else:
                log.exception("failed on %r", seen_id(self.event))
                lines = self.voice.lines("unreadable-data" if isinstance(error, UnreadableData) else "failed")
            self.records, self.notes, self.term_change, self.wakes_other_bots = [], {}, None, False
            self.replies = Replies(self.voice, [card(lines)], refused=True)

    async def store(self) -> CommitResult:
        """Write everything at once, unless the campaign has changed or has seen this event."""
        if self._seed:
            self._seed.settle(self)
        return await self.repository.commit(self.campaign.id, self.commit(seen_id(self.event)))

    @property
    def is_draft(self) -> bool:
        """Whether the campaign is only the empty one that a message in an unbound room could found."""
        return self.loaded.version == 0

    @property
    def has_campaign(self) -> bool:
        """False for a draft that was not founded, of which nothing is stored."""
        return bool(self.records) or not self.is_draft

    @property
    def is_unbound(self) -> bool:
        return self.seat is None and self._viewpoint is None

    @property
    def seat(self) -> Seat | None:
        """None in a private chat, and in an unbound room."""
        return self.campaign.seat(self.room.id)

    @property
    def viewpoint(self) -> Seat:
        """The room whose history the sender may see: this one, or from a private chat the one that they play in."""
        seat = self.seat or self._viewpoint
        assert seat is not None
        return seat

    @property
    def player(self) -> Player | None:
        return None if self.sender.anonymous else self.campaign.player_with(self.sender.account)

    @property
    def is_gm(self) -> bool:
        return self.player is not None and self.player.is_gm

    @property
    def character(self) -> Character | None:
        return self.campaign.game.played_by(self.player.id) if self.player else None

    @property
    def is_in_play(self) -> bool:
        """Whether talk in this room is part of the game."""
        return self.seat is not None and not self.seat.out_of_character and self.campaign.options.mode is not Mode.OFF

    def reply(self, lines: list[Line]) -> None:
        self.replies.cards.append(card(lines))

    def say(self, key: str, /, **arguments: str | int) -> None:
        self.reply(self.voice.lines(key, **arguments))

    async def petition(self, subject: str, details: dict[str, str], answered_by: PlayerId | None = None) -> None:
        """Ask for a yes or no. Only a person's latest asking on a subject stands, so nobody can fill the table."""
        asker = self.enrol(self.sender).id
        for prompt in list(self.campaign.game.prompts):
            if (prompt.details.get("subject"), prompt.details.get("asker")) == (subject, str(asker)):
                await self.play(Dismiss(prompt.id), on_behalf_of=asker)
        await self.play(Petition(subject, details | {"asker": str(asker)}, answered_by), on_behalf_of=asker)

    async def play(self, command: Command, *, on_behalf_of: PlayerId | None = None) -> Entry | None:
        """Have the engine decide a command. One that is given on someone's behalf has a GM's authority."""
        require_unpaused(self.campaign, command)
        player = self.enrol(self.sender)
        acting = replace(player, id=on_behalf_of, is_gm=True) if on_behalf_of else player
        actor = self.campaign.actor(acting, self.voice.language)
        entries: list[Entry] = []
        start, page = self.loaded.position, _FIRST_PAGE
        while True:
            try:
                history = History(entries, whole=start == 0, settled=self.campaign.settled)
                decision = decide(self.pack, self.campaign.game, actor, command, self._dice, history)
                break
            except HistoryNeeded:
                earlier = max(0, start - page)
                records = await self.repository.records(self.campaign.id, earlier, start - earlier)
                entries = [*(record.entry for record in records if record.entry), *entries]
                start, page = earlier, page * 4
        if decision.entry:
            self.record(player.id, decision.entry)
        return decision.entry
