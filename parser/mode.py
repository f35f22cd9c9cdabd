"""How freely a campaign lets players' words become rolls."""

from enum import StrEnum, auto


class Mode(StrEnum):
    NATURAL = auto()
    """Clear actions roll, and the GM is asked about doubtful ones."""
    CONFIRM = auto()
    """The GM is asked about every move."""
    EXPLICIT = auto()
    """Only moves that are called by name count."""
    OFF = auto()
