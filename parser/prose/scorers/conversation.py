"""How likely each move is, given the conversation.

Three linear models read words: those of the message, of what a GM has narrated, and of a player's earlier remark. A
small network weighs what they say against the facts of `clues`, once for each move.
"""

import math
from collections.abc import Iterator, Sized
from functools import cache, cached_property

import msgspec
import numpy as np
from numpy.typing import NDArray

from parser.grammar_files import GRAMMARS
from parser.prose.scorers import MOVES, Scores, chance_of
from parser.prose.scorers.clues import Clues, Facts
from parser.prose.scorers.linear import LinearModel

MODEL_FILE, ANY_MOVE = "conversation.json", "any"
_USUAL_FEATURES = 50
_TOGETHER = (
    ("assents", "own this"), ("assents", "own asked it"), ("assents", "gm this"), ("goes along", "other this"),
    ("goes along", "other rolled it"), ("class going", "gm this"), ("class follow_up", "own rolled it"),
)  # fmt: skip
"""Inputs that mean much only together, and too seldom for the network to find that out."""


def scale_of(features: Sized) -> float:
    """What each feature counts for. A long speech must not add up to a move by its length alone."""
    return math.sqrt(_USUAL_FEATURES / max(len(features), _USUAL_FEATURES / 2))


class WordModels(msgspec.Struct, frozen=True):
    """Each gives the log odds of every move, and of `ANY_MOVE`."""

    message: LinearModel
    """That the message makes it."""
    narration: LinearModel
    """That it follows a GM's words."""
    topic: LinearModel
    """That it is the one which a player's words are about, if they are about any."""

    def inputs(self, clues: Clues) -> Iterator[Facts]:
        """The network's, for each of `MOVES`."""
        models = {role: self.narration if role == "gm" else self.topic for role in clues.earlier}
        odds = {role: models[role].log_odds(words, scale_of(words)) for role, words in clues.earlier.items()}
        odds["message"] = self.message.log_odds(clues.message, scale_of(clues.message))
        chances = {role: {move: chance_of(value) for move, value in each.items()} for role, each in odds.items()}
        shared = clues.facts | {f"{role} any": each[ANY_MOVE] for role, each in chances.items()}
        shared["any odds"] = odds["message"][ANY_MOVE] / 4
        total = sum(chances["message"][move] for move in MOVES)
        for move in MOVES:
            own = {f"{role} this": each[move] ** 0.5 for role, each in chances.items()}
            own |= {"odds": odds["message"][move] / 4, "share": chances["message"][move] / total}
            row = shared | own | clues.by_move.get(move, {})
            yield row | {f"{one} with {other}": row.get(one, 0) * row.get(other, 0) for one, other in _TOGETHER}


class Network(msgspec.Struct, frozen=True, dict=True):
    """One hidden layer of rectified units."""

    hidden: dict[str, list[float]]
    """By the name of each input."""
    hidden_bias: list[float]
    output: list[float]
    output_bias: float

    @cached_property
    def _weights(self) -> NDArray[np.float64]:
        return np.array(list(self.hidden.values()))

    def chances(self, rows: list[Facts]) -> list[float]:
        inputs = np.array([[row.get(name, 0) for name in self.hidden] for row in rows])
        log_odds = np.maximum(0, inputs @ self._weights + self.hidden_bias) @ self.output + self.output_bias
        return [chance_of(each) for each in log_odds]


class ConversationModel(msgspec.Struct, frozen=True):
    words: WordModels
    network: Network

    def score(self, clues: Clues) -> Scores:
        """Several moves may fit, so the chances need not add up to 1."""
        return dict(zip(MOVES, self.network.chances(list(self.words.inputs(clues))), strict=True))


@cache
def load_conversation_model(language: str) -> ConversationModel | None:
    """None for a language that is not trained yet."""
    source = GRAMMARS / language / MODEL_FILE
    return msgspec.json.decode(source.read_bytes(), type=ConversationModel) if source.is_file() else None
