"""Formatting that is typed out, as `~~this~~` is, joined with what a platform reports."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from parser.text.formatting import Format, Formatted
from parser.text.normalising import narrow, within

_TYPED = {
    Format.CODE: re.compile(r"```(?P<fenced>.+?)```|(?<![\w`])`(?P<inline>[^`\n]+)`", re.DOTALL),
    Format.QUOTE: re.compile(r"^ *>++(?!.?<) ?(?P<line>.*)", re.MULTILINE),  # but >_< is a face
    # Korean draws out the end of a word with tildes: 간다~~ 쏜다~~
    Format.STRUCK: re.compile(
        r"""(?:(?<![^\s(\[*|_"])~~(?=[^\s~])|(?<=[!-}])~~(?=[A-Za-z]))(?P<words>(?:(?!~~|\n\n).)++)~~""", re.DOTALL
    ),
    Format.SPOILER: re.compile(r"\|\|(?P<words>(?:(?!\|\|).)++)\|\|", re.DOTALL),
}


class Run(NamedTuple):
    """A stretch with the same formats throughout."""

    start: int
    end: int
    formats: frozenset[Format]
    is_markup: bool
    """Whether it is only the signs that were typed to give a format."""


class Piece(NamedTuple):
    text: str
    formats: frozenset[Format]
    start: int


def runs(text: str, formatting: Iterable[Formatted] = ()) -> Iterator[Run]:
    """The whole text, in order."""
    edges: dict[int, list[tuple[Format | None, int]]] = {0: [], len(text): []}
    for start, end, kind in (*within(text, formatting), *_typed(narrow(text))):
        edges.setdefault(start, []).append((kind, 1))
        edges.setdefault(end, []).append((kind, -1))
    depths: dict[Format | None, int] = dict.fromkeys((*Format, None), 0)
    for start, end in pairwise(sorted(edges)):
        for kind, step in edges[start]:
            depths[kind] += step
        yield Run(start, end, frozenset(each for each in Format if depths[each]), depths[None] > 0)


def pieces(text: str, formatting: Iterable[Formatted] = (), longest: int | None = None) -> Iterator[Piece]:
    """The text as a reader sees it: without the signs of typed formatting, or the space around it.

    It is cut at `longest` only once its formats are known, so that half a spoiler is still a spoiler.
    """
    first = len(text) - len(text.lstrip())
    last = min(len(text.rstrip()), len(text) if longest is None else longest)
    for start, end, formats, is_markup in runs(text, formatting):
        if not is_markup and (words := text[max(start, first) : min(end, last)]):
            yield Piece(words, formats, max(start, first))


def _typed(text: str) -> Iterator[tuple[int, int, Format | None]]:
    """Each stretch, and then its signs, which have no format."""
    for kind, pattern in _TYPED.items():
        for match in pattern.finditer(text):
            start, end = match.span(match.lastindex or 0)
            yield from ((*match.span(), kind), (match.start(), start, None), (end, match.end(), None))
