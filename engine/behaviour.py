"""How an enemy acts. Only a GM sees it."""

from msgspec import Struct


class Behaviour(Struct, frozen=True, omit_defaults=True):
    instinct: str = ""
    moves: tuple[str, ...] = ()
    qualities: str = ""
    description: str = ""
