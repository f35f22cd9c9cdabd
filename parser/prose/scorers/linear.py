"""The shipped scorer: a linear model for each language, over the words, classes and roles of a sentence."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import exp

import msgspec

from parser.grammar_files import GRAMMARS
from parser.lexicon import Lexicon
from parser.prose.analysis import Analysis, Run
from parser.prose.scorers import Scores
from parser.syntax.words import Clause

NO_MOVE = "-"


class LinearModel(msgspec.Struct, frozen=True):
    """Multinomial logistic regression, as `grammars/<language>/model.json` holds it."""

    bias: dict[str, float]
    weights: dict[str, dict[str, float]]
    """For each feature, what it adds to the score of each move."""
    version: int = 1

    def log_odds(self, features: Iterable[str], scale: float = 1) -> dict[str, float]:
        scores = dict(self.bias)
        for feature in features:
            for move, weight in self.weights.get(feature, {}).items():
                scores[move] += weight * scale
        return scores

    def rate(self, features: Iterable[str]) -> dict[str, float]:
        """Give each move's likelihood, the likeliest first. What is missing from 1 is the chance of no move."""
        scores = self.log_odds(features)
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        odds = {move: exp(scores[move] - scores[ranked[0]]) for move in ranked}
        total = sum(odds.values())
        return {move: chance / total for move, chance in odds.items() if move != NO_MOVE}


@dataclass(frozen=True, slots=True)
class LinearScorer:
    model_of: Callable[[str], LinearModel]
    """Gives a language's model."""

    def score(self, analysis: Analysis) -> list[Scores]:
        return [self.model_of(run.language).rate(features_of(run, analysis)) for run in analysis.runs]


def features_of(run: Run, analysis: Analysis) -> list[str]:
    """Describe a sentence, keeping what the speaker does apart from what is only mentioned or said."""
    classes_of = run.lexicon.classes_of
    features = [feature for clause in run.acting for feature in _clause_features(clause, run.lexicon)]
    mentioned = sorted(run.senses - run.acting_senses)
    features += [f"mentioned:{name}" for name in (*mentioned, *classes_of(mentioned))]
    features += [f"said:{name}" for name in sorted(classes_of(analysis.said))]
    return list(dict.fromkeys(features))


def _clause_features(clause: Clause, lexicon: Lexicon) -> Iterator[str]:
    yield from clause.rules
    lemmas = [word.lemmas[0] for word in clause.words if word.lemmas]
    yield from (f"{first} {second}" for first, second in pairwise(lemmas))
    for lemma in lemmas:
        width = 4 if lemma.isascii() else 2  # a Hangul syllable is two or three letters
        yield from (f"~{lemma[at : at + width]}" for at in range(len(lemma) - width + 1))
    for word in clause.words:
        yield from (*word.keys[:1], *word.senses, *lexicon.classes_of(word.senses))
    for role, words in clause.roles.items():
        yield from (f"{role}:{name}" for word in words for name in (*word.senses, *lexicon.classes_of(word.senses)))


@cache
def load_model(language: str) -> LinearModel:
    """A language that is not trained yet has a model that sees no move in anything."""
    source = GRAMMARS / language / "model.json"
    return msgspec.json.decode(source.read_bytes(), type=LinearModel) if source.is_file() else LinearModel({}, {})
