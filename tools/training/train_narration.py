"""Train the scorer of GMs' posts on labelled games: `python -m tools.training.train_narration [FILES]`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, NamedTuple

import typer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from engine.ids import FigureId
from parser.narration import arrivals, calls, harm, people
from parser.narration.scorer import BIAS, MODEL_FILE, Question, Scorer
from tools.training.narration_games import GAMES, GmLine, gm_lines

FREEDOM = {Question.PERSON: 0.5, Question.ARRIVAL: 0.15, Question.MOVE: 1.0, Question.HEALING: 1.0}
"""The inverse of the regularisation, where it is not `USUAL_FREEDOM`."""
USUAL_FREEDOM = 0.3
LISTED = frozenset({"FOE", "FOE_NOUN", "SINGULAR_FOE", "PLURAL_FOE", "PERSON", "STOCK"})
"""What the word lists say of an enemy's noun."""
LEAST_WEIGHT = 0.02
"""Lighter weights are left out, which keeps the file small."""


class Example(NamedTuple):
    game: str
    question: Question
    readings: list[list[str]]
    """The features of each. A label is for a whole post, so if the answer is yes, it may be so of only one."""
    answer: bool


def examples_of(line: GmLine) -> Iterator[Example]:
    for question, readings, answer in (*_amounts(line), *_calls(line), *_arrivals(line)):
        if readings:
            yield Example(line.game, question, readings, answer)


_Labelled = Iterator[tuple[Question, list[list[str]], bool]]


def _amounts(line: GmLine) -> _Labelled:
    situation = line.situation
    found = [(each, harm.describe(each, situation)) for each in harm.amounts(situation) if each.token]
    right = [
        (amount, features)
        for amount, features in found
        if line.expect in ("harm", "heal") and amount.token and any(map(line.is_amount, amount.token.values.values()))
    ]
    yield Question.AMOUNT, [features for _, features in right], True
    yield Question.AMOUNT, [each[1] for each in found if each not in right], False
    for amount, _ in right[-1:]:
        yield Question.HEALING, [harm.describe_kind(amount, situation)], line.expect == "heal"
        yield from _people(line, people.candidates(amount.clause, line.expect, situation))


def _calls(line: GmLine) -> _Labelled:
    situation = line.situation
    cues = list(calls.cues(situation))
    yield Question.CALL, [calls.describe(cue, situation) for cue in cues], line.expect == "call"
    if cues and line.expect == "call":
        yield from _people(line, people.candidates(cues[-1].clause, Question.CALL, situation))
        if line.what != "any" and not any(cue.first("MOVE") for cue in cues):
            for move, features in calls.move_candidates(cues, tuple(line.people), situation).items():
                yield Question.MOVE, [features], move in line.what.split(",")


def _people(line: GmLine, candidates: dict[FigureId, list[str]]) -> _Labelled:
    return ((Question.PERSON, [features], who in line.people) for who, features in candidates.items())


def _arrivals(line: GmLine) -> _Labelled:
    parties = list(arrivals.parties(line.situation))
    right = [each for each in parties if line.expect == "enter" and line.is_enemy(each.name)]
    unlisted = [replace(each, senses=each.senses - LISTED) for each in right if each.senses & LISTED]
    wrong = [each for each in parties if each not in right and (right or line.expect != "enter")]
    for group, answer in ((right, True), (unlisted, True), (wrong, False)):
        yield Question.ARRIVAL, [arrivals.describe(each, line.situation) for each in group], answer


def fit(examples: Iterable[Example]) -> Scorer:
    by_question: dict[Question, list[Example]] = {question: [] for question in Question}
    for example in examples:
        by_question[example.question].append(example)
    return Scorer({question: _fit_twice(question, own) for question, own in by_question.items()})


def _fit_twice(question: Question, examples: Sequence[Example]) -> dict[str, float]:
    """First on every reading, and then without those of a right post that the first fit finds unlikely."""
    first = Scorer({question: _weights(question, [(each, ex.answer) for ex in examples for each in ex.readings])})
    samples = []
    for example in examples:
        rated = [(first.rate(question, each) if example.answer else 1, each) for each in example.readings]
        least = min(0.7, max(likelihood for likelihood, _ in rated))
        samples += [(each, example.answer) for likelihood, each in rated if likelihood >= least]
    return _weights(question, samples)


def _weights(question: Question, samples: Sequence[tuple[list[str], bool]]) -> dict[str, float]:
    vectoriser = CountVectorizer(analyzer=list, binary=True, min_df=2)
    regression = LogisticRegression(C=FREEDOM.get(question, USUAL_FREEDOM), solver="liblinear", random_state=0)
    regression.fit(vectoriser.fit_transform([each for each, _ in samples]), [answer for _, answer in samples])
    pairs = zip(vectoriser.get_feature_names_out(), regression.coef_[0].tolist(), strict=True)
    weights = {feature: round(weight, 2) for feature, weight in pairs if abs(weight) >= LEAST_WEIGHT}
    return weights | {BIAS: round(float(regression.intercept_[0]), 2)}


def train(files: Annotated[list[Path] | None, typer.Argument(help="By default, every game.")] = None) -> None:
    lines = gm_lines(files or sorted(GAMES.glob("*.tsv")))
    scorer = fit(example for line in lines for example in examples_of(line))
    text = json.dumps({"weights": scorer.weights}, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    Path(str(MODEL_FILE)).write_text(text + "\n", "utf-8")
    typer.echo(f"{sum(map(len, scorer.weights.values()))} features in {MODEL_FILE}")


if __name__ == "__main__":
    typer.run(train)
