"""Runs an LALR grammar over words that can each be read in several ways, backing out of dead ends.

The caller says what may be read at each point, best first. The search keeps the first way through that the grammar
allows. It steps through lark's parse table by itself, so that going back copies no parser and builds no tree.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Generic, TypeVar

from lark import Lark, Token, Tree
from lark.lexer import Lexer
from lark.parsers.lalr_analysis import Shift

END = "$END"
"""The terminal that is expected where a rule may end."""
ACCEPT: Final = None
"""Offered in place of an `Advance`, it ends the search with what has been read."""

_Value = TypeVar("_Value")
Stack = tuple[int, ...]
"""The parser's states. It decides all that the grammar allows from here on."""


@dataclass(frozen=True, slots=True)
class Advance(Generic[_Value]):
    """One way to read on. With no terminals, it passes over a part of the input."""

    terminals: Sequence[str]
    end: int
    value: _Value | None = None
    """What to record of it, if anything."""


@dataclass(frozen=True, slots=True)
class Prefix(Generic[_Value]):
    """The input up to a position, read in one way."""

    rule: str
    stack: Stack
    position: int
    values: tuple[_Value, ...] = ()


Advances = Callable[[Prefix[_Value]], Iterable[Advance[_Value] | None]]
"""The next is taken only once the one before has led nowhere, so a generator that ends has met a dead end."""


class _NoLexer(Lexer):
    """The parser is fed by hand."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, _text: object) -> Iterator[Token]:  # type: ignore[override]
        return iter(())


class BacktrackingParser:
    def __init__(self, source: str, rules: Sequence[str], **lark_options: bool) -> None:
        """`rules` are those that a search may start from."""
        self._lark = Lark(source, parser="lalr", lexer=_NoLexer, start=list(rules), **lark_options)
        self._table = self._lark.parse_interactive("", start=rules[0]).parser_state.parse_conf.parse_table
        self._expected = lru_cache(maxsize=4096)(self._find_expected)

    def search(self, rule: str, position: int, advances: Advances[_Value]) -> tuple[_Value, ...] | None:
        """Give the values along the first accepted way. It recurses for each advance, so the caller caps them."""
        return self._extend(Prefix(rule, (self._table.start_states[rule],), position), advances)

    def expected(self, prefix: Prefix[_Value]) -> tuple[str, ...]:
        """Give the terminals that may come next, in the order of their names."""
        return self._expected(prefix.rule, prefix.stack)

    def openings(self, rule: str) -> tuple[str, ...]:
        """Give the terminals that a rule may begin with."""
        return self._expected(rule, (self._table.start_states[rule],))

    def tree(self, rule: str, tokens: Iterable[Token]) -> Tree[Token]:
        parser = self._lark.parse_interactive("", start=rule)
        for token in tokens:
            parser.feed_token(token)
        tree: Tree[Token] = parser.feed_token(Token(END, ""))
        return tree

    def _extend(self, prefix: Prefix[_Value], advances: Advances[_Value]) -> tuple[_Value, ...] | None:
        for advance in advances(prefix):
            if advance is ACCEPT:
                return prefix.values
            if (stack := self._feed(prefix.rule, prefix.stack, advance.terminals)) is None:
                continue
            values = prefix.values if advance.value is None else (*prefix.values, advance.value)
            if (whole := self._extend(Prefix(prefix.rule, stack, advance.end, values), advances)) is not None:
                return whole
        return None

    def _find_expected(self, rule: str, stack: Stack) -> tuple[str, ...]:
        terminals = filter(str.isupper, self._table.states[stack[-1]])
        return tuple(sorted(terminal for terminal in terminals if self._feed(rule, stack, [terminal])))

    def _feed(self, rule: str, stack: Stack, terminals: Iterable[str]) -> Stack | None:
        """Give the stack after the terminals, or None if the grammar refuses one."""
        states = self._table.states
        for terminal in terminals:
            while (action := states[stack[-1]].get(terminal)) and action[0] is not Shift:
                reduced = action[1]
                stack = stack[: len(stack) - len(reduced.expansion)]
                stack = (*stack, states[stack[-1]][reduced.origin.name][1])
                if terminal == END and stack[-1] == self._table.end_states[rule]:
                    return stack
            if not action:
                return None
            stack = (*stack, action[1])
        return stack
