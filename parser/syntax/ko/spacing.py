"""Puts a space before each span that Kiwi must keep whole.

Kiwi 0.24 reads past the end of an array, and may kill the whole process, when such a span follows a sign and ends
the sentence, as the name does in `공격!유나`, or when it begins inside what Kiwi takes for a number or an address.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise

Span = tuple[int, int, str]
"""A start, an end and the tag that Kiwi is to give."""


class SpacedText:
    def __init__(self, text: str, spans: Sequence[Span]) -> None:
        """The spans are in order and do not overlap."""
        cuts = [start for start, _, _ in spans if start and text[start - 1] != " "]
        self.text = " ".join(text[start:end] for start, end in pairwise([0, *cuts, len(text)]))
        self.spans = [
            (start + bisect_right(cuts, start), end + bisect_left(cuts, end), tag) for start, end, tag in spans
        ]
        self._added = [cut + earlier for earlier, cut in enumerate(cuts)]

    def original(self, offset: int) -> int:
        """Give the place in the text as it was typed."""
        return offset - bisect_left(self._added, offset)
