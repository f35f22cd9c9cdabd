"""All that a sheet can gain and lose: gear, bonuses, hold, debilities, bonds, debts and moves."""

from collections.abc import Hashable

from msgspec import Struct

from engine.dice import Formula
from engine.ids import AssetId, FigureId
from engine.tags import Tags
from engine.text import folded


class Ref(Struct, frozen=True, array_like=True):
    """A figure, with the name that it had at the time."""

    id: FigureId
    name: str


class _Asset(Struct, frozen=True, omit_defaults=True, tag_field="is"):
    id: AssetId

    @property
    def slot(self) -> Hashable:
        """No two assets on a sheet have the same slot."""
        return self.id


class Item(_Asset, frozen=True, tag="item"):
    name: str
    tags: Tags = Tags()
    count: int = 1
    refill: int = 0
    """The uses or ammo in each unopened one. Its tags have what is left of the one in use."""

    @property
    def slot(self) -> Hashable:
        return Item, folded(self.name)


class Until(Struct, frozen=True, omit_defaults=True):
    """What ends an ongoing bonus, besides the GM's word."""

    hurt: bool = False
    stops: str | None = None
    """A move that the character keeps up, such as a hack."""
    label: str | None = None


class Boost(Struct, frozen=True, omit_defaults=True):
    """An amount on rolls, or a formula on damage."""

    amount: int = 0
    damage: Formula | None = None
    move: str | None = None
    """The only move that it fits."""


class Bonus(_Asset, frozen=True, tag="bonus"):
    boost: Boost
    until: Until | None = None
    """None for a forward, which is gone once it has counted."""
    source: str | None = None
    """The move that gave it."""
    claimed: bool = False
    """It counts only when the player claims it."""
    tech: str | None = None
    against: Ref | None = None
    """The only target that it counts on."""

    def fits(self, move: str | None) -> bool:
        return self.boost.move in (None, move)


class Hold(_Asset, frozen=True, tag="hold"):
    move: str
    amount: int
    target: Ref | None = None
    among: tuple[FigureId, ...] | None = None
    """With no target, those whom the move was for, if its words said."""
    result: int = 0
    """The number of the roll that gave it."""

    def covers(self, figure: FigureId) -> bool:
        return self.target.id == figure if self.target else self.among is None or figure in self.among

    @property
    def slot(self) -> Hashable:
        return Hold, self.move


class Debility(_Asset, frozen=True, tag="debility"):
    stat: str

    @property
    def slot(self) -> Hashable:
        return Debility, self.stat


class Bond(_Asset, frozen=True, tag="bond"):
    other: Ref
    text: str


class Debt(_Asset, frozen=True, tag="debt"):
    """The price of a restored cyberbrain, until it is paid."""

    text: str


class LearnedMove(_Asset, frozen=True, tag="move"):
    move: str
    picked: bool = False
    """Whether it took up the pick that a level gives."""

    @property
    def slot(self) -> Hashable:
        return LearnedMove, self.move


class ChanceToResolve(_Asset, frozen=True, tag="chance_to_resolve"):
    """The end of a game session lets each character resolve one bond."""

    @property
    def slot(self) -> Hashable:
        return ChanceToResolve


Asset = Item | Bonus | Hold | Debility | Bond | Debt | LearnedMove | ChanceToResolve
