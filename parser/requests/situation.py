"""What a request is read against, and what comes of reading one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property

from engine.commands import Command
from engine.game import Character, Figure, Game
from engine.ids import AssetId, FigureId, PlayerId, PromptId
from engine.pack import Pack
from parser.commands import CommandContext
from parser.context import Context
from parser.mode import Mode
from parser.prose.scorers.encoder import Encoders, no_encoders
from parser.scene import figures_by_name
from parser.tuning import Leaning


@dataclass(frozen=True, slots=True)
class LatestResult:
    number: int
    is_a_roll: bool
    is_a_booking: bool
    """Whether it is damage, healing, a debility or XP that a GM gave."""
    is_own: bool
    """Whether the speaker, or their character, made it."""


@dataclass(frozen=True)
class Situation:
    table: CommandContext
    player: PlayerId | None
    """None if a GM speaks for the character, or a stranger for nobody."""
    mode: Mode = Mode.NATURAL
    context: Context = field(default_factory=Context)
    fresh: Mapping[PromptId, int] = field(default_factory=dict)
    """The prompts that a bare "yes" or "2" may answer, each with the number that its first choice is shown with."""
    latest: LatestResult | None = None
    """The result that "undo that" would mean, if there has been one just now."""
    encoders: Encoders = no_encoders
    leanings: dict[str, Leaning] = field(default_factory=dict)
    is_reply: bool = False
    """Whether the message is a reply to the card of the fresh prompts, and so answers no other."""

    @property
    def pack(self) -> Pack:
        return self.table.pack

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def is_gm(self) -> bool:
        return self.table.is_gm

    @property
    def character(self) -> Character | None:
        return self.table.speaker

    @property
    def keeps_money(self) -> bool:
        """At a table where nobody has any, paying is only colour."""
        return any(each.money for each in self.game.characters)

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """By every name that they go by."""
        return figures_by_name(self.table)


class Subject(StrEnum):
    HP = auto()
    HOLD = auto()
    XP = auto()
    AMMO = auto()
    ARMOR = auto()
    GEAR = auto()
    MONEY = auto()
    SCORES = auto()
    DEBILITIES = auto()
    BONUSES = auto()
    BONDS = auto()
    SHEET = auto()


@dataclass(frozen=True, slots=True)
class Lookup:
    """A question to the books."""

    who: FigureId
    subject: Subject
    item: AssetId | None = None
    """The one piece of gear that is asked about."""


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """The speaker takes back the words that the GM is being asked about."""

    prompt: PromptId


@dataclass(frozen=True, slots=True)
class Request:
    commands: tuple[Command, ...] = ()
    lookups: tuple[Lookup, ...] = ()
    withdrawal: Withdrawal | None = None
    is_all: bool = True
    """Whether the message holds nothing else. If not, it may also declare a move."""
