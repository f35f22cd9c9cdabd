"""Finding which of many words stand at a position, at a cost that does not grow with how many there are."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from parser.commands.typed import fold, tidy
from parser.commands.words import Spelling

_LATIN = re.compile(r"[a-zà-ɏ]")
_MORE_OF_A_NUMBER = re.compile(r"d?[0-9]")


class Spellings:
    def __init__(self, spellings: Iterable[Spelling]) -> None:
        self._words: defaultdict[str, list[tuple[int, str, str]]] = defaultdict(list)
        """By their letters without spaces: each word's place among all, its letters, and what it stands for."""
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)
        """Those of the keys that begin with each letter."""
        for place, (word, value) in enumerate(spellings):
            letters = _letters(word)
            if key := letters.replace(" ", ""):
                self._words[key].append((place, letters, value))
                self._lengths[key[0]].add(len(key))

    def at(self, text: str, position: int) -> list[tuple[int, str]]:
        """The end and the value of each word at this position of a folded text, in the order that they were given."""
        if not (lengths := self._lengths.get(text[position : position + 1])):
            return []
        ahead = text[position : position + 2 * max(lengths)].replace(" ", "")
        alike = sorted(word for length in lengths for word in self._words.get(ahead[:length], ()))
        found = ((_end(letters, text, position), value) for _, letters, value in alike)
        return list(dict.fromkeys((end, value) for end, value in found if end is not None))


@lru_cache(maxsize=4096)
def _letters(word: str) -> str:
    return fold(tidy(word).rstrip())


def _end(letters: str, text: str, position: int) -> int | None:
    """Where a word ends whose letters are known to come next. Spacing is free, but Latin is not split or run on."""
    for before, letter in zip(" " + letters, letters, strict=False):
        if letter == " ":
            continue
        if text[position] == " ":
            if _LATIN.match(before) and _LATIN.match(letter):
                return None
            position += 1
        position += 1
    if _LATIN.match(letters[-1]):
        return None if _LATIN.match(text, position) else position
    return None if letters[-1].isdigit() and _MORE_OF_A_NUMBER.match(text, position) else position
