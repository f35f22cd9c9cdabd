"""Finds where a formula ends in a text, and writes it the way that it is stored."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from lark import Token

from engine import limits
from engine.dice import Formula
from engine.dice.reading import build, prefixes
from engine.dice.writing import write
from engine.errors import require_short

_START = re.compile(r"[-+( ]{0,20}([0-9]|[dᄋ][0-9%f]|[bw고저] ?\[)")
_LABEL_OPENING = re.compile(r" [-/] [0-9]+(?![xucrf])[^\W\d]")


class Found(NamedTuple):
    formula: Formula
    end: int


def read_formula(text: str, start: int = 0, kept: str | None = None) -> Found | None:
    """The longest formula at `start` in a folded text. What follows it is left alone, a dangling sign too.

    Notes are spelt as in `kept`, which is the same text before folding.
    """
    return next(formulas_at(text, start, kept), None)


def formulas_at(text: str, start: int, kept: str | None = None) -> Iterator[Found]:
    """Every formula at `start`, the longest first."""
    if not _START.match(text, start):
        return
    rest = text[start : start + 2 * limits.FORMULA_LENGTH]
    for tokens in reversed(list(takewhile(lambda tokens: not _opens_label(rest, tokens), prefixes(rest)))):
        formula = write(build(tuple(_as_kept(token, kept or text, start) for token in tokens)))
        end = tokens[-1].end_pos or 0
        require_short(max(formula, rest[:end], key=len), limits.FORMULA_LENGTH)
        yield Found(formula, start + end)


def _opens_label(text: str, tokens: tuple[Token, ...]) -> bool:
    """In `2d6 - 3번째` the minus sets off a label, whose first word happens to begin with a digit."""
    if len(tokens) < 3 or tokens[-2] not in ("-", "/"):
        return False
    mark, last = tokens[-2:]
    return last.type == "NUMBER" and bool(_LABEL_OPENING.match(text, (mark.start_pos or 1) - 1))


def _as_kept(token: Token, kept: str, start: int) -> Token:
    at = start + (token.start_pos or 0)
    return token.update(value=kept[at : at + len(token)]) if token.type == "NOTE" else token
