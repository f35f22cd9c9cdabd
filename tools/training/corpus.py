"""The corpus of single lines, and the figures that the parser is held to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.pack import bundled_pack
from parser.prose import read
from parser.reading import Action, Reading
from parser.terms import vocabulary_of
from parser.vocabulary import Vocabulary
from tools.training.player_lines import LINES, SINGLE_LINE_SCENE, rows_of

SCENE = SINGLE_LINE_SCENE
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
def vocabulary() -> Vocabulary:
    return vocabulary_of(bundled_pack())


def files_of(language: str) -> list[Path]:
    return sorted((LINES / language).glob("*.tsv"))


def load(paths: Iterable[Path]) -> list[Line]:
    lines = []
    for row in (row for path in paths for row in rows_of(path)):
        moves = () if row["moves"] == "-" else tuple(row["moves"].split(","))
        lines.append(Line(row["text"], row["expect"], moves, None if row["stat"] == "-" else row["stat"], row["kind"]))
    return lines


def reading_of(line: Line) -> Reading:
    return read(line.text, vocabulary(), SCENE)


def marks(line: Line, reading: Reading) -> dict[str, bool]:
    """Say, for each figure that the line counts in, whether it adds to it."""
    rolled, asked = reading.action is Action.ROLL, reading.action is Action.ASK
    if line.expect == "quiet":
        return {"wrong roll": rolled, "needless ask": asked}
    best = reading.candidates[0] if rolled else None
    rolled_right = best is not None and best.move in line.moves and line.stat in (None, best.stat)
    offered_right = asked and any(candidate.move in line.moves for candidate in reading.candidates[:BUTTONS])
    return {
        "wrong roll": rolled and not rolled_right,
        "caught": rolled_right or offered_right,
        "hands-free" if line.expect == "roll" else "hasty": rolled_right,
    }


def figures(marked: Iterable[dict[str, bool]]) -> dict[str, float]:
    """Give each figure as a percentage."""
    counted, added = Counter[str](), Counter[str]()
    for each in marked:
        counted.update(each.keys())
        added.update(figure for figure, adds in each.items() if adds)
    return {figure: 100 * added[figure] / counted[figure] for figure in sorted(counted)}
