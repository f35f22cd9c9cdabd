"""The ways to read a formula that stands among the other words of a command or a sentence."""

import re
from collections.abc import Iterator

from engine.dice import has_dice, with_edge
from parser.commands.edges import edge_at
from parser.commands.typed import Typed
from parser.dice import Found, formulas_at

# Ends of a formula that may be something else: a count in `/npc guard d8 x2`, a tag in `3 [ignores armor]`.
_DOUBTFUL_END = re.compile(r"( ?[x×]| \*) ?[0-9]+| ?\[[^\]]*\]")
_OPEN_BRACKETS = re.compile(r"\({1,5}$")


def amounts_at(typed: Typed, position: int, *, is_command: bool) -> list[Found]:
    """The longest formula, and before it a shorter one if the rest could have a meaning of its own."""
    readings = max((_readings(typed, start, is_command) for start in _starts(typed.folded, position)), key=_reach)
    if readings and (edge := edge_at(typed.folded, readings[-1].end)):
        formula = readings[-1].formula
        # After a signed bonus, the edge is that of the roll which the bonus is added to.
        if formula[0] not in "+-" and has_dice(formula):
            readings.append(Found(with_edge(formula, edge[0]), edge[1]))
    return readings


def _starts(text: str, position: int) -> Iterator[int]:
    """A sentence passes over brackets, though they may open the formula: `takes (2d6+1)*2 damage`."""
    yield position
    if opened := _OPEN_BRACKETS.search(text, max(0, position - 5), position):
        yield from (at for at in range(opened.start(), position) if re.search(r"\) ?[-+*/x×÷]", text[at : at + 100]))


def _reach(readings: list[Found]) -> int:
    return readings[-1].end if readings else 0


def _readings(typed: Typed, start: int, is_command: bool) -> list[Found]:
    # Without dice, `12/20` is how someone stands and no division.
    found = (each for each in formulas_at(typed.folded, start, typed.kept) if not _is_fraction(each))
    if (longest := next(found, None)) is None:
        return []
    if shorter := next(found, None):
        rest = typed.folded[shorter.end : longest.end]
        if _DOUBTFUL_END.fullmatch(rest) or (rest == "!" and not is_command):
            return [shorter, longest]
    return [longest]


def _is_fraction(found: Found) -> bool:
    return "/" in found.formula.partition("[")[0] and not has_dice(found.formula)
