"""Which stretch of the story a recap is asked for."""

from enum import StrEnum, auto
from typing import NamedTuple

from engine.errors import require_between
from engine.limits import NUMBER
from parser.commands.parts import Parts


class Unit(StrEnum):
    SCENE = auto()
    EVENING = auto()
    DAYS = auto()


class Period(NamedTuple):
    unit: Unit
    number: int | None = None
    """Which scene or evening, or how many days."""
    is_previous: bool = False
    title: str = ""
    """Words of a scene's title."""


def period(parts: Parts) -> Period | None:
    """None asks for what the sender has missed."""
    if not parts.words:
        return None
    if (number := parts.number()) is not None:
        require_between(number, 1, NUMBER)
    if parts.has("EVENING_WORD"):
        return Period(Unit.EVENING, number, parts.has("PREVIOUS"))
    if parts.has("SCENE_WORD", "TEXT"):
        return Period(Unit.SCENE, number, parts.has("PREVIOUS"), parts.text("TEXT"))
    return Period(Unit.DAYS, (number or 1) * int(parts.value("DAYS") or 1))
