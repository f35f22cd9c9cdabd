"""Finds spellings in a text by looking them up, so that neither building nor searching slows as they grow."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Generic, TypeVar

from parser.text.normalising import normalise

_Meaning = TypeVar("_Meaning")


def _lowered(text: str) -> str:
    return text.replace("İ", "i").lower().replace("ς", "σ")  # letter for letter, wherever the letter stands


def _is_latin(letter: str) -> bool:
    return letter.isascii() and letter.isalnum()


class SpellingFinder(Generic[_Meaning]):
    """A spelling is found in any case, with or without its spaces. A Latin one must be whole words."""

    def __init__(self, spelt: Iterable[tuple[str, _Meaning]]) -> None:
        """Of two meanings for one spelling, the later holds."""
        self._meanings: dict[str, _Meaning] = {}
        self._gaps: dict[str, frozenset[int]] = {}
        lengths: dict[str, set[int]] = {}
        for spelling, meaning in spelt:
            words = _lowered(normalise(spelling)).split()
            if key := "".join(words):
                self._meanings[key] = meaning
                lengths.setdefault(key[0], set()).add(len(key))
            if len(words) > 1:
                self._gaps[key] = self._gaps.get(key, frozenset()).union(accumulate(map(len, words[:-1])))
        self._lengths = {initial: sorted(each, reverse=True) for initial, each in lengths.items()}

    def __len__(self) -> int:
        return len(self._meanings)

    def find(self, text: str) -> Iterator[tuple[int, int, _Meaning]]:
        """The longest spelling at each place where one begins. They may overlap."""
        text = _lowered(text)
        letters = text.replace(" ", "")
        places = [place for place, letter in enumerate(text) if letter != " "]
        for first, start in enumerate(places):
            lengths = self._lengths.get(letters[first])
            if not lengths or (letters[first].isascii() and _is_latin(text[start - 1 : start])):
                continue
            for length in lengths:
                key = letters[first : first + length]
                if len(key) == length and key in self._meanings:
                    end = places[first + length - 1] + 1
                    runs_on = key[-1].isascii() and _is_latin(text[end : end + 1])
                    if not runs_on and self._is_spaced_as(key, text[start:end]):
                        yield start, end, self._meanings[key]
                        break

    def _is_spaced_as(self, key: str, typed: str) -> bool:
        words = typed.split(" ")
        return all(words) and self._gaps.get(key, frozenset()).issuperset(accumulate(map(len, words[:-1])))
