"""A scorer says how likely each move is. It decides nothing: the policy weighs its scores against the frames."""

from collections.abc import Mapping, Sequence
from math import exp, log
from typing import Protocol

from parser.prose.analysis import Analysis

MOVES = (
    "melee", "shoot", "defy_danger", "defend", "spout_lore", "discern", "parley", "aid", "interfere", "hack",
    "make_camp", "recover",
)  # fmt: skip
"""Those that the corpus is labelled with. A pack's other moves are left to its examples and the table's lessons."""

Scores = Mapping[str, float]
"""The chance of each move that the scorer knows, in any order. What is missing from 1 is the chance of no move."""


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(-max(-30, min(30, log_odds))))


def log_odds_of(chance: float) -> float:
    return log(max(1e-4, chance) / max(1e-4, 1 - chance))


class Scorer(Protocol):
    def score(self, analysis: Analysis) -> Sequence[Scores]:
        """Give the scores of each of `analysis.runs`, in order.

        A scorer sees the whole message, both as text and as clauses. It is asked at most once for a message, only if
        the policy needs it, and from several threads at once. The same analysis must always get the same scores.
        """
