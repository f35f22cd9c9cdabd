"""Runs an LALR grammar over the scanner's matches, backing out of dead ends."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from lark import Lark, Token
from lark.lexer import Lexer
from lark.parsers.lalr_interactive_parser import InteractiveParser

from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.parts import Parts
from parser.commands.scanner import Match, Scanner
from parser.commands.words import FOLDER

END = "$END"
_MOST_WORDS = 80
_MOST_STEPS = 400


class _NoLexer(Lexer):
    """The parser is fed by hand."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, _text: object) -> Iterator[Token]:  # type: ignore[override]
        return iter(())


class Grammar:
    def __init__(self, file: str, rules: Sequence[str]) -> None:
        self._file = file
        self._rules = rules
        self.expected = lru_cache(maxsize=4096)(self._expected)

    @cached_property
    def _lark(self) -> Lark:
        source = re.sub(r"//.*", "", (FOLDER / self._file).read_text(encoding="utf-8"))
        terminals = " ".join(sorted(set(re.findall(r"\b[A-Z][A-Z_]+\b", source))))
        return Lark(
            f"{source}\n%declare {terminals}\n", parser="lalr", lexer=_NoLexer, start=list(self._rules), strict=True
        )

    def after(self, rule: str, terminals: Sequence[str]) -> InteractiveParser:
        """The parser, having read these terminals. Each token's text is its place among them."""
        parser = self._lark.parse_interactive("", start=rule)
        for place, terminal in enumerate(terminals):
            parser.feed_token(Token(terminal, str(place)))
        return parser

    def _expected(self, rule: str, terminals: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(self.after(rule, terminals).accepts()))  # type: ignore[no-untyped-call]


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
        matches = self._extend((), start)
        if matches is None:
            return None
        parser = self.grammar.after(self.rule, [match.terminal for match in matches])
        return Parts(parser.feed_token(Token(END, "")), matches, self.scanner)

    def _extend(self, read: tuple[Match, ...], position: int) -> tuple[Match, ...] | None:
        self._steps += 1
        if self._steps > _MOST_STEPS or len(read) > _MOST_WORDS:
            raise CommandRefused(CommandProblem.TOO_INVOLVED, position)
        text = self.scanner.typed.folded
        expected = self.grammar.expected(self.rule, tuple(match.terminal for match in read))
        may_end = END in expected and self.punctuation.ending.match(text, position)
        if may_end and not self.punctuation.greedy:
            return read
        start = self._past_fillers(position, expected)
        for match in self.scanner.matches(expected, start, self.limit):
            if (whole := self._extend((*read, match), match.end)) is not None:
                return whole
        if self.punctuation.skips_particles and read and position == read[-1].end:
            for particle in self.scanner.known("PARTICLE", position):
                ends_word = not text[particle.end : particle.end + 1].isalpha() or text[particle.end].isascii()
                if ends_word and (whole := self._extend(read, particle.end)) is not None:
                    return whole
        self._note_failure(start, expected, read_any=bool(read))
        return read if may_end else None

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
