"""Turns a campaign's own words, its lessons and its pack's example phrases, into frames."""

from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from parser.lexicon import Frame, Role, load_lexicon
from parser.syntax.languages import language_of, load_language
from parser.syntax.words import Sentence, Word
from parser.text.normalising import normalise
from parser.vocabulary import Lesson, Vocabulary

_LONGEST = 200
_QUICKLY_READ = 500
"""Phrases of this many characters in all take too little time to be worth reading ahead."""
_MOST_WEIGHT = 500_000
"""In characters. It has room for the largest pack twice over, and for thousands of ordinary ones."""
_WEIGHT_OF_A_PHRASE = 40


class _Phrases(NamedTuple):
    """A campaign's lessons, or its pack's examples. They are cached apart, so a new lesson rereads no pack."""

    source: str
    lessons: tuple[tuple[str, str | None], ...]

    @property
    def length(self) -> int:
        return sum(len(wording) for wording, _ in self.lessons)


class _Taught(NamedTuple):
    frames: dict[str, list[Frame]]
    """By language."""
    weight: int


_cache: LRUCache[_Phrases, _Taught] = LRUCache(_MOST_WEIGHT, lambda taught: taught.weight)
_lock = Lock()


def words_of(phrase: str) -> list[Word]:
    """Give the words that carry a phrase's meaning. Pronouns do not: "tail him" is also "tail the guard"."""
    sentence = Sentence(normalise(phrase)[:_LONGEST])
    language = language_of(sentence.text)
    pronouns = load_lexicon(language).members("pronoun")
    runs = load_language(language).split(sentence)
    return [word for run in runs for word in run if word.text and word.lemmas and word.lemmas[0] not in pronouns]


def read_lesson(wording: str) -> str | None:
    """Give the dictionary form under which a lesson's wording is matched, or None if it has no usable word."""
    return " ".join(word.lemmas[0] for word in words_of(wording)) or None


def taught_frames(vocabulary: Vocabulary, language: str) -> tuple[Frame, ...]:
    """Give the frames in the order to try them: lessons before examples, and the longer phrase first."""
    return tuple(frame for phrases in _phrases(vocabulary) for frame in _read(phrases).frames.get(language, ()))


def needs_study(vocabulary: Vocabulary) -> bool:
    """Say whether the next call of `taught_frames` would be slow."""
    with _lock:
        return any(_cache.get(each) is None and each.length > _QUICKLY_READ for each in _phrases(vocabulary))


def study(vocabulary: Vocabulary) -> None:
    for phrases in _phrases(vocabulary):
        _read(phrases)


def _phrases(vocabulary: Vocabulary) -> list[_Phrases]:
    lessons = tuple((lesson.wording, lesson.move) for lesson in reversed(vocabulary.lessons))
    examples = tuple((example, move.id) for move in vocabulary.moves for example in move.examples)
    return [each for each in (_Phrases("lesson", lessons), _Phrases("example", examples)) if each.lessons]


@cached(_cache, key=lambda phrases: phrases, lock=_lock)
def _read(phrases: _Phrases) -> _Taught:
    frames: dict[str, list[Frame]] = {}
    for wording, move in phrases.lessons:
        if (frame := _frame(phrases.source, Lesson(wording, move))).has:
            frames.setdefault(language_of(wording), []).append(frame)
    for own in frames.values():
        own.sort(key=lambda frame: -len(frame.has))
    return _Taught(frames, phrases.length + _WEIGHT_OF_A_PHRASE * len(phrases.lessons))


def _frame(source: str, lesson: Lesson) -> Frame:
    """All of the wording's words must be in the clause, and one of them must be its verb."""
    lemmas = [word.lemmas[0] for word in words_of(lesson.wording)]
    return Frame(
        label=f"{source}: {' '.join(lemmas)}",
        moves=(lesson.move,) if lesson.move else (),
        roles={Role.VERB: frozenset(lemmas)},
        has=tuple(frozenset({lemma}) for lemma in lemmas),
    )
