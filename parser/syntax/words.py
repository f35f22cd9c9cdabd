"""The units that every language shares: marks, sentences, words, clauses and noun phrases."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from parser.lexicon import Role


class Kind(StrEnum):
    """What a marked span is. A frame or a class names it by this value."""

    SELF = "@self"
    ALLY = "@ally"
    NPC = "@npc"
    GEAR = "@gear"
    MOVE = "@move"
    SPEECH = "@speech"


@dataclass(frozen=True, slots=True)
class Mark:
    """A span that the scene, the vocabulary or quotation marks explain. The language may overrule it."""

    start: int
    end: int
    kind: Kind
    value: str = ""
    """A name as the scene spells it, or a move's id."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """A stretch of a message with its closing punctuation. Stat tags, dice and quoted words are blanked out."""

    text: str
    marks: tuple[Mark, ...] = ()
    """In order, never overlapping."""
    bracketed: bool = False
    emote: bool = False
    """Whether it stands between asterisks or after `/me`, where the subject goes unsaid."""
    previous: "Sentence | None" = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Word:
    """A token of the grammar."""

    text: str
    keys: tuple[str, ...]
    """What the grammar's terminals are matched against. The first is also what the model sees."""
    lemmas: tuple[str, ...] = ()
    """What the lexicon knows it by, dictionary form first. A function word has none."""
    mark: Mark | None = None

    @property
    def senses(self) -> tuple[str, ...]:
        """All that a frame can call it."""
        return (*self.lemmas, self.mark.kind.value) if self.mark else self.lemmas


@dataclass(frozen=True, slots=True)
class Clause:
    words: tuple[Word, ...]
    """Its own words, without those of the clauses inside it."""
    roles: Mapping[Role, tuple[Word, ...]]
    rules: tuple[str, ...] = ()
    """The grammar's verdicts on it: the names of the `quiet_`, `ask_` and `note_` rules that hold for it."""

    @property
    def silenced_by(self) -> tuple[str, ...]:
        return tuple(rule for rule in self.rules if rule.startswith("quiet_"))


@dataclass(frozen=True, slots=True)
class Phrase:
    """A noun phrase of a clause."""

    nouns: tuple[Word, ...]
    """From the head outwards: leg, guard, second in "the second guard's leg"."""
    marker: str
    """Its preposition or particle. An object has none."""
    is_marked: bool
    """Whether an article or a particle shows that it is a noun phrase, and no adverb."""


def senses_of(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(sense for word in words for sense in word.senses)
