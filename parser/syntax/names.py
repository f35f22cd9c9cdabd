"""Finds what the vocabulary and the scene explain, before any language sees the text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from parser.caching import cached_by_size
from parser.languages import LANGUAGES
from parser.lexicon import load_lexicon
from parser.syntax.namesakes import Namesake, is_name, namesake_of
from parser.syntax.spellings import SpellingFinder
from parser.syntax.words import Kind, Mark
from parser.text.conventions import in_any_language
from parser.text.normalising import normalise
from parser.vocabulary import MoveTerm, Scene, Vocabulary

_NUMBER = re.compile(r" ?\d+$")
_NAME_SUFFIX = re.compile(in_any_language(lambda language: [language.name_suffix]))
_CHARACTERS = (Kind.SELF, Kind.ALLY)
_SPELLINGS_KEPT = 200_000
_TERSE_WORDS = 2

_Names = tuple[tuple[Kind, str], ...]


def fold(spelling: str) -> str:
    return normalise(spelling).casefold().replace(" ", "")


def _name_parts(names: _Names) -> list[tuple[str, Kind, str]]:
    """Motoko Kusanagi also goes by either word, unless it is short, shared or has a meaning of its own."""
    parts = [(part, kind, name) for kind, name in names if kind in _CHARACTERS for part in name.split()]
    uses = Counter(fold(part) for part, _, _ in parts)

    def is_distinct(word: str) -> bool:
        lexicons = map(load_lexicon, LANGUAGES)
        meaningful = any(word in lexicon and word not in lexicon.members("given_name") for lexicon in lexicons)
        return len(word) > (3 if word.isascii() else 1) and uses[word] == 1 and not meaningful

    return [entry for entry in parts if is_distinct(fold(entry[0]))]


@cached_by_size(_SPELLINGS_KEPT)
def _move_spellings(moves: tuple[MoveTerm, ...]) -> SpellingFinder[str]:
    return SpellingFinder((spelling, move.id) for move in moves for spelling in move.spellings)


@lru_cache(maxsize=128)  # the engine bounds how many names a scene has, and their length
def _name_spellings(names: _Names) -> SpellingFinder[tuple[Kind, str]]:
    """With guard1 in the scene, "guard" is an NPC with no name."""
    spelt: list[tuple[str, Kind, str]] = [(_NUMBER.sub("", name), kind, "") for kind, name in names if kind is Kind.NPC]
    spelt += _name_parts(names)
    spelt += [(name, kind, name) for kind, name in names]
    return SpellingFinder((spelling, (kind, value)) for spelling, kind, value in spelt)


def name_marks(text: str, vocabulary: Vocabulary, scene: Scene) -> list[Mark]:
    """Mark the names of moves, characters, NPCs and gear in a normalised text, in order."""
    gear = [piece.name for piece in scene.gear]
    groups = {Kind.GEAR: gear, Kind.NPC: scene.npcs, Kind.ALLY: scene.allies, Kind.SELF: scene.speaker}
    spellings = _name_spellings(tuple((kind, name) for kind, names in groups.items() for name in names))
    names = [Mark(start, end, *meaning) for start, end, meaning in spellings.find(text)]
    moves = {(mark.start, mark.end): mark for mark in _moves_in(text, vocabulary)}
    plain_moves = moves.keys() - {(name.start, name.end) for name in names}
    move_starts, move_ends = {start for start, _ in plain_moves}, {end for _, end in plain_moves}
    is_terse = len(text.split(maxsplit=_TERSE_WORDS)) <= _TERSE_WORDS

    def is_meant(name: Mark) -> bool:
        namesake = Namesake.MOVE if (name.start, name.end) in moves else namesake_of(fold(text[name.start : name.end]))
        if namesake is None or (namesake is Namesake.VERB and name.kind not in _CHARACTERS):
            return True  # a language keeps the verb in an NPC's name by itself
        if is_name(text, name.start, name.end, namesake):
            return True
        # A line that is two moves' names calls one of them on someone: `협조 사격`, `사격 협조`.
        follows = text[name.start - 1 : name.start] == " " and name.start - 1 in move_ends
        leads = namesake is Namesake.MOVE and name.end + 1 in move_starts
        return is_terse and (follows or leads)

    meant = (_with_suffix(text, name) for name in names if is_meant(name))
    return list(_apart([*meant, *moves.values()]))


def _moves_in(text: str, vocabulary: Vocabulary) -> Iterator[Mark]:
    return (Mark(start, end, Kind.MOVE, move) for start, end, move in _move_spellings(vocabulary.moves).find(text))


def _with_suffix(text: str, name: Mark) -> Mark:
    suffix = _NAME_SUFFIX.match(text, name.end) if name.kind is not Kind.GEAR else None
    return replace(name, end=suffix.end()) if suffix else name


def _apart(marks: Iterable[Mark]) -> Iterator[Mark]:
    """Of marks that overlap, keep the one that begins first, then the longest, then the one listed first."""
    done = 0
    for mark in sorted(marks, key=lambda each: (each.start, -each.end)):
        if mark.start >= done:
            done = mark.end
            yield mark


def count_days(text: str) -> int | None:
    for name in LANGUAGES:
        for pattern, days in load_lexicon(name).settings.days.items():
            if match := re.search(pattern, text):
                return days * int(match[1] if match.lastindex else 1)
    return None
