"""Says how likely a reading is, by logistic regression. `python -m tools.training.train_narration` trains it."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache
from math import exp

import msgspec

from parser.grammar_files import GRAMMARS

MODEL_FILE = GRAMMARS / "narration" / "model.json"
BIAS = "bias"


class Question(StrEnum):
    AMOUNT = auto()
    """Does this amount change a character's hit points?"""
    HEALING = auto()
    """If it does, is it healing?"""
    CALL = auto()
    """Does this sentence call for a roll?"""
    ARRIVAL = auto()
    """Is this noun an enemy who comes on?"""
    PERSON = auto()
    """Is this character one of those meant?"""
    MOVE = auto()
    """Is this the move that is called for?"""


class Scorer(msgspec.Struct, frozen=True):
    weights: dict[Question, dict[str, float]]

    def rate(self, question: Question, features: Iterable[str]) -> float:
        weights = self.weights[question]
        score = weights[BIAS] + sum(weights.get(feature, 0) for feature in sorted(set(features)))
        return 1 / (1 + exp(-max(score, -50)))


@cache
def load_scorer() -> Scorer:
    return msgspec.json.decode(MODEL_FILE.read_bytes(), type=Scorer)
