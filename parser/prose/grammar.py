"""Runs a lark grammar over words, and reads clauses off the tree by the names of its rules.

| a rule or alias named | means |
| --- | --- |
| `clause`, `…_clause` | one clause |
| `actor`, `verb`, `object`, `instrument`, `goal` | the words under it have that role in their clause |
| `quiet_…` | nobody is acting now |
| `ask_…` | the GM should say; `ask_permission` and the like give that `Reason` |
| `note_…` | a fact for frames to test with `when`; `note_stop` says that the move is given up |

A verdict holds for every clause under it. With no clause under it, it holds for the clause that it stands in.

A terminal matches a word if its pattern matches the whole of any of the word's keys, and a `%declare`d terminal if
its name is among them. So a word can be many terminals at once. A word that is none is passed over by the parser, and
joins the word after it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.resources import files
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.grammar import Terminal
from lark.lexer import Lexer

from parser.prose.language import Clause, Role, Word

VERDICTS = ("quiet_", "ask_", "note_")
_ROLES = {role.value: role for role in Role}

_Shape = tuple[frozenset[str], ...]
"""All that the grammar sees of a run of words: the terminals that each can be."""


@dataclass(slots=True)
class Outline:
    """A clause by the positions of its words, so that it fits every sentence of the same shape."""

    rules: list[str]
    roles: dict[int, Role | None] = field(default_factory=dict)


class _ShapeLexer(Lexer):
    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, shape: _Shape) -> Iterator[Token]:  # type: ignore[override]
        for position, terminals in enumerate(shape):
            # Earley tells tokens apart by their text, which is therefore the position.
            token = Token("WORD", str(position))
            token.value = terminals
            yield token


def _can_be(terminal: Terminal, token: Token) -> bool:
    return terminal.name in token.value


class ClauseGrammar:
    """The grammar in `grammars/<language>/<name>.lark`."""

    def __init__(self, language: str, name: str = "clauses") -> None:
        source = files("grammars") / language / f"{name}.lark"
        self._lark = Lark.open(str(source), parser="earley", lexer=_ShapeLexer, keep_all_tokens=True)
        earley: Any = self._lark.parser.parser
        earley.term_matcher = _can_be
        self._patterns = {terminal.name: re.compile(terminal.pattern.to_regexp()) for terminal in self._lark.terminals}
        used = {symbol.name for rule in self._lark.rules for symbol in rule.expansion if symbol.is_term}
        self._declared = used - self._patterns.keys()
        self._terminals = lru_cache(maxsize=20_000)(self._find_terminals)
        self._outlines = lru_cache(maxsize=4_000)(self._parse)

    def clauses(self, words: Sequence[Word]) -> list[Clause]:
        """Parse the words. The cost grows faster than their number, so the caller caps it."""
        shape: list[frozenset[str]] = []
        groups: list[list[Word]] = [[]]
        for word in words:
            groups[-1].append(word)
            if terminals := self._terminals(word.keys):
                shape.append(terminals)
                groups.append([])
        return [fill(each, groups) for each in self._outlines(tuple(shape))]

    def _find_terminals(self, keys: tuple[str, ...]) -> frozenset[str]:
        matching = {name for name, pattern in self._patterns.items() if any(map(pattern.fullmatch, keys))}
        return frozenset(matching | self._declared.intersection(keys))

    def _parse(self, shape: _Shape) -> list[Outline]:
        try:
            tree = self._lark.parse(shape)
        except UnexpectedInput:
            return []
        return outline(tree)


def outline(tree: Tree[Token]) -> list[Outline]:
    """Read the clauses off a tree in which each token's text is its position."""
    outlines: list[Outline] = []
    _trace(tree, Outline([]), None, (), outlines)
    return outlines


def _trace(
    tree: Tree[Token], clause: Outline, role: Role | None, verdicts: tuple[str, ...], found: list[Outline]
) -> None:
    """Add the clauses under the tree to `found`, each as it ends."""
    name = str(tree.data).rpartition("__")[2]  # lark prefixes what it imports with the file's name
    is_verdict, is_clause = name.startswith(VERDICTS), name == "clause" or name.endswith("_clause")
    if is_verdict:
        verdicts = (*verdicts, name)
    if is_clause:
        clause, role = Outline(list(verdicts)), None
    role = _ROLES.get(name, role)
    before = len(found)
    for child in tree.children:
        if isinstance(child, Tree):
            _trace(child, clause, role, verdicts, found)
        elif child is not None:
            clause.roles[int(child)] = role
    if is_clause:
        found.append(clause)
    elif is_verdict and len(found) == before:
        clause.rules.append(name)


def fill(outline: Outline, groups: Sequence[Sequence[Word]]) -> Clause:
    """Put words in an outline. Each position has a group: the words passed over before it, and then its own."""
    roles: dict[Role, tuple[Word, ...]] = {}
    for position, role in outline.roles.items():
        if role:
            roles[role] = (*roles.get(role, ()), groups[position][-1])
    words = tuple(word for position in outline.roles for word in groups[position])
    return Clause(words, roles, tuple(dict.fromkeys(outline.rules)))


_Outline, _fill = Outline, fill
