"""A reply before any platform's markup. All its text is plain: a platform escapes every character of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from adapters.ids import AccountId

_SURROGATE = re.compile(r"[\ud800-\udfff]")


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


Line = tuple[Span, ...]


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

    @property
    def text(self) -> str:
        return "\n".join("".join(span.text for span in line) for line in self.lines)

    def pages(self, longest: int) -> list["View"]:
        """Cut the view, between lines where it can, into views of at most `longest` UTF-16 code units."""
        pages: list[list[Line]] = [[]]
        room = longest
        for line in (piece for whole in self.lines for piece in _wrap(whole, longest)):
            size = sum(_units(span.text) for span in line)
            if size > room and pages[-1]:
                pages.append([])
                room = longest
            pages[-1].append(line)
            room -= size + 1
        return [*(View(tuple(page)) for page in pages[:-1]), replace(self, lines=tuple(pages[-1]))]


def well_formed(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no store or server takes."""
    return _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _wrap(line: Line, longest: int) -> Iterator[Line]:
    if sum(_units(span.text) for span in line) <= longest:
        yield line
        return
    step = longest // 2  # no character takes more than two units
    for span in line:
        for start in range(0, len(span.text), step):
            yield (replace(span, text=span.text[start : start + step]),)
