"""Finds what the vocabulary and the scene explain, before any language sees the text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from parser.prose.language import Kind, Mark
from parser.prose.languages import LANGUAGES
from parser.prose.lexicon import load_lexicon
from parser.vocabulary import MoveTerm, Scene, Vocabulary

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LOOKALIKES = _FULL_WIDTH | str.maketrans({"−": "-", "\u3000": " ", "\xa0": " ", "\t": " "})
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\u200b-\u200f\u2060\ud800-\uf8ff\ufeff]")
_LOOSE_SYLLABLE = re.compile("(?<![ㄱ-ㅣ])[ㄱ-ㅊ][ㅏ-ㅛ]")
_NUMBER = re.compile(r" ?\d+$")


def normalise(text: str) -> str:
    """Like NFKC, which would however turn the letters of `ㅋㅋ` into parts of syllables."""
    text = _LOOSE_SYLLABLE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), _UNPRINTABLE.sub("", text))
    return narrow(unicodedata.normalize("NFC", text))


def narrow(text: str) -> str:
    """Replace full-width and look-alike characters, one for one."""
    return text.translate(_LOOKALIKES)


def fold(spelling: str) -> str:
    return normalise(spelling).casefold().replace(" ", "")


def any_of(spellings: Iterable[str]) -> str:
    """A pattern for the spellings, longest first, with or without their spaces. Latin ones must be whole words."""

    def pattern(spelling: str) -> str:
        body = " ?".join(map(re.escape, spelling.split()))
        before = "(?<![a-z0-9])" if spelling[0].isascii() else ""
        return before + body + ("(?![a-z0-9])" if spelling[-1].isascii() else "")

    usable = sorted(filter(None, (normalise(spelling).strip() for spelling in spellings)), key=len, reverse=True)
    return f"(?:{'|'.join(map(pattern, usable)) or '(?!)'})"


def _name_parts(names: tuple[tuple[Kind, str], ...]) -> list[tuple[str, Kind, str]]:
    """Motoko Kusanagi also goes by either word, unless it is short, shared or has a meaning of its own."""
    parts = [(part, kind, name) for kind, name in names if kind in (Kind.SELF, Kind.ALLY) for part in name.split()]
    uses = Counter(fold(part) for part, _, _ in parts)

    def is_distinct(word: str) -> bool:
        lexicons = map(load_lexicon, LANGUAGES)
        meaningful = any(word in lexicon and word not in lexicon.members("given_name") for lexicon in lexicons)
        return len(word) > (3 if word.isascii() else 1) and uses[word] == 1 and not meaningful

    return [entry for entry in parts if is_distinct(fold(entry[0]))]


class NameSpotter:
    """Marks the names of moves, characters, NPCs and gear. With guard1 in the scene, "guard" is an NPC with no name."""

    def __init__(self, moves: tuple[MoveTerm, ...], names: tuple[tuple[Kind, str], ...]) -> None:
        spelt = [(spelling, Kind.MOVE, move.id) for move in moves for spelling in move.spellings]
        spelt += [(_NUMBER.sub("", name), kind, "") for kind, name in names if kind is Kind.NPC]
        spelt += _name_parts(names)
        spelt += [(name, kind, name) for kind, name in names]
        self._meanings = {fold(spelling): (kind, value) for spelling, kind, value in spelt}
        self._pattern = re.compile(any_of(spelling for spelling, _, _ in spelt), re.IGNORECASE)

    def marks(self, text: str) -> Iterator[Mark]:
        for match in self._pattern.finditer(text):
            if meaning := self._meanings.get(fold(match[0])):
                yield Mark(match.start(), match.end(), *meaning)


def blank(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Put spaces over the spans, which are in order."""
    pieces, done = [], 0
    for start, end in spans:
        pieces += [text[done:start], " " * (end - start)]
        done = end
    return "".join(pieces) + text[done:]


_name_spotter = lru_cache(maxsize=256)(NameSpotter)


def name_spotter(vocabulary: Vocabulary, scene: Scene) -> NameSpotter:
    gear = [piece.name for piece in scene.gear]
    groups = {Kind.GEAR: gear, Kind.NPC: scene.npcs, Kind.ALLY: scene.allies, Kind.SELF: scene.speaker}
    return _name_spotter(vocabulary.moves, tuple((kind, name) for kind, names in groups.items() for name in names))


def count_days(text: str) -> int | None:
    for name in LANGUAGES:
        for pattern, days in load_lexicon(name).settings.days.items():
            if match := re.search(pattern, text):
                return days * int(match[1] if match.lastindex else 1)
    return None
