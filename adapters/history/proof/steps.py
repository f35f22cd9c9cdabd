"""What the log says of dice, and nothing else: no names, no words, no secrets.

A fingerprint is a hash of these very lines, so the way in which a record becomes steps can never change.
"""

from collections.abc import Iterator
from itertools import count
from typing import Literal

from msgspec import Struct

from adapters.campaign.dice import source_of
from adapters.campaign.records import FingerprintPosted, Record, SeedCommitted, SeedRevealed
from adapters.campaign.sealed_files import FileLine
from engine import events as ev
from engine.dice.reading import parse
from engine.dice.writing import without_notes
from engine.errors import Refused


class Face(Struct, frozen=True, omit_defaults=True):
    sides: int
    face: int
    sign: Literal[1, -1] = 1
    seed: int | None = None
    """None for a die that no seed gave."""
    message: str = ""
    index: int | None = None


class RollTerm(Struct, frozen=True):
    formula: str
    dice: int
    """How many of the roll's dice, taken in order, are this term's."""


class Roll(Struct, frozen=True, omit_defaults=True):
    dice: tuple[Face, ...]
    bonus: int
    total: int
    terms: tuple[RollTerm, ...] = ()
    """How the dice make the total, unless they are simply added and taken away."""


class _Step(FileLine, frozen=True):
    step: int


class SealStep(_Step, frozen=True, tag="seed"):
    seed: int
    hash: str


class ResultStep(_Step, frozen=True, tag="result"):
    result: int
    rolls: tuple[Roll, ...] = ()
    continues: bool = False
    takes_back: int | None = None
    secret: bool = False


class RevealStep(_Step, frozen=True, tag="reveal"):
    seed: int
    value: str
    results: int


class FingerprintStep(_Step, frozen=True, tag="fingerprint"):
    seed: int
    hash: str


Step = SealStep | ResultStep | RevealStep | FingerprintStep


class StepBuilder:
    """Turns a campaign's records into steps, from the first on."""

    def __init__(self) -> None:
        self.numbers = count(1)

    def steps_of(self, record: Record) -> Iterator[Step]:
        if record.entry and record.entry.number:
            yield self._result_step(record.entry.number, record.entry.seen_by())
        for arrangement in record.campaign_events:
            match arrangement:
                case SeedCommitted(number, digest):
                    yield SealStep(next(self.numbers), number, digest)
                case SeedRevealed(number, seed, results):
                    yield RevealStep(next(self.numbers), number, seed, results)
                case FingerprintPosted(number, digest):
                    yield FingerprintStep(next(self.numbers), number, digest)

    def _result_step(self, result: int, entry: ev.Entry) -> ResultStep:
        sums = (_parts_of(event) for event in entry.events)
        return ResultStep(
            step=next(self.numbers),
            result=result,
            rolls=tuple(_roll(parts) for parts in sums if any(part.dice for part in parts)),
            continues=entry.continues,
            takes_back=entry.rewind.result if entry.rewind else None,
            secret=any(isinstance(event, ev.Noted) and event.note is ev.Note.SECRET_ROLL for event in entry.events),
        )


def _parts_of(event: ev.Event) -> tuple[ev.Part, ...]:
    if isinstance(event, ev.Hit):
        return event.blow.parts
    return event.parts if isinstance(event, ev.MoveMade | ev.Healed | ev.DiceRolled) else ()


def _roll(parts: tuple[ev.Part, ...]) -> Roll:
    dice = (
        Face(die.sides, die.face, -1 if part.minus else 1, *(source_of(die) or (None, "", None)))
        for part in parts
        for die in part.dice
    )
    thrown = [part for part in parts if part.dice]
    terms = tuple(map(_term, thrown)) if any(part.formula for part in thrown) else ()
    return Roll(tuple(dice), sum(part.value for part in parts if not part.dice), ev.total(parts), terms)


def _term(part: ev.Part) -> RollTerm:
    count = len(part.dice)
    if part.formula is None:
        return RollTerm(f"{'-' if part.minus else '+'}{count}d{part.dice[0].sides}", count)
    try:
        return RollTerm(without_notes(parse(part.formula)), count)
    except Refused:  # Only in a log that was tampered with, which is for the checker to say.
        return RollTerm("", count)
