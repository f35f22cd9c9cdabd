"""The words to look for, each in all of its inflections."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from parser.recall.inflections import Word, english_word, korean_word
from parser.recall.keys import LETTER, SYLLABLE, WORD, keys_of_spelling, searchable
from parser.recall.words import either

MOST_WORDS = 8
_LONGEST_GAP = 8
"""Between the words of a phrase: enough for a particle, or for "of the"."""
_FILLER = re.compile(either(lambda words: words.fillers))
_PARTICLES = rf"{either(lambda words: words.particles)}{{0,3}}(?![{SYLLABLE}])"
_IS_SYLLABLE = re.compile(f"[{SYLLABLE}]")
_IS_HANGUL = re.compile("[가-힣]")
_WORD_START = f"(?<![{SYLLABLE}])"


@dataclass(frozen=True)
class Query:
    """Its methods take a `searchable` text."""

    words: tuple[Word, ...]

    @property
    def keys(self) -> list[list[tuple[str, ...]]]:
        """A matching text has, for every word, all the index keys of one of its spellings."""
        return [[keys_of_spelling(each) for each in (*word.spellings, *word.conjugations)] for word in self.words]

    def matches(self, text: str) -> bool:
        return bool(self.words) and all(pattern.search(text) for pattern in self._patterns)

    def is_phrase_in(self, text: str) -> bool:
        """Whether the words stand together and in order."""
        return bool(self.words and self._phrase.search(text))

    def position_in(self, text: str) -> int:
        found = self._phrase.search(text) or self._patterns[0].search(text)
        return found.start() if found else 0

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        return [re.compile(_pattern(word, self.words[at + 1 :])) for at, word in enumerate(self.words)]

    @cached_property
    def _phrase(self) -> re.Pattern[str]:
        first, *rest = (pattern.pattern for pattern in self._patterns)
        # Atomic, or a text of one syllable over and over would be tried in every way that it can be cut.
        return re.compile(first + "".join(f"(?>.{{0,{_LONGEST_GAP}}}?{each})" for each in rest), re.DOTALL)


def read_query(text: str) -> Query:
    """It may load a dictionary, so it is no work for an event loop."""
    typed = list(dict.fromkeys(WORD.findall(searchable(text))))
    wanted = [word for word in typed if not _FILLER.fullmatch(word)] or typed
    return Query(tuple(map(_inflected, wanted)))


def name_query(name: str) -> Query:
    """A name just as it is spelt, but for a plural or a particle."""
    words = WORD.findall(searchable(name))
    return Query(tuple(Word((word,) if _IS_SYLLABLE.match(word) else (word, f"{word}s")) for word in words))


def _inflected(word: str) -> Word:
    if _IS_HANGUL.match(word):
        return korean_word(word)
    return english_word(word) if word.isascii() and word.isalpha() else Word((word,))


def _pattern(word: Word, later: Sequence[Word]) -> str:
    following = [spelling for each in later[:1] for spelling in each.spellings]
    nouns = (_spelling_pattern(spelling, following) for spelling in word.spellings)
    verbs = (_WORD_START + each + (f"(?![{SYLLABLE}])" if len(each) == 1 else "") for each in word.conjugations)
    return f"(?:{'|'.join((*nouns, *verbs))})"


def _spelling_pattern(spelling: str, following: Sequence[str]) -> str:
    """A spelling is only letters or digits, so nothing in it needs escaping."""
    if not _IS_SYLLABLE.match(spelling):
        same_kind = r"\d" if spelling.isdecimal() else LETTER
        return f"(?<!{same_kind}){spelling}(?!{same_kind})"
    if len(spelling) == 1:  # 문 is in 문을, and 오 in 오반장 if 반장 is wanted too, but neither is in 문제 or 오늘
        return f"{_WORD_START}{spelling}(?={'|'.join((_PARTICLES, *following))})"
    # Korean spacing varies, but with two syllables 가방 would be found in 아버지가 방에.
    return spelling if len(spelling) == 2 else f"{spelling}|{_WORD_START}{' ?'.join(spelling)}"
