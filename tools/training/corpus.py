"""The model-written, model-labelled corpus, and the figures that the parser is held to."""

import csv
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.pack import bundled_pack
from parser.prose import read
from parser.reading import Action
from parser.terms import vocabulary_of
from parser.vocabulary import Scene

FOLDERS = {"ko": Path(__file__).parent / "lines" / "ko", "en": Path(__file__).parent / "lines" / "en"}
SCENE = Scene(speaker=("세온", "Seon"))
BUTTONS = 3
HIGHER_IS_BETTER = ("caught", "hands-free")


@dataclass(frozen=True)
class Line:
    text: str
    expect: str
    moves: tuple[str, ...]
    stat: str | None
    kind: str


@cache
def vocabulary():
    return vocabulary_of(bundled_pack())


def files_of(language):
    return sorted(FOLDERS[language].glob("*.tsv"))


def load(paths):
    lines = []
    for path in paths:
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                moves = () if row["moves"] == "-" else tuple(row["moves"].split(","))
                stat = None if row["stat"] == "-" else row["stat"]
                lines.append(Line(row["text"], row["expect"], moves, stat, row["kind"]))
    return lines


def reading_of(line):
    return read(line.text, vocabulary(), SCENE)


def marks(line, reading):
    """Say, for each figure that the line counts in, whether it adds to it."""
    rolled, asked = reading.action is Action.ROLL, reading.action is Action.ASK
    if line.expect == "quiet":
        return {"wrong roll": rolled, "needless ask": asked}
    best = reading.candidates[0] if rolled else None
    rolled_right = rolled and best.move in line.moves and line.stat in (None, best.stat)
    offered_right = asked and any(candidate.move in line.moves for candidate in reading.candidates[:BUTTONS])
    return {
        "wrong roll": rolled and not rolled_right,
        "caught": rolled_right or offered_right,
        "hands-free" if line.expect == "roll" else "hasty": rolled_right,
    }


def figures(marked):
    """Give each figure as a percentage."""
    counted, added = Counter(), Counter()
    for each in marked:
        counted.update(each.keys())
        added.update(figure for figure, adds in each.items() if adds)
    return {figure: 100 * added[figure] / counted[figure] for figure in sorted(counted)}
