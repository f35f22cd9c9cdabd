"""How freely a campaign lets players' words become rolls."""

from enum import StrEnum, auto


class Mode(StrEnum):
    NATURAL = auto()
    """Clear actions roll, and the GM is asked about doubtful ones."""
    TRUST = auto()
    """The same, but a doubt's author may answer it too, and the GM may take that answer back."""
    CONFIRM = auto()
    """The GM is asked about every move."""
    EXPLICIT = auto()
    """Only moves that are called by name count."""
    OFF = auto()
