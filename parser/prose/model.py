"""A linear model of which move a sentence sounds like. It may rank buttons or raise a question, and never rolls."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from math import exp

import msgspec

from parser.prose.language import Word
from parser.prose.lexicon import Lexicon

NO_MOVE = "-"


class Model(msgspec.Struct, frozen=True):
    """Multinomial logistic regression, as `grammars/<language>/model.json` holds it."""

    bias: dict[str, float]
    weights: dict[str, dict[str, float]]
    """For each feature, what it adds to the score of each move."""
    version: int = 1

    def rate(self, features: Iterable[str]) -> dict[str, float]:
        """Give each move's likelihood, the likeliest first. What is missing from 1 is the chance of no move."""
        scores = dict(self.bias)
        for feature in features:
            for move, weight in self.weights.get(feature, {}).items():
                scores[move] += weight
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        odds = {move: exp(scores[move] - scores[ranked[0]]) for move in ranked}
        total = sum(odds.values())
        return {move: chance / total for move, chance in odds.items() if move != NO_MOVE}


def features_of(words: Sequence[Word], lexicon: Lexicon) -> list[str]:
    """List the words, their classes, pairs of neighbours and pieces of lemmas, each once."""
    lemmas = [word.lemmas[0] for word in words if word.lemmas]
    width = 4 if all(map(str.isascii, lemmas)) else 2  # a Hangul syllable is two or three letters
    features = [word.keys[0] for word in words if word.keys]
    features += [f"={lemma}" for word in words for lemma in word.lemmas]
    features += [name for word in words for name in lexicon.classes_of(word.senses)]
    features += [f"{first} {second}" for first, second in pairwise(lemmas)]
    features += [f"~{lemma[at : at + width]}" for lemma in lemmas for at in range(len(lemma) - width + 1)]
    return list(dict.fromkeys(features))


@cache
def load_model(language: str) -> Model:
    """A language that is not trained yet has a model that sees no move in anything."""
    source = files("grammars") / language / "model.json"
    return msgspec.json.decode(source.read_bytes(), type=Model) if source.is_file() else Model({}, {})
