"""Dice formulas, and where their faces come from.

`reading` turns notation into the nodes of `tree`, and `writing` turns them back. `checking` holds a tree to the
limits, and `throwing` works it out on the faces of a `source`. `formulas` has what the rules ask of one.
"""

from engine.dice.checking import check
from engine.dice.formulas import Edge, constant, has_dice, terms, with_edge, with_sign
from engine.dice.source import Dice, Die
from engine.dice.tree import Formula, Threshold

__all__ = [
    "Dice",
    "Die",
    "Edge",
    "Formula",
    "Threshold",
    "check",
    "constant",
    "has_dice",
    "terms",
    "with_edge",
    "with_sign"
]  # fmt: skip
