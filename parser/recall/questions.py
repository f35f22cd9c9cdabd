"""Questions to the table's memory, such as "who was Old Pak again?"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from parser.recall.words import either, every
from parser.text import Formatted, segment
from parser.text.conventions import in_any_language

_LONGEST = 120
_SHORTEST_ANSWER, _LONGEST_INVITATION = 5, 50
_TOPIC = r"(?P<topic>\w[\w.'’-]*?(?: \w[\w.'’-]*?){0,4}?)"
_OUT_OF_CHARACTER = in_any_language(lambda language: language.out_of_character)
_OPENERS = rf"(?:{either(lambda words: words.openers)}[\s,.!…:—-]+)*"
_OPENING = re.compile(rf"[\s(\[/]*(?:{_OUT_OF_CHARACTER}\s*)?{_OPENERS}", re.IGNORECASE)
_CLOSING = rf"(?:[\s,.?!…~;)\]]|{either(lambda words: words.closers)})*+"
_CUE = re.compile(either(lambda words: words.cues), re.IGNORECASE)
_FORGOTTEN = re.compile(rf"{either(lambda words: words.forgetting)}[\s,.!…:—-]+{_OPENERS}", re.IGNORECASE)
_INVITATION = re.compile(either(lambda words: words.invitations), re.IGNORECASE)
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
    forgotten = _FORGOTTEN.match(words, opening.end())
    for start in filter(None, (opening, forgotten)):
        for pattern in (*_REMINDERS, *_QUESTIONS):
            if found := pattern.fullmatch(words, start.end()):
                if _PRONOUN.search(found["topic"]) or _FILLERS_ALONE.fullmatch(found["topic"]):
                    return None
                return RecallQuestion(found["topic"], pattern in _REMINDERS or forgotten is not None)
    return None


def may_be_answer(text: str, formatting: Iterable[Formatted] = ()) -> bool:
    """Whether a GM's message tells something. An aside does not, nor a lone question, nor "ask away"."""
    words = segment(text, formatting).in_character.strip()
    is_question = words.endswith("?") and not re.search(r"[.!] ", words)
    is_invitation = len(words) <= _LONGEST_INVITATION and _INVITATION.search(words)
    return len(words) >= _SHORTEST_ANSWER and not (is_question or is_invitation)
