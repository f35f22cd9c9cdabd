"""A language's words for narration, from `grammars/<language>/narration.yaml`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

import msgspec

from parser.grammar_files import GRAMMARS, YamlFile

Terminals = frozenset[str]


class _File(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """Wherever words are listed, they are one string with spaces between. An underscore joins those of a phrase.

    A `$class` stands for the words of that class in the lexicon of players' prose.
    """

    numbers: dict[str, int]
    words: dict[str, str]
    enemies: dict[str, str]
    """Nouns for those who are like a stock enemy, by its id."""
    moves: dict[str, str]
    stats: dict[str, str]
    """What GMs call a move or a stat besides the pack's names, by its id."""
    hints: dict[str, str]
    """Words that point to a move where a call names none, by its id."""
    lemmas: dict[str, str] = {}
    """Words that count in any inflection."""
    patterns: dict[str, str] = {}
    """For each terminal, what is found in the text before it is cut into words."""
    spellings: dict[str, str] = {}
    suffix: str = "(?!)"
    stat_suffix: str = "(?!)"
    foe_endings: str = ""


class Words:
    def __init__(self, file: _File) -> None:
        self.numbers = file.numbers
        self.forms = _by_word(file.words)
        self.lemmas = _by_word(file.lemmas)
        self.enemies = _by_word(file.enemies)
        self.hints = _by_word(file.hints)
        self.moves = _spelt(file.moves)
        self.stats = _spelt(file.stats)
        self.patterns = {terminal: re.compile(pattern) for terminal, pattern in file.patterns.items()}
        self.spellings = {typed: meant.split() for typed, meant in file.spellings.items()}
        self.suffix = re.compile(file.suffix)
        self.stat_suffix = re.compile(file.stat_suffix)
        self.foe_endings = tuple(file.foe_endings.split())


def look_up(index: Mapping[str, Terminals], words: Iterable[str]) -> Terminals:
    return frozenset[str]().union(*(index.get(word, ()) for word in words))


def _by_word(lists: Mapping[str, str]) -> dict[str, Terminals]:
    found: dict[str, Terminals] = {}
    for name, words in lists.items():
        for word in words.split():
            found[word] = found.get(word, frozenset()) | {name}
    return found


def _spelt(lists: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    return {key: tuple(word.replace("_", " ") for word in words.split()) for key, words in lists.items()}


@cache
def load_words(language: str) -> Words:
    return Words(YamlFile(GRAMMARS / language / "narration.yaml").convert(_File))
