"""A reply before any platform's markup. All its text is plain: a platform escapes every character of it."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import groupby

from adapters.ids import AccountId

_SURROGATE = re.compile(r"[\ud800-\udfff]")
_ROW_LENGTH = 40
_ROWS_AT_A_GLANCE = 12


class Style(StrEnum):
    PLAIN = auto()
    STRONG = auto()
    SOFT = auto()
    CODE = auto()
    """Something to type."""
    SPOILER = auto()
    """Hidden until the reader asks to see it."""


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    style: Style = Style.PLAIN
    mention: AccountId | None = None
    """Whom these words should notify. Nothing else in a view may notify anyone."""
    link: str | None = None
    """The address of a message that these words lead to. It is never anything that a user wrote."""
    folded: bool = False
    """Whether its line is tucked away under the nearest line above that is not. Set by `fold`."""


Line = tuple[Span, ...]


def fold(lines: Sequence[Line], shown: int = 1) -> list[Line]:
    """The same lines, with all but the first `shown` tucked away until the reader opens them."""
    tucked = (tuple(replace(span, folded=True) for span in line or (Span(""),)) for line in lines[shown:])
    return [*lines[:shown], *tucked]


def fold_if_long(lines: Sequence[Line], shown: int = 1) -> list[Line]:
    """Fold only what would fill much of a phone's screen."""
    rows = sum(1 + _size(line) // _ROW_LENGTH for line in lines[shown:])
    return fold(lines, shown) if rows > _ROWS_AT_A_GLANCE else list(lines)


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    token: str
    """At most 48 bytes, with no `#`. It comes back in a `Press`."""
    number: int | None = None
    """What to react or reply with. It stays the same when an edit takes other buttons away."""


@dataclass(frozen=True, slots=True)
class File:
    name: str
    media_type: str
    data: bytes


@dataclass(frozen=True, slots=True)
class View:
    lines: tuple[Line, ...]
    buttons: tuple[Button, ...] = ()
    hint: Line = ()
    """How to answer, for a platform that lists the choices as text."""

    @property
    def text(self) -> str:
        return "\n".join("".join(span.text for span in line) for line in self.lines)

    def runs(self) -> list[tuple[bool, list[Line]]]:
        """The lines in runs, each with whether it is folded."""
        runs = groupby(self.lines, lambda line: any(span.folded for span in line))
        return [(is_folded, list(lines)) for is_folded, lines in runs]

    def pages(self, longest: int) -> list["View"]:
        """Cut the view, between lines where it can, into views of at most `longest` UTF-16 code units."""
        pages: list[list[Line]] = [[]]
        space = longest
        for line in (row for whole in self.lines for row in _wrap(whole, longest)):
            size = _size(line)
            if size > space and pages[-1]:
                pages.append([])
                space = longest
            pages[-1].append(line)
            space -= size + 1
        return [*(View(tuple(page)) for page in pages[:-1]), replace(self, lines=tuple(pages[-1]))]


def well_formed(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no store or server takes."""
    return _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _size(line: Line) -> int:
    return sum(_units(span.text) for span in line)


def _wrap(line: Line, longest: int) -> Iterator[Line]:
    """A line that fits no page is broken between words. Only a word that is itself longer than a page is cut."""
    if _size(line) <= longest:
        yield line
        return
    row: list[Span] = []
    space = longest
    for span in line:
        for text in _chunks(span.text, longest):
            if _units(text) > space:
                yield tuple(row)
                row, space = [], longest
            row.append(replace(span, text=text))
            space -= _units(text)
    yield tuple(row)


def _chunks(text: str, longest: int) -> list[str]:
    width = longest if _units(text) == len(text) else longest // 2  # no character takes more than two units
    return textwrap.wrap(
        text, width, expand_tabs=False, replace_whitespace=False, drop_whitespace=False, break_on_hyphens=False
    )
