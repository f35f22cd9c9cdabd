"""The unit that the grammar sees, in any language."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib import import_module
from typing import Any, Protocol

from parser.narration.words import Terminals


@dataclass(frozen=True, slots=True, eq=False)
class Token:
    start: int
    end: int
    """Both count in the whole post."""
    lemma: str
    terminals: Terminals
    values: Mapping[str, Any] = field(default_factory=dict)
    """What it stands for as each terminal: the ids of figures, a move's id, a formula."""

    def is_a(self, *terminals: str) -> bool:
        return not self.terminals.isdisjoint(terminals)

    def merged(self, other: "Token") -> "Token":
        """The same stretch of text, with the other's meanings too."""
        return replace(self, terminals=self.terminals | other.terminals, values={**other.values, **self.values})


class Tokeniser(Protocol):
    def tokens(self, text: str, offset: int, marks: Sequence[Token]) -> list[Token]:
        """Cut a stretch that begins at `offset` in its post. The marks lie within it, in order, and stay whole."""

    def singular(self, noun: str) -> str: ...


def apart(tokens: Iterable[Token]) -> list[Token]:
    """Of tokens that overlap, keep the one that begins first and then the longest. Those of one span are merged."""
    kept: list[Token] = []
    for token in sorted(tokens, key=lambda each: (each.start, -each.end)):
        if not kept or token.start >= kept[-1].end:
            kept.append(token)
        elif (token.start, token.end) == (kept[-1].start, kept[-1].end):
            kept[-1] = kept[-1].merged(token)
    return kept


def number(value: int) -> tuple[Terminals, dict[str, Any]]:
    """The terminals and values of a number that is spelt out."""
    return frozenset({"NUMBER", "AMOUNT", "SPELT"}), {"NUMBER": value, "AMOUNT": str(value)}


@cache
def load_tokeniser(language: str) -> Tokeniser:
    tokeniser: Tokeniser = import_module(f"parser.narration.{language}").load()
    return tokeniser
