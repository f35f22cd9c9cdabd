"""What must hold after any faults. It reads only what was said, what is stored and what each room was shown."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeVar

from adapters.campaign.model import Campaign
from adapters.campaign.records import Record, fold_records
from adapters.campaign.repository import PlacedTalk
from engine import events as ev

_RESULT = re.compile(r"\S+ (#\d+) ")
_TALK = re.compile(r"💬 .* pier (n\d+)\.$")
_PART_START = re.compile(r"\n(?=\S+ #\d+ |❓|💬)")
_FACES = re.compile(r"d\d+ (\[[\d, ]+\])")
_TAG = re.compile(r"\bn\d+\b")
_Event = TypeVar("_Event")


class Kind(Enum):
    ACT = auto()
    """It makes one numbered result."""
    QUESTION = auto()
    """It makes one question, which both GMs answer."""
    TALK = auto()
    """It makes one line of story, and no record."""


@dataclass(frozen=True)
class Line:
    room: str
    message: str
    text: str
    kind: Kind

    @property
    def origin(self) -> tuple[str, str]:
        return self.room, self.message

    def __str__(self) -> str:
        return f"{self.text!r} (message {self.message} in {self.room})"


@dataclass(frozen=True)
class Excuse:
    """Leave for Telegram to show one message again, somewhere in a stretch of the bot's messages there."""

    cause: str
    stretch: range
    may_be_late: bool = False
    """Only a process that was frozen in the middle of a send can finish it after later messages."""


@dataclass
class Evidence:
    lines: list[Line]
    records: list[Record]
    story: list[PlacedTalk]
    snapshot: Campaign
    shown: dict[str, list[str]]
    """For each room, the text of the bot's messages in order."""
    excuses: list[Excuse]


@dataclass
class Findings:
    faults: list[str] = field(default_factory=list)
    repeats: Counter[str] = field(default_factory=Counter)
    """The repeats that were excused, by cause."""
    first_presses: Counter[str] = field(default_factory=Counter)
    merged: Counter[str] = field(default_factory=Counter)
    """The messages that had several results, by platform."""


def check(evidence: Evidence) -> Findings:
    findings = Findings()
    findings.faults += _check_effects(evidence)
    findings.faults += _check_answers(evidence, findings.first_presses)
    findings.faults += _check_log(evidence)
    for room in evidence.shown:
        findings.faults += _check_room(evidence, room, findings.repeats)
        results = ([mark for mark in _marks(text) if mark.startswith("#")] for text in evidence.shown[room])
        findings.merged[room.partition(":")[0]] = sum(len(each) > 1 for each in results)
    return findings


def _events(record: Record, kind: type[_Event]) -> list[_Event]:
    return [event for event in (record.entry.events if record.entry else ()) if isinstance(event, kind)]


def _origin(record: Record) -> tuple[str, str]:
    return (record.origin.room, record.origin.message or "") if record.origin else ("", "")


def _check_effects(evidence: Evidence) -> Iterator[str]:
    entries = Counter(_origin(record) for record in evidence.records if record.entry)
    told = Counter(each.talk.text for each in evidence.story)
    for line in evidence.lines:
        effects = entries[line.origin] + (told[line.text] if line.kind is Kind.TALK else 0)
        if effects != 1:
            yield f"{line} had {effects} effects"
    logged = [_origin(record) for record in evidence.records]
    for room in evidence.shown:
        said = [line.origin for line in evidence.lines if line.room == room and line.origin in entries]
        if (places := [logged.index(origin) for origin in said]) != sorted(places):
            yield f"the messages of {room} took effect out of order"


def _check_answers(evidence: Evidence, first_presses: Counter[str]) -> Iterator[str]:
    questions = {line.origin: line for line in evidence.lines if line.kind is Kind.QUESTION}
    picks = [(event.prompt, record) for record in evidence.records for event in _events(record, ev.Picked)]
    for record in evidence.records:
        for asked in _events(record, ev.Asked) if _origin(record) in questions else ():
            answers = [answer for prompt, answer in picks if prompt == asked.prompt.id]
            first_presses.update(_origin(answer)[0].partition(":")[0] for answer in answers)
            if len(answers) != 1:
                yield f"{questions[_origin(record)]} was answered {len(answers)} times"


def _check_log(evidence: Evidence) -> Iterator[str]:
    snapshot = evidence.snapshot
    if fold_records(Campaign(snapshot.format, snapshot.id), evidence.records) != snapshot:
        yield "the log does not fold to the snapshot"
    numbers = [each.entry.number for each in evidence.records if each.entry and each.entry.number]
    if numbers != list(range(1, len(numbers) + 1)):
        yield "the log's results are not numbered 1, 2, 3…"


def _due(evidence: Evidence, room: str) -> list[str]:
    """The marks that a room must show, in order: results with their dice, questions, and the other room's talk."""
    questions = {line.origin: line.text for line in evidence.lines if line.kind is Kind.QUESTION}
    talk = {line.text for line in evidence.lines if line.kind is Kind.TALK and line.room != room}
    due = [
        ((each.follows, each.sequence), f"💬 {_TAG.findall(each.talk.text)[0]}")
        for each in evidence.story
        if each.talk.text in talk
    ]
    for position, record in enumerate(evidence.records, 1):
        if record.entry and record.entry.number:
            rolls = [event for event in record.entry.events if isinstance(event, ev.MoveMade | ev.DiceRolled)]
            parts = [part for roll in rolls for part in roll.parts]
            faces = [str([die.face for die in part.dice]) for part in parts if part.dice]
            due.append(((position, 0), " ".join([f"#{record.entry.number}", *faces])))
        elif record.entry and _origin(record) in questions:
            due.append(((position, 0), f"❓ {_TAG.findall(questions[_origin(record)])[0]}"))
    return [mark for _, mark in sorted(due)]


def _marks(message: str) -> list[str]:
    """A message may hold any number of results, questions and lines of talk."""
    marks = []
    for text in _PART_START.split(message):
        if result := _RESULT.match(text):
            marks.append(" ".join([result[1], *_FACES.findall(text)]))
        elif text.startswith("❓"):
            marks += [f"❓ {tag}" for tag in _TAG.findall(text)[:1]]
        elif talk := _TALK.match(text.partition("\n")[0]):
            marks.append(f"💬 {talk[1]}")
    return marks


def _check_room(evidence: Evidence, room: str, repeats: Counter[str]) -> Iterator[str]:
    excuses = list(evidence.excuses) if room.startswith("telegram:") else []
    first_sights: dict[str, None] = {}
    previous: list[str] = []
    for place, marks in enumerate(map(_marks, evidence.shown[room])):
        if again := [mark for mark in marks if mark in first_sights]:
            is_late = not set(again) <= set(previous)
            fitting = (each for each in excuses if place in each.stretch and (each.may_be_late or not is_late))
            if excuse := next(fitting, None):
                excuses.remove(excuse)
                repeats[excuse.cause] += 1
            else:
                yield f"{room} was shown {', '.join(again)} again, in the bot's message {place}"
        first_sights |= dict.fromkeys(marks)
        previous = marks or previous
    due = _due(evidence, room)
    yield from (f"{room} was never shown {mark}" for mark in due if mark not in first_sights)
    yield from (f"{room} was shown {mark}, which is not on record" for mark in first_sights if mark not in due)
    if set(due) == set(first_sights) and due != list(first_sights):
        early = next(shown for shown, mark in zip(first_sights, due, strict=True) if shown != mark)
        yield f"{room} was shown {early} too early"
