"""Weighs what a message would be by itself against what was said before it.

The conversation can silence a frame, turn its roll into a question or its question into a roll, and find a move where
no frame fits. With nothing said before, a frame's word stands.
"""

from collections.abc import Sequence
from dataclasses import replace

from parser.lexicon import Role
from parser.prose.buttons import MOST_BUTTONS
from parser.prose.chances import chances_of
from parser.prose.details import describe, with_antecedent, with_approach
from parser.prose.evidence import Evidence
from parser.prose.follow_ups import is_follow_up
from parser.prose.hypotheses import Hypothesis
from parser.prose.policy.sentences import Alone
from parser.prose.policy.vetoes import Veto
from parser.prose.scorers import Scores
from parser.prose.scorers.clues import plain_features
from parser.reading import Action, Candidate, Reading, Reason, Step
from parser.syntax.words import Kind

_LINES_A_THREAT_STANDS, _WORDS_IN_ME_TOO = 4, 2
_ATTACKS, _HELP, _BRAVING = ("melee", "shoot"), "aid", "defy_danger"


def in_conversation(alone: Alone, evidence: Evidence) -> Reading:
    if alone.is_final or not evidence.analysis.runs:
        return alone.reading
    is_opening = not any(remark.text for remark in evidence.context.remarks)
    if is_opening and (any(evidence.matches.values()) or is_follow_up(evidence.analysis)):
        return alone.reading
    if not (chances := chances_of(evidence, alone.reading)):
        return alone.reading
    weighing = _Weighing(alone, evidence, chances)
    return weighing.at_an_opening() if is_opening else weighing.decide()


