"""Fills in a candidate from the scene: at whom, with what, and whether gear covers the danger."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from parser.lexicon import Lexicon, Role, load_lexicon
from parser.prose.analysis import Analysis, Run
from parser.prose.evidence import Evidence
from parser.prose.hypotheses import Hypothesis
from parser.prose.lessons import words_of
from parser.prose.scorers.clues import plain_features
from parser.prose.targets import Aim, Aiming
from parser.prose.weapons import arming_for
from parser.reading import Candidate
from parser.syntax.languages import language_of
from parser.syntax.names import count_days, name_marks
from parser.syntax.words import Kind, Word, senses_of
from parser.vocabulary import Scene

_AIMED_AT_ALLIES = ("aid", "interfere", "defend")
_LINES_BACK = 3
_COUNTED_IN_DAYS = "recover"
_COVERED_BY_GEAR = "defy_danger"


def describe(move: str, hypothesis: Hypothesis, analysis: Analysis, scene: Scene) -> Candidate:
    run = hypothesis.run
    arming = arming_for(move, run, hypothesis.clause, analysis, scene)
    candidate = Candidate(
        move,
        approach=hypothesis.approach if move in hypothesis.moves else None,
        weapon=arming.gear,
        other_weapon=arming.words,
        bare_handed=arming.is_bare,
        named=move in _names(hypothesis.clause.words, Kind.MOVE),
        count=count_days(run.passage.typed) if move == _COUNTED_IN_DAYS else None,
        covered_by=_covering_gear(move, analysis.runs, scene),
    )
    aiming = Aiming(run, hypothesis.clause, analysis, scene)
    aim = _ward(hypothesis, analysis, aiming, scene) if move in _AIMED_AT_ALLIES else aiming.aim()
    if aim is None:
        return candidate
    if len(aim.names) == 1:
        return replace(candidate, target=aim.names[0])
    return replace(candidate, among=aim.names, aimed_at=aim.words)


def describe_declared(
    declared: Candidate, hypotheses: Sequence[Hypothesis], analysis: Analysis, scene: Scene
) -> Candidate:
    """A move that is called by name takes from the prose around it whatever details it does not give itself."""
    move = declared.move
    if not hypotheses:
        return replace(declared, covered_by=_covering_gear(move, analysis.runs, scene))
    best = min(hypotheses, key=lambda each: (move not in each.moves, each.run.passage.sentence.bracketed))
    candidate = replace(describe(move, best, analysis, scene), named=True)
    if declared.target:
        candidate = replace(candidate, target=declared.target, among=None, aimed_at="")
    return replace(candidate, weapon=declared.weapon, other_weapon="") if declared.weapon else candidate


def with_antecedent(candidate: Candidate, evidence: Evidence) -> Candidate:
    """Words that name no target take the one of the plan, the earlier piece or the other's act that they follow."""
    context, scene = evidence.context, evidence.scene
    if candidate.target or candidate.among is not None or candidate.move in _AIMED_AT_ALLIES:
        return candidate
    follows_another = evidence.analysis.goes_along
    earlier = context.last_not_by(scene.speaker) if follows_another else context.last_by(scene.speaker)
    if earlier is None or context.distance_to(earlier) > _LINES_BACK or (earlier.outcome and not follows_another):
        return candidate
    marks = name_marks(earlier.text, evidence.vocabulary, scene)
    named = scene.own_names(mark.value for mark in marks if mark.kind is Kind.NPC and mark.value)
    return replace(candidate, target=named[0]) if len(named) == 1 else candidate


def with_approach(candidate: Candidate, evidence: Evidence) -> Candidate:
    """Where no frame says how a danger is met, a kind of word may: the speaker's, or that of whom they follow."""
    if candidate.approach or len(evidence.vocabulary.stats_of(candidate.move)) < len(evidence.vocabulary.stats):
        return candidate
    analysis, other = evidence.analysis, evidence.context.last_not_by(evidence.scene.speaker)
    words = plain_features(other.text if other and analysis.goes_along else analysis.message.text)
    stats = {stat for name, stat in analysis.lexicon.settings.approaches.items() if name in words}
    is_clear = len(stats) == 1 and stats <= set(evidence.vocabulary.stats_of(candidate.move))
    return replace(candidate, approach=stats.pop()) if is_clear else candidate


def _names(words: Iterable[Word], *kinds: Kind) -> list[str]:
    return [word.mark.value for word in words if word.mark and word.mark.kind in kinds and word.mark.value]


def _ward(hypothesis: Hypothesis, analysis: Analysis, aiming: Aiming, scene: Scene) -> Aim | None:
    """The allies in the clause, else the only one in the message, else someone else who is guarded or helped."""
    clause = hypothesis.clause
    objects = [*clause.roles.get(Role.OBJECT, ()), *clause.roles.get(Role.GOAL, ())]
    if found := _names(objects, Kind.ALLY) or _names(clause.words, Kind.ALLY):
        return Aim(scene.own_names(found))
    if len(mentioned := scene.own_names(analysis.names(Kind.ALLY))) == 1:
        return Aim(mentioned)
    return aiming.aim() if senses_of(objects) & hypothesis.run.lexicon.members("innocent") else None


def _covering_gear(move: str, runs: Iterable[Run], scene: Scene) -> str | None:
    covers = [(gear.name, hazard) for gear in scene.gear for hazard in gear.covers]
    if move != _COVERED_BY_GEAR or not covers:
        return None
    met = frozenset[str]().union(*(_with_hazards(run.senses, run.lexicon) for run in runs))
    return next((name for name, hazard in covers if met & _hazard_senses(hazard)), None)


def _with_hazards(senses: frozenset[str], lexicon: Lexicon) -> frozenset[str]:
    return senses.union(name for name in lexicon.classes_of(senses) if name.startswith("$hazard_"))


@lru_cache(maxsize=256)
def _hazard_senses(hazard: str) -> frozenset[str]:
    return _with_hazards(senses_of(words_of(hazard)), load_lexicon(language_of(hazard)))
