"""Parses English left to right, and lets a word's position choose among its parts of speech.

English settles who acts, and in what mood, before it reaches the verb. So where Earley would weigh every reading of a
sentence, it is enough to give each word the first of its readings with which the rest still parses.
"""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Any

from lark import Lark, Token, UnexpectedToken
from lark.lexer import Lexer

from parser.syntax.clauses import fill, outline
from parser.syntax.words import Clause, Word

END = Word("", ("", "END"))

_CLOSING = frozenset({"END", "FULL_STOP", "EXCLAIM", "QUERY", "AND", "THEN", "BUT", "JOINT", "BREAK", "COMMA"})
_MOST_DEAD_ENDS = 100
"""For each word. Real sentences stay under a fifth of this, and one that passes it is not read."""
_Parser = Any
"""lark's InteractiveParser, whose methods are not typed."""


class _GivenTokens(Lexer):
    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, tokens: Sequence[Token]) -> Iterator[Token]:  # type: ignore[override]
        return iter(tokens)


class PositionalGrammar:
    """Reads words whose keys, after the first, are readings: terminals with spaces between, or none to be skipped."""

    def __init__(self) -> None:
        source = files("grammars") / "en" / "clauses.lark"
        self._lark = Lark.open(str(source), parser="lalr", lexer=_GivenTokens, keep_all_tokens=True)

    def clauses(self, words: Sequence[Word]) -> list[Clause]:
        """Parse the words. The search recurses once for each, so the caller caps their number."""
        words = [*words, END]
        readings = _choose(self._lark.parse_interactive(), words, 0, set())
        if readings is None:
            return []
        tokens: list[Token] = []
        groups: list[list[Word]] = [[]]
        for word, reading in zip(words, readings, strict=True):
            if tokens and reading in _CLOSING:  # an adverb at the end of a clause belongs to it
                groups[-2][:0], groups[-1] = groups[-1], []
            groups[-1].append(word)
            if reading:
                tokens += [Token(terminal, str(len(groups) - 1)) for terminal in reading.split()]
                groups.append([])
        tree = self._lark.parse(tokens)
        return [fill(clause, groups) for clause in outline(tree)]


def _choose(parser: _Parser, words: Sequence[Word], position: int, dead_ends: set[tuple[int, ...]]) -> list[str] | None:
    """Give a reading for each word from this position on, or None if there is no way through."""
    if position == len(words):
        return []
    here = (position, *parser.parser_state.state_stack)
    if here in dead_ends or len(dead_ends) > _MOST_DEAD_ENDS * len(words):
        return None
    for reading in words[position].keys[1:]:
        fork = _feed(parser, reading.split())
        if fork and (rest := _choose(fork, words, position + 1, dead_ends)) is not None:
            return [reading, *rest]
    dead_ends.add(here)
    return None


def _feed(parser: _Parser, terminals: Sequence[str]) -> _Parser | None:
    if terminals and terminals[0] not in parser.choices():
        return None
    # Forks share, and so spoil, the trees under construction. Only their states are used.
    fork = parser.copy(deepcopy_values=False)
    try:
        for terminal in terminals:
            fork.feed_token(Token(terminal, ""))
    except UnexpectedToken:
        return None
    return fork
