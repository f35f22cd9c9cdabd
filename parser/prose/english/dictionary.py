"""All that an English word or phrase may be, before its position is known."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

import msgspec
import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from parser.prose.lexicon import Lexicon

SKIP = ""
"""The reading of a word that the grammar is not shown."""
ANYTHING = ("REST", "INNER")
"""Tried first, so that where the grammar takes words whatever they are, it takes all that it can."""
UNKNOWN = "@unknown"
SHORTEST_TYPO = 3
"""A shorter word is one slip away from too many others."""
LONG_WORD = 8
"""From this length a word is still plain with two slips in it."""

_LEADING = {"$proxy": "PROXY", "$call": "CALL"}
_TRAILING = {"$shorthand": "THING"}
"""The lexicon's classes that are terminals too, tried before and after a word's readings as a verb."""
_ENDINGS = ("s", "es", "d", "ed", "ing")


class SmallWords(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """`grammars/english/words.yaml`, which explains each field."""

    spellings: dict[str, str]
    fillers: str
    terminals: dict[str, str]
    also_open: str
    pronouns: dict[str, str]
    pauses: str
    turns: dict[str, str]
    verbs: dict[str, str]


@dataclass(frozen=True, slots=True)
class Entry:
    readings: tuple[str, ...]
    """The terminals that it may be, likeliest first."""
    lemmas: tuple[str, ...]
    small: bool = False


class Dictionary:
    def __init__(self, lexicon: Lexicon) -> None:
        # Imported here because it brings numpy and its tables, which a Korean table never needs.
        from lemminflect import getAllLemmas

        source = (files("grammars") / "english" / "words.yaml").read_text("utf-8")
        words = msgspec.convert(yaml.load(source, yaml.BaseLoader), SmallWords)
        self.spellings = {typed: meant.split() for typed, meant in words.spellings.items()}
        self.pronouns = _by_word(words.pronouns)
        self._lexicon = lexicon
        self._parts_of_speech = lru_cache(maxsize=20_000)(getAllLemmas)
        self._terminals = _by_word(words.terminals)
        self._verb_kinds = _by_word(words.verbs)
        self._fillers = frozenset(words.fillers.split())
        self._also_open = frozenset(words.also_open.split())
        self._pauses = frozenset(words.pauses.split())
        self._turns = _by_word(words.turns)
        self._known = frozenset(_senses(lexicon))
        self._spelling_list = sorted(word for word in self._known if word.isalpha())
        self.phrases = frozenset(word for word in (*self._known, *self._terminals, *self._fillers) if "_" in word)
        self.phrase_starts = frozenset(
            phrase[:end] for phrase in self.phrases for end, letter in enumerate(phrase) if letter == "_"
        )
        self.look_up = lru_cache(maxsize=20_000)(self._look_up)

    def _look_up(self, word: str) -> Entry:
        """Give the entry of a lower-case word, or of a phrase with underscores."""
        lemmas = (word,) if word in self._known else ()
        if word in self._fillers:
            return Entry((SKIP,), lemmas, small=True)
        if word not in self._terminals:
            return self._open_entry(word)
        readings = [*ANYTHING, *self._terminals[word]]
        if word in self._also_open:
            also = self._open_entry(word)
            readings, lemmas = [*readings, *also.readings], also.lemmas
        last = SKIP if word in self._pauses else "WORD"
        in_order = sorted(dict.fromkeys((*readings, last)), key=lambda reading: reading in self._turns.get(word, ()))
        return Entry(tuple(in_order), lemmas, small=word not in self._also_open)

    def _open_entry(self, word: str) -> Entry:
        head, _, rest = word.partition("_")
        parts = self._parts_of_speech(head) or self._guess(head)
        if not rest and parts.keys() <= {"ADV", "ADJ"} and "ADV" in parts:
            return Entry((SKIP,), (word,))
        verbs = parts.get("VERB", ()) or tuple(stem for stem in _stems(head) if self._lexicon.is_verb(stem))
        if not verbs and head.endswith("ing") and not parts:
            verbs = (min(_stems(head), key=len),)
        others = [lemma for part, found in parts.items() if part != "VERB" for lemma in found]
        lemmas = self.phrase_lemmas(word) if rest else (*verbs, *others, word)
        if rest:
            is_verb = any(map(self._lexicon.is_verb, lemmas)) or rest in self._terminals
            verbs = (verbs or (head,)) if is_verb else ()
        if rest in self._terminals:  # `run through the fire` is still running, and through
            lemmas = (*lemmas, *verbs, rest)
        classes = self._lexicon.classes_of(lemmas)
        readings = [terminal for name, terminal in _LEADING.items() if name in classes]
        kind = next((self._verb_kinds[lemma][0] for lemma in lemmas[: 1 if rest else None] if lemma in self._verb_kinds), "VERB")
        readings += [f"{_form(head, verb)} {kind}" for verb in verbs]
        if kind != "VERB":
            readings += [f"{_form(head, verb)} VERB" for verb in verbs]
        if not rest and any("SAYS" in self._verb_kinds.get(verb, ()) for verb in verbs):
            readings.append("SAYS")
        readings += [terminal for name, terminal in _TRAILING.items() if name in classes]
        readings = [*ANYTHING, *readings, "NOUN", "WORD", *([SKIP] if "ADV" in parts else [])]
        if not rest and not parts:  # where only a verb can stand, a word that nobody knows is one
            readings.append(f"{_form(word, min(_stems(word), key=len))} VERB")
        tags = [] if rest or parts else [UNKNOWN]
        return Entry(tuple(dict.fromkeys(readings)), tuple(dict.fromkeys((*lemmas, *tags))))

    def phrase_lemmas(self, phrase: str) -> tuple[str, ...]:
        """Either end may be inflected: `takes cover`, `magic missiles`."""
        first, *middle, last = phrase.split("_")
        spelt = ("_".join((start, *middle, end)) for start in self.bases(first) for end in self.bases(last))
        return tuple(lemma for lemma in spelt if lemma in self._known)

    def knows(self, word: str) -> bool:
        """Tell whether the lexicon has anything to say of the word."""
        return word in self._known and word != UNKNOWN

    def bases(self, word: str) -> tuple[str, ...]:
        """Give the word and its dictionary forms."""
        lemmas = [lemma for found in self._parts_of_speech(word).values() for lemma in found]
        return tuple(dict.fromkeys((word, *lemmas, *(stem for stem in _stems(word) if stem in self.phrase_starts))))

    def _guess(self, word: str) -> dict[str, tuple[str, ...]]:
        """Give the parts of speech of a word that lemminflect lacks: the lexicon's own, or a slip of the keys."""
        if stems := tuple(stem for stem in _stems(word) if stem in self._known):
            return {"NOUN": stems}
        if word.endswith("ly"):
            return {"ADV": (word,)}
        return {}

    def _may_be_slip(self, typed: str, meant: str) -> bool:
        """A short word with one letter changed is more likely another word, or a name."""
        if len(typed) > SHORTEST_TYPO + 1 or len(meant) > len(typed) >= SHORTEST_TYPO:
            return True
        return len(typed) > SHORTEST_TYPO and self._lexicon.is_verb(meant)

    def _is_word(self, word: str) -> bool:
        return word in self._terminals or bool(self._parts_of_speech(word))

    def corrected(self, word: str) -> str:
        """Give the lexicon's word that is one slip from this one, if this is no word at all."""
        if len(word) < SHORTEST_TYPO or not word.isalpha() or UNKNOWN not in self.look_up(word).lemmas:
            return word
        if word.endswith("in") and self._parts_of_speech(word + "g"):
            return word + "g"
        swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1))
        if len(word) > SHORTEST_TYPO and (meant := next(filter(self._is_word, swaps), None)):
            return meant
        for ending in ("", *(ending for ending in _ENDINGS if word.endswith(ending))):
            stem = word.removesuffix(ending)
            slack = 1 if len(stem) < LONG_WORD else 2
            near = process.extract(stem, self._spelling_list, scorer=OSA.distance, score_cutoff=slack, limit=None)
            # Swapped letters are the likeliest slip, then a dropped one. A slip seldom falls on the first letter.
            slips = [found for found, _, _ in near if found[0] == stem[0] and self._may_be_slip(stem, found)]
            if slips:
                return max(slips, key=lambda found: (sorted(found) == sorted(stem), len(found), self._lexicon.is_verb(found))) + ending
        return word


def _by_word(lists: dict[str, str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, words in lists.items():
        for word in words.split():
            found.setdefault(word, []).append(name)
    return found


def _senses(lexicon: Lexicon) -> Iterator[str]:
    for members in lexicon.classes.values():
        yield from members
    for frame in lexicon.frames:
        lists = (*frame.roles.values(), *frame.has, *frame.near, *frame.said)
        yield from frame.along.union(frame.unless, frame.unless_near, *lists)


def _stems(word: str) -> Iterator[str]:
    """Give all that the word could be a regular inflection of."""
    yield word
    for ending in _ENDINGS:
        if (stem := word.removesuffix(ending)) != word and len(stem) > 2:
            yield from (stem, stem + "e", stem[:-1]) if ending in ("ed", "ing") else (stem,)


def _form(word: str, verb: str) -> str:
    if word == verb:
        return "BASE"
    if word.endswith("ing"):
        return "ING"
    return "THIRD" if word.endswith("s") else "PAST"
