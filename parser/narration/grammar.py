"""Runs `grammars/<language>/narration.lark` over tokens, and gives the phrases of the sentence.

A phrase has the name of its rule. A `joint` ends a clause. A rule named for a reach and a `Mood`, such as
`clause_denial`, puts that mood on whatever is in the reach:

| reach | the mood holds for |
| --- | --- |
| `clause` | its own clause |
| `onward` | that and the rest of the sentence |
| `sentence` | the whole sentence |
| `back` | that and the sentence before |
| `rest` | the sentence and all those after it |

Every token is also the terminal `ANY`. One that is a `FILLER` is passed over.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import lark
from lark.load_grammar import load_grammar

from engine.errors import Refused
from parser.grammar_files import GRAMMARS
from parser.narration.tokens import Token
from parser.narration.words import Terminals
from parser.syntax.earley import EarleyParser

_COMMENT = re.compile("//.*")
_TERMINAL = re.compile(r"\b[A-Z][A-Z_]*\b")
_LONGEST_RUN = 80
"""In tokens. A longer sentence is parsed in parts, so that time grows in step with length."""


@dataclass(frozen=True, slots=True, eq=False)
class Phrase:
    name: str
    tokens: tuple[Token, ...]
    """All that are under it."""
    parts: tuple["Phrase", ...] = ()

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    def all(self, name: str) -> Iterator["Phrase"]:
        """This phrase and those under it that have the name."""
        if self.name == name:
            yield self
        for part in self.parts:
            yield from part.all(name)

    def part(self, name: str) -> "Phrase | None":
        return next(self.all(name), None)

    def has(self, *terminals: str) -> bool:
        return any(token.is_a(*terminals) for token in self.tokens)

    def value(self, *terminals: str, within: str | None = None) -> Any:
        """Of the first token that is one of the terminals, in the whole phrase or in its part of that name."""
        phrase = self.part(within) if within else self
        found = (token for token in (phrase.tokens if phrase else ()) if token.is_a(*terminals))
        return value_of(token, *terminals) if (token := next(found, None)) else None


def value_of(token: Token, *terminals: str) -> Any:
    """Raises `Refused` for a formula that the dice do not take."""
    value = next((token.values[terminal] for terminal in terminals if terminal in token.values), None)
    if isinstance(value, Refused):
        raise value
    return value


class Grammar:
    def __init__(self, language: str) -> None:
        path = GRAMMARS / language / "narration.lark"
        source = _COMMENT.sub("", path.read_text("utf-8"))
        self.terminals = frozenset(_TERMINAL.findall(source))
        declared = f"{source}\n%declare {' '.join(sorted(self.terminals))}\n"
        grammar, _ = load_grammar(declared, str(path), [], True)  # type: ignore[no-untyped-call]
        self._parser = EarleyParser(grammar.compile(["start"], set())[1])
        self._tree = lru_cache(maxsize=2_000)(self._parse)

    def phrases(self, tokens: Sequence[Token]) -> Iterator[Phrase]:
        """In order. A stray token is a phrase with no name."""
        seen = [token for token in tokens if not token.is_a("FILLER")]
        for start in range(0, len(seen), _LONGEST_RUN):
            run = seen[start : start + _LONGEST_RUN]
            tree = self._tree(tuple((token.terminals & self.terminals) | {"ANY"} for token in run))
            yield from (_phrase(child, run) for child in tree.children)

    def _parse(self, shape: tuple[Terminals, ...]) -> lark.Tree[lark.Token]:
        tree = self._parser.parse(shape)
        assert tree, "any row of stray words is a sentence"
        return tree


def _phrase(node: lark.Tree[lark.Token] | lark.Token, run: Sequence[Token]) -> Phrase:
    if isinstance(node, lark.Token):
        return Phrase("", (run[int(node)],))
    parts = [_phrase(child, run) for child in node.children]
    tokens = tuple(token for part in parts for token in part.tokens)
    return Phrase(str(node.data), tokens, tuple(part for part in parts if part.name))


@cache
def load_grammar_of(language: str) -> Grammar:
    return Grammar(language)
