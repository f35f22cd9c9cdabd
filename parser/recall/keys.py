"""What an index knows of a text.

The keys are spellings and need no dictionary, so indexing is cheap and a new dictionary outdates no stored index.
It is the query that is inflected. Stored indexes hold these keys: a change here needs a new format that drops them.
"""

import re
from collections.abc import Iterable
from itertools import pairwise

from parser.text import MASK, Format, Formatted, pieces
from parser.text.normalising import normalise

SYLLABLE = "가-힣\u3040-\u30ff\u4e00-\u9fff"
"""Hangul, kana and Chinese characters, in which no space marks where a word ends."""
LETTER = rf"[^\W\d_{SYLLABLE}]"
WORD = re.compile(rf"[{SYLLABLE}]+|{LETTER}+|\d+")

_UNUSUAL = re.compile("[^\\n -~가-힣]")
_SPELT = re.compile(rf"{LETTER}+|\d+")
_INITIAL = re.compile(rf"(?<![{SYLLABLE}])[{SYLLABLE}]")
_SYLLABLES = re.compile(rf"[{SYLLABLE}][{SYLLABLE} ]+")


def searchable(text: str, formatting: Iterable[Formatted] = ()) -> str:
    """In lower case, and less its spoilers: finding a hidden word would give it away."""
    if formatting or "|" in text or "\uff5c" in text:
        text = "".join(MASK if Format.SPOILER in each.formats else each.text for each in pieces(text, formatting))
    return (normalise(text) if _UNUSUAL.search(text) else text).lower()


def index_keys(text: str) -> set[str]:
    """Of a `searchable` text: its words, and in place of a word of syllables, its first syllable and each pair."""
    pairs = (first + second for run in _SYLLABLES.findall(text) for first, second in pairwise(run.replace(" ", "")))
    return {*_SPELT.findall(text), *_INITIAL.findall(text), *pairs}


def keys_of_spelling(spelling: str) -> tuple[str, ...]:
    """The keys that every text with this spelling of one word has."""
    if len(spelling) == 1 or _SPELT.match(spelling):
        return (spelling,)
    return tuple(first + second for first, second in pairwise(spelling))
