"""The one place that says whether a finding is done at once, offered, or passed over."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.commands import Command
from parser.narration.post import Clause, Mood
from parser.narration.scorer import Question

NOT_NOW = frozenset(
    {
        Mood.CONDITION, Mood.SEQUEL, Mood.GIVEN, Mood.UNREAL, Mood.DENIAL, Mood.RECAP, Mood.LATER,
        Mood.RUMOUR, Mood.WARNING, Mood.EXAMPLE, Mood.RETRACTION, Mood.QUESTION,
    }
)  # fmt: skip
"""What is said in one of these moods is only mentioned."""
_EXCUSED = {Question.ARRIVAL: {Mood.SEQUEL}, Question.CALL: {Mood.QUESTION, Mood.GIVEN}}
_PLAINLY_NOW = frozenset({Mood.REQUEST})

OFFER_FROM = {Question.AMOUNT: 0.5, Question.CALL: 0.65, Question.ARRIVAL: 0.4}
ACT_FROM = 0.92
_WEAK = 0.5
"""A less likely finding is offered only if its post has nothing better."""
MOST_ALTERNATIVES = 3


class Verdict(StrEnum):
    ACT = auto()
    OFFER = auto()
    NOTHING = auto()


@dataclass(frozen=True, slots=True)
class Finding:
    clause: Clause
    command: Command
    alternatives: tuple[Command, ...] = ()
    is_plain: bool = False
    """Whether the words or the talk leave no doubt of who and what."""
    question: Question | None = None
    likelihood: float = 1
    """The scorer's answer to the question. What the grammar alone settles is certain."""


def is_now(moods: Set[Mood], question: Question | None = None) -> bool:
    return not (moods & NOT_NOW) - (_EXCUSED.get(question, set()) if question else set())


def is_likely(question: Question | None, likelihood: float) -> bool:
    return question is None or likelihood >= OFFER_FROM[question]


def decide(findings: Sequence[Finding]) -> list[Verdict]:
    """For all the findings of one post."""
    verdicts = [_verdict(finding) for finding in findings]
    kept = (each.likelihood for each, verdict in zip(findings, verdicts, strict=True) if verdict is not Verdict.NOTHING)
    least = min(_WEAK, max(kept, default=0))
    return [
        Verdict.NOTHING if each.likelihood < least else verdict
        for each, verdict in zip(findings, verdicts, strict=True)
    ]


def _verdict(finding: Finding) -> Verdict:
    moods = finding.clause.moods
    if not (is_now(moods, finding.question) and is_likely(finding.question, finding.likelihood)):
        return Verdict.NOTHING
    is_sure = finding.is_plain and finding.likelihood >= ACT_FROM and moods <= _PLAINLY_NOW
    return Verdict.ACT if is_sure else Verdict.OFFER
