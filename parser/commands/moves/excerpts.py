"""A stretch of a written move, and the rules of `moves_*.lark` that fit at a place in it."""

import re
from collections.abc import Iterable

from parser.commands.context import CommandContext
from parser.commands.grammar import Grammar, Punctuation, Search
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.parts import Parts
from parser.commands.scanner import Scanner
from parser.commands.typed import Typed
from parser.commands.words import by_language

HEADINGS = ("tier", "trigger", "result", "examples", "spending")
CLAUSES = ("hold", "forward", "deal", "suffer", "heal", "debility", "pick")

_GRAMMARS = [Grammar(f"{language}/moves.lark", [*HEADINGS, "rolling", *CLAUSES]) for language in by_language()]
_PUNCTUATION = Punctuation(fillers=" ", ending=re.compile(r"(?<!\w)|(?!\w)"), skips_particles=False, greedy=True)


class Excerpt:
    def __init__(self, text: str, context: CommandContext) -> None:
        typed = Typed(text)
        self.kept, self.folded = typed.kept, typed.folded
        self.scanner = Scanner(typed, context)

    def read(self, rules: Iterable[str], start: int) -> Parts | None:
        """The longest fit, in any language."""
        searches = (
            Search(grammar, rule, self.scanner, _PUNCTUATION, len(self.kept)) for rule in rules for grammar in _GRAMMARS
        )
        return max(filter(None, (search.read(start) for search in searches)), key=end_of, default=None)

    def word_starts(self) -> list[int]:
        return [at for at, letter in enumerate(self.folded) if letter != " " and not self.scanner.splits_word(at)]


def end_of(parts: Parts) -> int:
    return parts.words[-1].end


def mistake(line: int, why: str, nearest: str | None = None, **details: str | int) -> CommandRefused:
    return CommandRefused(CommandProblem.IN_MOVE, 0, nearest, line=line, why=why, **details)
