"""Weighs a post's findings against each other: one move to roll, or a question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from parser.lexicon import Role
from parser.prose.analysis import Analysis
from parser.prose.frames import MOST_BUTTONS, Finding
from parser.prose.model import likelihoods
from parser.reading import Reason
from parser.syntax.words import Kind
from parser.vocabulary import Scene, Vocabulary

_SURELY_SOME_MOVE = (Reason.WHICH_ATTACK, Reason.WHICH_MOVE)
_NO_CHANCE = 0.05
"""Only below this does the model overrule a frame that has no doubt."""
_IN_THE_SCENE = (Kind.ALLY, Kind.NPC, Kind.GEAR)
_SETTLED_BY_A_STAT = (*_SURELY_SOME_MOVE, Reason.UNCLEAR_TRIGGER)


@dataclass(frozen=True, slots=True)
class Verdict:
    moves: dict[str, Finding]
    """Best first, each with the finding that gave it."""
    doubt: Reason | None
    acts: int = 1

    @property
    def lead(self) -> Finding:
        return next(iter(self.moves.values()))


def settle(finding: Finding, stat: str | None, vocabulary: Vocabulary, scene: Scene) -> Finding:
    """Lift a doubt that a weapon or a stat tag answers. Whoever types `+dex` means to roll."""
    if finding.doubt is Reason.WHICH_ATTACK:
        marks = [word.mark for clause in finding.run.acting for word in clause.words if word.mark]
        held = {mark.value for mark in marks if mark.kind is Kind.GEAR}
        armed = {move for gear in scene.gear if gear.name in held for move in gear.moves}.intersection(finding.moves)
        if len(armed) == 1:
            return replace(finding, moves=tuple(armed), doubt=None)
    if stat and finding.doubt in _SETTLED_BY_A_STAT:
        takes = {move.id: move.stats for move in vocabulary.moves}
        fitting = [move for move in finding.moves if stat in takes[move]]
        if len(fitting) == 1 or (fitting and finding.doubt is not Reason.WHICH_ATTACK):
            return replace(finding, moves=(fitting[0],), doubt=None)
    return finding


def weigh(findings: Sequence[Finding], analysis: Analysis, vocabulary: Vocabulary) -> Verdict:
    """Sure findings beat doubtful ones, and one that yields counts only where no other is sure."""
    sure = [finding for finding in findings if not finding.doubt]
    unsettled = [finding for finding in findings if finding.doubt in _SURELY_SOME_MOVE and not finding.yields]
    acts = [finding for finding in sure if not finding.yields] or (
        [] if unsettled or _contested(sure, findings) else sure[-1:]
    )
    moves = {finding.moves[0]: finding for finding in acts}
    if unexplained := [finding for finding in unsettled if moves.keys().isdisjoint(finding.moves)]:
        acts.append(unexplained[-1])
    count = len(moves) + bool(unexplained)
    if count == 1 and moves:
        if _is_borne_out(acts[-1], analysis):
            return Verdict(moves, None)
        acts = [replace(acts[-1], doubt=Reason.UNCLEAR_TRIGGER)]
    # The last thing that a post says is most often its point, and the model's guess is the least sure.
    rest = sorted(findings, key=lambda finding: finding.doubt is not Reason.PARAPHRASE)[::-1]
    offered = _buttons(acts or rest[:1], rest, analysis, {move.id for move in vocabulary.moves})
    return (
        Verdict(offered, Reason.SEVERAL_ACTS, count)
        if count > 1
        else Verdict(offered, (acts or rest)[0].doubt or Reason.WHICH_MOVE)
    )


def _is_borne_out(finding: Finding, analysis: Analysis) -> bool:
    """A frame alone may have met a figure of speech. A tag, a name from the scene or the model must agree with it."""
    if _is_beyond_the_model(finding, analysis):
        return True
    run = finding.run
    if _names_a_move(finding):
        return _chance_of_any_move(finding, analysis) >= run.lexicon.settings.benefit_of_doubt
    return likelihoods(run, analysis).get(finding.moves[0], 1) >= run.lexicon.settings.second_opinion


def is_far_fetched(finding: Finding, analysis: Analysis) -> bool:
    """Say whether even a question would be needless. A bare verb or a move's name gives no ground to think so."""
    is_bare = len(finding.run.clauses) == 1 and finding.clause.roles.keys() <= {Role.ACTOR, Role.VERB}
    if is_bare or _is_beyond_the_model(finding, analysis) or (not finding.doubt and _names_a_move(finding)):
        return False
    chance = _chance_of_any_move(finding, analysis)
    return chance < finding.run.lexicon.settings.benefit_of_doubt and (bool(finding.doubt) or chance < _NO_CHANCE)


def _chance_of_any_move(finding: Finding, analysis: Analysis) -> float:
    """The model cannot judge a move that a pack has added."""
    chances = likelihoods(finding.run, analysis)
    return sum(chances.values()) if finding.moves[0] in chances else 1


def _names_a_move(finding: Finding) -> bool:
    return any(word.mark and word.mark.kind is Kind.MOVE for word in finding.clause.words)


def _is_beyond_the_model(finding: Finding, analysis: Analysis) -> bool:
    """It has learnt from no lesson, no scene and no clause that a frame took despite the grammar."""
    from_scene = any(word.mark and word.mark.kind in _IN_THE_SCENE for word in finding.clause.words)
    return finding.taught or analysis.tagged or from_scene or finding.clause not in finding.run.acting


def _contested(yielding: Sequence[Finding], findings: Sequence[Finding]) -> bool:
    """Say whether another move, though doubtful, may be what the yielding ones lead up to."""
    moves = {finding.moves[0] for finding in yielding}
    rivals = (finding for finding in findings if not finding.yields and finding.doubt is not Reason.PARAPHRASE)
    return any(moves.isdisjoint(finding.moves) for finding in rivals)


def _buttons(
    leading: Sequence[Finding], rest: Sequence[Finding], analysis: Analysis, known: set[str]
) -> dict[str, Finding]:
    lead = leading[0]
    offered = {finding.moves[0]: finding for finding in leading}
    spare = [(move, finding) for finding in leading for move in finding.moves]
    if len(leading) > 1 or lead.doubt is not Reason.WHICH_ATTACK:  # the engine picks among those by the sheet's gear
        least = lead.run.lexicon.settings.button
        spare += [(finding.moves[0], finding) for finding in rest]
        spare += [
            (move, lead)
            for move, chance in likelihoods(lead.run, analysis).items()
            if chance >= least and move in known
        ]
    for move, finding in spare:
        if len(offered) < MOST_BUTTONS:
            offered.setdefault(move, finding)
    return offered
