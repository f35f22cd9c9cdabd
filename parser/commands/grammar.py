"""Reads a text by one rule of a grammar, with the scanner's matches for words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from lark import Token

from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.parts import Parts
from parser.commands.scanner import Match, Scanner
from parser.grammar_files import GRAMMARS
from parser.lalr import ACCEPT, END, Advance, BacktrackingParser, Prefix

_MOST_WORDS = 80
_MOST_STEPS = 400


class Grammar:
    """A file of `grammars/` whose terminals are the scanner's. It is compiled when it is first used."""

    def __init__(self, file: str, rules: Sequence[str]) -> None:
        self._file = file
        self._rules = rules

    @cached_property
    def parser(self) -> BacktrackingParser:
        source = re.sub(r"//.*", "", (GRAMMARS / self._file).read_text(encoding="utf-8"))
        terminals = " ".join(sorted(set(re.findall(r"\b[A-Z][A-Z_]+\b", source))))
        return BacktrackingParser(f"{source}\n%declare {terminals}\n", self._rules, strict=True)


@dataclass(frozen=True, slots=True)
class Punctuation:
    """What lies between and after the words of a text."""

    fillers: str
    """Signs that are passed over, unless a rule asks for one."""
    ending: re.Pattern[str]
    skips_particles: bool
    greedy: bool = False
    """Whether a rule that could end reads on if it can."""


@dataclass(slots=True)
class Search:
    """One attempt to read a text by one rule. If it fails, it knows how far it got and what it wanted there."""

    grammar: Grammar
    rule: str
    scanner: Scanner
    punctuation: Punctuation
    limit: int
    """Where free text ends."""
    furthest: int = 0
    wanted: set[str] = field(default_factory=set)
    read_any: bool = False
    _steps: int = 0

    def read(self, start: int) -> Parts | None:
        matches = self.grammar.parser.search(self.rule, start, self._advances)
        if matches is None:
            return None
        tokens = (Token(match.terminal, str(place)) for place, match in enumerate(matches))
        return Parts(self.grammar.parser.tree(self.rule, tokens), matches, self.scanner)

    def _advances(self, prefix: Prefix[Match]) -> Iterator[Advance[Match] | None]:
        read, position = prefix.values, prefix.position
        self._steps += 1
        if self._steps > _MOST_STEPS or len(read) > _MOST_WORDS:
            raise CommandRefused(CommandProblem.TOO_INVOLVED, position)
        expected = self.grammar.parser.expected(prefix)
        may_end = END in expected and self.punctuation.ending.match(self.scanner.typed.folded, position)
        if may_end and not self.punctuation.greedy:
            yield ACCEPT
        start = self._past_fillers(position, expected)
        for match in self.scanner.matches(expected, start, self.limit):
            yield Advance([match.terminal], match.end, match)
        if self.punctuation.skips_particles and read and position == read[-1].end:
            yield from (Advance([], end) for end in self._particle_ends(position))
        self._note_failure(start, expected, read_any=bool(read))
        if may_end:
            yield ACCEPT

    def _particle_ends(self, position: int) -> Iterator[int]:
        """Only a particle that ends its word is one."""
        for particle in self.scanner.known("PARTICLE", position):
            following = self.scanner.typed.folded[particle.end : particle.end + 1]
            if not following.isalpha() or following.isascii():
                yield particle.end

    def _past_fillers(self, position: int, expected: tuple[str, ...]) -> int:
        text = self.scanner.typed.folded
        signs = [sign for sign in ("COLON", "COMMA") if sign in expected]
        while position < len(text) and text[position] in self.punctuation.fillers:
            if any(self.scanner.known(sign, position) for sign in signs):
                break
            position += 1
        return position

    def _note_failure(self, position: int, expected: tuple[str, ...], *, read_any: bool) -> None:
        # Half a word that happened to fit says nothing about what was meant.
        if position < self.furthest or (read_any and self.scanner.splits_word(position)):
            return
        if position > self.furthest:
            self.furthest, self.wanted, self.read_any = position, set(), read_any
        self.wanted.update(expected)
