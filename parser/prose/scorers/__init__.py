"""A scorer says how likely each move is. It decides nothing: the policy weighs its scores against the frames."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from parser.prose.analysis import Analysis

Scores = Mapping[str, float]
"""The chance of each move that the scorer knows, in any order. What is missing from 1 is the chance of no move."""


class Scorer(Protocol):
    def score(self, analysis: Analysis) -> Sequence[Scores]:
        """Give the scores of each of `analysis.runs`, in order.

        A scorer sees the whole message, both as text and as clauses. It is asked at most once for a message, only if
        the policy needs it, and from several threads at once. The same analysis must always get the same scores.
        """
