"""All that an English word or phrase may be, before its position is known."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import msgspec

from parser.grammar_files import GRAMMARS, YamlFile
from parser.lexicon import Lexicon
from parser.syntax.en.inflection import form_of, parts_of_speech, stems

SKIP = ""
"""The reading of a word that the grammar is not shown."""
ANYTHING = ("REST", "INNER")
"""Tried first, so that where the grammar takes words whatever they are, it takes all that it can."""
UNKNOWN = "@unknown"
"""The lemma of a word that neither lemminflect nor the lexicon has."""


class _WordsFile(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """`grammars/en/words.yaml`, which explains each field."""

    spellings: dict[str, str]
    run_on: str
    fillers: str
    terminals: dict[str, str]
    also_open: str
    pronouns: dict[str, str]
    pauses: str
    turns: dict[str, str]
    verbs: dict[str, str]
    says: str
    looking_back: str
    table_talk: str
    scenic: str


@dataclass(frozen=True, slots=True)
class Lexeme:
    readings: tuple[str, ...]
    """The terminals that it may be, likeliest first."""
    lemmas: tuple[str, ...]


class Dictionary:
    """Words are in lower case, and an underscore joins those of a phrase."""

    def __init__(self, lexicon: Lexicon) -> None:
        words = YamlFile(GRAMMARS / "en" / "words.yaml").convert(_WordsFile)
        self._lexicon = lexicon
        self._terminals = _by_word(words.terminals)
        self._class_terminals = {
            "PROXY": lexicon.members("proxy"),
            "CALL": lexicon.members("call"),
            "THING": lexicon.members("thing"),
        }
        self._verb_kinds = _by_word(words.verbs)
        self._turns = _by_word(words.turns)
        self._fillers = frozenset(words.fillers.split())
        self._also_open = frozenset(words.also_open.split())
        self._pauses = frozenset(words.pauses.split())
        self._says = frozenset(words.says.split())
        self.spellings = {typed: meant.split() for typed, meant in words.spellings.items()}
        self.run_on = frozenset(words.run_on.split())
        self.pronouns = _by_word(words.pronouns)
        self.looking_back = frozenset(words.looking_back.split())
        self.table_talk = frozenset(words.table_talk.split())
        self.scenic = frozenset(words.scenic.split())
        self.known = lexicon.words - {UNKNOWN}
        self.phrase_starts = frozenset(
            phrase[:end]
            for phrase in (*self.known, *self._terminals, *self._fillers)
            for end, letter in enumerate(phrase)
            if letter == "_"
        )
        self.look_up = lru_cache(maxsize=20_000)(self._look_up)

    def is_small(self, word: str) -> bool:
        """Tell whether the word belongs to the grammar alone, and is no verb or noun."""
        return word in self._fillers or (word in self._terminals and word not in self._also_open)

    def is_grammar(self, word: str) -> bool:
        """Tell whether the word has a terminal of its own, whatever else it may be."""
        return word in self._terminals

    def is_phrase(self, words: str) -> bool:
        return words in self._terminals or words in self._fillers or bool(self._phrase_lemmas(words))

    def bases(self, word: str) -> tuple[str, ...]:
        """Give the word, and the dictionary forms under which it may be part of a phrase."""
        lemmas = (lemma for found in parts_of_speech(word).values() for lemma in found)
        return _unique(word, *lemmas, *filter(self.phrase_starts.__contains__, stems(word)))

    def _look_up(self, word: str) -> Lexeme:
        own = Lexeme((), (word,) if word in self.known else ())
        if word in self._fillers:
            return Lexeme((SKIP,), own.lemmas)
        if word not in self._terminals:
            return self._open_lexeme(word)
        if word in self._also_open:
            own = self._open_lexeme(word)
        readings = _unique(*ANYTHING, *self._terminals[word], *own.readings, SKIP if word in self._pauses else "WORD")
        return Lexeme(tuple(sorted(readings, key=self._turns.get(word, []).__contains__)), own.lemmas)

    def _open_lexeme(self, word: str) -> Lexeme:
        return self._phrase_lexeme(word) if "_" in word else self._word_lexeme(word)

    def _word_lexeme(self, word: str) -> Lexeme:
        parts = self._parts(word)
        if "ADV" in parts and parts.keys() <= {"ADV", "ADJ"}:
            return Lexeme((SKIP,), (word,))
        verbs = self._verbs(word)
        lemmas = _unique(*verbs, *(lemma for found in parts.values() for lemma in found), word)
        kind = next((self._verb_kinds[lemma][0] for lemma in lemmas if lemma in self._verb_kinds), "VERB")
        as_verb = [f"{form_of(word, verb)} {each}" for each in (kind, "VERB") for verb in verbs]
        if not self._says.isdisjoint(verbs):
            as_verb.append("SAYS")
        as_adverb = [SKIP] if "ADV" in parts else []
        # Where nothing but a verb can stand, any word is one.
        by_position = [] if verbs else [f"{form_of(word, min(stems(word), key=len))} VERB_BY_POSITION"]
        as_manner = ["MANNER"] if all(verb == word for verb in verbs) else []
        readings = (*self._readings(lemmas, as_verb), *as_manner, *as_adverb, *by_position)
        return Lexeme(readings, lemmas if parts else _unique(*stems(word), UNKNOWN))

    def _phrase_lexeme(self, phrase: str) -> Lexeme:
        head, _, rest = phrase.partition("_")
        lemmas = self._phrase_lemmas(phrase)
        phrasal = rest in self._terminals
        if not phrasal and not any(map(self._lexicon.is_verb, lemmas)):
            return Lexeme(self._readings(lemmas, ()), lemmas)
        verbs = self._verbs(head) or _unique(*(lemma.partition("_")[0] for lemma in lemmas)) or (head,)
        kind = next((self._verb_kinds[lemma][0] for lemma in lemmas if lemma in self._verb_kinds), "VERB")
        as_verb = [f"{form_of(head, verb)} {kind}" for verb in verbs]
        # `run through the fire` is still running, and through.
        return Lexeme(self._readings(lemmas, as_verb), _unique(*lemmas, *verbs, rest) if phrasal else lemmas)

    def _readings(self, lemmas: Sequence[str], as_verb: Sequence[str]) -> tuple[str, ...]:
        """Three of the lexicon's classes are terminals too."""
        proxy, call, thing = (
            [] if members.isdisjoint(lemmas) else [terminal] for terminal, members in self._class_terminals.items()
        )
        return _unique(*ANYTHING, *proxy, *call, *as_verb, *thing, "NOUN", "WORD")

    def _parts(self, word: str) -> Mapping[str, tuple[str, ...]]:
        if found := parts_of_speech(word):
            return found
        if known := tuple(filter(self.known.__contains__, stems(word))):
            return {"NOUN": known}
        return {"ADV": (word,)} if word.endswith("ly") else {}

    def _verbs(self, word: str) -> tuple[str, ...]:
        """Give the verbs that the word may be a form of: lemminflect's, the lexicon's, or a new one by its ending."""
        parts = self._parts(word)
        if verbs := parts.get("VERB") or tuple(filter(self._lexicon.is_verb, stems(word))):
            return verbs
        return (min(stems(word), key=len),) if word.endswith("ing") and not parts else ()

    def _phrase_lemmas(self, phrase: str) -> tuple[str, ...]:
        """Either end may be inflected: `takes cover`, `magic missiles`."""
        first, *middle, last = phrase.split("_")
        spelt = ("_".join((start, *middle, end)) for start in self.bases(first) for end in self.bases(last))
        return tuple(filter(self.known.__contains__, spelt))


def _unique(*words: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(words))


def _by_word(lists: Mapping[str, str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, words in lists.items():
        for word in words.split():
            found.setdefault(word, []).append(name)
    return found
