"""Reads what follows `/roll`, or stands in `[[…]]`: one roll or several, each with its count, goal and label."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from msgspec.structs import replace

from engine import limits
from engine.commands import RollDice
from engine.dice import Edge, Formula, Threshold, constant, has_dice, with_edge
from engine.dice.reading import read_number
from engine.dice.tree import Comparator
from engine.errors import Refused, RuleProblem
from parser.commands.edges import EDGE_WORD, edge_at
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.typed import QUOTED, Typed
from parser.commands.words import by_terminal
from parser.dice import Found, read_formula

_REPEAT = re.compile(r"(?P<before>[0-9]+) ?# ?|(?:x|×|rep|repeat) ?(?P<after>[0-9]+) ")
_PLUS = re.compile(r" ?\+ ?")
_COMPARATOR = re.compile(r" ?(<=|>=|=<|=>|<>|!=|==|[<>=≤≥≠]) ?")
_COMPARATORS = {"=<": "<=", "≤": "<=", "=>": ">=", "≥": ">=", "<>": "!=", "≠": "!=", "==": "="}
_DICE_AHEAD = r"(?=([0-9]+ ?# ?|(x|rep|repeat) ?[0-9]+ )?\(*([0-9]*[dᄋ]([0-9%]|f\b)|[0-9]+b[0-9]+ ?[<>=]|[bw고저]\[))"
_NEXT_ROLL = re.compile(rf" ?(?:[,;] ?| (?:(?:and|그리고) )?){_DICE_AHEAD}")
_ROLL_AFTER_LABEL = re.compile(rf" ?[,;] ?{_DICE_AHEAD}")
PLACE = re.compile(r" ?D[0-9]+( ?[가-힣]| [A-Z][a-z])")
"""`D4 구역` and `D4 Wing` are names, and no dice."""
_ENDING = re.compile(r"[ ,;.?]*$")
_LEAD_IN = re.compile(r"[ ,:;→]*")
_LABEL_MARK = re.compile(r"[-+/] (?=\w)")
_ANY_LABEL = re.compile(r"# ?|// ?")

# As a label, each of these would leave a sum that looks right and is not.
_OPERATION_IN_WORDS = "|".join(re.escape(word) for word, _ in by_terminal()["DICE_OPERATION"])
_GLUED = re.compile(r"[a-z0-9!+*/×÷^%)\[\]<>=]|[-.,#(][0-9]|-[a-z]")
_NOTATION = re.compile(
    "|".join(
        [
            r"^[-+*/×÷^%!x(\[ ]*([0-9]*[dᄋ]?[0-9%]|[0-9]+d)[-+*/×÷^%!x.,0-9dᄋ()\[\] ]*$",  # no word at all
            r"^[-+*/×÷^%!<>=()\[\] ]+$|^[-+][^ -]|^[-+] ?[0-9]*d$|^[!)\]<>=≤≥≠]|^[-*/×÷^%x] ?\(* ?[0-9]+(?!\w)",
            r"(?<![a-z0-9])[0-9]+[dᄋ]([0-9%]|f\b)|(?<![a-z0-9-])(?<!^)d[0-9]+(?![a-z0-9])",
            r"\+ ?[0-9]|(?<!\w)[-*×÷^][0-9]|[<>≤≥]=? ?[0-9]|\b[bw고저]\[",
            r"\b([kdp][hl][0-9]*|(k|rr|ro|ra|mi|ma)[0-9]+)\b|^(r|q|p|cs|cf)[<>=]*[0-9]+( |$)",
            rf"\b({_OPERATION_IN_WORDS})\b",
            rf"^({EDGE_WORD})\b|\b({EDGE_WORD})\)?$",
        ]
    )
)

StatReader = Callable[[int], tuple[str, int] | None]
"""Gives the stat that is named at a position, and where its name ends."""


@dataclass(slots=True)
class RollReader:
    typed: Typed
    usual_dice: Formula | None = None
    """What is rolled if only a bonus, a stat or an edge is given."""
    stat_at: StatReader = lambda _: None
    _at: int = 0

    def read(self, start: int) -> RollDice:
        self._at = start
        rolls: list[RollDice] = []
        while not rolls or self._take(_NEXT_ROLL):
            times = self._times()
            if not 1 <= times <= limits.ROLLS - len(rolls):
                raise Refused(RuleProblem.TOO_MANY_ROLLS, most=limits.ROLLS)
            rolls += [self._roll()] * times
        return replace(rolls[0], others=tuple(rolls[1:]))

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.typed.folded, self._at):
            self._at = found.end()
        return found

    def _times(self) -> int:
        repeat = self._take(_REPEAT)
        return read_number(repeat["before"] or repeat["after"]) if repeat else 1

    def _roll(self) -> RollDice:
        start = self._at
        edge = self._edge()
        formula, stat = self._sum()
        edge = edge or self._edge()
        formula += self._bonus()
        goal = self._goal()
        edge = edge or self._edge()
        if self._at == start and not _ENDING.match(self.typed.folded, start):
            raise CommandRefused(CommandProblem.UNKNOWN, start, word=self._word(start), what="dice")
        if edge and goal and goal.comparator in ("<", "<="):  # To roll under a number, the lower die is the better.
            edge = Edge.DISADVANTAGE if edge is Edge.ADVANTAGE else Edge.ADVANTAGE
        return RollDice(with_edge(formula, edge) if edge else formula, self._label(), stat, goal=goal)

    def _formula(self) -> Found | None:
        return read_formula(self.typed.folded, self._at, self.typed.kept)

    def _sum(self) -> tuple[Formula, str | None]:
        """Dice, then a stat, then a bonus. A bonus with no dice before it is added to the usual dice."""
        start, found = self._at, self._formula()
        if found and found.formula[0] not in "+-" and has_dice(found.formula):
            formula, self._at = found.formula, found.end
        elif self.usual_dice:
            formula = self.usual_dice + self._bonus()
        elif found and has_dice(found.formula):
            formula, self._at = found.formula, found.end
        else:
            raise CommandRefused(CommandProblem.UNKNOWN, start, word=self._word(start), what="dice")
        plus = _PLUS.match(self.typed.folded, self._at)
        stat = self.stat_at(plus.end()) if plus else self.stat_at(start) if self._at == start else None
        if stat is None:
            return formula, None
        self._at = stat[1]
        return formula + self._bonus(), stat[0]

    def _bonus(self) -> str:
        found = self._formula()
        if found is None or found.formula[0] not in "+-" or self._opens_label(found):
            return ""
        self._at = found.end
        return found.formula

    def _opens_label(self, bonus: Found) -> bool:
        """As the minus does in `2d6 - 3번째`."""
        text = self.typed.folded
        return text.startswith(" - ", self._at) and text[bonus.end : bonus.end + 1].isalpha()

    def _edge(self) -> Edge | None:
        if (found := edge_at(self.typed.folded, self._at)) is None:
            return None
        edge, self._at = found
        return edge

    def _goal(self) -> Threshold | None:
        start = self._at
        if (sign := self._take(_COMPARATOR)) is None:
            return None
        if (found := self._formula()) is None or has_dice(found.formula):
            raise CommandRefused(CommandProblem.BAD_GOAL, start, word=self.typed.kept[start:].strip())
        self._at = found.end
        return Threshold(cast(Comparator, _COMPARATORS.get(sign[1], sign[1])), constant(found.formula))

    def _label(self) -> str:
        text, kept, after_dice = self.typed.folded, self.typed.kept, self._at
        if self._take(_ENDING) or (_NEXT_ROLL.match(text, after_dice) and not PLACE.match(kept, after_dice)):
            return ""
        if _GLUED.match(text, after_dice):
            raise CommandRefused(CommandProblem.BAD_DICE, after_dice, word=self._word(after_dice))
        self._take(_LEAD_IN)
        quoted = QUOTED.match(text, self._at)
        if self._take(_ANY_LABEL) or (quoted and quoted.end() == len(text)):
            start, self._at = self._at, len(text)
            return self.typed.unquoted(start, len(text))
        following = _ROLL_AFTER_LABEL.search(text, self._at)
        start, self._at = self._at, following.start() if following else len(text)
        if notation := _NOTATION.search(text[start : self._at]):
            at = start + notation.start()
            raise CommandRefused(CommandProblem.BAD_DICE, at, word=kept[at : self._at])
        mark = _LABEL_MARK.match(text, start)
        return kept[mark.end() if mark else start : self._at]

    def _word(self, start: int) -> str:
        return self.typed.kept[start:].lstrip().partition(" ")[0]
