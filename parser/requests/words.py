"""The words of requests, from each language's `requests.yaml`, and finding them in a text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import msgspec

from parser.grammar_files import GRAMMARS, YamlFile
from parser.languages import LANGUAGES
from parser.syntax.spellings import SpellingFinder

LONGEST_PHRASE = 120
"""No longer text is nothing but a request."""
_NUMBER = re.compile(r"[+-]?(?:[0-9]{0,3}d[0-9]{1,4}(?:[+-][0-9]{1,3})?|[0-9]{1,5})", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(r"(?:[^\w+]|[ㅋㅎㅠㅜ_])*")
_POSSESSIVE = re.compile(r"(?<=\w)['’]s\b")
_APOSTROPHES = str.maketrans("’‘", "''")


class Meaning(NamedTuple):
    kind: str
    value: str = ""


class Found(NamedTuple):
    start: int
    end: int
    meanings: frozenset[Meaning]

    def has(self, *kinds: str) -> bool:
        return any(meaning.kind in kinds for meaning in self.meanings)

    def values(self, kind: str) -> list[str]:
        return sorted(meaning.value for meaning in self.meanings if meaning.kind == kind)


Glossary = SpellingFinder[frozenset[Meaning]]


class _File(msgspec.Struct, forbid_unknown_fields=True):
    """Each list of words is one string, with commas between."""

    words: dict[str, str]
    named: dict[str, dict[str, str]]


@cache
def listed() -> tuple[tuple[str, Meaning], ...]:
    """Every word of every language, with what it stands for."""
    lists: list[tuple[str, Meaning]] = []
    for language in LANGUAGES:
        file = YamlFile(GRAMMARS / language / "requests.yaml").convert(_File)
        lists += [(words, Meaning(kind)) for kind, words in file.words.items()]
        lists += [(words, Meaning(kind, value)) for kind, each in file.named.items() for value, words in each.items()]
    return tuple((word.strip(), meaning) for words, meaning in lists for word in words.split(","))


def glossary(words: Iterable[tuple[str, Meaning]]) -> Glossary:
    meanings: defaultdict[str, set[Meaning]] = defaultdict(set)
    spelt = [(word.translate(_APOSTROPHES), meaning) for word, meaning in words]
    for word, meaning in spelt:
        meanings[word.casefold().replace(" ", "")].add(meaning)
    return SpellingFinder((word, frozenset(meanings[word.casefold().replace(" ", "")])) for word, _ in spelt)


@cache
def glossary_of(*kinds: str) -> Glossary:
    return glossary((word, meaning) for word, meaning in listed() if meaning.kind in kinds)


def _by_start(text: str, glossaries: Sequence[Glossary]) -> dict[int, dict[int, frozenset[Meaning]]]:
    text = text.translate(_APOSTROPHES)
    numbers = ((*match.span(), frozenset({Meaning("number", match[0].lower())})) for match in _NUMBER.finditer(text))
    found: defaultdict[int, dict[int, frozenset[Meaning]]] = defaultdict(dict)
    for start, end, meanings in (*numbers, *(each for words in glossaries for each in words.find(text))):
        found[start][end] = found[start].get(end, frozenset()) | meanings
    return found


def found_in(text: str, *glossaries: Glossary) -> Iterator[Found]:
    """The known words among any others. Of two that overlap, the first and then the longer one stands."""
    done = 0
    for start, by_end in sorted(_by_start(text, glossaries).items()):
        if start >= done:
            done = max(by_end)
            yield Found(start, done, by_end[done])


def made_of(text: str, *glossaries: Glossary) -> list[Found]:
    """The whole text as known words. There are none if it has any other word, so chatter is never a request."""
    if len(text) > LONGEST_PHRASE:
        return []
    by_start = _by_start(text, glossaries)
    rests: dict[int, list[Found]] = {len(text): []}
    for start in reversed(range(len(text))):
        ends = [end for end in by_start.get(start, ()) if end in rests]
        if ends:
            end = min(ends, key=lambda each: (len(rests[each]), -each))
            rests[start] = [Found(start, end, by_start[start][end]), *rests[end]]
        elif start + 1 in rests and _BETWEEN_WORDS.fullmatch(text[start]):
            rests[start] = rests[start + 1]
    return rests.get(0, [])


def without_possessive(text: str, *owners: Glossary) -> str:
    """With spaces over the 's that follows an owner, as in "Ren's HP"."""
    ends = {word.end for word in found_in(text, *owners)}
    return _POSSESSIVE.sub(lambda found: "  " if found.start() in ends else found[0], text)


def any_has(words: Iterable[Found], *kinds: str) -> bool:
    return any(word.has(*kinds) for word in words)


def values_of(words: Iterable[Found], kind: str) -> list[str]:
    """In order, each once."""
    return list(dict.fromkeys(value for word in words for value in word.values(kind)))
