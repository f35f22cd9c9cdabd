"""From notation to a tree."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files
from math import prod
from typing import Any, cast

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from engine import limits
from engine.dice import tree
from engine.dice.tree import Addend, Comparator, Formula, Node, Operation, Pool, Sum, Threshold
from engine.errors import Refused, RuleProblem, require_room, require_short

_MOST_DIGITS = 9
_OPERANDS = {"NUMBER", "DICE", "TALLY"}
_DEPTH = {"OPEN": 1, "BEST": 1, "WORST": 1, "CLOSE": -1, "END": -1}
_NEEDS_MORE = {"SIGN", "TIMES", "OVER"}
_OPERATIONS = {"BY_RANK", "BY_FACE", "EXPLODE", "BOUND"}
_OPERATION = re.compile(r"(?P<letters>[a-z-]*)(?P<comparator>[<>=!]*)(?P<digits>[0-9]*)")


def read_number(digits: str) -> int:
    """Refuses a number that no formula or stored field could hold, without converting it."""
    if len(digits.lstrip("+-")) > _MOST_DIGITS:
        raise Refused(RuleProblem.OUT_OF_RANGE, value=f"{digits[:_MOST_DIGITS]}…", least=0, most=limits.NUMBER)
    return int(digits)


def _split(token: Token) -> tuple[str, Threshold]:
    """An operation's letters, and its number, which is 1 if it has none, as a condition."""
    found = _OPERATION.fullmatch(token.replace(" ", ""))
    assert found
    comparator = cast(Comparator, found["comparator"].replace("<>", "!=") or "=")
    return found["letters"], Threshold(comparator, read_number(found["digits"] or "1"))


def _pool(token: Token, operations: tuple[Operation | None, ...]) -> Pool:
    """An operation of None is `!`, which explodes the highest face."""
    count, sides = re.split("[dbᄋ]", token.replace(",", "").replace("%", "100"))
    pool = Pool(read_number(count) if count else None, None if sides == "f" else read_number(sides))
    on_highest = tree.ByFace("e", Threshold("=", pool.faces.stop - 1))
    return replace(pool, operations=tuple(operation or on_highest for operation in operations))


def _one_of(inner: Sum, *, highest: bool) -> Node:
    """Dungeon World writes both `b[2d8]+2` and `b[2d8+2]` for the better die, plus 2."""
    if len(tree.pools(inner)) != 1:
        raise Refused(RuleProblem.BEST_OF_WHAT)
    keep = tree.ByRank(keeps=True, highest=highest, count=1)
    node = inner.addends[0].node if len(inner.addends) == 1 and not inner.is_signed else inner
    return tree.with_first_pool(node, lambda pool, _: replace(pool, operations=(*pool.operations, keep)))


@v_args(inline=True)
class _Builder(Transformer[Token, Sum]):
    """A method for each rule of the grammar."""

    def sum(self, first: Sum, *later: Addend) -> Sum:
        return replace(first, addends=(*first.addends, *later))

    def first(self, *children: Any) -> Sum:
        return Sum((self.later(*children),), is_signed=len(children) > 1)

    def later(self, *children: Any) -> Addend:
        *signs, node = children
        return Addend(prod(-1 if sign == "-" else 1 for sign in signs), node)

    def product(self, left: Node, _times: Token, right: Node) -> Node:
        return tree.Product(left, right)

    def quotient(self, left: Node, _over: Token, right: Node, rounding: str = "") -> Node:
        return tree.Quotient(left, right, "u" if rounding in ("u", "c") else "r" if rounding == "r" else "")

    def noted(self, inner: Node, note: Token) -> Node:
        return tree.Noted(inner, note[1:-1].strip())

    def number(self, digits: Token) -> Node:
        return tree.Number(read_number(digits.replace(",", "")))

    def pool(self, dice: Token, *operations: Operation | None) -> Node:
        return _pool(dice, operations)

    def tally(self, dice: Token, *children: Any) -> Node:
        return replace(_pool(dice, children[:-1]), goal=_split(children[-1])[1])

    def group(self, _open: Token, inner: Sum, _close: Token) -> Node:
        return inner

    def best(self, _open: Token, inner: Sum, _close: Token) -> Node:
        return _one_of(inner, highest=True)

    def worst(self, _open: Token, inner: Sum, _close: Token) -> Node:
        return _one_of(inner, highest=False)

    def by_rank(self, token: Token) -> Operation:
        letters, condition = _split(token)
        return tree.ByRank(letters[0] in "kq", letters == "k" or letters[-1] == "h", condition.number)

    def by_face(self, token: Token) -> Operation:
        letters, condition = _split(token)
        return tree.ByFace(cast(Any, "rr" if letters == "r" else letters), condition)

    def explode(self, _mark: Token) -> None:
        return None

    def bound(self, token: Token) -> Operation:
        letters, condition = _split(token)
        return tree.Bound(letters == "mi", condition.number)


@cache
def _grammar() -> Lark:
    source = (files("grammars") / "dice.lark").read_text(encoding="utf-8")
    return Lark(source, parser="lalr", start="sum", transformer=_Builder())


def _tokens(text: str) -> Iterator[Token]:
    """As far as the text fits the grammar."""
    parser = _grammar().parse_interactive(text)
    with suppress(UnexpectedInput):
        for token in parser.lexer_thread.lex(parser.parser_state):  # type: ignore[no-untyped-call]
            parser.feed_token(token)
            yield token


def prefixes(text: str) -> Iterator[tuple[Token, ...]]:
    """Each start of a folded text that is a whole formula, the shortest first."""
    tokens: list[Token] = []
    depth = operands = operations = 0
    awaits_goal = False
    # Twice the limit, so that no token within the limit is read cut short.
    for token in _tokens(text[: 2 * limits.FORMULA_LENGTH]):
        tokens.append(token)
        depth += _DEPTH.get(token.type, 0)
        operands += token.type in _OPERANDS
        operations = operations + 1 if token.type in _OPERATIONS else 0
        awaits_goal = token.type == "TALLY" or (awaits_goal and token.type != "GOAL")
        require_room(operands, limits.TERMS, "terms")
        if depth > limits.NESTING:
            raise Refused(RuleProblem.NESTED_TOO_DEEP, most=limits.NESTING)
        if operations > limits.OPERATIONS:
            raise Refused(RuleProblem.TOO_MANY_OPERATIONS, most=limits.OPERATIONS)
        if not (depth or awaits_goal or token.type in _NEEDS_MORE):
            yield tuple(tokens)


def build(tokens: tuple[Token, ...]) -> Sum:
    """The tree of one of the `prefixes`."""
    parser = _grammar().parse_interactive("")
    for token in tokens:
        parser.feed_token(token)
    whole: Sum = parser.feed_token(Token("$END", ""))
    return whole


@lru_cache(maxsize=1024)
def parse(formula: Formula) -> Sum:
    require_short(formula, limits.FORMULA_LENGTH)
    whole = next((tokens for tokens in prefixes(formula) if tokens[-1].end_pos == len(formula)), None)
    if whole is None:
        raise Refused(RuleProblem.BAD_FORMULA, formula=formula)
    return build(whole)
