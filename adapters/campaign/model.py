"""A campaign's snapshot: the game, and the people, rooms and settings around it."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct, field

from adapters.ids import AccountId, CampaignId, RoomId
from engine.commands import Actor
from engine.game import Game
from engine.ids import PlayerId, PromptId
from engine.prompts import Prompt
from engine.text import folded
from parser.mode import Mode
from parser.tuning import Leaning
from parser.vocabulary import Lesson


class Player(Struct, frozen=True, omit_defaults=True):
    id: PlayerId
    name: str
    accounts: tuple[AccountId, ...]
    is_gm: bool = False
    away: bool = False
    hints: tuple[str, ...] = ()
    """Those that they have been given."""


class Seat(Struct, frozen=True, omit_defaults=True):
    """A room's place in a campaign. A room belongs to the campaign that seats it: its binding is only an index."""

    id: int
    """It stays the same when the room moves to a new id."""
    room: RoomId
    title: str
    language: str
    host: PlayerId
    """Who brought the room in."""
    after_position: int = 0
    after_talk: int = field(default=0, name="after_story")
    after_prompt: int = 0
    """The room is shown no record, no talk and no prompt's quotation from before these three."""
    encrypted: bool = False
    out_of_character: bool = False
    former_rooms: tuple[RoomId, ...] = ()
    """The ids that it had before it moved. Records and lines of talk keep the id of their day."""

    def is_of(self, room: RoomId) -> bool:
        return room == self.room or room in self.former_rooms


class Reminders(Struct, frozen=True, omit_defaults=True):
    minutes: int = 0
    quiet: tuple[int, int] = (0, 0)
    """From and to, in minutes after midnight."""
    zone: str = "UTC"


class Keeping(StrEnum):
    """How long what people say is stored."""

    MONTH = auto()
    KEEP = auto()
    OFF = auto()


class Options(Struct, frozen=True, omit_defaults=True):
    mode: Mode = Mode.NATURAL
    relay: bool = True
    keeping: Keeping = Keeping.MONTH
    """Format 1 leaves a month unwritten, so this default stands. A new campaign is founded with `KEEP`."""
    reminders: Reminders = Reminders()
    approval: bool = False
    """Whether a GM is asked before a player gains gear or money."""


class LinkCode(Struct, frozen=True):
    digest: str
    """Of the link code, which is never stored itself."""
    expires: int


class Streak(Struct, frozen=True, array_like=True):
    """The answer that the GM gave to a wording lately, and how many times in a row."""

    move: str | None
    times: int


class Wait(Struct, frozen=True, array_like=True):
    asked: int
    since: int
    """When the prompt was asked, or last reminded of."""
    reminders: int = 0


class Tip(StrEnum):
    """What a campaign is told once."""

    TRUST = auto()
    HIDDEN_NUMBERS = auto()


class Boundary(Struct, frozen=True, array_like=True):
    """A line is kept out of the story, and a veil off stage. Nothing says who asked for it."""

    kind: Literal["line", "veil"]
    text: str


class Campaign(Struct, omit_defaults=True):
    format: int
    id: CampaignId
    pack: str = ""
    """The digest of the rule pack that it is played with."""
    seed: int = 0
    """The number of the dice seed in use."""
    game: Game = field(default_factory=Game)
    players: list[Player] = []
    seats: list[Seat] = []
    options: Options = Options()
    link_code: LinkCode | None = field(default=None, name="invitation")
    lessons: tuple[Lesson, ...] = ()
    habits: dict[str, Streak] = {}
    """By wording, the latest last."""
    leanings: dict[str, Leaning] = {}
    """By move."""
    waits: dict[PromptId, Wait] = {}
    turn_waits: dict[PlayerId, Wait] = {}
    """For each person, the latest turn of theirs that they were reminded of."""
    tips: tuple[Tip, ...] = ()
    """Those that have been given."""
    serial: int = 0
    """The highest id given to a player or a seat."""
    settled: int = 0
    """Results up to this one were played under other rules, and stand."""
    last_note: int = 0
    """The number of the journal's latest note."""
    resting_since: int | None = None
    """From the end of an evening until the next begins, when the story was last told."""
    is_paused: bool = False
    boundaries: tuple[Boundary, ...] = ()

    @property
    def is_deleted(self) -> bool:
        """Marked, and waiting to be erased once its rooms have been told."""
        return self.seed == 0

    @property
    def gms(self) -> list[Player]:
        return [player for player in self.players if player.is_gm]

    @property
    def present_gms(self) -> list[Player]:
        return [gm for gm in self.gms if not gm.away]

    def roster(self) -> "Campaign":
        """Only the people, the rooms and the settings, which stay small however much is played."""
        return Campaign(
            self.format, self.id, self.pack, self.seed, players=self.players, seats=self.seats, options=self.options
        )

    def player(self, player: PlayerId | None) -> Player | None:
        return next((each for each in self.players if each.id == player), None)

    def player_with(self, account: AccountId) -> Player | None:
        return next((player for player in self.players if account in player.accounts), None)

    def players_called(self, name: str) -> list[Player]:
        """Those who go by this name, by their character's, or by this account id."""
        wanted = folded(name).removeprefix("@")
        owners = {character.player for character in self.game.characters if folded(character.name) == wanted}
        return [
            player
            for player in self.players
            if player.id in owners
            or folded(player.name) == wanted
            or wanted in (folded(account.partition(":")[2]).removeprefix("@") for account in player.accounts)
        ]

    def actor(self, player: Player, language: str) -> Actor:
        absent = frozenset(each.id for each in self.players if each.away)
        is_trusted = self.options.mode is Mode.TRUST
        return Actor(player.id, player.name, player.is_gm, language, is_trusted, absent, self.options.approval)

    def may_answer(self, player: Player, prompt: Prompt) -> bool:
        return prompt.may_be_answered_by(player.id, is_gm=player.is_gm, is_trusted=self.options.mode is Mode.TRUST)

    def answerer_of(self, prompt: Prompt) -> Player | None:
        """The player who is asked first. With none, it is a GM."""
        player = self.player(prompt.player or prompt.author)
        return player if player and self.may_answer(player, prompt) else None

    def awaited_for(self, prompt: Prompt) -> list[Player]:
        """Whom a prompt waits for: the GMs stand in for a player who is away."""
        own = self.answerer_of(prompt)
        return [own] if own and not own.away else self.present_gms

    def seat(self, room: RoomId) -> Seat | None:
        return next((seat for seat in self.seats if seat.room == room), None)
