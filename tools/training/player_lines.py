"""The players' lines of the corpus, each with the table as it would stand if the bot had mostly followed the labels."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from random import Random

from engine.pack.model import Outcome
from parser.context import REMARKS_KEPT, Context, Remark
from parser.text import segment
from parser.vocabulary import Scene

GAMES, LINES = Path(__file__).parent / "games", Path(__file__).parent / "lines"
SINGLE_LINE_SCENE = Scene(speaker=("세온", "Seon"))

_CERTAINTY = {"roll": 1.0, "ask": 1.0, "may": 0.5}
_CAUGHT = {"roll": 0.85, "ask": 0.7, "may": 0.3}
"""How often the bot takes a line with each label for its move."""
_LINES_ON_STAGE = 25
"""The labels do not say when an enemy leaves."""


@dataclass(frozen=True)
class PlayerLine:
    game: str
    """Empty for a single line."""
    text: str
    expect: str
    moves: tuple[str, ...]
    scene: Scene = SINGLE_LINE_SCENE
    context: Context = field(default_factory=Context)

    @property
    def certainty(self) -> float:
        """That it is a move at all."""
        return _CERTAINTY.get(self.expect, 0)


def rows_of(path: Path) -> Iterator[dict[str, str]]:
    return csv.DictReader(path.read_text("utf-8").split("\n"), delimiter="\t", quoting=csv.QUOTE_NONE)


def training_games(language: str) -> list[Path]:
    """Those in `games/held_out` are for tuning thresholds and for first runs."""
    return sorted(GAMES.glob(f"{language}_*.tsv"))


def single_lines(language: str) -> Iterator[PlayerLine]:
    for row in (row for path in sorted((LINES / language).glob("*.tsv")) for row in rows_of(path)):
        yield PlayerLine("", row["text"], row["expect"], _moves(row["moves"]))


def game_lines(paths: Iterable[Path]) -> Iterator[PlayerLine]:
    for path in paths:
        for game, rows in groupby(rows_of(path), lambda row: row["game"]):
            yield from _replayed(game, list(rows))


def _moves(detail: str) -> tuple[str, ...]:
    return () if detail == "-" else tuple(detail.split(","))


def _replayed(game: str, rows: Sequence[dict[str, str]]) -> Iterator[PlayerLine]:
    chance = Random(game)
    players = list(dict.fromkeys(row["who"] for row in rows if row["who"] != "gm"))
    remarks: list[Remark] = []
    arrivals: dict[str, int] = {}
    for place, row in enumerate(rows):
        who, expect, detail, segments = row["who"], row["expect"], row["detail"], segment(row["text"])
        text = "" if segments.is_aside else segments.shown()
        if who != "gm":
            npcs = tuple(noun for noun, at in arrivals.items() if place - at < _LINES_ON_STAGE)
            scene = Scene((who,), tuple(each for each in players if each != who), npcs)
            moves = _moves(detail) if expect in _CERTAINTY else ()
            yield PlayerLine(game, row["text"], expect, moves, scene, Context(tuple(remarks[-REMARKS_KEPT:])))
            taken = moves[:1] if chance.random() < _CAUGHT.get(expect, 0) else ()
            outcome = chance.choice(list(Outcome)) if taken and expect != "may" else None
            remarks.append(Remark(who, text, taken, outcome))
            continue
        remarks.append(Remark(None, text))
        if expect == "enter":
            arrivals[detail] = place
        elif expect == "call":
            names, _, called = detail.partition(":")
            move = called.split(",")[0].replace("any", "defy_danger")
            rollers = players if names == "all" else names.split("+")
            remarks += [Remark(each, "", (move,), chance.choice(list(Outcome))) for each in rollers]
