"""A text that fitted a rule, for the builders to pick from."""

from collections.abc import Sequence
from dataclasses import dataclass

from lark import Token, Tree

from engine.dice.reading import read_number
from engine.errors import Refused, RuleProblem
from engine.ids import FigureId
from engine.text import folded
from parser.commands.context import CommandContext
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.scanner import Match, Scanner
from parser.commands.words import by_terminal


@dataclass(frozen=True, slots=True)
class Parts:
    tree: Tree[Token]
    _matches: Sequence[Match]
    scanner: Scanner

    @property
    def context(self) -> CommandContext:
        return self.scanner.context

    def all(self, *terminals: str) -> list[Match]:
        """This rule's own words of these terminals, not those of the rules within it."""
        tokens = (child for child in self.tree.children if isinstance(child, Token))
        return [self._matches[int(token)] for token in tokens if token.type in terminals]

    def one(self, *terminals: str) -> Match | None:
        found = self.all(*terminals)
        if len(found) > 1:
            raise self.repeated(found[1])
        return found[0] if found else None

    def has(self, *terminals: str) -> bool:
        return bool(self.all(*terminals))

    def value(self, *terminals: str) -> str | None:
        match = self.one(*terminals)
        return match.value if match else None

    def text(self, *terminals: str) -> str:
        return self.value(*terminals) or ""

    def number(self) -> int | None:
        digits = self.value("NUMBER", "SIGNED", "COUNT")
        return read_number(digits) if digits else None

    def figure(self, *terminals: str) -> FigureId | None:
        value = self.value(*terminals)
        return FigureId(int(value)) if value else None

    def the(self, terminal: str) -> FigureId:
        """A figure that the rule cannot do without."""
        return FigureId(int(self.text(terminal)))

    def rules(self, rule: str) -> list["Parts"]:
        trees = (child for child in self.tree.children if isinstance(child, Tree) and child.data == rule)
        return [Parts(tree, self._matches, self.scanner) for tree in trees]

    def rule(self, rule: str) -> "Parts":
        """The one part by this rule. If there is none, a part with nothing in it."""
        found = self.rules(rule)
        if len(found) > 1:
            raise self.repeated(found[1].words[0])
        return found[0] if found else Parts(Tree(rule, []), self._matches, self.scanner)

    @property
    def words(self) -> list[Match]:
        return [self._matches[int(token)] for token in self.tree.scan_values(lambda _: True)]

    def as_typed(self, first: Match, last: Match) -> str:
        return self.scanner.typed.unquoted(first.start, last.end)

    def repeated(self, match: Match) -> CommandRefused:
        return CommandRefused(CommandProblem.REPEATED, match.start, word=self.as_typed(match, match))

    def name(self) -> str:
        words = self.rule("name").words
        return self.as_typed(words[0], words[-1]) if words else self.text("TITLE", "BEFORE_BRACKET", "TEXT")

    def new_name(self, name: str) -> str:
        """A name for a figure, which must leave "all" its meaning."""
        if folded(name) in (folded(word) for word, _ in by_terminal()["EVERYONE"]):
            raise CommandRefused(CommandProblem.RESERVED_NAME, word=name)
        return name

    def bonus(self) -> int:
        return sum(read_number(match.value) for match in self.all("SIGNED"))

    def figures(self) -> tuple[FigureId, ...]:
        figures = self.rule("figures")
        if not figures.has("EVERYONE"):
            return tuple(dict.fromkeys(FigureId(int(match.value)) for match in figures.all("FIGURE", "ANOTHER")))
        return figures.everyone()

    def everyone(self) -> tuple[FigureId, ...]:
        if not self.context.game.living:
            raise CommandRefused(CommandProblem.NOBODY, self.words[0].start)
        return tuple(character.id for character in self.context.game.living)

    def owner(self) -> FigureId:
        """The character named first, else the sender's."""
        if (named := self.figure("OWNER")) is not None:
            return named
        if self.context.speaker:
            return self.context.speaker.id
        raise CommandRefused(CommandProblem.WHOSE) if self.context.is_gm else Refused(RuleProblem.NO_CHARACTER)
