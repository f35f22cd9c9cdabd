"""Checking a campaign's steps, one at a time and in order."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum, auto
from hashlib import sha256

from adapters.campaign.codec import encode
from adapters.campaign.dice import commitment, face
from adapters.history.proof.steps import Face, FingerprintStep, ResultStep, RevealStep, Roll, SealStep, Step
from engine.dice import check
from engine.dice.reading import parse
from engine.dice.throwing import OtherDice, rethrow
from engine.errors import Refused
from engine.limits import SIDES


class Tampering(StrEnum):
    DIE = auto()
    TOTAL = auto()
    REUSED_DIE = auto()
    MISSING_DIE = auto()
    STALE_SEED = auto()
    UNREVEALED = auto()
    MISSING_RESULT = auto()
    REPEATED_RESULT = auto()
    MISSING_STEP = auto()
    MISSING_RECORD = auto()
    CHANGED_RECORD = auto()
    SEED = auto()
    FINGERPRINT = auto()


@dataclass(frozen=True, slots=True)
class Suspicion:
    tampering: Tampering
    details: dict[str, str]


@dataclass(frozen=True, slots=True)
class RevealedSeed:
    """A revealed seed, with what the room can compare."""

    hash: str
    results: int
    fingerprint: str


@dataclass(slots=True)
class ProofReport:
    dice: int = 0
    """How many came out as their seed says."""
    results: int = 0
    seeds: dict[int, RevealedSeed] = field(default_factory=dict)
    suspicions: list[Suspicion] = field(default_factory=list)
    listed: dict[str, set[int]] = field(
        default_factory=lambda: {kind: set() for kind in ("voided", "amended", "secret", "scripted")}
    )


class ProofChecker:
    def __init__(self) -> None:
        self.report = ProofReport()
        self._fingerprint = sha256()
        self._step = 0
        self._live: int | None = None
        self._hashes: dict[int, str] = {}
        self._waiting: list[tuple[int, Face]] = []
        """The dice of the live seed, each with its result."""
        self._drawn: defaultdict[tuple[int | None, str], int] = defaultdict(int)
        self._first_seen: dict[tuple[int | None, str, int | None], tuple[int, int]] = {}
        self._users: defaultdict[tuple[int | None, str, int | None], list[int]] = defaultdict(list)
        self._rolled: set[int] = set()

    def suspect(self, tampering: Tampering, **details: int | str) -> None:
        self.report.suspicions.append(Suspicion(tampering, {name: str(value) for name, value in details.items()}))

    def take(self, step: Step) -> None:
        if step.step != self._step + 1:
            self.suspect(Tampering.MISSING_STEP, step=self._step + 1, result=self.report.results)
        self._step = step.step
        self._fingerprint.update(encode(step) + b"\n")
        match step:
            case SealStep():
                self._seal(step)
            case ResultStep():
                self._take_result(step)
            case RevealStep():
                self._reveal(step)
            case FingerprintStep():
                opened = self.report.seeds.get(step.seed)
                if opened is None or opened.fingerprint != step.hash:
                    self.suspect(Tampering.FINGERPRINT, hash=step.hash, result=opened.results if opened else 0)

    def finish(self) -> ProofReport:
        self._give_up_waiting()
        return self.report

    def _seal(self, step: SealStep) -> None:
        self._give_up_waiting()
        if step.seed in self._hashes:
            self.suspect(Tampering.SEED, hash=self._hashes[step.seed])
        self._live, self._hashes[step.seed] = step.seed, step.hash

    def _give_up_waiting(self) -> None:
        for result in dict.fromkeys(result for result, _ in self._waiting):
            self.suspect(Tampering.UNREVEALED, result=result)
        self._waiting = []

    def _reach(self, result: int) -> None:
        """All the results up to this one should have come by now."""
        if result > self.report.results:
            first = self.report.results + 1
            self.suspect(Tampering.MISSING_RESULT, results=f"#{first}" if first == result else f"#{first}–#{result}")
            self.report.results = result

    def _take_result(self, step: ResultStep) -> None:
        result, listed = step.result, self.report.listed
        self._reach(result if step.continues else result - 1)
        if not step.continues and result <= self.report.results:
            self.suspect(Tampering.REPEATED_RESULT, result=result)
        self.report.results = max(self.report.results, result)
        if step.secret:
            listed["secret"].add(result)
        if step.takes_back in self._rolled or step.takes_back in listed["secret"]:
            is_undone = step.takes_back == result and not step.rolls
            listed["voided" if is_undone else "amended"].add(step.takes_back)
        fresh = [die for roll in step.rolls for die in self._take_roll(step, roll)]
        for die in sorted(fresh, key=lambda each: each.index or 0):
            self._take_fresh(result, die)

    def _take_roll(self, step: ResultStep, roll: Roll) -> list[Face]:
        """Gives the dice that come up for the first time."""
        self._rolled.add(step.result)
        if (total := _true_total(roll)) != roll.total:
            self.suspect(Tampering.TOTAL, result=step.result, shown=roll.total, true="?" if total is None else total)
        fresh, in_this_roll = [], set()
        for die in roll.dice:
            if die.seed is None:
                self.report.listed["scripted"].add(step.result)
                continue
            source = die.seed, die.message, die.index
            users = self._users[source]
            if not users:
                self._first_seen[source] = die.sides, die.face
                fresh.append(die)
            elif source in in_this_roll or not {step.result, step.takes_back}.intersection(users):
                self.suspect(Tampering.REUSED_DIE, result=step.result, first=users[0])
            elif (first := self._first_seen[source]) != (die.sides, die.face):
                self.suspect(Tampering.DIE, result=step.result, sides=die.sides, shown=die.face, true=first[1])
            users.append(step.result)
            in_this_roll.add(source)
        return fresh

    def _take_fresh(self, result: int, die: Face) -> None:
        if die.index != (expected := self._drawn[die.seed, die.message]):
            self.suspect(Tampering.MISSING_DIE, result=result, index=expected)
        self._drawn[die.seed, die.message] = (die.index or 0) + 1
        if die.seed == self._live:
            self._waiting.append((result, die))
        else:
            self.suspect(Tampering.STALE_SEED, result=result)

    def _reveal(self, step: RevealStep) -> None:
        self._reach(step.results)
        posted, seed = self._hashes.get(step.seed, "?"), _bytes_of(step.value)
        self.report.seeds[step.seed] = RevealedSeed(posted, step.results, self._fingerprint.hexdigest())
        waiting, self._waiting = self._waiting, []
        if step.seed != self._live or commitment(seed) != posted:
            self.suspect(Tampering.SEED, hash=posted)
            waiting = []  # Every one of them would be wrong, and none of them is the cause.
        self._live = None
        for result, die in waiting:
            true = face(seed, die.message, die.index or 0, die.sides) if 1 <= die.sides <= SIDES else "?"
            if true == die.face:
                self.report.dice += 1
            else:
                self.suspect(Tampering.DIE, result=result, sides=die.sides, shown=die.face, true=true)


def _true_total(roll: Roll) -> int | None:
    """None if its terms cannot be rolled, or would have drawn other dice than it has."""
    if not roll.terms:
        return sum(die.sign * die.face for die in roll.dice) + roll.bonus
    total, start = roll.bonus, 0
    for term in roll.terms:
        dice, start = roll.dice[start : start + term.dice], start + term.dice
        if term.dice < 1:
            return None
        try:
            check(term.formula)
            total += rethrow(parse(term.formula), ((die.sides, die.face) for die in dice))[0]
        except (Refused, OtherDice):
            return None
    return total if start == len(roll.dice) else None


def _bytes_of(seed: str) -> bytes:
    try:
        return bytes.fromhex(seed)
    except ValueError:
        return b""
