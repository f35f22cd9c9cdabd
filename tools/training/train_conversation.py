"""Train a language's model of the conversation: `python -m tools.training.train_conversation ko`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
import typer
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from engine.pack import bundled_pack
from parser.grammar_files import GRAMMARS
from parser.prose import analyse
from parser.prose.evidence import Evidence
from parser.prose.policy.sentences import read_alone
from parser.prose.reader import SHIPPED_SCORER
from parser.prose.scorers import MOVES
from parser.prose.scorers.clues import Clues, Facts, clues_of, plain_features
from parser.prose.scorers.conversation import ANY_MOVE, MODEL_FILE, ConversationModel, Network, WordModels, scale_of
from parser.prose.scorers.linear import LinearModel
from parser.terms import vocabulary_of
from parser.text import segment
from tools.training.player_lines import PlayerLine, game_lines, single_lines, training_games

FOLDS, NETWORKS, UNITS, EPOCHS, DECAY = 4, 4, 16, 14, 0.12
FREEDOM = 0.4
"""The inverse of the regularisation of the messages' words."""
SINGLE_LINE_WEIGHT = 0.15
LEAST_WEIGHT = 0.04
"""Lighter weights are left out, which keeps the file small."""
_LONGEST_ASSENT = 25


class Example(NamedTuple):
    line: PlayerLine
    clues: Clues
    words: Sequence[str]
    """As a later message would see them."""


class Sample(NamedTuple):
    features: Sequence[str]
    moves: Sequence[str]
    weight: float


def example_of(line: PlayerLine) -> Example:
    vocabulary, segments = vocabulary_of(bundled_pack()), segment(line.text)
    evidence = Evidence(analyse(segments, vocabulary, line.scene), vocabulary, line.scene, SHIPPED_SCORER, line.context)
    return Example(line, clues_of(evidence, read_alone(evidence).reading), plain_features(segments.shown()))


def _fit_linear(samples: Sequence[Sample], freedom: float) -> LinearModel:
    """One regression for each move, since several may fit."""
    vectoriser = CountVectorizer(analyzer=list, binary=True, min_df=3)
    scales = np.array([[scale_of(each.features)] for each in samples])
    matrix = vectoriser.fit_transform(each.features for each in samples).multiply(scales).tocsr()
    names, model = vectoriser.get_feature_names_out(), LinearModel(dict.fromkeys((*MOVES, ANY_MOVE), 0.0), {})
    for move in model.bias:
        labels = [move in each.moves or (move == ANY_MOVE and bool(each.moves)) for each in samples]
        if len(set(labels)) > 1:
            regression = LogisticRegression(C=freedom, solver="liblinear", tol=0.003, intercept_scaling=10)
            [weights] = regression.fit(matrix, labels, [each.weight for each in samples]).coef_
            model.bias[move] = round(float(regression.intercept_[0]), 2)
            for place in np.flatnonzero(abs(weights) >= LEAST_WEIGHT):
                model.weights.setdefault(names[place], {})[move] = round(float(weights[place]), 2)
    return model


def _weight(line: PlayerLine) -> float:
    return (line.certainty or 1) * (1 if line.game else SINGLE_LINE_WEIGHT)


def _topics(examples: Sequence[Example]) -> Iterator[Sample]:
    """A short line that is a move mostly carries out the speaker's line before, which tells what that was about."""
    for line, clues, words in examples:
        if line.moves and len(line.text) <= _LONGEST_ASSENT and "own" in clues.earlier:
            yield Sample(clues.earlier["own"], line.moves, 0.5)
        if line.moves:
            yield Sample(words, line.moves, _weight(line))


def fit_words(examples: Sequence[Example]) -> WordModels:
    messages = [Sample(each.clues.message, each.line.moves, _weight(each.line)) for each in examples]
    answers = [each for each in examples if "gm" in each.clues.earlier]
    narrations = [Sample(each.clues.earlier["gm"], each.line.moves, _weight(each.line)) for each in answers]
    return WordModels(
        _fit_linear(messages, FREEDOM), _fit_linear(narrations, 0.03), _fit_linear([*_topics(examples)], 0.3)
    )


def fit_network(inputs: Sequence[tuple[PlayerLine, list[Facts]]]) -> Network:
    """Several small networks are trained apart and joined side by side, which averages their log odds."""
    vectoriser = DictVectorizer(sparse=False, dtype=np.float32)
    matrix = vectoriser.fit_transform(row for _, rows in inputs for row in rows)
    labels = np.array([move in line.moves for line, _ in inputs for move in MOVES])
    weights = np.array([(line.certainty or 1) for line, _ in inputs for _ in MOVES])
    settings = {"alpha": DECAY, "batch_size": 512, "learning_rate_init": 0.005, "tol": 1, "n_iter_no_change": EPOCHS}
    fitted = [MLPClassifier((UNITS,), random_state=seed, **settings) for seed in range(NETWORKS)]
    for network in fitted:
        network.fit(matrix, labels, weights)
    hidden = np.hstack([each.coefs_[0] for each in fitted]).astype(float).round(3).tolist()
    return Network(
        dict(zip(vectoriser.feature_names_, hidden, strict=True)),
        np.hstack([each.intercepts_[0] for each in fitted]).astype(float).round(3).tolist(),
        (np.hstack([each.coefs_[1][:, 0] for each in fitted]).astype(float) / NETWORKS).round(4).tolist(),
        round(float(np.mean([each.intercepts_[1] for each in fitted])), 3),
    )


def unseen_inputs(games: Sequence[Example], singles: Sequence[Example]) -> list[tuple[PlayerLine, list[Facts]]]:
    """The network must learn how far to trust the word models on games that they have not seen."""
    folds = {game: place % FOLDS for place, game in enumerate(dict.fromkeys(each.line.game for each in games))}
    inputs = []
    for fold in range(FOLDS):
        words = fit_words([*singles, *(each for each in games if folds[each.line.game] != fold)])
        inputs += [(each.line, list(words.inputs(each.clues))) for each in games if folds[each.line.game] == fold]
    return inputs


def train(language: str) -> None:
    games = [example_of(line) for line in game_lines(training_games(language))]
    singles = [example_of(line) for line in single_lines(language)]
    model = ConversationModel(fit_words([*singles, *games]), fit_network(unseen_inputs(games, singles)))
    Path(str(GRAMMARS / language / MODEL_FILE)).write_bytes(msgspec.json.encode(model) + b"\n")


if __name__ == "__main__":
    typer.run(train)
