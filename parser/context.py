"""What has just happened at the table, as plain data. The same message in the same context always reads the same."""

from dataclasses import dataclass

from engine.pack.model import Outcome

REMARKS_KEPT = 16


@dataclass(frozen=True, slots=True)
class Remark:
    """An earlier message, or a roll that was made by a button."""

    speaker: str | None
    """The character's name. None is a GM."""
    text: str = ""
    """The speaker's own words, with no quotation or spoiler. There are none where the table keeps no talk."""
    moves: tuple[str, ...] = ()
    """The moves that it was taken for, best first, whether one was rolled or only asked about."""
    outcome: Outcome | None = None
    """Of the first of `moves`, if it was rolled."""


@dataclass(frozen=True, slots=True)
class Context:
    remarks: tuple[Remark, ...] = ()
    """The latest last. They go back no further than the scene does."""
    replied_to: str | None = None
    """The character whose player's message this one answers."""
