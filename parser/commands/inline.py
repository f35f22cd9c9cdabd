"""Rolls within a post: `Pocket change: [[1d6]] credits`."""

import re

from engine import limits
from engine.commands import RollDice
from engine.errors import Refused, RuleProblem
from parser.commands.edges import EDGE_WORD
from parser.commands.rolls import PLACE, RollReader
from parser.commands.typed import Typed

# What is inside may have brackets of its own: [[b[2d8]]], [[d6+1[aid]]].
_INLINE = re.compile(r"\[\[(?!\[) ?(?P<inside>(?:[^\[\]]|\[[^\[\]]*\])*+)\]\]")
_OPENS_AS_DICE = re.compile(rf"[-+( ]*([0-9]|[dᄋ][0-9%f]|[bw고저] ?\[)|(x|rep|repeat) ?[0-9]|({EDGE_WORD}) ")
_ANY_DICE = re.compile(r"(?<![a-wyz])[dᄋ]([0-9%]|f\b)|\b[0-9]+b[0-9]+ ?[<>=!]|[0-9]d( ?[-+*/] ?[0-9]|$)")
_COUNTED_DICE = re.compile(r"\b[0-9]+[dᄋ][0-9]+\b")


def inline_rolls(text: str) -> list[RollDice]:
    """One command for each `[[…]]` that has dice in it. A wiki's `[[Section 9]]` is only words.

    Raises `Refused` for the first that looks like dice and cannot be read.
    """
    typed, rolls, count = Typed(text), [], 0
    for found in _INLINE.finditer(typed.folded):
        inside = Typed(typed.kept[found.start("inside") : found.end("inside")])
        if _looks_like_dice(inside):
            rolls.append(RollReader(inside).read(0))
            count += 1 + len(rolls[-1].others)
            if count > limits.ROLLS:
                raise Refused(RuleProblem.TOO_MANY_ROLLS, most=limits.ROLLS)
    return rolls


def _looks_like_dice(inside: Typed) -> bool:
    opens_as_dice = _OPENS_AS_DICE.match(inside.folded) and not PLACE.match(inside.kept)
    return bool((_ANY_DICE if opens_as_dice else _COUNTED_DICE).search(inside.folded))
