"""The state of one game. Only events change it."""

from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from engine.assets import Asset, Debility, Item, Ref
from engine.behaviour import Behaviour
from engine.commands import Attempt
from engine.dice import Formula
from engine.errors import Refused, RuleProblem
from engine.ids import AssetId, FigureId, PlayerId, PromptId
from engine.pack.effects import Status
from engine.prompts import Prompt
from engine.tags import Tags
from engine.text import folded

OBJECT = "object"
"""The id of the mark that makes an NPC a thing."""

_Kind = TypeVar("_Kind", bound=Asset)


class Habits(Struct, frozen=True, omit_defaults=True):
    """What a character did last."""

    move: str | None = None
    target: FigureId | None = None
    weapons: tuple[AssetId, ...] = ()
    """The latest first."""


class _Figure(Struct, kw_only=True, omit_defaults=True, tag_field="is"):
    id: FigureId
    name: str
    hp: int
    max_hp: int
    damage: Formula | None = None
    armor: int = 0
    """Its own, before any gear."""
    status: Status = Status.ACTIVE
    assets: list[Asset] = []

    @property
    def ref(self) -> Ref:
        return Ref(self.id, self.name)

    @property
    def worn_armor(self) -> int:
        """Its own and its gear's. Standing moves may add to it."""
        worn = [item.tags for item in self.all(Item)]
        return max([self.armor, *(tags.armor for tags in worn)]) + sum(tags.extra_armor for tags in worn)

    def all(self, kind: type[_Kind]) -> list[_Kind]:
        return [asset for asset in self.assets if isinstance(asset, kind)]

    def find(self, kind: type[_Kind], asset: AssetId | None) -> _Kind | None:
        return next((each for each in self.all(kind) if each.id == asset), None)


class Character(_Figure, kw_only=True, tag="character"):
    player: PlayerId
    scores: dict[str, int]
    base_hp: int
    character_class: str | None = None
    level: int = 1
    xp: int = 0
    tech_points: int = 0
    tactical_points: int = 0
    money: int = 0
    habits: Habits = Habits()
    banked_xp: int = 0
    """All the XP ever earned, as of the end of the last game session."""
    banked_level: int = 1
    career: Literal["serving", "retired"] = "serving"
    is_second: bool = False
    """It joined beside its player's own character, and acts only when it is named."""
    looks: str = ""
    drive: str = ""
    cyberbody: str = ""
    portrait: str = ""
    """The address of a picture."""

    @property
    def is_retired(self) -> bool:
        return self.career == "retired"

    def has_debility(self, stat: str) -> bool:
        return any(debility.stat == stat for debility in self.all(Debility))


class Npc(_Figure, kw_only=True, tag="npc"):
    tags: Tags = Tags()
    range: str | None = None
    looks: str = ""
    """How the GM described them."""
    behaviour: Behaviour = Behaviour()

    @property
    def is_object(self) -> bool:
        """A door or a car, which is struck only if it is named."""
        return OBJECT in self.tags.marks


Figure = Character | Npc


class Clock(Struct, frozen=True, array_like=True):
    name: str
    filled: int
    size: int


class Order(Struct, frozen=True):
    """A standing order."""

    who: FigureId
    attempts: tuple[Attempt, ...]
    cues: tuple[str, ...]


class Game(Struct, omit_defaults=True):
    figures: list[Figure] = []
    prepared: list[Npc] = []
    clocks: list[Clock] = []
    prompts: list[Prompt] = []
    scene: str = ""
    sessions: int = 0
    results: int = 0
    """The number of the latest result."""
    serial: int = 0
    """The highest id given to a figure, an asset or a prompt."""
    declined: tuple[str, ...] = ()
    """The subjects of the proposals that the GM has turned down in this scene."""
    orders: tuple[Order, ...] = ()

    @property
    def characters(self) -> list[Character]:
        return [figure for figure in self.figures if isinstance(figure, Character)]

    @property
    def living(self) -> list[Character]:
        """The party: those who are neither dead nor retired."""
        return [each for each in self.characters if each.status is not Status.DEAD and not each.is_retired]

    @property
    def npcs(self) -> list[Npc]:
        return [figure for figure in self.figures if isinstance(figure, Npc)]

    def allies(self, character: Character) -> list[Character]:
        return [each for each in self.living if each.id != character.id]

    def find(self, figure: FigureId | None) -> Figure | None:
        return next((each for each in self.figures if each.id == figure), None)

    def figure(self, figure: FigureId) -> Figure:
        if (found := self.find(figure)) is None:
            raise Refused(RuleProblem.GONE)
        return found

    def character(self, figure: FigureId) -> Character:
        if not isinstance(found := self.figure(figure), Character):
            raise Refused(RuleProblem.NOT_A_CHARACTER, name=found.name)
        return found

    def named(self, name: str) -> Figure | None:
        return next((figure for figure in self.figures if folded(figure.name) == folded(name)), None)

    def bodies_of(self, player: PlayerId) -> list[Character]:
        return [each for each in self.characters if each.player == player and not each.is_retired]

    def played_by(self, player: PlayerId) -> Character | None:
        """Whom a player means by "I": their newest own character, and a second one only if that is beyond help."""

        def precedence(each: Character) -> tuple[int, ...]:
            is_there = each.status in (Status.ACTIVE, Status.SUSPENDED)
            return is_there, not each.is_second, each.status is Status.ACTIVE, each.id

        return max(self.bodies_of(player), key=precedence, default=None)

    def clock(self, name: str) -> Clock | None:
        return next((clock for clock in self.clocks if folded(clock.name) == folded(name)), None)

    def prompt(self, prompt: PromptId) -> Prompt | None:
        return next((each for each in self.prompts if each.id == prompt), None)

    def copy(self) -> "Game":
        return msgspec.structs.replace(
            self,
            figures=[copy_figure(figure) for figure in self.figures],
            prepared=list(self.prepared),
            clocks=list(self.clocks),
            prompts=list(self.prompts),
        )


def copy_figure(figure: Figure) -> Figure:
    """Assets are frozen and scores are replaced whole, so the list of assets is all that needs a copy."""
    return msgspec.structs.replace(figure, assets=list(figure.assets))
