"""What can be wrong with the way a command was typed. The wording is the catalogues' business."""

from enum import auto

from engine import limits
from engine.errors import Problem, Refused
from engine.text import Text


class CommandProblem(Problem):
    NOT_A_COMMAND = auto()
    MISSING = auto()
    UNKNOWN = auto()
    UNEXPECTED = auto()
    REPEATED = auto()
    TOO_INVOLVED = auto()
    WHOSE = auto()
    NOBODY = auto()
    NOT_CARRIED = auto()
    COUNT_AND_TAGS = auto()
    NOT_AN_OPTION = auto()
    BAD_DICE = auto()
    BAD_GOAL = auto()
    DICE_ON_ROLL = auto()
    SCORE_COUNT = auto()
    NO_NPCS = auto()
    MOVE_AS_DICE = auto()
    RESERVED_NAME = auto()
    IN_MOVE = auto()
    FLAWED_MOVE = auto()


class CommandRefused(Refused):
    command: str = ""
    """The command's English name."""

    def __init__(
        self, problem: CommandProblem, position: int = 0, nearest: str | None = None, **details: str | int | Text
    ) -> None:
        super().__init__(problem, **{name: _clipped(detail) for name, detail in details.items()})
        self.position = position
        self.nearest = nearest
        """The closest known name, if one is close."""


def _clipped(detail: str | int | Text) -> str | int | Text:
    """Enough of the sender's words to recognise them by."""
    too_long = isinstance(detail, str) and len(detail) > limits.NAME_LENGTH
    return f"{detail:.{limits.NAME_LENGTH}}…" if too_long else detail
