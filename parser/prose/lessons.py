"""Turns a campaign's own words, its lessons and its pack's example phrases, into frames."""

from functools import lru_cache

from parser.prose.language import Role, Sentence, Word
from parser.prose.languages import language_of, load_language
from parser.prose.lexicon import Frame, load_lexicon
from parser.prose.spotting import normalise
from parser.vocabulary import Lesson, Vocabulary

_LONGEST = 200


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


@lru_cache(maxsize=256)
def taught_frames(vocabulary: Vocabulary, language: str) -> tuple[Frame, ...]:
    """Give the frames in the order to try them: lessons before examples, and the longer phrase first."""
    examples = [Lesson(example, move.id) for move in vocabulary.moves for example in move.examples]
    frames: list[Frame] = []
    for source, lessons in (("lesson", reversed(vocabulary.lessons)), ("example", examples)):
        own = (_frame(source, lesson) for lesson in lessons if language_of(lesson.wording) == language)
        frames += sorted((frame for frame in own if frame.has), key=lambda frame: -len(frame.has))
    return tuple(frames)


def _frame(source: str, lesson: Lesson) -> Frame:
    """All of the wording's words must be in the clause, and one of them must be its verb."""
    lemmas = [word.lemmas[0] for word in words_of(lesson.wording)]
    return Frame(
        label=f"{source}: {' '.join(lemmas)}",
        moves=(lesson.move,) if lesson.move else (),
        roles={Role.VERB: frozenset(lemmas)},
        has=tuple(frozenset({lemma}) for lemma in lemmas),
    )
