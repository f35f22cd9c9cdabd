"""One language's classes and frames, indexed for looking up."""

import re
import traceback
from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable

from parser.grammar_files import GrammarError, Location, path_of
from parser.lexicon.frames import ANY, Frame, Role
from parser.lexicon.settings import LanguageSettings

_CLASS_IN_GRAMMAR = re.compile(r"\$(\w+)")


@dataclass(slots=True)
class Lexicon:
    """Shared code reads some classes by name, so every language defines them, if only as empty.

    `bare_hands` and `last_target` (him) fill in a candidate. A follow-up has a word of `follow_up` (again) and
    otherwise only `follow_up_filler` and names. Each `hazard_…` holds synonyms for something that gear may cover, and
    has the same name in every language. A `pronoun` is left out of a lesson, and a word of `speaker` says that a story
    is about the speaker. A `given_name` has no meaning of its own.
    """

    language: str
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
        """Raises `GrammarError` if the language has no such class."""
        if name not in self.classes:
            raise self.unknown_class(name, _asker_of(name))
        return self.classes[name]

    def check_grammar(self, source: Traversable) -> None:
        """Raise `GrammarError` if a lark file names a `$class` that the language lacks, which would never match."""
        for number, line in enumerate(source.read_text("utf-8").split("\n"), 1):
            for name in _CLASS_IN_GRAMMAR.findall(line.partition("//")[0]):
                if name not in self.classes:
                    raise self.unknown_class(name, Location(path_of(source), number))

    def unknown_class(self, name: str, where: Location) -> GrammarError:
        return GrammarError(where, f"the {self.language} lexicon has no class ${name}")

    def classes_of(self, senses: Iterable[str]) -> tuple[str, ...]:
        """Give the `$classes` that hold any of the senses, for a grammar to use as keys."""
        return tuple(dict.fromkeys(name for sense in senses for name in self._classes_by_sense.get(sense, ())))

    def frames_for(self, verbs: Iterable[str]) -> list[Frame]:
        positions = {position for verb in (*verbs, ANY) for position in self._frames_by_verb.get(verb, ())}
        return [self.frames[position] for position in sorted(positions)]


def _asker_of(name: str) -> Location:
    """Find the line of code that spells out a class's name, past any helpers that only hand it on."""
    callers = traceback.extract_stack()[-3::-1]
    asker = next((caller for caller in callers if f'"{name}"' in (caller.line or "")), callers[0])
    return Location(path_of(asker.filename), asker.lineno or 1)
