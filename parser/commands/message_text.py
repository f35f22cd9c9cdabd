"""A message's text as the parser should have it."""

import re
from enum import auto
from functools import lru_cache
from typing import NamedTuple

from engine.errors import Problem, Refused
from parser.commands.typed import Typed
from parser.text import Format, Formatted, own_words, runs
from parser.text.normalising import blank, replaced

_COMMAND_NAME = re.compile(r"\s*[/!] ?\S*")
_WORD = re.compile(r"[A-Za-z]{2}|[^\W\x00-\x7f]")  # numbers and dice are not


class SecrecyProblem(Problem):
    SPOILER_IN_COMMAND = auto()


class MessageText(NamedTuple):
    plain: str
    formatting: tuple[Formatted, ...] = ()


@lru_cache(maxsize=8)  # the table asks several times of each message
def as_command(text: MessageText) -> str:
    """With spaces for all before the speaker's first own word, and for what is struck out.

    Further on, code or a quotation is an argument like any other.
    """
    start = len(text.plain) - len(own_words(*text).lstrip())
    dropped = (
        (run.start, run.end)
        for run in runs(*text)
        if run.end <= start or Format.STRUCK in run.formats or (run.is_markup and text.plain[:2] == "||")
    )
    return blank(text.plain, dropped)


def refuse_spoilers(text: MessageText) -> None:
    """A command's arguments are kept as plain text and shown to every room, so none of its words can be hidden."""
    after_name = _COMMAND_NAME.match(as_command(text))
    start = after_name.end() if after_name else 0
    for run in runs(*text):
        if Format.SPOILER in run.formats and _WORD.search(text.plain, max(start, run.start), run.end):
            raise Refused(SecrecyProblem.SPOILER_IN_COMMAND)


def last_argument(text: MessageText, argument: str) -> MessageText:
    """The words that a command ends with, and their formatting, which the tidied `argument` has lost."""
    if not text.formatting:
        return MessageText(argument)
    typed = Typed(as_command(text))
    start = typed.origin(len(typed.kept) - len(argument))
    return MessageText(*replaced(text.plain, text.formatting, [(0, start, "")]))
