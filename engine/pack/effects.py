"""What all effects have in common. A pack strings effects together, and can run no code.

Each kind of effect is one module of `engine.rules.effects`, and is found there without being listed anywhere.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, reduce
from importlib import import_module
from operator import or_
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Annotated, ClassVar, ForwardRef, Protocol, Self

from msgspec import Meta, Struct

from engine.dice import Formula
from engine.pack.flaws import Flaw, Path
from engine.text import Text

Positive = Annotated[int, Meta(ge=1, le=100)]
_KINDS_PACKAGE = "engine.rules.effects"


class Status(StrEnum):
    ACTIVE = auto()
    SUSPENDED = auto()
    BRAIN_DEAD = auto()
    DEAD = auto()
    OUT = auto()
    """An NPC at 0 HP."""


@dataclass(frozen=True, slots=True)
class EffectSite:
    """Where an effect stands in a pack, and what it may refer to from there."""

    path: Path
    stats: Collection[str]
    marks: Collection[str]
    moves: Collection[str]
    in_attack: bool
    hold_has_uses: bool
    """Whether its move lists anything for hold to buy."""
    bought: bool = False
    """With hold."""
    depth: int = 0
    """How many choices it is within."""
    offered: bool = False
    """Whether the innermost of those is optional."""
    alone: bool = True
    followed: bool = False
    """Whether other effects wait for it."""


class EffectWording(Protocol):
    """Puts an effect's values into a reader's language."""

    def text(self, text: Text) -> str: ...

    def signed(self, number: int) -> str: ...

    def added(self, formula: Formula) -> str: ...

    def move(self, move: str | None) -> str: ...

    def debility(self, stat: str) -> str: ...

    def status(self, status: Status) -> str: ...

    def option(self, option: "Option") -> str: ...


class Effect(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="do"):
    """One step of what a move does. Packs and prompts store it, so a tag or a field is never renamed."""

    harms_target: ClassVar[bool] = False
    heals: ClassVar[bool] = False
    gives_hold: ClassVar[bool] = False
    sets_status: ClassVar[bool] = False
    allowed_in_death_move: ClassVar[bool] = False
    may_be_aimed_elsewhere: ClassVar[bool] = False
    """Whether the question of its target also offers someone who has no sheet."""

    @property
    def is_for_ally(self) -> bool:
        return False

    def when_aimed(self) -> Self:
        """What it becomes in a harmless move that the player has aimed at someone."""
        return self

    def check(self, site: EffectSite) -> Iterator[Flaw]:
        """What is wrong with its values."""
        return iter(())

    def misplacement(self, site: EffectSite) -> str | None:
        """Why it cannot stand there, as the end of the catalogues' key `misplaced-…`."""
        return None

    def branches(self, site: EffectSite) -> Iterator[tuple["Effects", EffectSite]]:
        """The lists of effects within it."""
        return iter(())

    def describe(self, wording: EffectWording) -> dict[str, str]:
        """The arguments of the catalogues' message `effect-<tag>`."""
        return {}


@cache
def effect_kinds() -> tuple[type[Effect], ...]:
    """In the order of their tags."""
    for module in iter_modules(import_module(_KINDS_PACKAGE).__path__):
        import_module(f"{_KINDS_PACKAGE}.{module.name}")
    return tuple(sorted(Effect.__subclasses__(), key=lambda kind: str(kind.__struct_config__.tag)))


def _tagged_union() -> object:
    return reduce(or_, effect_kinds())


if TYPE_CHECKING:
    Effects = tuple[Effect, ...]
else:
    # msgspec needs the union of all kinds, whose modules stand on the types that hold effects. It resolves a forward
    # reference only when it first decodes one of those types, and by then the modules can be imported.
    Effects = tuple[ForwardRef("_tagged_union()", module=__name__), ...]


class Option(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Text
    aliases: tuple[str, ...] = ()
    rule: Text | None = None
    """As `/rules` states it."""
    text: Text | None = None
    """What is said when it is taken."""
    effects: Effects = ()
