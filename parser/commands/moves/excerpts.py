"""A stretch of a written move, and the rules of `moves.lark` that fit at a place in it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from parser.commands.context import CommandContext
from parser.commands.grammar import Grammar, Punctuation, Search
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.parts import Parts
from parser.commands.scanner import Match, Scanner
from parser.commands.typed import Typed, tidy
from parser.commands.words import by_language

HEADINGS = ("tier", "trigger", "result", "examples", "spending")
CLAUSES = ("hold", "forward", "deal", "suffer", "heal", "debility", "ongoing", "xp", "ammo", "clock")
PERKS = ("armor", "bonus", "swap")
TERMS = ("level", "requires", "replaces", "price", "advanced")
_RULES = (*HEADINGS, *CLAUSES, *PERKS, *TERMS, "likewise", "rolling", "pick", "on_move", "on_damage", "figure")

_GRAMMARS = [Grammar(f"{language}/moves.lark", _RULES) for language in by_language()]
_PUNCTUATION = Punctuation(fillers=" ", ending=re.compile(r"(?<!\w)|(?!\w)"), skips_particles=False, greedy=True)
_LINE_BREAK = re.compile(r"\r\n|[\r\n|]")
_WRAPPED_FROM = 40


class Line(NamedTuple):
    number: int
    text: str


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

    def find(self, rules: Iterable[str]) -> Parts | None:
        """The first fit, wherever it starts."""
        return next(filter(None, (self.read(rules, start) for start in self.word_starts())), None)

    def words(self, *terminals: str) -> list[Match]:
        """Those that begin a word, in order."""
        return [word for at in self.word_starts() for each in terminals for word in self.scanner.known(each, at)]

    def endings(self, terminal: str) -> list[Match]:
        """Those that end a word, in order."""
        found = (match for at in range(len(self.kept)) for match in self.scanner.known(terminal, at))
        return [match for match in found if not self.scanner.splits_word(match.end)]

    def word_starts(self) -> list[int]:
        return [at for at, letter in enumerate(self.folded) if letter != " " and not self.scanner.splits_word(at)]


def lines_of(text: str, context: CommandContext, first: int = 1) -> list[Line]:
    """A sentence that a page's margin has broken is put together again."""
    lines: list[Line] = []
    for number, piece in enumerate(_LINE_BREAK.split(text.replace("**", "")), first):
        words, before = tidy(piece).strip(), lines[-1].text if len(lines) > 1 else ""
        is_broken = len(before) >= _WRAPPED_FROM and before[-1] not in ".:!?" and words[:1].islower()
        if is_broken and not Excerpt(words, context).read(HEADINGS, 0):
            lines[-1] = Line(lines[-1].number, f"{before} {words}")
        elif words:
            lines.append(Line(number, words))
    return lines


def end_of(parts: Parts) -> int:
    return parts.words[-1].end


def mistake(line: int, why: str, nearest: str | None = None, **details: str | int) -> CommandRefused:
    return CommandRefused(CommandProblem.IN_MOVE, 0, nearest, line=line, why=why, **details)
