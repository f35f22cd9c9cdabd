"""What the rules ask of a stored formula, and how they change one."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from engine.dice import tree
from engine.dice.checking import check
from engine.dice.reading import parse
from engine.dice.throwing import rethrow
from engine.dice.tree import ByRank, Formula, Pool
from engine.dice.writing import write
from engine.errors import Refused, RuleProblem


class Edge(StrEnum):
    ADVANTAGE = auto()
    DISADVANTAGE = auto()


class PlainAddend(NamedTuple):
    """A number, or dice that are only added up."""

    sign: int
    amount: int
    """How many dice, or with no sides the number itself."""
    sides: int | None


def with_sign(formula: Formula) -> Formula:
    return formula if formula[0] in "+-" else f"+{formula}"


def with_edge(formula: Formula, edge: Edge) -> Formula:
    """One more die among the first dice, and the worst of them, or at a disadvantage the best, dropped."""

    def widen(pool: Pool, sign: int) -> Pool:
        keep = ByRank(keeps=True, highest=(edge is Edge.ADVANTAGE) == (sign > 0), count=pool.count)
        return replace(pool, written_count=pool.count + 1, operations=(keep, *pool.operations))

    if not has_dice(formula):
        raise Refused(RuleProblem.EDGE_WITHOUT_DICE)
    widened = tree.with_first_pool(parse(formula), widen)
    assert isinstance(widened, tree.Sum)
    return write(widened)


def has_dice(formula: Formula) -> bool:
    return bool(tree.pools(parse(formula)))


def constant(formula: Formula) -> int:
    """The value of a formula that has no dice."""
    check(formula)
    return rethrow(parse(formula), ())[0]


def terms(formula: Formula) -> list[PlainAddend]:
    """The terms of a sum of numbers and dice, some of which may be dropped by rank. Its exact odds can be worked out.

    Any other formula has none.
    """
    try:
        addends = parse(formula).addends
    except Refused:
        return []
    found = []
    for sign, node in addends:
        if isinstance(node, tree.Number):
            found.append(PlainAddend(sign, node.value, None))
        elif isinstance(node, Pool) and not node.goal and all(isinstance(each, ByRank) for each in node.operations):
            found.append(PlainAddend(sign, node.count, node.sides))
        else:
            return []
    return found
