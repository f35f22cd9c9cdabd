"""Refusing a formula that is too large, before any of it is rolled."""

from engine import limits
from engine.dice import tree
from engine.dice.reading import parse
from engine.dice.throwing import rethrow
from engine.dice.tree import Formula, Node, Pool
from engine.errors import Refused, RuleProblem, require_between


def check(*formulas: Formula) -> None:
    """Several formulas share the limit on dice."""
    wholes = [parse(formula) for formula in formulas]
    dice = sum(pool.count for whole in wholes for pool in tree.pools(whole))
    if dice > limits.DICE:
        raise Refused(RuleProblem.TOO_MANY_DICE, count=dice, most=limits.DICE)
    for whole in wholes:
        for leaf in tree.leaves(whole):
            if isinstance(leaf, Pool):
                _check_pool(leaf)
            else:
                require_between(leaf.value, 0, limits.NUMBER)
        if _reach(whole) > limits.TOTAL:
            raise Refused(RuleProblem.TOTAL_TOO_LARGE, most=limits.TOTAL)


def _check_pool(pool: Pool) -> None:
    if not 1 <= pool.sides <= limits.SIDES:
        raise Refused(RuleProblem.BAD_SIDES, most=limits.SIDES)
    require_between(pool.count, 1, limits.DICE)
    most = pool.count
    for operation in pool.operations:
        match operation:
            case tree.ByRank(keeps, _, count) if not 1 <= count <= (most if keeps else most - 1):
                raise Refused(RuleProblem.BAD_KEEP, count=count, dice=most, how="keep" if keeps else "drop")
            case tree.Bound(_, number):
                require_between(number, 0, pool.sides)
            case tree.ByFace("e" | "rr", condition) if all(map(condition.holds, pool.faces)):
                raise Refused(RuleProblem.ENDLESS_DICE, most=limits.EXTRA_DICE)
            case tree.ByFace("e"):
                most = pool.count + limits.EXTRA_DICE


def _reach(node: Node) -> int:
    """How far from 0 its value could be, at most."""
    match node:
        case tree.Number(value):
            return value
        case Pool():
            explodes = any(isinstance(each, tree.ByFace) and each.action == "e" for each in node.operations)
            return (node.count + explodes * limits.EXTRA_DICE) * node.sides
        case tree.Noted(inner):
            return _reach(inner)
        case tree.Product(left, right):
            return _reach(left) * _reach(right)
        case tree.Quotient(left, right):
            if not _reach(right) or (not tree.pools(right) and rethrow(right, ())[0] == 0):
                raise Refused(RuleProblem.DIVISION_BY_ZERO)
            return _reach(left)
        case tree.Sum(addends):
            return sum(_reach(addend.node) for addend in addends)
