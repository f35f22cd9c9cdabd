"""Where faces come from."""

from typing import Protocol

from msgspec import Struct


class Die(Struct, frozen=True, array_like=True):
    sides: int
    face: int
    origin: str
    """Where the face came from, in the words of the `Dice` that drew it."""


class Dice(Protocol):
    def draw(self, sides: int, *, secret: bool = False) -> Die: ...
