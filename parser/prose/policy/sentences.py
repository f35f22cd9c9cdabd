"""What a message would be taken for with nothing said before it.

The first of these that it has decides: spent hold, a move declared by name, a follow-up, described acts. An act is
rolled if a frame is sure of it and no `Veto` applies.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from parser.lexicon import Role
from parser.prose.analysis import Run
from parser.prose.buttons import MOST_BUTTONS, choose_buttons
from parser.prose.details import describe, describe_declared
from parser.prose.evidence import Evidence
from parser.prose.follow_ups import is_follow_up, repeated
from parser.prose.frames import FrameMatch
from parser.prose.hypotheses import Hypothesis
from parser.prose.named import declared_moves
from parser.prose.policy.vetoes import Veto
from parser.reading import Action, Reading, Reason, Step
from parser.syntax.words import Clause, Kind, senses_of

_STORY, _THEIR_TOPIC, _PRONOUN = "note_story", "note_their_topic", "note_pronoun"
"""Verdicts by which the subject of a story is followed from one sentence to the next."""
_REASONS = {f"ask_{reason}": reason for reason in Reason}
_SURELY_SOME_MOVE = (Reason.WHICH_ATTACK, Reason.WHICH_MOVE)
_SETTLED_BY_A_STAT = (*_SURELY_SOME_MOVE, Reason.UNCLEAR_TRIGGER)
_NO_CHANCE = 0.05
"""Only below this does the scorer silence a frame that has no doubt."""


class Alone(NamedTuple):
    reading: Reading
    hypotheses: Sequence[Hypothesis] = ()
    is_final: bool = False
    """Whether the speaker or the table has said what the words mean, so that no context changes it."""


def read_alone(evidence: Evidence) -> Alone:
    return _Deliberation(evidence).decide()


class _Deliberation:
    """The decision on one message, with the explanation that grows along the way."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._analysis, self._vocabulary, self._scene = evidence.analysis, evidence.vocabulary, evidence.scene
        self._steps = evidence.explain()

    def decide(self) -> Alone:
        if any(_spends_hold(run, clause) for run in self._analysis.runs for clause in run.clauses):
            return Alone(Reading(Action.QUIET, steps=(*self._steps, Veto.SPENDS_HOLD.step())), is_final=True)
        hypotheses = list(self._propose())
        declared = self._declared(hypotheses)
        reading = declared or self._follow_up(hypotheses) or self._described(hypotheses)
        matches = (match for matches in self._evidence.matches.values() for match in matches)
        stops = tuple(dict.fromkeys(move for match in matches if match.stops for move in match.moves))
        is_taught = any(
            match.frame.location is None for matches in self._evidence.matches.values() for match in matches
        )
        is_tagged = self._analysis.tagged_stat is not None and bool(reading.candidates)
        is_final = bool(declared or stops) or is_taught or is_tagged
        return Alone(replace(reading, stops=stops, steps=tuple(self._steps)), hypotheses, is_final)

    def _veto(self, veto: Veto, subject: str = "") -> None:
        self._steps.append(veto.step(subject))

    # What each sentence proposes

    def _propose(self) -> Iterator[Hypothesis]:
        about_speaker: bool | None = None  # None until the story names the speaker or someone else
        for run, matches in self._evidence.matches.items():
            if run.senses & run.lexicon.members("speaker"):
                about_speaker = True
            for clause in run.clauses:
                if clause.silenced_by and not any(match.clause is clause for match in matches):
                    self._veto(Veto.NOT_ACTING, " ".join(clause.silenced_by))
            yield from filter(None, (self._from_frame(run, match, about_speaker) for match in matches))
            if not matches and run.acting and (guess := self._from_scorer(run)):
                yield guess
            if run.clauses and _THEIR_TOPIC in run.clauses[-1].rules:
                about_speaker = False

    def _from_frame(self, run: Run, match: FrameMatch, about_speaker: bool | None) -> Hypothesis | None:
        hypothesis = Hypothesis(run, match.clause, match.moves, None, match.frame)
        if match.stops or not match.moves:
            self._veto(Veto.GIVEN_UP if match.stops else Veto.SILENCING_FRAME, hypothesis.wording)
            return None
        if doubt := self._doubt(run, match, about_speaker):
            veto, reason = doubt
            self._veto(veto, hypothesis.wording)
            return replace(hypothesis, doubt=reason)
        return hypothesis

    def _doubt(self, run: Run, match: FrameMatch, about_speaker: bool | None) -> tuple[Veto, Reason] | None:
        rules = match.clause.rules
        if asking := [rule for rule in rules if rule.startswith("ask_")]:
            return Veto.GRAMMAR_DOUBT, _REASONS.get(asking[0], Reason.UNCLEAR_ACT)
        if (_STORY in rules and about_speaker is False) or (_PRONOUN in rules and not about_speaker):
            return Veto.OTHER_ACTOR, Reason.UNCLEAR_ACT
        if self._analysis.mentions(run.lexicon.members("second_thoughts")):
            return Veto.SECOND_THOUGHTS, Reason.UNCLEAR_ACT
        return (Veto.FRAME_DOUBT, match.frame.ask) if match.frame.ask else None

    def _from_scorer(self, run: Run) -> Hypothesis | None:
        scores, settings = self._evidence.known_scores(run), run.lexicon.settings
        in_fiction = self._analysis.mentions(run.lexicon.members("fiction"))
        least = settings.paraphrase_in_fiction if in_fiction else settings.paraphrase
        chance = sum(list(scores.values())[:MOST_BUTTONS])
        if not scores or chance < least:
            self._veto(Veto.UNLIKELY, f"the best moves are {chance:.0%} likely")
            return None
        move = next(iter(scores))
        self._veto(Veto.SCORER_ONLY, f"{move}, {scores[move]:.0%} likely")
        return Hypothesis(run, run.acting[-1], (move,), Reason.PARAPHRASE)

    # The kinds of message, in the order that they are tried

    def _declared(self, hypotheses: Sequence[Hypothesis]) -> Reading | None:
        """A declared move outranks whatever the prose around it sounds like."""
        if not (declared := declared_moves(self._analysis.message, self._scene)):
            return None
        moves = tuple(describe_declared(move, hypotheses, self._analysis, self._scene) for move, _ in declared)
        quote, names = " ".join(typed for _, typed in declared), " ".join(each.move for each in moves)
        self._steps.append(Step("named", names))
        if len(moves) == 1:
            return Reading(Action.ROLL, moves, quote=quote)
        self._veto(Veto.SEVERAL_ACTS, names)
        return Reading(Action.ASK, moves, Reason.SEVERAL_ACTS, quote=quote, acts=len(moves))

    def _follow_up(self, hypotheses: Sequence[Hypothesis]) -> Reading | None:
        """A follow-up outranks the scorer's guess, but no frame."""
        if any(each.doubt is not Reason.PARAPHRASE for each in hypotheses) or not is_follow_up(self._analysis):
            return None
        move, run = self._scene.last_move, self._analysis.runs[0]
        if move is None or move not in self._vocabulary.move_ids:
            self._veto(Veto.NOTHING_TO_REPEAT)
            return Reading(Action.QUIET)
        self._veto(Veto.FOLLOW_UP, move)
        return Reading(Action.ASK, (repeated(move, run, self._scene),), Reason.FOLLOW_UP, quote=run.passage.typed)

    def _described(self, hypotheses: Sequence[Hypothesis]) -> Reading:
        if all(map(self._is_far_fetched, hypotheses)):
            for hypothesis in hypotheses:
                self._veto(Veto.FAR_FETCHED, hypothesis.wording)
            return Reading(Action.QUIET)
        hypotheses = [self._settled(hypothesis) for hypothesis in hypotheses]
        acts, count = self._acts(hypotheses)
        if count == 1 and not acts[-1].doubt:
            if self._has_second_opinion(acts[-1]):
                return self._reading({acts[-1].moves[0]: acts[-1]}, None)
            self._veto(Veto.NO_SECOND_OPINION, acts[-1].wording)
            acts = [replace(acts[-1], doubt=Reason.UNCLEAR_TRIGGER)]
        # The last thing that a message says is most often its point, and the scorer's guess is the least sure.
        ranked = sorted(hypotheses, key=lambda hypothesis: hypothesis.doubt is not Reason.PARAPHRASE)[::-1]
        leading = acts or ranked[:1]
        offered = choose_buttons(leading, ranked, self._evidence)
        if count > 1:
            self._veto(Veto.SEVERAL_ACTS, " ".join(list(offered)[:count]))
            return self._reading(offered, Reason.SEVERAL_ACTS, count)
        return self._reading(offered, leading[0].doubt or Reason.WHICH_MOVE)

    def _reading(self, moves: dict[str, Hypothesis], doubt: Reason | None, acts: int = 1) -> Reading:
        sources = list(moves.values())
        return Reading(
            Action.ASK if doubt else Action.ROLL,
            tuple(describe(move, hypothesis, self._analysis, self._scene) for move, hypothesis in moves.items()),
            doubt,
            quote=" ".join(dict.fromkeys(hypothesis.run.passage.typed for hypothesis in sources[:acts])),
            acts=acts,
            wording=sources[0].wording,
        )

    # Hypotheses against each other

    def _settled(self, hypothesis: Hypothesis) -> Hypothesis:
        """Lift a doubt that a weapon or a stat tag answers. Whoever types `+dex` means to roll."""
        if (move := self._move_by_weapon(hypothesis) or self._move_by_stat(hypothesis)) is None:
            return hypothesis
        self._steps.append(Step("settled", f"{hypothesis.wording}: the weapon or the stat makes it {move}"))
        return replace(hypothesis, moves=(move,), doubt=None)

    def _move_by_weapon(self, hypothesis: Hypothesis) -> str | None:
        if hypothesis.doubt is not Reason.WHICH_ATTACK:
            return None
        marks = (word.mark for clause in hypothesis.run.acting for word in clause.words)
        held = {mark.value for mark in marks if mark and mark.kind is Kind.GEAR}
        armed = {move for gear in self._scene.gear if gear.name in held for move in gear.moves} & set(hypothesis.moves)
        return armed.pop() if len(armed) == 1 else None

    def _move_by_stat(self, hypothesis: Hypothesis) -> str | None:
        if hypothesis.doubt not in _SETTLED_BY_A_STAT:
            return None
        fitting = [move for move in hypothesis.moves if self._analysis.tagged_stat in self._vocabulary.stats_of(move)]
        is_open = len(fitting) > 1 and hypothesis.doubt is Reason.WHICH_ATTACK
        return fitting[0] if fitting and not is_open else None

    def _acts(self, hypotheses: Sequence[Hypothesis]) -> tuple[list[Hypothesis], int]:
        """Give the hypotheses that are surely acts, with how many separate moves they are.

        One that yields counts only if it is alone. One whose move is in doubt counts if no sure move explains it.
        """
        sure = [each for each in hypotheses if not each.doubt]
        unsettled = [each for each in hypotheses if each.doubt in _SURELY_SOME_MOVE and not each.yields]
        acts = [each for each in sure if not each.yields]
        if sure and not acts:
            if unsettled or _is_contested(sure, hypotheses):
                self._veto(Veto.CONTESTED, sure[-1].wording)
            else:
                acts = sure[-1:]
        moves = {hypothesis.moves[0] for hypothesis in acts}
        unexplained = [each for each in unsettled if moves.isdisjoint(each.moves)][-1:]
        return acts + unexplained, len(moves) + len(unexplained)

    # Hypotheses against the scorer

    def _has_second_opinion(self, hypothesis: Hypothesis) -> bool:
        if self._is_beyond_the_scorer(hypothesis):
            return True
        settings = hypothesis.run.lexicon.settings
        if hypothesis.mentions(Kind.MOVE):
            return self._chance_of_any_move(hypothesis) >= settings.benefit_of_doubt
        return self._evidence.scores[hypothesis.run].get(hypothesis.moves[0], 1) >= settings.second_opinion

    def _is_far_fetched(self, hypothesis: Hypothesis) -> bool:
        """Say whether even a question would be needless. A bare verb or a move's name gives no ground to think so."""
        is_bare = len(hypothesis.run.clauses) == 1 and hypothesis.clause.roles.keys() <= {Role.ACTOR, Role.VERB}
        if (
            is_bare
            or self._is_beyond_the_scorer(hypothesis)
            or (not hypothesis.doubt and hypothesis.mentions(Kind.MOVE))
        ):
            return False
        chance, least = self._chance_of_any_move(hypothesis), hypothesis.run.lexicon.settings.benefit_of_doubt
        return chance < (least if hypothesis.doubt else min(least, _NO_CHANCE))

    def _chance_of_any_move(self, hypothesis: Hypothesis) -> float:
        """A scorer cannot judge a move that it does not know, such as one that a pack has added."""
        scores = self._evidence.scores[hypothesis.run]
        return sum(scores.values()) if hypothesis.moves[0] in scores else 1

    def _is_beyond_the_scorer(self, hypothesis: Hypothesis) -> bool:
        """It has learnt from no lesson, no tag, no scene and no clause that a frame took despite the grammar."""
        return (
            hypothesis.is_taught
            or self._analysis.tagged_stat is not None
            or hypothesis.mentions(Kind.ALLY, Kind.NPC, Kind.GEAR)
            or hypothesis.clause not in hypothesis.run.acting
        )


def _spends_hold(run: Run, clause: Clause) -> bool:
    has_hold = senses_of(clause.words) & run.lexicon.members("hold")
    return bool(has_hold and senses_of(clause.roles.get(Role.VERB, ())) & run.lexicon.members("spending_verb"))


def _is_contested(yielding: Sequence[Hypothesis], hypotheses: Sequence[Hypothesis]) -> bool:
    """Say whether another move, though doubtful, may be what the yielding ones lead up to."""
    moves = {hypothesis.moves[0] for hypothesis in yielding}
    rivals = (each for each in hypotheses if not each.yields and each.doubt is not Reason.PARAPHRASE)
    return any(moves.isdisjoint(hypothesis.moves) for hypothesis in rivals)
