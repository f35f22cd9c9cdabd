"""A message's words as the parser should have them."""

import re
from enum import auto
from functools import lru_cache
from typing import NamedTuple

from adapters.campaign.model import Campaign
from adapters.platform.events import Message
from engine.errors import Problem, Refused
from parser.commands.typed import Typed
from parser.text import Format, Formatted, own_words, runs
from parser.text.normalising import blank, replaced

_COMMAND_NAME = re.compile(r"\s*[/!] ?\S*")
_WORD = re.compile(r"[A-Za-z]{2}|[^\W\x00-\x7f]")  # numbers and dice are not


class SecrecyProblem(Problem):
    SPOILER_IN_COMMAND = auto()


class Words(NamedTuple):
    text: str
    formatting: tuple[Formatted, ...] = ()


def words_of(message: Message, campaign: Campaign) -> Words:
    """A mention of someone who has a character is that character's name."""
    changes, done = [], 0
    for mention in message.mention_spans:
        player = campaign.player_with(mention.account)
        character = campaign.game.played_by(player.id) if player else None
        if character and done <= mention.start < mention.end <= len(message.text):
            changes.append((mention.start, mention.end, character.name))
            done = mention.end
    return Words(*replaced(message.text, message.formatting, changes))


@lru_cache(maxsize=8)  # the pipeline asks several times of each message
def as_command(words: Words) -> str:
    """With spaces for all before the speaker's first own word, and for what is struck out.

    Further on, code or a quotation is an argument like any other.
    """
    start = len(words.text) - len(own_words(*words).lstrip())
    dropped = (
        (run.start, run.end)
        for run in runs(*words)
        if run.end <= start or Format.STRUCK in run.formats or (run.is_markup and words.text[:2] == "||")
    )
    return blank(words.text, dropped)


def refuse_spoilers(words: Words) -> None:
    """A command's arguments are kept as plain text and shown to every room, so none of its words can be hidden."""
    after_name = _COMMAND_NAME.match(as_command(words))
    start = after_name.end() if after_name else 0
    for run in runs(*words):
        if Format.SPOILER in run.formats and _WORD.search(words.text, max(start, run.start), run.end):
            raise Refused(SecrecyProblem.SPOILER_IN_COMMAND)


def last_argument(words: Words, argument: str) -> Words:
    """The words that a command ends with, and their formatting, which the tidied `argument` has lost."""
    if not words.formatting:
        return Words(argument)
    typed = Typed(as_command(words))
    start = typed.origin(len(typed.kept) - len(argument))
    return Words(*replaced(words.text, words.formatting, [(0, start, "")]))
