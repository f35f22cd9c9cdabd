"""Dice drawn from a campaign's secret seed, so that a message always rolls the same and each roll can be checked."""

import hmac
import re
import secrets
from hashlib import sha256
from itertools import count

from engine.dice import Die

SECRET = "secret"
_SPAN = 2**256
_SEEDED = re.compile(r"([0-9]{1,18}) ([0-9]{1,9}) (.*)", re.DOTALL)


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def commitment(seed: bytes) -> str:
    return sha256(seed).hexdigest()


def face(seed: bytes, message: str, index: int, sides: int) -> int:
    """Digests past the last whole multiple of `sides` are passed over, so no face is likelier than another."""
    digests = (hmac.digest(seed, f"{message}\n{index}\n{attempt}".encode(), "sha256") for attempt in count())
    fair_below = _SPAN - _SPAN % sides
    number = next(each for each in map(int.from_bytes, digests) if each < fair_below)
    return number % sides + 1


def source_of(die: Die) -> tuple[int, str, int] | None:
    """The seed's number, the message and the index, if `SeededDice` drew it from a seed."""
    found = _SEEDED.fullmatch(die.origin)
    return (int(found[1]), found[3], int(found[2])) if found else None


class SeededDice:
    """The dice of one message. A die's origin is the seed's number, its index and the message's id."""

    def __init__(self, seed: bytes, number: int, message: str) -> None:
        self._seed, self._number, self._message = seed, number, message
        self.drawn = 0
        """How many dice the seed has given."""

    def draw(self, sides: int, *, secret: bool = False) -> Die:
        if secret:  # or revealing the seed would reveal the roll
            return Die(sides, secrets.randbelow(sides) + 1, SECRET)
        index = self.drawn
        self.drawn += 1
        return Die(sides, face(self._seed, self._message, index, sides), f"{self._number} {index} {self._message}")
