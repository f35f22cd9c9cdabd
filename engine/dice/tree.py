"""What a formula is made of."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

Formula = Annotated[str, Meta(pattern=r"^[-+(]*(?:[0-9]|d[0-9f%]|[bw고저]\[)")]
"""The notation of `grammars/dice.lark`: `d8`, `-1d6`, `4d6kh3+2`. The pattern is only its start; `check` reads it."""

Comparator = Literal["<", "<=", "=", "!=", ">=", ">"]
_COMPARE: dict[Comparator, Callable[[int, int], bool]] = {
    "<": operator.lt, "<=": operator.le, "=": operator.eq, "!=": operator.ne, ">=": operator.ge, ">": operator.gt
}  # fmt: skip
_FATE_FACES = range(-1, 2)


class Threshold(Struct, frozen=True, array_like=True):
    comparator: Comparator
    number: int

    def holds(self, value: int) -> bool:
        return _COMPARE[self.comparator](value, self.number)


@dataclass(frozen=True, slots=True)
class ByRank:
    """Keeps or drops so many of the highest or the lowest dice."""

    keeps: bool
    highest: bool
    count: int

    def survivors(self, standing: int) -> slice:
        """Those left of so many dice, sorted from the lowest."""
        count = min(self.count, standing)
        kept = count if self.keeps else standing - count
        return slice(standing - kept, standing) if self.keeps == self.highest else slice(0, kept)


@dataclass(frozen=True, slots=True)
class ByFace:
    """Keeps (`k`), drops (`p`), explodes (`e`) or rerolls (`rr`, or once `ro`) the dice that meet a condition."""

    action: Literal["k", "p", "e", "rr", "ro"]
    condition: Threshold


@dataclass(frozen=True, slots=True)
class Bound:
    """Counts each die as at least, or at most, a number."""

    is_least: bool
    number: int


Operation = ByRank | ByFace | Bound


@dataclass(frozen=True, slots=True)
class Number:
    value: int


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice of one kind."""

    written_count: int | None
    """None in `d8`."""
    written_sides: int | None
    """None for Fate dice."""
    operations: tuple[Operation, ...] = ()
    goal: Threshold | None = None
    """With one, the pool is worth the number of dice that meet it."""

    @property
    def count(self) -> int:
        return 1 if self.written_count is None else self.written_count

    @property
    def faces(self) -> range:
        return _FATE_FACES if self.written_sides is None else range(1, self.written_sides + 1)

    @property
    def sides(self) -> int:
        return len(self.faces)


@dataclass(frozen=True, slots=True)
class Noted:
    inner: "Node"
    note: str


@dataclass(frozen=True, slots=True)
class Product:
    left: "Node"
    right: "Node"


@dataclass(frozen=True, slots=True)
class Quotient:
    left: "Node"
    right: "Node"
    rounding: Literal["", "u", "r"] = ""
    """Down, up, or to the nearest."""


class Addend(NamedTuple):
    sign: int
    node: "Node"


@dataclass(frozen=True, slots=True)
class Sum:
    """A whole formula, or one in brackets."""

    addends: tuple[Addend, ...]
    is_signed: bool = False
    """Whether it opens with a sign, as a bonus does."""


Node = Number | Pool | Noted | Product | Quotient | Sum


def leaves(node: Node) -> Iterator[Number | Pool]:
    """From left to right, which is the order that dice are rolled in."""
    match node:
        case Number() | Pool():
            yield node
        case Noted(inner):
            yield from leaves(inner)
        case Product(left, right) | Quotient(left, right):
            yield from (*leaves(left), *leaves(right))
        case Sum(addends):
            yield from (leaf for addend in addends for leaf in leaves(addend.node))


def pools(node: Node) -> list[Pool]:
    return [leaf for leaf in leaves(node) if isinstance(leaf, Pool)]


def is_plain(node: Node) -> bool:
    """Whether it is a number, or dice whose faces are simply added up."""
    if isinstance(node, Pool):
        return not (node.operations or node.goal or node.written_sides is None)
    return isinstance(node, Number)


def with_first_pool(node: Node, change: Callable[[Pool, int], Pool], sign: int = 1) -> Node:
    """`change` is given the pool, and -1 if a higher roll of it lowers the total."""
    match node:
        case Pool():
            return change(node, sign)
        case Noted(inner, note):
            return Noted(with_first_pool(inner, change, sign), note)
        case Product(left, right) | Quotient(left, right) if pools(left):
            return replace(node, left=with_first_pool(left, change, sign))
        case Product(_, right):
            return replace(node, right=with_first_pool(right, change, sign))
        case Quotient(_, right):
            return replace(node, right=with_first_pool(right, change, -sign))
        case Sum(addends) if pools(node):
            place, first = next((place, each) for place, each in enumerate(addends) if pools(each.node))
            changed = Addend(first.sign, with_first_pool(first.node, change, sign * first.sign))
            return replace(node, addends=(*addends[:place], changed, *addends[place + 1 :]))
    return node
