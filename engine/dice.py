"""Dice formulas, and where their faces come from."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta, Struct

from engine import limits
from engine.errors import Fault, Refused, require_between, require_room

_TERM = r"(?:(\d{0,9})d(\d{1,9})|(\d{1,9}))"

Formula = Annotated[str, Meta(pattern=rf"^[+-]?{_TERM}(?:[+-]{_TERM})*$")]
"""Dice and numbers, added and taken away, with no spaces: `d8`, `-1d6`, `4d8+16-2d4`."""


class Term(NamedTuple):
    sign: int
    amount: int
    """How many dice, or with no sides the number itself."""
    sides: int | None


class Die(Struct, frozen=True, array_like=True):
    sides: int
    face: int
    origin: str
    """Where the face came from, in the words of the `Dice` that drew it."""


class Dice(Protocol):
    def draw(self, sides: int, *, secret: bool = False) -> Die: ...


def terms(formula: Formula) -> Iterator[Term]:
    for sign, count, sides, number in re.findall(rf"([+-]?){_TERM}", formula):
        yield Term(-1 if sign == "-" else 1, int(number or count or 1), int(sides) if sides else None)


def with_sign(formula: Formula) -> Formula:
    return formula if formula[0] in "+-" else f"+{formula}"


def check(formula: Formula) -> None:
    """Refuse a formula that is too large, before any of it is rolled."""
    every = list(terms(formula))
    require_room(len(every), limits.TERMS, "terms")
    dice = sum(term.amount for term in every if term.sides is not None)
    if dice > limits.DICE:
        raise Refused(Fault.TOO_MANY_DICE, count=dice, most=limits.DICE)
    for term in every:
        if term.sides is None:
            require_between(term.amount, 0, limits.NUMBER)
        elif not 1 <= term.sides <= limits.SIDES:
            raise Refused(Fault.BAD_SIDES, most=limits.SIDES)
        else:
            require_between(term.amount, 1, limits.DICE)
