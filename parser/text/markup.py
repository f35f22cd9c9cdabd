"""Formatting that is typed out, as `~~this~~` is, joined with what a platform reports."""

import re
from collections.abc import Iterable, Iterator
from operator import itemgetter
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


class FormatSpan(NamedTuple):
    """A stretch with the same formats throughout."""

    start: int
    end: int
    formats: frozenset[Format]
    is_markup: bool
    """Whether it is only the signs that were typed to give a format."""


class StyledText(NamedTuple):
    text: str
    formats: frozenset[Format]
    start: int


def runs(text: str, formatting: Iterable[Formatted] = ()) -> Iterator[FormatSpan]:
    """The whole text, in order."""
    return _runs(text, formatting, _TYPED)


def pieces(text: str, formatting: Iterable[Formatted] = (), longest: int | None = None) -> Iterator[StyledText]:
    """The text as others should see it, without the space around it. Typed signs stay text, but for a spoiler's.

    It is cut at `longest` only once its formats are known, so that half a spoiler is still a spoiler.
    """
    first = len(text) - len(text.lstrip())
    last = min(len(text.rstrip()), len(text) if longest is None else longest)
    for start, end, formats, is_markup in _runs(text, formatting, [Format.SPOILER]):
        if start >= last:
            break
        if not is_markup and (words := text[max(start, first) : min(end, last)]):
            yield StyledText(words, formats, max(start, first))


def _runs(text: str, formatting: Iterable[Formatted], typed: Iterable[Format]) -> Iterator[FormatSpan]:
    edges: list[tuple[int, int, Format | None]] = [(len(text), 0, None)]
    for start, end, kind in (*within(text, formatting), *_typed(narrow(text), typed)):
        edges += [(start, 1, kind), (end, -1, kind)]
    edges.sort(key=itemgetter(0))
    depths: dict[Format | None, int] = dict.fromkeys((*Format, None), 0)
    formats, done = frozenset[Format](), 0
    for position, step, kind in edges:
        if position > done:
            yield FormatSpan(done, position, formats, depths[None] > 0)
            done = position
        depths[kind] += step
        if kind:
            formats = formats | {kind} if depths[kind] else formats - {kind}


def _typed(text: str, kinds: Iterable[Format]) -> Iterator[tuple[int, int, Format | None]]:
    """Each stretch, and then its signs, which have no format."""
    for kind in kinds:
        for match in _TYPED[kind].finditer(text):
            start, end = match.span(match.lastindex or 0)
            yield from ((*match.span(), kind), (match.start(), start, None), (end, match.end(), None))
