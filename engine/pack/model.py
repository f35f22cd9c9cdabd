"""A rule pack: every number and word of one game.

Its sentences may hold `{who}` and `{target}`, and ask for a Korean particle as in `{who:이/가}`.

Campaigns store their pack, so a field is never renamed, narrowed or given another default. Limits go in `checks`.
"""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.dice import Formula
from engine.pack.effects import Effects, Option
from engine.tags import Tags
from engine.text import Text

Source = Literal["rulebook", "starter_guide", "dungeon_world", "house"]
StatId = Annotated[str, Meta(description="The id of a stat.")]


class Outcome(StrEnum):
    STRONG = auto()
    WEAK = auto()
    MISS = auto()


class _Data(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Named(_Data, frozen=True, kw_only=True):
    name: Text
    aliases: tuple[str, ...] = ()

    @property
    def spellings(self) -> tuple[str, ...]:
        return (*self.name.values(), *self.aliases)


class Stat(Named, frozen=True, kw_only=True):
    short: Text
    debility: Named

    @property
    def spellings(self) -> tuple[str, ...]:
        return (*self.name.values(), *self.short.values(), *self.aliases)


class MoveResult(_Data, frozen=True, kw_only=True):
    rule: Text
    """As `/rules` states it."""
    text: Text | None = None
    """What is said when it happens."""
    effects: Effects = ()


class Attack(_Data, frozen=True, kw_only=True):
    ranges: tuple[str, ...]
    """A weapon with one of these serves the move."""
    bare_handed: bool = False
    """Whether bare hands serve it too."""
    too_tough: str | None = None
    """The mark of an NPC that bare hands may not hurt."""
    stat_by_mark: dict[str, StatId] = {}
    """The stat that a weapon with this mark is rolled with."""


class Move(Named, frozen=True, kw_only=True):
    trigger: Text
    sources: tuple[Source, ...] = ("house",)
    examples: tuple[str, ...] = ()
    stats: tuple[str, ...] = ()
    """The stats that it may be rolled with. With several, the player's way of acting picks one."""
    adds_bonds: bool = False
    """Rolled with the number of bonds that the character has with the target, who is an ally."""
    dice: Formula | None = None
    attack: Attack | None = None
    gear_may_cover: bool = False
    strong: MoveResult | None = None
    weak: MoveResult | None = None
    miss: MoveResult | None = None
    always: MoveResult | None = None
    """A move with this is not rolled."""
    hold: dict[str, Option] = {}
    from_chat: bool = False
    """A GM wrote it in chat, and it outlasts the loading of a pack that extends the rules."""

    def result(self, outcome: Outcome | None) -> MoveResult | None:
        results = {Outcome.STRONG: self.strong, Outcome.WEAK: self.weak, Outcome.MISS: self.miss, None: self.always}
        return results[outcome]

    @property
    def usable_stats(self) -> tuple[str, ...]:
        return (*self.stats, *(self.attack.stat_by_mark.values() if self.attack else ()))


class Rolling(_Data, frozen=True, kw_only=True):
    dice: Formula
    strong: int
    weak: int
    miss_xp: int
    debility: int
    death_move: str
    """Rolled at 0 HP, and never declared."""

    def outcome(self, total: int) -> Outcome:
        return Outcome.STRONG if total >= self.strong else Outcome.WEAK if total >= self.weak else Outcome.MISS

    @property
    def spans(self) -> dict[Outcome, str]:
        """The totals that give each outcome, as a rulebook writes them."""
        return {
            Outcome.STRONG: f"{self.strong}+",
            Outcome.WEAK: f"{self.weak}–{self.strong - 1}",
            Outcome.MISS: f"{self.weak - 1}−",
        }


class Scores(_Data, frozen=True, kw_only=True):
    least: int
    most: int
    array: tuple[int, ...]
    modifiers: dict[int, int]
    """The modifier from each score upwards."""

    def modifier(self, score: int) -> int:
        return self.modifiers[max(start for start in self.modifiers if start <= score)]


class Body(_Data, frozen=True, kw_only=True):
    """A character with no class."""

    base_hp: int
    damage: Formula
    hp_stat: str
    revived_hp: int


class Growth(_Data, frozen=True, kw_only=True):
    level_cost: int
    """XP, on top of the present level."""
    tech_points: int
    tactical_points: int
    tactical_every: int
    bond_slots: int
    bond_xp: int
    question_xp: int
    questions: dict[str, Text]


class KitItem(_Data, frozen=True, kw_only=True):
    name: Text
    tags: Tags = Tags()


class CharacterClass(Named, frozen=True, kw_only=True):
    base_hp: int
    damage: Formula
    favours: tuple[str, ...]
    """Every stat, in the order that the suggested array fills them."""
    kits: dict[str, tuple[str, ...]] = {}
    """Each kit is a list of the pack's items."""
    sources: tuple[Source, ...] = ("house",)


class Enemy(Named, frozen=True, kw_only=True):
    hp: int
    damage: Formula
    armor: int = 0
    tags: Tags = Tags()
    sources: tuple[Source, ...] = ("house",)


class RulesPage(Named, frozen=True, kw_only=True):
    """A page of `/rules` that is not a move."""

    text: Text


class Pack(_Data, frozen=True, kw_only=True):
    format: Literal[1]
    name: Text
    credit: Text
    rolling: Rolling
    scores: Scores
    body: Body
    growth: Growth
    stats: dict[str, Stat]
    statuses: dict[str, Named]
    ranges: dict[str, Named]
    tags: dict[str, Named]
    """The words for each field of `Tags`."""
    marks: dict[str, Named]
    moves: dict[str, Move]
    items: dict[str, KitItem] = {}
    classes: dict[str, CharacterClass] = {}
    enemies: dict[str, Enemy] = {}
    bonds: tuple[Text, ...] = ()
    """Sentences to offer for a first bond."""
    topics: dict[str, RulesPage] = {}

    @property
    def declarable(self) -> dict[str, Move]:
        return {key: move for key, move in self.moves.items() if key != self.rolling.death_move}

    def dice_of(self, move: Move) -> Formula:
        return move.dice or self.rolling.dice
