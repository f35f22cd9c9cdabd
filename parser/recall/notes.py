"""Asking for a note to be kept, shown or removed. A note's words stay as typed, with their lines and spoilers."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from parser.recall.words import either
from parser.text import Formatted
from parser.text.normalising import narrow, replaced, within

_SECRET = either(lambda words: words.secret)
_REMOVE = either(lambda words: words.remove)
_NUMBER = rf"#?([0-9]{{1,9}}){either(lambda words: words.number_suffix)}?"
_COMMAND = re.compile(rf"[^/!]*[/!] ?[^\W\d]+(?:@\S+)?[\s:,]*(?P<secret>{_SECRET}(?:[\s:,]+|$))?", re.IGNORECASE)
_LABEL = re.compile(
    rf"\s*(?P<secret>{_SECRET} ?)?{either(lambda words: words.note_label)} ?:\s*(?=\w|\|)", re.IGNORECASE
)
_KEEP_REPLY = re.compile(rf"\s*{either(lambda words: words.keep_reply)}[\s.!~]*", re.IGNORECASE)
_SHOW = re.compile(_NUMBER)
_REMOVAL = re.compile(rf"{_REMOVE} {_NUMBER}|{_NUMBER} {_REMOVE}", re.IGNORECASE)


class KeepNote(NamedTuple):
    text: str = ""
    formatting: tuple[Formatted, ...] = ()
    is_secret: bool = False


class ShowNotes(NamedTuple):
    number: int | None = None
    """None for the journal's contents."""


class RemoveNote(NamedTuple):
    number: int


def read_note_command(
    text: str, formatting: Iterable[Formatted] = (), *, has_enclosure: bool = False
) -> KeepNote | ShowNotes | RemoveNote:
    """`has_enclosure` says that the message replies to another or has a file, which is then what is to be kept."""
    note = _after(_COMMAND.match(narrow(text)), text, formatting)
    words = " ".join(narrow(note.text).split())
    if removal := _REMOVAL.fullmatch(words):
        return RemoveNote(int(removal[1] or removal[2]))
    if has_enclosure:
        return note
    if number := _SHOW.fullmatch(words):
        return note if note.is_secret else ShowNotes(int(number[1]))
    return note if words else ShowNotes()


def read_plain_note(text: str, formatting: Iterable[Formatted] = (), *, is_reply: bool = False) -> KeepNote | None:
    """A message such as "Clue: the stamp is a heron", or a reply that says only "note this"."""
    if is_reply and _KEEP_REPLY.fullmatch(text):
        return KeepNote()
    label = _LABEL.match(narrow(text[:100]))
    return _after(label, text, formatting) if label else None


def read_whisper(text: str, formatting: Iterable[Formatted], argument: str) -> KeepNote:
    """The words that a command ends with, with the lines and formatting that its tidied `argument` has lost."""
    last_words = [word.start() for word in re.finditer(r"\S+", text)][-len(argument.split()) :] if argument else []
    return _from(last_words[0] if last_words else len(text), text, formatting)


def read_edited_note(text: str, formatting: Iterable[Formatted] = (), *, addressee: str = "") -> KeepNote:
    """The words of a note whose message has been edited, whichever way it now begins. A whisper has an `addressee`."""
    command = _COMMAND.match(narrow(text)) if narrow(text).lstrip().startswith(("/", "!")) else None
    note = read_plain_note(text, formatting, is_reply=True) or _after(command, text, formatting)
    name = re.match(rf"{re.escape(addressee)}\w*[\s:,]+", note.text, re.IGNORECASE) if addressee else None
    return _after(name, note.text, note.formatting) if name else note


def _after(opening: re.Match[str] | None, text: str, formatting: Iterable[Formatted]) -> KeepNote:
    note = _from(opening.end() if opening else 0, text, formatting)
    return note._replace(is_secret=bool(opening and opening.groupdict().get("secret")))


def _from(start: int, text: str, formatting: Iterable[Formatted]) -> KeepNote:
    words, moved = replaced(text, within(text, formatting), [(0, start, "")])
    return KeepNote(words.rstrip(), tuple(within(words.rstrip(), moved)))
