"""What a move can do. A pack strings these together, and can run no code."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.dice import Formula
from engine.text import Text

Positive = Annotated[int, Meta(ge=1, le=100)]


class Status(StrEnum):
    ACTIVE = auto()
    SUSPENDED = auto()
    BRAIN_DEAD = auto()
    DEAD = auto()
    OUT = auto()
    """An NPC at 0 HP."""


class _Effect(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="do"):
    pass


class DealDamage(_Effect, frozen=True, tag="damage"):
    """The character's damage, with their weapon, to the target."""

    extra: Formula | None = None
    by_level: bool = False
    """Their level instead of their die and weapon."""
    amount: Formula | None = None
    """This instead of their die and weapon."""


class SufferDamage(_Effect, frozen=True, tag="suffer"):
    amount: Formula | None = None
    """With none, the target's own damage."""
    ignores_armor: bool = False


class GainHold(_Effect, frozen=True, tag="hold"):
    amount: Positive


class GiveForward(_Effect, frozen=True, tag="forward"):
    amount: int
    to: Literal["self", "ally"] = "self"
    claimed: bool = False
    """It waits until the player claims it on a roll."""
    stacks: bool = True


class RegainHp(_Effect, frozen=True, tag="heal"):
    percent: Positive | None = None
    """Of max HP, rounded up."""
    amount: Formula | None = None
    """Instead of `percent`."""
    to: Literal["self", "ally"] = "self"


class RestOffDebilities(_Effect, frozen=True, tag="rest"):
    days_each: Positive


class UseUp(_Effect, frozen=True, tag="use"):
    mark: str | None = None
    """One use of carried gear with this mark. With none, one of the weapon's ammo."""


class SetStatus(_Effect, frozen=True, tag="status"):
    status: Status


class SufferDebility(_Effect, frozen=True, tag="debility"):
    stat: str


class Impair(_Effect, frozen=True, tag="impair"):
    """A debility if the target is a character, else a change to its next damage."""

    damage: Formula


class TickClock(_Effect, frozen=True, tag="clock"):
    name: Text
    size: Positive


class Intercept(_Effect, frozen=True, tag="intercept"):
    """Change a blow that a character has just taken. Only hold can buy it."""

    how: Literal["halve", "redirect"]


class Option(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Text
    aliases: tuple[str, ...] = ()
    rule: Text | None = None
    """As `/rules` states it."""
    text: Text | None = None
    """What is said when it is taken."""
    effects: tuple["Effect", ...] = ()


class Choose(_Effect, frozen=True, tag="choose"):
    options: Annotated[dict[str, Option], Meta(min_length=1)]
    by: Literal["player", "gm"] = "player"
    picks: Positive = 1
    optional: bool = False
    """Buttons that may be left alone. The effects after it do not wait."""


Effect = (
    DealDamage
    | SufferDamage
    | GainHold
    | GiveForward
    | RegainHp
    | RestOffDebilities
    | UseUp
    | SetStatus
    | SufferDebility
    | Impair
    | TickClock
    | Intercept
    | Choose
)
