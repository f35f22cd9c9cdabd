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
from engine.text import Text, folded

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


class BestResult(MoveResult, frozen=True, kw_only=True):
    """It takes the place of a strong hit."""

    least: int = 12


class Perk(_Data, frozen=True, kw_only=True):
    """What a standing move does by itself, for as long as a character has it."""

    moves: tuple[str, ...] = ()
    """The only moves that it counts on. With none, all."""
    bonus: int = 0
    damage: Formula | None = None
    armor: int = 0
    stat: str | None = None
    """The moves are rolled with this stat."""
    instead_of: str | None = None
    """The only stat that `stat` takes the place of."""
    use: Literal["always", "if_better", "if_named"] = "if_better"
    """When `stat` does."""
    result: MoveResult | None = None
    """It follows the move's own, on a total from `least` to `most`."""
    least: int | None = None
    most: int | None = None

    def fits(self, move: str | None) -> bool:
        return not self.moves or move in self.moves

    def covers(self, total: int | None) -> bool:
        if total is None:
            return self.least is None and self.most is None
        return (self.least is None or self.least <= total) and (self.most is None or total <= self.most)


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
    best: BestResult | None = None
    strong: MoveResult | None = None
    weak: MoveResult | None = None
    miss: MoveResult | None = None
    always: MoveResult | None = None
    """A move with this is not rolled."""
    hold: dict[str, Option] = {}
    standing: bool = False
    """It is never declared. `trigger` is its whole rule, and `perks` is what works by itself."""
    perks: tuple[Perk, ...] = ()
    classes: tuple[str, ...] = ()
    """The only classes that have it, or may pick it."""
    level: int = 1
    learned: bool = False
    """Nobody has it until they pick it on levelling, buy it, or are given it."""
    tech_points: int = 0
    tactical_points: int = 0
    requires: str | None = None
    replaces: str | None = None
    note: Text | None = None
    """The part of its rule that belongs to no result."""
    read_out: tuple[str, ...] = ()
    """The clauses of a move written in chat that the bot does not carry out."""
    from_chat: bool = False
    """A GM wrote it in chat, and it outlasts the loading of a pack that extends the rules."""

    @property
    def is_for_sale(self) -> bool:
        return bool(self.tech_points or self.tactical_points)

    @property
    def must_be_learned(self) -> bool:
        return self.learned or self.is_for_sale

    @property
    def is_basic(self) -> bool:
        """Whether every character has it from the start."""
        return not (self.classes or self.level > 1 or self.must_be_learned or self.requires or self.replaces)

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
    modifiers: dict[int, int] = {}
    """The modifier from each score upwards. With none, a sheet holds the modifiers themselves."""

    def modifier(self, score: int) -> int:
        if not self.modifiers:
            return score
        return self.modifiers[max(start for start in self.modifiers if start <= score)]


class Body(_Data, frozen=True, kw_only=True):
    """A character with no class."""

    base_hp: int
    damage: Formula
    hp_stat: str | None = None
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


class KitItem(Named, frozen=True, kw_only=True):
    tags: Tags = Tags()
    price: int | None = None
    """With none, it is not for sale."""


class CharacterClass(Named, frozen=True, kw_only=True):
    base_hp: int
    damage: Formula
    favours: tuple[str, ...]
    """Every stat, in the order that the suggested array fills them."""
    kits: dict[str, tuple[str, ...]] = {}
    """Each kit is a list of the pack's items."""
    second: bool = False
    """It is offered only to a player who has a character already, as a drone is."""
    sources: tuple[Source, ...] = ("house",)


class Enemy(Named, frozen=True, kw_only=True):
    hp: int
    damage: Formula
    armor: int = 0
    tags: Tags = Tags()
    instinct: Text | None = None
    moves: tuple[Text, ...] = ()
    """What the GM may have it do on a miss."""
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
    money: Named | None = None
    """The unit that prices are in."""
    classes: dict[str, CharacterClass] = {}
    enemies: dict[str, Enemy] = {}
    bonds: tuple[Text, ...] = ()
    """Sentences to offer for a first bond."""
    topics: dict[str, RulesPage] = {}

    @property
    def declarable(self) -> dict[str, Move]:
        death = self.rolling.death_move
        return {key: move for key, move in self.moves.items() if key != death and not move.standing}

    @property
    def basic_moves(self) -> dict[str, Move]:
        return {key: move for key, move in self.declarable.items() if move.is_basic}

    @property
    def least_base_hp(self) -> int:
        """It leaves the frailest character 1 HP."""
        return max(0, 1 - (self.scores.least if self.body.hp_stat else 0))

    def item_called(self, name: str) -> KitItem | None:
        wanted = folded(name)
        return next((item for item in self.items.values() if wanted in map(folded, item.spellings)), None)

    def dice_of(self, move: Move) -> Formula:
        return move.dice or self.rolling.dice
