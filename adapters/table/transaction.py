"""All that one message does to a campaign, gathered for one commit."""

from collections.abc import Awaitable, Callable

from adapters.campaign.cards import card
from adapters.campaign.changes import Changes
from adapters.campaign.model import Player, Seat
from adapters.campaign.records import Origin
from adapters.campaign.repository import Loaded, Repository
from adapters.delivery.replies import Replies
from adapters.platform.events import Room, Sender
from adapters.platform.views import Line
from adapters.render.voice import Voice
from engine.commands import Actor, Command, Dismiss, Petition
from engine.deciding import decide
from engine.dice import Dice
from engine.errors import Refused, RuleProblem
from engine.events import Entry
from engine.game import Character
from engine.history import History, HistoryNeeded
from engine.ids import PlayerId

_FIRST_PAGE = 32


class Transaction(Changes):
    def __init__(
        self,
        loaded: Loaded,
        now: int,
        origin: Origin,
        *,
        repository: Repository,
        room: Room,
        sender: Sender,
        home: Seat | None,
        voice: Voice,
        dice: Dice,
    ) -> None:
        super().__init__(loaded, now, origin)
        self.repository = repository
        self.room = room
        self.sender = sender
        self.voice = voice
        self.replies = Replies(voice)
        self.afterwards: list[Callable[[], Awaitable[object]]] = []
        """Done once the commit has landed."""
        self._home = home
        self._dice = dice

    @property
    def seat(self) -> Seat | None:
        """None in a private chat, and in a room that asks to be linked."""
        return self.campaign.seat(self.room.id)

    @property
    def viewpoint(self) -> Seat:
        """The room whose history the sender may see: this one, or from a private chat the one that they play in."""
        seat = self.seat or self._home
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

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Refused(RuleProblem.GM_ONLY)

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
        player = self.enrol(self.sender)
        is_gm = player.is_gm or on_behalf_of is not None
        actor = Actor(on_behalf_of or player.id, player.name, is_gm, self.voice.language)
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
