"""The log as it stands: each result once, where it began, with all that came of it later."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from engine import events as ev
from engine.history import History, Result


class Fate(StrEnum):
    AMENDED = auto()
    UNDONE = auto()
    OVERRIDDEN = auto()
    """A later result took back some or all of it, as a halved blow does."""


class Standing(NamedTuple):
    stands: bool = True
    fate: Fate | None = None
    overridden_by: int | None = None


UNCORRECTED = Standing()


def apply_corrections(
    log: Mapping[int, ev.Entry | None], after: int, death_move: str
) -> dict[int, tuple[ev.Entry, Standing]]:
    """The whole log's results after a position, by where each began. One from before it goes on as it was logged."""
    entries = [(position, entry) for position, entry in log.items() if entry]
    history = History([entry for _, entry in entries], whole=True)
    corrections: dict[int, ev.Rewind] = {}
    overriders: dict[int, int] = {}
    for _, entry in entries:
        if entry.rewind and entry.rewind.result == entry.number:
            corrections[entry.number] = entry.rewind
        elif entry.rewind and entry.number and history.result(entry.number).standing:
            overriders[entry.rewind.result] = entry.number

    results: dict[int, tuple[ev.Entry, Standing]] = {}
    begun: set[int] = set()
    for position, entry in entries:
        if position <= after or entry.number in begun:
            continue
        if entry.number is None or entry.continues:
            results[position] = entry, UNCORRECTED
            continue
        begun.add(entry.number)
        result, correction = history.result(entry.number), corrections.get(entry.number)
        standing, overrider = list(result.standing), overriders.get(entry.number)
        places = standing or (correction.voided if correction and not overrider else range(len(result.events)))
        corrected = Fate.AMENDED if standing else Fate.UNDONE
        fate = Fate.OVERRIDDEN if overrider else corrected if correction else None
        whole = ev.Entry(_in_order(result, places, death_move), entry.number)
        results[position] = whole, Standing(bool(standing), fate, overrider)
    return results


def _in_order(result: Result, places: Sequence[int], death_move: str) -> tuple[ev.Event, ...]:
    """An amended roll is logged last, and is shown in the place of the roll that it replaced."""
    first_rolls: dict[tuple[int, bool], int] = {}
    ranks = [
        first_rolls.setdefault((event.who.id, event.attempt.move == death_move), place)
        if isinstance(event, ev.MoveMade)
        else place
        for place, event in enumerate(result.events)
    ]
    return tuple(result.events[place] for place in sorted(places, key=ranks.__getitem__))
