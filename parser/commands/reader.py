"""Reads a message that starts with `/` or `!`."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from parser.commands.context import CommandContext
from parser.commands.diagnosis import diagnose, one_slip_from
from parser.commands.grammar import Grammar, Punctuation, Search
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.nicknames import without_suffixes
from parser.commands.parts import Parts
from parser.commands.scanner import Scanner
from parser.commands.typed import Typed, fold, tidy
from parser.commands.words import Spelling

_Built = TypeVar("_Built")
# Dice may be run on to any name, and other digits to one that is not Latin. `/start2` and `/set_x` are other bots'.
_AFTER_NAME = r"(@[\w.:-]+|(?![\w@/'])(?!-[a-z])|(?=[0-9]*d[0-9]|[0-9]+(#|df)|[bw고저]\[)|(?<![a-z])(?=[0-9a-z]))"
_ANY_COMMAND = re.compile(r"[/!]([^\W\d_]{2,})(?![\w@/])")
_HEAD_LENGTH = 200
_TRAILING_BOT = re.compile(r"@\w{1,60}bot\s*$", re.IGNORECASE)
_PUNCTUATION = Punctuation(fillers=" ,:=→>", ending=re.compile(r"[ ,.!?]*$"), skips_particles=True)


def may_be_command(text: str) -> bool:
    """Whether a text starts with `/` or `!`, in any width."""
    return fold(_opening(text)[:1]) in ("/", "!")


def _opening(text: str) -> str:
    return tidy(text.lstrip()[:_HEAD_LENGTH])


class CommandReader:
    def __init__(self, names: Iterable[Spelling]) -> None:
        """`names` pairs each way to type a command with the command's rule in `commands.lark`."""
        self.names = tuple(names)
        self._rules = {word.replace(" ", ""): rule for word, rule in self.names}
        longest_first = sorted((word for word, _ in self.names), key=len, reverse=True)
        self._head = re.compile(rf"[/!] ?(?P<name>{'|'.join(map(re.escape, longest_first))}){_AFTER_NAME}")
        self._grammar = Grammar("commands/commands.lark", list(dict.fromkeys(self._rules.values())))

    def command_in(self, text: str) -> str | None:
        """The command that a text starts with, or None for chat and other bots' commands."""
        head = self._head.match(fold(_opening(text))) if may_be_command(text) else None
        return self._rules[head["name"].replace(" ", "")] if head else None

    def near_miss(self, text: str) -> str | None:
        """The name that a mistyped command is one slip away from. Any further, and it may be another bot's."""
        typed = _ANY_COMMAND.match(fold(tidy(text.lstrip()[:_HEAD_LENGTH])))
        return one_slip_from(typed[1], self._rules) if typed else None

    def read(
        self, text: str, context: CommandContext, build: Callable[[Parts], _Built], *, names_accounts: bool = False
    ) -> _Built:
        """What `build` makes of a command's arguments. A last `@…bot` is dropped unless the command `names_accounts`.

        Raises `Refused`, which is a `CommandRefused` if the fault lies in how the command was typed.
        """
        try:
            return self._read(text, context, build, names_accounts)
        except CommandRefused:
            # The 이 of 도윤이에게 is passed over only as a last resort, so that free text stays as typed.
            if (plainer := without_suffixes(text, context)) != text:
                with suppress(CommandRefused):
                    return self._read(plainer, context, build, names_accounts)
            raise

    def _read(
        self, text: str, context: CommandContext, build: Callable[[Parts], _Built], names_accounts: bool
    ) -> _Built:
        typed = Typed(text)
        if (head := self._head.match(typed.folded)) is None:
            raise CommandRefused(CommandProblem.NOT_A_COMMAND)
        rule = self._rules[head["name"].replace(" ", "")]
        if not names_accounts:
            typed = Typed(_TRAILING_BOT.sub("", text))
        start, scanner = min(head.end(), len(typed.kept)), Scanner(typed, context, is_command=True)
        search = Search(self._grammar, rule, scanner, _PUNCTUATION, limit=len(typed.kept))
        try:
            if (parts := search.read(start)) is None:
                raise diagnose(search)
            return build(parts)
        except CommandRefused as mistake:
            mistake.command, mistake.position = rule, typed.origin(max(mistake.position, start))
            raise
