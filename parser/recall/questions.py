"""Questions to the table's memory, such as "who was Old Pak again?"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from parser.recall.words import either, every
from parser.text import Formatted, segment
from parser.text.conventions import in_any_language

_LONGEST = 120
_TOPIC = r"(?P<topic>\w[\w.'’-]*?(?: \w[\w.'’-]*?){0,4}?)"
_FORGETTING = either(lambda words: words.forgetting)
_OUT_OF_CHARACTER = in_any_language(lambda language: language.out_of_character)
_OPENING = re.compile(
    rf"[\s(\[/]*(?:{_OUT_OF_CHARACTER}\s*)?(?:(?:{either(lambda words: words.openers)}|{_FORGETTING})[\s,.!…:—-]+)*",
    re.IGNORECASE,
)
_CLOSING = rf"(?:[\s,.?!…~;)\]]|{either(lambda words: words.closers)})*+"
_CUE = re.compile(either(lambda words: words.cues), re.IGNORECASE)
_FORGOTTEN = re.compile(_FORGETTING, re.IGNORECASE)
_PRONOUN = re.compile(rf"(?<!\w){either(lambda words: words.pronouns)}(?!\w)", re.IGNORECASE)
_FILLERS_ALONE = re.compile(rf"(?:{either(lambda words: words.fillers)}(?:\W+|$))+", re.IGNORECASE)


def _compiled(patterns: list[str]) -> list[re.Pattern[str]]:
    return [re.compile(f"(?:{each.replace('{topic}', _TOPIC)}){_CLOSING}", re.IGNORECASE) for each in patterns]


_REMINDERS = _compiled(every(lambda words: words.reminders))
_QUESTIONS = _compiled(every(lambda words: words.questions))


class RecallQuestion(NamedTuple):
    topic: str
    is_reminder: bool
    """Whether its words show that the asker once knew. Otherwise it may be for the GM, about something new."""


def read_question(text: str, formatting: Iterable[Formatted] = ()) -> RecallQuestion | None:
    """The whole message must be the question, so one in quotation marks, or beside an act, is none."""
    if len(text) > _LONGEST or not _CUE.search(text):
        return None
    segments = segment(text, formatting)
    words = " ".join(segments.own.split())
    opening = _OPENING.match(words)
    if segments.spoilers or opening is None:
        return None
    for pattern in (*_REMINDERS, *_QUESTIONS):
        if found := pattern.fullmatch(words, opening.end()):
            if _PRONOUN.search(found["topic"]) or _FILLERS_ALONE.fullmatch(found["topic"]):
                return None
            return RecallQuestion(found["topic"], pattern in _REMINDERS or bool(_FORGOTTEN.search(opening[0])))
    return None
