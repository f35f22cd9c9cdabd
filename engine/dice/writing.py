"""From a tree to notation."""

from engine.dice import tree
from engine.dice.tree import Formula, Node, Operation, Pool, Sum, Threshold


class Writer:
    """Writes the notation that is stored. A subclass may change how its pieces look."""

    plus, minus, times, over = "+", "-", "*", "/"

    def formula(self, whole: Sum) -> Formula:
        text = "".join((self.minus if sign < 0 else self.plus) + self.node(node) for sign, node in whole.addends)
        return text if whole.is_signed else text.removeprefix(self.plus)

    def node(self, node: Node) -> str:
        match node:
            case tree.Number(value):
                return str(value)
            case Pool():
                return self.pool(node)
            case tree.Noted(inner, note):
                return self.noted(self.operand(inner), note)
            case tree.Product(left, right):
                return self.node(left) + self.times + self.operand(right)
            case tree.Quotient(left, right, rounding):
                return self.node(left) + self.over + self.operand(right) + rounding
            case Sum():
                return f"({self.formula(node).strip()})"

    def operand(self, node: Node) -> str:
        return f"({self.node(node)})" if isinstance(node, tree.Product | tree.Quotient) else self.node(node)

    def pool(self, pool: Pool) -> str:
        count = "" if pool.written_count is None else pool.written_count
        sides = "f" if pool.written_sides is None else pool.written_sides
        operations = "".join(_operation(each, pool) for each in pool.operations)
        if pool.goal:
            return f"{pool.count}b{sides}{operations}{pool.goal.comparator}{pool.goal.number}"
        return f"{count}d{sides}{operations}"

    def noted(self, inner: str, note: str) -> str:
        return f"{inner}[{note}]"


class _Unnoted(Writer):
    def noted(self, inner: str, note: str) -> str:
        return inner


def _operation(operation: Operation, pool: Pool) -> str:
    match operation:
        case tree.ByRank(keeps, highest, count):
            return f"{'k' if keeps else 'd'}{'h' if highest else 'l'}{count}"
        case tree.Bound(is_least, number):
            return f"{'mi' if is_least else 'ma'}{number}"
        # `!` before a goal of `=` would read as `!=`.
        case tree.ByFace("e", condition) if condition == Threshold("=", pool.faces.stop - 1) and not pool.goal:
            return "!"
        case tree.ByFace(action, condition):
            is_implied = condition.comparator == "=" and action != "k"  # a bare `k3` keeps the three highest
            return f"{action}{'' if is_implied else condition.comparator}{condition.number}"


def write(whole: Sum) -> Formula:
    return Writer().formula(whole)


def without_notes(whole: Sum) -> Formula:
    return _Unnoted().formula(whole)