class _Weighing:
    def __init__(self, alone: Alone, evidence: Evidence, chances: Scores) -> None:
        self._evidence, self._hypotheses, self._chances = evidence, alone.hypotheses, chances
        self._lexicon = evidence.analysis.lexicon
        self._least = self._lexicon.settings.conversation
        self._ranked = sorted(chances, key=chances.__getitem__, reverse=True)
        likeliest = ", ".join(f"{move} {chances[move]:.0%}" for move in self._ranked[:MOST_BUTTONS])
        self._alone = replace(alone.reading, steps=(*alone.reading.steps, Step("context", likeliest)))

    def at_an_opening(self) -> Reading:
        best, runs = self._ranked[0], self._evidence.analysis.runs
        is_plain = not any(rule.startswith("ask_") for run in runs for clause in run.clauses for rule in clause.rules)
        if self._alone.candidates:
            is_sure = self._chances[best] >= self._least.roll_at_an_opening and best == self._alone.candidates[0].move
            return self._reading([best], None) if is_sure and is_plain else self._alone
        is_likely = self._chances[best] >= self._least.ask_at_an_opening
        return self._asking(Reason.PARAPHRASE) if is_likely and self._acts else self._alone

    def decide(self) -> Reading:
        alone, best = self._alone, self._ranked[0]
        if any(each.move not in self._chances for each in alone.candidates[: alone.acts]):
            return alone
        if alone.reason is Reason.PERMISSION:  # a player who asks leave to make a move waits for an answer
            return alone
        if self._is_colour():
            return self._silent(Veto.ALREADY_ROLLED)
        if alone.candidates and any(each.frame for each in self._hypotheses) and self._has_only_declarations():
            return alone
        if alone.action is Action.ROLL and (self._is_plain() or self._chance(alone.candidates[0]) >= self._least.keep):
            return replace(alone, chance=self._chance(alone.candidates[0]))
        if len(acts := [each for each in alone.candidates[: alone.acts] if self._chance(each) >= self._least.act]) > 1:
            return replace(alone, candidates=_help_first(acts), acts=len(acts), chance=self._chances[best])
        if alone.reason is Reason.WHICH_ATTACK and self._chances[best] >= self._least.ask and self._offers(best):
            return replace(alone, chance=self._chances[best])
        if self._passes_safely():
            return self._silent(Veto.HARMLESS_HERE)
        if self._is_sure(best):
            return self._reading([best], None)
        if self._chances[best] >= self._least_to_ask():
            return self._asking(self._reason())
        if (move := self._by_plain_rule()) is not None:
            return self._reading([move], Reason.UNCLEAR_TRIGGER)
        return self._silent(Veto.HARMLESS_HERE) if alone.candidates else alone

    def _chance(self, candidate: Candidate) -> float:
        return self._chances[candidate.move]

    def _offers(self, move: str) -> bool:
        return any(each.move == move for each in self._alone.candidates)

    @property
    def _acts(self) -> bool:
        return any(run.acting for run in self._evidence.analysis.runs)

    @property
    def _is_brief(self) -> bool:
        return len(self._evidence.analysis.message.text.split()) <= _WORDS_IN_ME_TOO

    def _has(self, name: str) -> bool:
        return self._evidence.analysis.mentions(self._lexicon.members(name))

    def _least_to_ask(self) -> float:
        """Talk in which nobody acts is most of a game, and seldom a move."""
        analysis = self._evidence.analysis
        is_act = self._alone.candidates or self._acts or analysis.assents or analysis.goes_along
        return self._least.ask if is_act else self._least.ask_on_talk

    def _has_only_declarations(self) -> bool:
        """Where the GM narrates elsewhere and players type little but moves, the talk says nothing against a frame."""
        said = [remark for remark in self._evidence.context.remarks if remark.text]
        return all(each.speaker for each in said) and 2 * sum(bool(each.moves) for each in said) >= len(said)

    def _is_plain(self) -> bool:
        """One sentence that a frame is sure of, and that names someone on stage, is that move whatever the odds."""
        runs, first = self._evidence.analysis.runs, self._alone.candidates[0]
        framed = (each for each in self._hypotheses if each.moves[0] == first.move and not each.doubt)
        return len(runs) == 1 and any(each.mentions(Kind.NPC) for each in framed) and first.move in _ATTACKS

    def _is_colour(self) -> bool:
        """The speaker has just rolled this move, and now says only how, with no new object and no "again"."""
        context, speaker = self._evidence.context, self._evidence.scene.speaker
        own, first = context.last_by(speaker), next(iter(self._alone.candidates), None)
        if not (own and own.outcome and own in context.answers and first and first.move == own.moves[0]):
            return False
        acting = (clause for run in self._evidence.analysis.runs for clause in run.acting)
        has_object = any(clause.roles.keys() & {Role.OBJECT, Role.GOAL, Role.INSTRUMENT} for clause in acting)
        return not (has_object or first.named or self._has("follow_up"))

    def _is_sure(self, move: str) -> bool:
        if self._evidence.analysis.message.text.rstrip().endswith("?"):
            return False
        is_framed = any(each.frame and move in each.moves for each in self._hypotheses)
        least = self._least.roll if is_framed else self._least.roll_with_no_frame
        return self._chances[move] >= least and (self._acts or is_framed or self._evidence.analysis.assents)

    def _by_plain_rule(self) -> str | None:
        """Two cases that the rulebook spells out: going along with another's move, and passing an armed man."""
        context, analysis = self._evidence.context, self._evidence.analysis
        other = context.last_not_by(self._evidence.scene.speaker)
        if other and other.moves and other is context.remarks[-1] and analysis.goes_along and self._is_brief:
            return other.moves[0] if other.moves[0] in self._chances else None
        return _BRAVING if _BRAVING in self._chances and "$menace" in self._told_of_whom_they_pass() else None

    def _told_of_whom_they_pass(self) -> set[str]:
        """The GM's latest words about anyone, if the speaker is going past that person."""
        recent = self._evidence.context.remarks[-_LINES_A_THREAT_STANDS:]
        narrated = [plain_features(each.text) for each in recent if each.speaker is None]
        told = set(next((words for words in reversed(narrated) if "$being" in words), ()))
        for run in self._evidence.analysis.runs:
            senses, members = run.senses, run.lexicon.members
            described = members("being") & told
            is_meant = senses & described or (described and senses & members("last_target"))
            if run.acting and senses & members("passing") and is_meant:
                return told
        return set()

    def _passes_safely(self) -> bool:
        told = self._told_of_whom_they_pass()
        is_calm = "$menace" not in told and "$calm" in told
        return self._ranked[0] == _BRAVING and is_calm and self._alone.action is not Action.ROLL

    def _reason(self) -> Reason:
        if self._alone.action is Action.ROLL or self._alone.reason in (Reason.SEVERAL_ACTS, Reason.WHICH_ATTACK):
            return Reason.UNCLEAR_TRIGGER
        return self._alone.reason or Reason.PARAPHRASE

    def _silent(self, veto: Veto) -> Reading:
        return Reading(Action.QUIET, steps=(*self._alone.steps, veto.step()))

    def _asking(self, reason: Reason) -> Reading:
        best, *others = self._ranked[:MOST_BUTTONS]
        return self._reading([best, *(move for move in others if self._chances[move] >= self._least.button)], reason)

    def _reading(self, moves: Sequence[str], doubt: Reason | None) -> Reading:
        evidence, alone = self._evidence, self._alone
        known = {each.move: each for each in alone.candidates}
        source = self._source_of(moves[0])
        candidates = (known.get(move) or self._described(move, self._source_of(move)) for move in moves)
        is_demoted = doubt is not None and alone.action is Action.ROLL
        return Reading(
            Action.ASK if doubt else Action.ROLL,
            tuple(with_approach(with_antecedent(each, evidence), evidence) for each in candidates),
            doubt,
            quote=source.run.passage.typed if source and source.frame else evidence.analysis.message.text.strip(),
            wording=source.wording if source else "",
            steps=(*alone.steps, *([Veto.DOUBTFUL_HERE.step()] if is_demoted else [])),
            chance=self._chances[moves[0]],
        )

    def _source_of(self, move: str) -> Hypothesis | None:
        """The clause that a move's details are taken from: one with a frame for it, else the likeliest that acts."""
        if framed := [each for each in self._hypotheses if move in each.moves]:
            return framed[-1]
        acting = [run for run in self._evidence.analysis.runs if run.acting]
        run = max(acting, key=lambda each: self._evidence.scores[each].get(move, 0), default=None)
        return Hypothesis(run, run.acting[-1], (move,), Reason.PARAPHRASE) if run else None

    def _described(self, move: str, source: Hypothesis | None) -> Candidate:
        return describe(move, source, self._evidence.analysis, self._evidence.scene) if source else Candidate(move)


def _help_first(acts: Sequence[Candidate]) -> tuple[Candidate, ...]:
    """Help counts only if it lands before the roll that it helps."""
    return tuple(sorted(acts, key=lambda each: each.move != _HELP))
