"""Writes that can wait until a room has some to spare. They are stored with its cursor: a name is never changed."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from adapters.ids import MessageId

_MOST_COSMETIC = 100
_MOST_WHISPERED_TOGETHER = 20


class Whisper(Struct, frozen=True, omit_defaults=True, tag="whisper"):
    """The secrets of some records, as one direct message to each reader."""

    positions: tuple[int, ...]
    due: int
    """When it stops waiting for a spare write, in seconds since 1970."""
    is_sealed: bool = False
    """It may have gone out already, so a secret that joined it would be taken for a repeat."""


class Offer(Struct, frozen=True, omit_defaults=True, tag="offer"):
    """The ready-made reactions under a message."""

    message: MessageId
    first_number: int = 1


class Revision(Struct, frozen=True, omit_defaults=True, tag="revision"):
    """A message whose card has changed since it was shown."""

    message: MessageId
    removes: bool = False


Chore = Whisper | Offer | Revision


def in_order(chores: Iterable[Chore]) -> tuple[Chore, ...]:
    """The most useful first. No secret is dropped, but the oldest of the others are, past a limit."""
    whispers: list[Whisper] = []
    offers: dict[MessageId, Offer] = {}
    revisions: dict[MessageId, Revision] = {}
    for chore in chores:
        match chore:
            case Whisper() if whispers and _can_join(whispers[-1], chore):
                last = whispers.pop()
                whispers.append(Whisper((*last.positions, *chore.positions), min(last.due, chore.due)))
            case Whisper():
                whispers.append(chore)
            case Offer():
                offers.setdefault(chore.message, chore)
            case Revision():
                revisions[chore.message] = chore
    return (*whispers, *list(offers.values())[-_MOST_COSMETIC:], *list(revisions.values())[-_MOST_COSMETIC:])


def sealed(chores: Iterable[Chore]) -> tuple[Chore, ...]:
    return tuple(replace(chore, is_sealed=True) if isinstance(chore, Whisper) else chore for chore in chores)


def _can_join(first: Whisper, second: Whisper) -> bool:
    is_small = len(first.positions) + len(second.positions) <= _MOST_WHISPERED_TOGETHER
    return is_small and not first.is_sealed and not second.is_sealed
