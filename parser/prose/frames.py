"""Finds the first frame that fits each clause. What follows from a match is for the policy to say."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from parser.lexicon import ANY, NOTHING, Frame, Role
from parser.prose.analysis import Analysis, Run
from parser.prose.lessons import taught_frames
from parser.reading import Step
from parser.syntax.words import Clause, Kind, senses_of
from parser.vocabulary import Vocabulary

_STAT_TAGGED = "note_stat"
"""A verdict that holds for every clause of a message with a tag such as `+dex`."""
_STOP = "note_stop"


@dataclass(frozen=True, slots=True)
class FrameMatch:
    clause: Clause
    frame: Frame
    moves: tuple[str, ...]
    """Those of the frame's moves that the table plays with."""

    @property
    def stops(self) -> bool:
        """Whether the speaker gives the moves up instead of making them."""
        return self.frame.stops or _STOP in self.clause.rules


def match_frames(run: Run, analysis: Analysis, vocabulary: Vocabulary) -> list[FrameMatch]:
    """Give at most one match for each clause. A table's own frames are tried before the lexicon's."""
    known = vocabulary.move_ids
    taught = [frame for frame in taught_frames(vocabulary, run.language) if frame.roles[Role.VERB] <= run.senses]
    matches = []
    for clause in run.clauses:
        frames = (*taught, *run.lexicon.frames_for(senses_of(clause.roles.get(Role.VERB, ()))))
        for frame in (frame for frame in frames if _fits(frame, clause, run, analysis)):
            moves = tuple(move for move in _moves(frame, clause) if move in known)
            if moves or not frame.moves:
                matches.append(FrameMatch(clause, frame, moves))
                break
    return matches


def explain_matches(run: Run, matches: Sequence[FrameMatch]) -> Iterator[Step]:
    """Give each clause, and after it the frame that it matched."""
    if not run.clauses:
        yield Step("sentence", f"{run.passage.typed}: the grammar finds no clause")
    for clause in run.clauses:
        yield Step("clause", _describe(clause))
        yield from (Step("frame", _describe_match(match)) for match in matches if match.clause is clause)


def _fits(frame: Frame, clause: Clause, run: Run, analysis: Analysis) -> bool:
    if not frame.despite.issuperset(clause.silenced_by):
        return False
    verdicts = (*clause.rules, _STAT_TAGGED) if analysis.tagged_stat else clause.rules
    if frame.when and frame.when.isdisjoint(verdicts):
        return False
    if not all(_fills(clause, role, wanted) for role, wanted in frame.roles.items()):
        return False
    own, verb = senses_of(clause.words), senses_of(clause.roles.get(Role.VERB, ()))
    return (
        all(own & wanted for wanted in frame.has)
        and all(analysis.mentions(wanted, besides=verb) for wanted in frame.near)
        and not (own & frame.unless or analysis.mentions(frame.unless_near, besides=verb))
        and not (frame.along and frame.along.isdisjoint(own | run.acting_senses))
        and all(analysis.said & wanted for wanted in frame.said)
    )


def _fills(clause: Clause, role: Role, wanted: frozenset[str]) -> bool:
    words = clause.roles.get(role)
    if not words:
        return NOTHING in wanted
    return ANY in wanted or any(not wanted.isdisjoint(word.senses) for word in words)


def _moves(frame: Frame, clause: Clause) -> list[str]:
    """Give the frame's moves, with `@move` made the one that the clause names: its verb, or else the last."""
    words = (*clause.words, *clause.roles.get(Role.VERB, ()))
    named = [word.mark.value for word in words if word.mark and word.mark.kind is Kind.MOVE]
    return [named[-1] if move == Kind.MOVE and named else move for move in frame.moves]


def _describe(clause: Clause) -> str:
    roles = [
        f"{role}: {' '.join(word.lemmas[0] if word.lemmas else word.text for word in words)}"
        for role, words in clause.roles.items()
    ]
    return ", ".join([*roles, *clause.rules])


def _describe_match(match: FrameMatch) -> str:
    where = f" ({match.frame.location})" if match.frame.location else ""
    return f"{match.frame.label} → {' '.join(match.moves) or 'no move'}{where}"
