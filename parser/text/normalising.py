"""Changes to a text that keep its formatting on the same words."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from parser.text.formatting import Formatted

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LOOKALIKES = _FULL_WIDTH | str.maketrans({"−": "-", "\u3000": " ", "\xa0": " ", "\t": " "})
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\u200b-\u200f\u2060\ud800-\uf8ff\ufeff]")
_LOOSE_SYLLABLE = re.compile("(?<![ㄱ-ㅣ])[ㄱ-ㅊ][ㅏ-ㅛ]")
_PILE = re.compile(r"([^\w\s\x00-\x7f]{60})[^\w\s\x00-\x7f]+")


def normalise(text: str) -> str:
    """Like NFKC, which would however turn the letters of `ㅋㅋ` into parts of syllables."""
    seen = cap_accents(_UNPRINTABLE.sub("", text))
    joined = _LOOSE_SYLLABLE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), seen)
    return narrow(unicodedata.normalize("NFC", joined))


def cap_accents(text: str) -> str:
    """Cut short a pile of accents, since composing one takes time that grows with its square."""
    return _PILE.sub(r"\1", text)


def narrow(text: str) -> str:
    """Replace full-width and look-alike characters, one for one."""
    return text.translate(_LOOKALIKES)


def blank(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Put spaces over the spans, which are in order."""
    pieces, done = [], 0
    for start, end in spans:
        pieces += [text[done:start], " " * (end - start)]
        done = end
    return "".join(pieces) + text[done:]


def within(text: str, formatting: Iterable[Formatted]) -> list[Formatted]:
    """A client may send any offsets at all."""
    clipped = (Formatted(max(start, 0), min(end, len(text)), kind) for start, end, kind in formatting)
    return [each for each in clipped if each.start < each.end]


def normalised(text: str, formatting: Iterable[Formatted]) -> tuple[str, tuple[Formatted, ...]]:
    stretches = within(text, formatting)
    edges = sorted({0, len(text), *(edge for start, end, _ in stretches for edge in (start, end))})
    return replaced(text, stretches, [(start, end, normalise(text[start:end])) for start, end in pairwise(edges)])


def replaced(
    text: str, formatting: Iterable[Formatted], changes: Sequence[tuple[int, int, str]]
) -> tuple[str, tuple[Formatted, ...]]:
    """Put new words for spans, which are in order. A format on part of a span covers all of its new words."""
    starts, ends = [start for start, _, _ in changes], [end for _, end, _ in changes]
    growth = [0, *accumulate(len(words) - (end - start) for start, end, words in changes)]

    def moved(position: int, *, is_end: bool) -> int:
        passed = bisect_right(ends, position)
        if passed < len(changes) and starts[passed] < position:
            return ends[passed] + growth[passed + 1] if is_end else starts[passed] + growth[passed]
        return position + growth[passed]

    pieces, done = [], 0
    for start, end, words in changes:
        pieces += [text[done:start], words]
        done = end
    stretches = (
        Formatted(moved(start, is_end=False), moved(end, is_end=True), kind) for start, end, kind in formatting
    )
    return "".join(pieces) + text[done:], tuple(stretches)
