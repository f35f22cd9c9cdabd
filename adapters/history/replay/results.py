"""The log as it stands: each result once, where it began, with all that came of it later."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from adapters.campaign.records import Record
from engine import events as ev
from engine.history import History, Result


class Fate(StrEnum):
    AMENDED = auto()
    UNDONE = auto()
    OVERRIDDEN = auto()
    """A later result took back some or all of it, as a halved blow does."""


@dataclass(frozen=True, slots=True)
class Settled:
    position: int
    entry: ev.Entry
    """Secrets and all: it has yet to go through `seen_by`."""
    stands: bool = True
    fate: Fate | None = None
    overridden_by: int | None = None


def settle(records: Sequence[Record], after: int, death_move: str) -> Iterator[Settled]:
    """The entries after a position. One that goes on with a result from before it is left as it was logged."""
    entries = [(position, record.entry) for position, record in enumerate(records, 1) if record.entry]
    history = History([entry for _, entry in entries], whole=True)
    corrections: dict[int, ev.Rewind] = {}
    overriders: dict[int, int] = {}
    for _, entry in entries:
        if entry.rewind and entry.rewind.result == entry.number:
            corrections[entry.number] = entry.rewind
        elif entry.rewind and entry.number and history.result(entry.number).standing:
            overriders[entry.rewind.result] = entry.number

    begun: set[int] = set()
    for position, entry in entries:
        if position <= after or entry.number in begun:
            continue
        if entry.number is None or entry.continues:
            yield Settled(position, entry)
            continue
        begun.add(entry.number)
        result, correction = history.result(entry.number), corrections.get(entry.number)
        standing, overrider = list(result.standing), overriders.get(entry.number)
        places = standing or (correction.voided if correction and not overrider else range(len(result.events)))
        corrected = Fate.AMENDED if standing else Fate.UNDONE
        fate = Fate.OVERRIDDEN if overrider else corrected if correction else None
        whole = ev.Entry(_in_order(result, places, death_move), entry.number)
        yield Settled(position, whole, bool(standing), fate, overrider)


def _in_order(result: Result, places: Sequence[int], death_move: str) -> tuple[ev.Event, ...]:
    """An amended roll is logged last, and is told in the place of the roll that it replaced."""
    first_rolls: dict[tuple[int, bool], int] = {}
    ranks = [
        first_rolls.setdefault((event.who.id, event.attempt.move == death_move), place)
        if isinstance(event, ev.MoveMade)
        else place
        for place, event in enumerate(result.events)
    ]
    return tuple(result.events[place] for place in sorted(places, key=ranks.__getitem__))
