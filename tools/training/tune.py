"""Show what a threshold of the model does on rounds that it was not trained on.

`python -m tools.training.tune korean second_opinion 0.4 0.5 0.6`. The lexicon has seen those rounds, so the figures are
too good. They only compare one value with another.
"""

from collections import defaultdict
from functools import cache
from unittest.mock import patch

import msgspec
import typer

from parser.languages import LANGUAGES
from parser.lexicon import load_lexicon
from parser.prose import read
from parser.prose.analysis import Analysis
from parser.prose.scorers.linear import LinearModel, LinearScorer, load_model
from tools.training.corpus import SCENE, figures, files_of, load, marks, vocabulary
from tools.training.train import FREEDOM, fit

FOLDS = 4


def held_out(language):
    """Give some of the rounds at a time, with a model that has learnt from all the other files."""
    paths = files_of(language)
    rounds = [path for path in paths if path.stem.startswith("round_")]
    for fold in range(FOLDS):
        apart = rounds[fold::FOLDS]
        model = fit(load(path for path in paths if path not in apart), FREEDOM[language])
        yield load(apart), msgspec.convert(model, LinearModel)


def tune(language: str, setting: str, values: list[float]):
    lexicon = load_lexicon(language)
    marked = defaultdict(list)
    for lines, model in held_out(language):
        scorer = LinearScorer({**{code: load_model(code) for code in LANGUAGES}, language: model}.__getitem__)
        for value in values:
            with patch.object(lexicon, "settings", msgspec.structs.replace(lexicon.settings, **{setting: value})):
                marked[value] += [marks(line, read(line.text, vocabulary(), SCENE, scorer=scorer)) for line in lines]
    for value, each in marked.items():
        typer.echo(f"{value}: " + ", ".join(f"{figure} {share:.2f}%" for figure, share in figures(each).items()))


if __name__ == "__main__":
    analyse_once = cache(Analysis)
    with patch("parser.prose.reader.Analysis", analyse_once), patch("tools.training.train.Analysis", analyse_once):
        typer.run(tune)
