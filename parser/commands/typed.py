"""A command's text in two forms of the same length: one to keep, and one to match.

Names and notes are stored from it, so it keeps emoji and full-width letters that `parser.text.normalising` changes.
"""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache

from parser.text.normalising import cap_accents

# Controls, direction marks and other characters that show nothing. Joiners stay, as emoji need them.
_UNSEEN = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
_SPACES = re.compile(r"\s+")
_ALIKE = (
    dict.fromkeys("−–—‐‑‒", "-") | dict.fromkeys("“”„「」『』", '"') | dict.fromkeys("‘’", "'") | {"、": ",", "。": "."}
)
QUOTED = re.compile(r"""(["']) ?(?P<inside>[^ ].{0,300}?) ?\1(?![a-z])""")


def tidy(text: str) -> str:
    """Composed, with single spaces and nothing unseen."""
    seen = cap_accents(_UNSEEN.sub("", text))
    return _SPACES.sub(" ", unicodedata.normalize("NFC", seen)).lstrip()


def fold(text: str) -> str:
    """A tidy text in lower case and half width, with one kind of minus and of quote. Its length stays the same."""
    return text.lower() if text.isascii() else "".join(map(_fold_letter, text))


@lru_cache(maxsize=4096)
def _fold_letter(letter: str) -> str:
    plain = unicodedata.normalize("NFKC", letter).lower()
    return _ALIKE.get(plain, plain) if len(plain) == 1 else letter


class Typed:
    def __init__(self, original: str, kept_as: str | None = None) -> None:
        """`kept_as` is the same text letter for letter, with a mask over any words that must not be repeated."""
        self.original = original
        self.folded = fold(tidy(original).rstrip())
        self.kept = tidy(original if kept_as is None else kept_as).rstrip()

    def unquoted(self, start: int, end: int) -> str:
        quoted = QUOTED.match(self.folded, start, end)
        if quoted and quoted.end() == end:
            start, end = quoted.span("inside")
        return self.kept[start:end]

    def origin(self, position: int) -> int:
        """Where a position in the tidy text lies in the original."""
        ends = range(1, len(self.original) + 1)
        return bisect_right(ends, position, key=lambda end: len(tidy(self.original[:end])))
