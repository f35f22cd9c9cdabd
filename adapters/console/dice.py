"""Dice whose faces can be told in advance. Only the console has them."""

from collections import deque
from collections.abc import Iterable

from engine.dice import Dice, Die

SCRIPTED = "scripted"


class _Loaded:
    def __init__(self, faces: deque[int], honest: Dice) -> None:
        self._faces, self._honest = faces, honest

    def draw(self, sides: int, *, secret: bool = False) -> Die:
        if not self._faces:
            return self._honest.draw(sides, secret=secret)
        return Die(sides, min(self._faces.popleft(), sides), SCRIPTED)


class DiceQueue:
    """The faces to come. One that is too high for its die counts as the die's highest."""

    def __init__(self) -> None:
        self._faces: deque[int] = deque()

    def load(self, faces: Iterable[int]) -> None:
        self._faces.clear()
        self._faces.extend(faces)

    def before(self, honest: Dice) -> Dice:
        return _Loaded(self._faces, honest)
