"""From a GM's post to what is done and what is offered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import auto
from itertools import chain

import msgspec

from engine.commands import Command, EndSession, Proposal, StartScene
from engine.errors import Problem, Refused
from engine.game import Game
from engine.pack import Pack
from parser.context import Context
from parser.narration import arrivals, calls, harm, sheets, stage
from parser.narration.policy import Finding, Verdict, decide
from parser.narration.post import Post, take_apart
from parser.narration.scorer import load_scorer
from parser.narration.situation import Situation
from parser.reading import Step
from parser.text import Formatted

MOST_ENTRIES = 100


class NarrationProblem(Problem):
    TOO_MUCH_BOOKKEEPING = auto()


@dataclass(frozen=True, slots=True)
class Narration:
    commands: tuple[Command, ...] = ()
    """To be done at once, in order."""
    proposals: tuple[Proposal, ...] = ()
    """To be offered on one card."""
    steps: tuple[Step, ...] = ()


def read_narration(
    text: str, pack: Pack, game: Game, context: Context, formatting: Sequence[Formatted] = ()
) -> Narration:
    """The context does not hold this post.

    Raises `Refused` for an entry that cannot be carried out, and for more than `MOST_ENTRIES` entries.
    """
    return read_situation(Situation(take_apart(text, pack, game, formatting), pack, game, context, load_scorer()))


def read_situation(situation: Situation) -> Narration:
    commands: list[Command] = []
    proposals: list[Proposal] = []
    steps = list(_clause_steps(situation.post))
    findings = sorted(_findings(situation), key=_order)
    for finding, verdict in zip(findings, decide(findings), strict=True):
        steps.append(Step(verdict, f"{_in_brief(finding.command)} {finding.likelihood:.0%}"))
        if verdict is Verdict.ACT:
            commands.append(finding.command)
        elif verdict is Verdict.OFFER and not any(_is_same(finding.command, each.command) for each in proposals):
            proposals.append(Proposal(finding.command, finding.alternatives))
        if len(commands) + len(proposals) > MOST_ENTRIES:
            raise Refused(NarrationProblem.TOO_MUCH_BOOKKEEPING, most=MOST_ENTRIES)
    return Narration(tuple(commands), tuple(each for each in proposals if each.command not in commands), tuple(steps))


def _findings(situation: Situation) -> Iterator[Finding]:
    return chain.from_iterable(kind.findings(situation) for kind in (harm, sheets, stage, arrivals, calls))


def _order(finding: Finding) -> tuple[int, int]:
    """As written, but a new scene would clear those who come on in it, and the evening ends last."""
    rank = {StartScene: -1, EndSession: 1}.get(type(finding.command), 0)
    return rank, finding.clause.tokens[0].start


def _is_same(command: Command, other: Command) -> bool:
    return command == other or (isinstance(command, StartScene) and isinstance(other, StartScene))


def _clause_steps(post: Post) -> Iterator[Step]:
    for clause in (clause for sentence in post.sentences for clause in sentence.clauses):
        phrases = [f"{each.name}({post.shown(each.start, each.end)})" for each in clause.phrases if each.name]
        if phrases:
            yield Step("clause", " ".join([*phrases, *(f"[{mood}]" for mood in sorted(clause.moods))]))


def _in_brief(command: Command) -> str:
    return msgspec.json.encode(command).decode().replace('"', "").removeprefix("{command:").removesuffix("}")
