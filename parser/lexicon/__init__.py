"""A language's words as data: `grammars/<language>/lexicon/*.yaml`, merged in the order of their names.

Wherever words are listed, they are one string with spaces between. Each is a lemma, a `$class`, or a kind of mark
such as `@npc`. A class may hold other classes.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from importlib.resources import files

import msgspec
import yaml

from parser.reading import Reason

NOTHING = "-"
"""In a frame's role: the clause has no word in that role."""
ANY = "*"
"""In a frame's role: any word."""


class Role(StrEnum):
    """A grammar rule with one of these names gives that role to the words under it."""

    ACTOR = "actor"
    VERB = "verb"
    OBJECT = "object"
    INSTRUMENT = "instrument"
    GOAL = "goal"


class ModifierWords(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """Patterns for the words in and around a typed modifier."""

    advantage: str
    disadvantage: str
    on_damage: str
    """After one, what puts it on the damage and not on the roll."""
    unit: str
    """After a signed number, what shows it to be a measure."""
    not_a_label: str
    """Anywhere in the words after one, what shows them to be the declaration going on."""
    lead_in: str = "(?!)"
    granted: str = "(?!)"
    """Before and after one, what shows it to be game talk."""
    particle: str = "(?!)"
    label_opening: str = "(?!)"
    not_an_edge: str = "(?!)"


class LanguageSettings(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    signs: str
    """A pattern. The language with the most matches in a sentence reads it."""
    paraphrase: float
    """How likely the model must find its three best moves, together, before it turns silence into a question."""
    button: float
    """How likely the model must find a move before it adds a button to a question."""
    second_opinion: float
    """How likely the model must find a frame's move for it to roll unasked, where nothing else shows play."""
    modifiers: ModifierWords
    paraphrase_in_fiction: float = 1
    """The same as `paraphrase`, for a post with a word of the class `fiction`."""
    benefit_of_doubt: float = 0
    """How likely the model must find any move at all for a frame's question to be worth the GM's time."""
    stat_phrase: str = "(?!)"
    """A pattern that names a stat without a plus sign, with `{stat}` for its spelling."""
    stat_particle: str = "(?!)"
    """A pattern for a particle that may stick to the end of a stat tag."""
    respell: dict[str, str] = {}
    """Patterns for the misspellings of chat, each with what to read in its place. The language applies them."""
    days: dict[str, int] = {}
    """Patterns for a length of time, each with its days. A group in the pattern is how many of them."""
    ordinals: dict[str, int] = {}
    """Patterns that pick one of several `{name}`s, each with its place or a group that gives it. 0 is the last."""


class _FrameEntry(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """A frame as it is written. All that it lists must hold, and the first frame that fits a clause decides it."""

    verb: str
    moves: str = ""
    """Best first. None silences the clause, and `@move` is the move that the clause names."""
    actor: str = ""
    object: str = ""
    instrument: str = ""
    goal: str = ""
    has: str | list[str] = []
    """One word of each list is in the clause, in any role."""
    along: str = ""
    """One of these is in any of the sentence's acting clauses, like the gun in "I draw a gun and attack"."""
    said: str | list[str] = []
    """One word of each list is in the post's quoted speech."""
    near: str | list[str] = []
    """One word of each list is somewhere in the post, other than in speech or as this very verb."""
    unless: str = ""
    """None of these is in the clause."""
    unless_near: str = ""
    when: str = ""
    """One of these verdicts of the grammar holds for the clause. A `quiet_` verdict listed here is overruled."""
    despite: str = ""
    """More `quiet_` verdicts that are overruled, but need not hold."""
    ask: Reason | None = None
    """Why the GM is asked. Without it the first move is rolled."""
    approach: str | None = None
    yields: bool = False
    """Whether it is only a step towards any other sure move in the post, as a lunge is to a stab."""
    stops: bool = False
    """Whether the speaker gives the move up instead of making it."""


class _File(msgspec.Struct, forbid_unknown_fields=True):
    settings: LanguageSettings | None = None
    classes: dict[str, str] = {}
    frames: list[_FrameEntry] = []


@dataclass(frozen=True, slots=True)
class Frame:
    """A frame with its classes spelt out."""

    label: str
    moves: tuple[str, ...]
    roles: Mapping[Role, frozenset[str]]
    has: tuple[frozenset[str], ...] = ()
    along: frozenset[str] = frozenset()
    said: tuple[frozenset[str], ...] = ()
    near: tuple[frozenset[str], ...] = ()
    unless: frozenset[str] = frozenset()
    unless_near: frozenset[str] = frozenset()
    when: frozenset[str] = frozenset()
    despite: frozenset[str] = frozenset()
    ask: Reason | None = None
    approach: str | None = None
    yields: bool = False
    stops: bool = False

    @property
    def word_lists(self) -> tuple[frozenset[str], ...]:
        return (self.unless, self.unless_near, self.along, *self.roles.values(), *self.has, *self.near, *self.said)


@dataclass(slots=True)
class Lexicon:
    """The core reads some classes itself.

    `bare_hands` and `last_target` (him) fill in a candidate. A follow-up has a word of `follow_up` (again) and
    otherwise only `follow_up_filler` and names. Each `hazard_…` holds synonyms for something that gear may cover, and
    has the same name in every language. A `pronoun` is left out of a lesson, and a word of `speaker` says that a story
    is about the speaker. A `given_name` has no meaning of its own.
    """

    settings: LanguageSettings
    classes: dict[str, frozenset[str]]
    frames: list[Frame]
    signs: re.Pattern[str] = field(init=False)
    words: frozenset[str] = field(init=False)
    """Every word that a class or a frame mentions."""
    _classes_by_sense: dict[str, list[str]] = field(init=False, default_factory=dict)
    _frames_by_verb: dict[str, list[int]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self.signs = re.compile(self.settings.signs)
        in_frames = (words for frame in self.frames for words in frame.word_lists)
        self.words = frozenset().union(*self.classes.values(), *in_frames)
        for name, members in self.classes.items():
            for sense in members:
                self._classes_by_sense.setdefault(sense, []).append(f"${name}")
        for position, frame in enumerate(self.frames):
            for verb in frame.roles[Role.VERB]:
                self._frames_by_verb.setdefault(verb, []).append(position)

    def __contains__(self, sense: str) -> bool:
        return sense in self.words

    def is_verb(self, sense: str) -> bool:
        return sense in self._frames_by_verb

    def members(self, name: str) -> frozenset[str]:
        return self.classes.get(name, frozenset())

    def classes_of(self, senses: Iterable[str]) -> tuple[str, ...]:
        """Give the `$classes` that hold any of the senses, for a grammar to use as keys."""
        return tuple(dict.fromkeys(name for sense in senses for name in self._classes_by_sense.get(sense, ())))

    def frames_for(self, verbs: Iterable[str]) -> list[Frame]:
        positions = {position for verb in (*verbs, ANY) for position in self._frames_by_verb.get(verb, ())}
        return [self.frames[position] for position in sorted(positions)]


@cache
def load_lexicon(language: str) -> Lexicon:
    paths = sorted((files("grammars") / language / "lexicon").iterdir(), key=lambda path: path.name)
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # all strings: YAML would make booleans of `on` and `off`
    parts = [msgspec.convert(yaml.load(path.read_text("utf-8"), loader), _File, strict=False) for path in paths]
    written = {name: words for part in parts for name, words in part.classes.items()}

    @cache
    def spell_out(words: str) -> frozenset[str]:
        return frozenset().union(*(spell_out(written[w[1:]]) if w[0] == "$" else {w} for w in words.split()))

    def spell_out_each(lists: str | list[str]) -> tuple[frozenset[str], ...]:
        return tuple(map(spell_out, [lists] if isinstance(lists, str) else lists))

    def build(entry: _FrameEntry) -> Frame:
        parts = {name: getattr(entry, name) for name in (*Role, "has", "along", "said", "near", "when")}
        return Frame(
            label=", ".join(f"{name}: {words}" for name, words in parts.items() if words),
            moves=tuple(entry.moves.split()),
            roles={role: spell_out(parts[role]) for role in Role if parts[role]},
            has=spell_out_each(entry.has),
            along=spell_out(entry.along),
            said=spell_out_each(entry.said),
            near=spell_out_each(entry.near),
            unless=spell_out(entry.unless),
            unless_near=spell_out(entry.unless_near),
            when=frozenset(entry.when.split()),
            despite=frozenset(entry.when.split() + entry.despite.split()),
            ask=entry.ask,
            approach=entry.approach,
            yields=entry.yields,
            stops=entry.stops,
        )

    return Lexicon(
        next(part.settings for part in parts if part.settings),
        {name: spell_out(words) for name, words in written.items()},
        [build(entry) for part in parts for entry in part.frames],
    )
