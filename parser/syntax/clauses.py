"""Runs a lark grammar over words, and reads clauses off the tree by the names of its rules.

| a rule or alias named | means |
| --- | --- |
| `clause`, `…_clause` | one clause |
| `actor`, `verb`, `object`, `instrument`, `goal` | the words under it have that role in their clause |
| `quiet_…` | nobody is acting now |
| `ask_…` | the GM should say; `ask_permission` and the like give that `Reason` |
| `note_…` | a fact for frames to test with `when`; `note_stop` says that the move is given up |

A verdict holds for every clause under it. With no clause under it, it holds for the clause that it stands in.

A terminal matches a word if its pattern matches the whole of any of the word's keys, so a word can be many
terminals at once. A word that is none is passed over by the parser, and joins the word after it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from lark import Token, Tree
from lark.load_grammar import load_grammar

from parser.grammar_files import GRAMMARS
from parser.lexicon import Role, load_lexicon
from parser.syntax.earley import EarleyParser
from parser.syntax.words import Clause, Word

VERDICTS = ("quiet_", "ask_", "note_")
_ROLES = {role.value: role for role in Role}

_Shape = tuple[frozenset[str], ...]
"""All that the grammar sees of a run of words: the terminals that each can be."""


@dataclass(slots=True)
class Outline:
    """A clause by the positions of its words, so that it fits every sentence of the same shape."""

    rules: list[str]
    roles: dict[int, Role | None] = field(default_factory=dict)


class ClauseGrammar:
    """The grammar in `grammars/<language>/clauses.lark`."""

    def __init__(self, language: str) -> None:
        source = GRAMMARS / language / "clauses.lark"
        load_lexicon(language).check_grammar(source)
        grammar, _ = load_grammar(source.read_text("utf-8"), str(source), [], True)  # type: ignore[no-untyped-call]
        terminals, rules, _ = grammar.compile(["start"], set())
        self._parser = EarleyParser(rules)
        self._patterns = {terminal.name: re.compile(terminal.pattern.to_regexp()) for terminal in terminals}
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
        return frozenset(name for name, pattern in self._patterns.items() if any(map(pattern.fullmatch, keys)))

    def _parse(self, shape: _Shape) -> list[Outline]:
        tree = self._parser.parse(shape)
        return outline(tree) if tree else []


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
