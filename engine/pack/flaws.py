"""What can be wrong with a rule pack, and where. The wording is the catalogues' business."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import auto

from rapidfuzz import fuzz, process

from engine.errors import GhostdiceError, Problem

Path = tuple[str | int, ...]
"""The keys, and places in lists, that lead to a value."""

_LONGEST_QUOTE = 60
_CLOSE_ENOUGH = 60


class PackProblem(Problem):
    # The file
    TOO_LARGE = auto()
    ENCODING = auto()
    EMPTY_FILE = auto()
    SYNTAX = auto()
    TAB = auto()
    YAML_TAG = auto()
    TOO_COMPLEX = auto()
    DUPLICATE_KEY = auto()
    NEWER_FORMAT = auto()
    # The shape of a value
    WRONG_TYPE = auto()
    UNKNOWN_FIELD = auto()
    MISSING = auto()
    NOT_ONE_OF = auto()
    BAD_LANGUAGE = auto()
    BAD_ID = auto()
    BAD_GAP = auto()
    UNPRINTABLE = auto()
    TOO_LONG = auto()
    # Its sense
    OUT_OF_RANGE = auto()
    COUNT = auto()
    BAD_DICE = auto()
    BAD_ROLL = auto()
    BAD_NAME = auto()
    NAME_TAKEN = auto()
    RESERVED = auto()
    REPEATED = auto()
    CLASH = auto()
    MISPLACED = auto()


@dataclass(frozen=True, slots=True)
class Flaw:
    problem: PackProblem
    path: Path
    details: dict[str, str]
    line: int = 0
    """From 1. With 0, the flaw is the whole file's."""
    known: Collection[str] = ()
    """The words that would have been right."""

    @property
    def suggestion(self) -> str:
        """The nearest of the known words, or else all of them."""
        word = self.details.get("word", "")
        nearest = process.extractOne(word, list(self.known), scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
        return ", ".join(map(_clipped, [nearest[0]] if nearest else self.known)) or "–"

    @property
    def place(self) -> str:
        return "".join(f"[{step + 1}]" if isinstance(step, int) else f".{_clipped(step)}" for step in self.path)[1:]


class BadPack(GhostdiceError):
    def __init__(self, *flaws: Flaw) -> None:
        super().__init__(*flaws)
        self.flaws = flaws


def _clipped(words: str) -> str:
    """Enough to recognise, on one line and with nothing that a terminal would obey."""
    shown = "".join(each if each.isprintable() else " " for each in words[:_LONGEST_QUOTE])
    return f"{shown}…" if len(words) > _LONGEST_QUOTE else shown


def flaw(problem: PackProblem, path: Path = (), /, line: int = 0, **details: object) -> Flaw:
    return Flaw(problem, path, {name: _clipped(str(value)) for name, value in details.items()}, line)


def unknown(problem: PackProblem, path: Path, word: str, known: Collection[str]) -> Flaw:
    return Flaw(problem, path, {"word": _clipped(word)}, known=known)
