"""Mends slips of the keys."""

import re
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from parser.lexicon import Lexicon
from parser.syntax.en.dictionary import UNKNOWN, Dictionary
from parser.syntax.en.inflection import ENDINGS, parts_of_speech

SHORT_WORD = 3
"""A word this short is one slip from too many others, so only a dropped letter is put back."""
LONG_WORD = 8
"""From this length a word is still plain with two slips in it."""


class Speller:
    def __init__(self, dictionary: Dictionary, lexicon: Lexicon) -> None:
        self._dictionary = dictionary
        self._lexicon = lexicon
        self._words = sorted(filter(str.isalpha, dictionary.known))
        self.corrected = lru_cache(maxsize=20_000)(self._correct)

    def parted(self, word: str) -> tuple[str, str] | None:
        """Give the two words of a missed space, as in `ishoot` or `theguard`: a small word, and one that is known."""
        if not word.isalpha() or UNKNOWN not in self._dictionary.look_up(word).lemmas or self._unswapped(word):
            return None
        cuts = ((word[:at], word[at:]) for at in range(1, min(len(word) - 1, LONG_WORD + 1)))
        return next((pair for pair in cuts if self._are_two_words(*pair)), None)

    def _are_two_words(self, first: str, second: str) -> bool:
        dictionary = self._dictionary
        if first == "i":  # or every i-gadget would be an act
            return any(map(self._lexicon.is_verb, dictionary.bases(second))) and len(second) >= SHORT_WORD
        if first in dictionary.run_on:
            return second in dictionary.run_on or self._is_known(second)
        return second in dictionary.run_on and len(first) > SHORT_WORD and self._is_known(first)

    def _is_known(self, word: str) -> bool:
        return len(word) >= SHORT_WORD and not self._dictionary.known.isdisjoint(self._dictionary.bases(word))

    def _correct(self, word: str) -> str:
        """Give what was likely meant by a word that no dictionary has, or else the word as it is."""
        if len(word) < SHORT_WORD or not word.isalpha() or UNKNOWN not in self._dictionary.look_up(word).lemmas:
            return word
        if (participle := re.sub("(in|ng|ig)$", "ing", word)) != word and parts_of_speech(participle):
            return participle
        return self._unswapped(word) or self._from_the_lexicon(word) or word

    def _unswapped(self, word: str) -> str | None:
        """Two swapped letters are the surest slip, so they are mended into any word at all."""
        swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1))
        words = (swap for swap in swaps if parts_of_speech(swap) or self._dictionary.is_small(swap))
        return next(words, None) if len(word) > SHORT_WORD else None

    def _from_the_lexicon(self, word: str) -> str | None:
        for ending in ("", *filter(word.endswith, ENDINGS)):
            stem = word.removesuffix(ending)
            slips = 1 if len(stem) < LONG_WORD else 2
            near = process.extract(stem, self._words, scorer=OSA.distance, score_cutoff=slips, limit=None)
            if meant := [found for found, _, _ in near if self._may_be_meant(found, stem)]:
                return max(meant, key=lambda found: (len(found), self._lexicon.is_verb(found))) + ending
        return None

    def _may_be_meant(self, meant: str, typed: str) -> bool:
        """A slip seldom falls on the first letter, and a short word with one letter changed is more often a name."""
        if len(typed) < SHORT_WORD or meant[0] != typed[0]:
            return False
        if len(meant) > len(typed) or len(typed) > SHORT_WORD + 1:
            return True
        return len(typed) > SHORT_WORD and self._lexicon.is_verb(meant)
