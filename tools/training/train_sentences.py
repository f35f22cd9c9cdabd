"""Train a language's model of single sentences: `python -m tools.training.train_sentences ko`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import typer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from parser.prose.analysis import Analysis, Run
from parser.prose.frames import match_frames
from parser.prose.passages import take_apart
from parser.prose.scorers.linear import NO_MOVE, features_of
from parser.text import segment
from tools.training.corpus import SCENE, Line, files_of, load, vocabulary

FREEDOM = {"ko": 0.5, "en": 0.3}
"""The inverse of the regularisation. The `paraphrase` setting of each language is tuned to its value."""
LEAST_WEIGHT = 0.03
"""Lighter weights are left out, which keeps the file small."""


def framed_move(run: Run, analysis: Analysis, labelled: Sequence[str]) -> str | None:
    """Give the labelled move that a frame finds in this sentence, if any."""
    framed = {move for match in match_frames(run, analysis, vocabulary()) if not match.stops for move in match.moves}
    return next((move for move in labelled if move in framed), None)


def examples(lines: Iterable[Line]) -> Iterator[tuple[list[str], str]]:
    """The model is only asked where the grammar finds the speaker acting, so it learns from those sentences alone."""
    for line in lines:
        analysis = Analysis(take_apart(segment(line.text), vocabulary(), SCENE))
        runs = [run for run in analysis.runs if run.acting]
        found = [framed_move(run, analysis, line.moves) for run in runs]
        sentences = [features_of(run, analysis) for run in runs]
        if any(found) or not line.moves:
            yield from zip(sentences, (move or NO_MOVE for move in found), strict=True)
        elif sentences:  # nothing says which sentence holds the move
            yield [feature for features in sentences for feature in features], line.moves[0]


def fit(lines: Iterable[Line], freedom: float) -> dict[str, object]:
    samples, labels = zip(*examples(lines), strict=True)
    vectoriser = CountVectorizer(analyzer=list, binary=True, min_df=2)
    regression = LogisticRegression(C=freedom, max_iter=1000).fit(vectoriser.fit_transform(samples), labels)

    def by_move(weights: Any, least: float = 0) -> dict[str, float]:
        pairs = zip(regression.classes_.tolist(), weights.tolist(), strict=True)
        return {move: round(weight, 2) for move, weight in pairs if abs(weight) >= least}

    columns = zip(vectoriser.get_feature_names_out(), regression.coef_.T, strict=True)
    weights = {feature: kept for feature, column in columns if (kept := by_move(column, LEAST_WEIGHT))}
    return {"version": 1, "bias": by_move(regression.intercept_), "weights": weights}


def train(language: str) -> None:
    model = fit(load(files_of(language)), FREEDOM[language])
    path = Path(str(files("grammars") / language / "model.json"))
    path.write_text(json.dumps(model, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    typer.run(train)
