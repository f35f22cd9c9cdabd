"""Working a formula out, on new dice or on those that it was rolled with."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine import limits
from engine.dice import tree
from engine.dice.tree import Node, Pool
from engine.errors import GhostdiceError, Refused, RuleProblem


@dataclass(slots=True)
class Landed:
    """One die, and what became of it."""

    face: int
    worth: int
    is_dropped: bool = False
    has_exploded: bool = False


class Throw:
    """One roll of a formula. `draw` gives a face from 1 to the number of sides."""

    def __init__(self, draw: Callable[[int], int]) -> None:
        self._draw = draw
        self._extra = 0
        self.pools: list[list[Landed]] = []
        """The dice of each pool so far, in the order that they were drawn."""

    def value(self, node: Node) -> int:
        match node:
            case tree.Number(value):
                return value
            case Pool():
                return self._pool(node)
            case tree.Noted(inner):
                return self.value(inner)
            case tree.Product(left, right):
                return self.value(left) * self.value(right)
            case tree.Quotient(left, right, rounding):
                return _divide(self.value(left), self.value(right), rounding)
            case tree.Sum(addends):
                return sum(sign * self.value(each) for sign, each in addends)

    def _pool(self, pool: Pool) -> int:
        dice = [self._land(pool) for _ in range(pool.count)]
        for operation in pool.operations:
            match operation:
                case tree.ByRank():
                    ranked = sorted(_standing(dice), key=lambda die: die.worth)
                    del ranked[operation.survivors(len(ranked))]
                    for die in ranked:
                        die.is_dropped = True
                case tree.Bound(is_least, number):
                    for die in _standing(dice):
                        die.worth = max(die.worth, number) if is_least else min(die.worth, number)
                case tree.ByFace():
                    self._by_face(operation, pool, dice)
        self.pools.append(dice)
        return sum(pool.goal.holds(die.worth) if pool.goal else die.worth for die in _standing(dice))

    def _by_face(self, operation: tree.ByFace, pool: Pool, dice: list[Landed]) -> None:
        action, waiting = operation.action, _standing(dice)
        while waiting:
            die = waiting.pop(0)
            meets = operation.condition.holds(die.worth)
            if action in ("k", "p"):
                die.is_dropped = meets == (action == "p")
            elif meets and not die.has_exploded:
                die.has_exploded, die.is_dropped = action == "e", action != "e"
                dice.append(self._land_extra(pool))
                if action != "ro":
                    waiting.append(dice[-1])

    def _land_extra(self, pool: Pool) -> Landed:
        self._extra += 1
        if self._extra > limits.EXTRA_DICE:
            raise Refused(RuleProblem.ENDLESS_DICE, most=limits.EXTRA_DICE)
        return self._land(pool)

    def _land(self, pool: Pool) -> Landed:
        face = pool.faces.start + self._draw(pool.sides) - 1
        return Landed(face, face)


def _standing(dice: list[Landed]) -> list[Landed]:
    return [die for die in dice if not die.is_dropped]


def _divide(dividend: int, divisor: int, rounding: str) -> int:
    if divisor == 0:
        raise Refused(RuleProblem.DIVISION_BY_ZERO)
    if rounding == "u":
        return -(-dividend // divisor)
    return (2 * dividend + divisor) // (2 * divisor) if rounding == "r" else dividend // divisor


class OtherDice(GhostdiceError):
    """The dice are not those that the formula would have drawn."""


def rethrow(node: Node, dice: Iterable[tuple[int, int]]) -> tuple[int, list[list[Landed]]]:
    """The value and the pools of a roll that has been made, from the sides and the face of each of its dice."""
    left = iter(dice)

    def draw(sides: int) -> int:
        if (die := next(left, None)) is None or die[0] != sides:
            raise OtherDice
        return die[1]

    throw = Throw(draw)
    value = throw.value(node)
    if next(left, None) is not None:
        raise OtherDice
    return value, throw.pools
