"""All that one message does to a campaign, gathered for one commit."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from adapters.store.base import Commit, TermChange, Utterance
from adapters.table.contract.inbound import Room, Sender
from adapters.table.contract.view import File, Line
from adapters.table.objections import Objection
from adapters.table.state.archive import Archive, Loaded
from adapters.table.state.campaign import Campaign, Player, Seat
from adapters.table.state.cards import Card, card
from adapters.table.state.formats import FORMAT, encode
from adapters.table.state.records import Announced, Arrangement, News, Origin, PlayerSaved, Record, Said, fold_records
from adapters.table.wording.voice import Voice
from engine.commands import Actor, Command, Dismiss, Petition
from engine.deciding import decide
from engine.dice import Dice
from engine.errors import Fault, Refused, require_room
from engine.events import Entry
from engine.game import Character
from engine.history import History, HistoryNeeded
from engine.ids import PlayerId
from engine.pack import Pack
from parser.commands.requests import Keeping

MOST_PLAYERS = 200
STORY_SECONDS = {Keeping.MONTH: 31 * 24 * 3600, Keeping.KEEP: None, Keeping.OFF: 0}
_FIRST_PAGE = 32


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
        self.said: Said | None = None
        self.term_change: TermChange | None = None
        self.epoch: int | None = None
        """The store's epoch, if these changes hold only in it."""

    def record(self, player: PlayerId | None, entry: Entry | None, *arrangements: Arrangement) -> None:
        record = Record(FORMAT, self.now, self.origin, player, entry, arrangements)
        fold_records(self.campaign, [record])
        self.records.append(record)

    def arrange(self, *arrangements: Arrangement) -> None:
        self.record(None, None, *arrangements)

    def announce(self, news: News, *arrangements: Arrangement, **details: str) -> None:
        self.arrange(*arrangements, Announced(news, details))

    def enrol(self, person: Sender) -> Player:
        """The player with this account, who is added if they are new."""
        if person.anonymous:
            raise Refused(Objection.ANONYMOUS)
        known = self.campaign.player_with(person.account)
        if known is None:
            require_room(len(self.campaign.players) + 1, MOST_PLAYERS, "players")
            player = Player(PlayerId(self.campaign.serial + 1), person.name, (person.account,))
        elif known.accounts[0] == person.account and known.name != person.name:
            player = replace(known, name=person.name)
        else:
            return known
        self.arrange(PlayerSaved(player))
        return player

    def commit(self, seen: str) -> Commit:
        return Commit(
            seen=seen,
            expected_version=self.loaded.version,
            snapshot=encode(self.campaign) if self.records else None,
            records=[encode(record) for record in self.records],
            story=Utterance(seen, encode(self.said)) if self.said else None,
            story_seconds=STORY_SECONDS[self.campaign.options.keeping],
            notes=self.notes,
            term_change=self.term_change,
            epoch=self.epoch,
        )


@dataclass(slots=True)
class Answers:
    """What goes straight back to the sender, outside the log."""

    voice: Voice
    cards: list[Card] = field(default_factory=list)
    whisper: list[Line] = field(default_factory=list)
    """For the sender's eyes alone."""
    files: list[Callable[[], Awaitable[File]]] = field(default_factory=list)
    """Each is made by the room's sender, after the cards, so that a large one holds up no one's next message."""
    refused: bool = False
    shows_party: bool = False
    checks_hearing: bool = False
    """Whether to add a warning if the platform keeps the room's talk from the bot."""


class Turn(Changes):
    def __init__(
        self,
        loaded: Loaded,
        now: int,
        origin: Origin,
        *,
        archive: Archive,
        room: Room,
        sender: Sender,
        home: Seat | None,
        voice: Voice,
        dice: Dice,
    ) -> None:
        super().__init__(loaded, now, origin)
        self.archive = archive
        self.room = room
        self.sender = sender
        self.voice = voice
        self.answers = Answers(voice)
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
            raise Refused(Fault.GM_ONLY)

    def reply(self, lines: list[Line]) -> None:
        self.answers.cards.append(card(lines))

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
                records = await self.archive.records(self.campaign.id, earlier, start - earlier)
                entries = [*(record.entry for record in records if record.entry), *entries]
                start, page = earlier, page * 4
        if decision.entry:
            self.record(player.id, decision.entry)
        return decision.entry
