"""Each language's words for looking things up: `grammars/<language>/recall.yaml`.

All are regular expressions but `endings`, and every key may be left out. Those of all languages apply to every message.
"""

from collections.abc import Callable, Iterable

import msgspec

from parser.grammar_files import GRAMMARS, YamlFile
from parser.languages import LANGUAGES


class RecallWords(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    cues: tuple[str, ...] = ()
    """Every question has one, so a message with none is passed over at once."""
    reminders: tuple[str, ...] = ()
    """Questions that show the asker to have heard of the `{topic}` before."""
    questions: tuple[str, ...] = ()
    """Questions that could as well be about something new."""
    openers: tuple[str, ...] = ()
    forgetting: tuple[str, ...] = ()
    """An opener that makes a reminder of any question."""
    closers: tuple[str, ...] = ()
    pronouns: tuple[str, ...] = ()
    """A topic with one of these words means nothing outside its moment."""
    fillers: tuple[str, ...] = ()
    """Words that are not searched for, unless a query has no others."""
    particles: tuple[str, ...] = ()
    """What may be joined to the end of a noun."""
    endings: tuple[str, ...] = ()
    """What a verb's stem is conjugated with, as the analyser's `form/tag+form/tag`."""
    invitations: tuple[str, ...] = ()
    """In a GM's short message after a roll, these ask for the player's question and do not answer it."""
    keep_reply: tuple[str, ...] = ()
    """A whole reply that keeps the message replied to."""
    note_label: tuple[str, ...] = ()
    """With a colon, it makes a note of the rest of its message."""
    secret: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    number_suffix: tuple[str, ...] = ()


WORDS = {code: YamlFile(GRAMMARS / code / "recall.yaml").convert(RecallWords) for code in LANGUAGES}


def every(key: Callable[[RecallWords], Iterable[str]]) -> list[str]:
    return [pattern for words in WORDS.values() for pattern in key(words)]


def either(key: Callable[[RecallWords], Iterable[str]]) -> str:
    return f"(?:{'|'.join(every(key)) or '(?!)'})"
