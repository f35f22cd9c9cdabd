"""A message's words with their entities, counted in characters where Telegram counts UTF-16 code units."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from adapters.platform.views import well_formed
from adapters.telegram import wire
from parser.text.formatting import Format, Formatted

# Entities and the parts of a rich message go by the same names.
_FORMATS = {
    "blockquote": Format.QUOTE,
    "expandable_blockquote": Format.QUOTE,
    "pullquote": Format.QUOTE,
    "strikethrough": Format.STRUCK,
    "spoiler": Format.SPOILER,
    "code": Format.CODE,
    "pre": Format.CODE,
}
_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class EntitySpan(NamedTuple):
    start: int
    end: int
    kind: str
    user: wire.User | None = None


class Post(NamedTuple):
    text: str
    stretches: tuple[EntitySpan, ...] = ()

    @classmethod
    def of(cls, text: str, entities: Iterable[wire.Entity]) -> "Post":
        pairs = [match.start() + earlier for earlier, match in enumerate(_TWO_UNITS.finditer(text))]

        def index(offset: int) -> int:
            return min(max(offset - bisect_left(pairs, offset), 0), len(text))

        found = (
            EntitySpan(index(each.offset), index(each.offset + each.length), each.type, each.user) for each in entities
        )
        return cls(well_formed(text), tuple(found))

    @property
    def formatting(self) -> tuple[Formatted, ...]:
        known = (each for each in self.stretches if each.kind in _FORMATS)
        return tuple(sorted({Formatted(each.start, each.end, _FORMATS[each.kind]) for each in known}))

    def without(self, pattern: str) -> "Post":
        return self._cut([match.span() for match in re.finditer(pattern, self.text)])

    def stripped(self) -> "Post":
        end = len(self.text.rstrip())
        return self._cut([(0, end - len(self.text.strip())), (end, len(self.text))])

    def _cut(self, cuts: list[tuple[int, int]]) -> "Post":
        """Take out these parts, which are in order. Each stretch keeps to what is left of its own words."""
        starts, ends = [start for start, _ in cuts], [0, *(end for _, end in cuts)]
        removed = list(accumulate((end - start for start, end in cuts), initial=0))

        def moved(position: int) -> int:
            before = bisect_right(starts, position)
            return max(position, ends[before]) - removed[before]

        text = "".join(self.text[start:end] for start, end in zip(ends, [*starts, len(self.text)], strict=True))
        stretches = (each._replace(start=moved(each.start), end=moved(each.end)) for each in self.stretches)
        return Post(text, tuple(each for each in stretches if each.start < each.end))
