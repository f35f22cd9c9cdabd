"""Reads a message that starts with `/` or `!`."""

import re

from engine.commands import Command
from parser.commands.context import CommandContext
from parser.commands.diagnosis import diagnose
from parser.commands.grammar import Grammar, Punctuation, Search
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.registry import COMMANDS
from parser.commands.requests import Request
from parser.commands.scanner import Scanner
from parser.commands.typed import Typed, fold, tidy
from parser.commands.words import by_terminal

_NAMES = {word.replace(" ", ""): name for word, name in by_terminal()["COMMAND"]}
_SPELLINGS = sorted((word for word, _ in by_terminal()["COMMAND"]), key=len, reverse=True)
# Dice may be run on to any name, and other digits to one that is not Latin. `/start2` and `/set_x` are other bots'.
_HEAD = re.compile(
    rf"[/!] ?(?P<name>{'|'.join(_SPELLINGS)})"
    r"(@[\w.:-]+|(?![\w@/'])(?!-[a-z])|(?=[0-9]*d[0-9]|[0-9]+(#|df)|[bw고저]\[)|(?<![a-z])(?=[0-9a-z]))"
)
_HEAD_LENGTH = 200
_TRAILING_BOT = re.compile(r"@\w{1,60}bot\s*$", re.IGNORECASE)

_GRAMMAR = Grammar("commands/commands.lark", list(COMMANDS))
_PUNCTUATION = Punctuation(fillers=" ,:=→>", ending=re.compile(r"[ ,.!?]*$"), skips_particles=True)


def command_name(text: str) -> str | None:
    """The English name of the command that a text starts with, or None for chat and other bots' commands."""
    opening = tidy(text.lstrip()[:_HEAD_LENGTH])
    head = _HEAD.match(fold(opening)) if fold(opening[:1]) in "/!" else None
    return _NAMES[head["name"].replace(" ", "")] if head else None


def read_command(text: str, context: CommandContext) -> Command | Request:
    """Raises `Refused`, which is a `CommandRefused` if the fault lies in how the command was typed."""
    typed = Typed(text)
    if (head := _HEAD.match(typed.folded)) is None:
        raise CommandRefused(CommandProblem.NOT_A_COMMAND)
    name = _NAMES[head["name"].replace(" ", "")]
    if name != "gm":
        typed = Typed(_TRAILING_BOT.sub("", text))
    start = min(head.end(), len(typed.kept))
    search = Search(_GRAMMAR, name, Scanner(typed, context, is_command=True), _PUNCTUATION, limit=len(typed.kept))
    try:
        if (parts := search.read(start)) is None:
            raise diagnose(search)
        return COMMANDS[name].build(parts)
    except CommandRefused as mistake:
        mistake.command, mistake.position = name, typed.origin(max(mistake.position, start))
        raise
