"""Fills in a candidate from the scene: at whom, with what, and whether gear covers the danger."""

from collections.abc import Iterable
from functools import lru_cache

from parser.prose.analysis import Analysis, Run
from parser.prose.frames import Finding
from parser.prose.language import Kind, Role, Word, senses_of
from parser.prose.languages import language_of
from parser.prose.lessons import words_of
from parser.prose.lexicon import Lexicon, load_lexicon
from parser.prose.spotting import count_days
from parser.reading import Candidate
from parser.vocabulary import Scene

_AIMED_AT_ALLIES = ("aid", "interfere", "defend")
_COUNTED_IN_DAYS = "recover"
_COVERED_BY_GEAR = "defy_danger"


def describe(move: str, finding: Finding, analysis: Analysis, scene: Scene) -> Candidate:
    run = finding.run
    weapon = _weapon(move, finding, analysis, scene)
    return Candidate(
        move,
        approach=finding.approach if move in finding.moves else None,
        target=_target(move, finding, analysis, scene),
        weapon=weapon,
        bare_handed=not weapon and bool(senses_of(finding.clause.words) & run.lexicon.members("bare_hands")),
        named=move in _names(finding.clause.words, Kind.MOVE),
        count=count_days(run.passage.typed) if move == _COUNTED_IN_DAYS else None,
        covered_by=covering_gear(move, analysis.runs, scene),
    )


def _names(words: Iterable[Word], *kinds: Kind) -> list[str]:
    return [word.mark.value for word in words if word.mark and word.mark.kind in kinds and word.mark.value]


def _target(move: str, finding: Finding, analysis: Analysis, scene: Scene) -> str | None:
    """Look in the clause, then for "him", and then for the only one whom the post names."""
    clause = finding.clause
    usual, unusual = (Kind.ALLY, Kind.NPC) if move in _AIMED_AT_ALLIES else (Kind.NPC, Kind.ALLY)
    aimed = [*clause.roles.get(Role.OBJECT, ()), *clause.roles.get(Role.GOAL, ())]
    if found := _names(aimed, usual) or _names(clause.words, usual) or _names(aimed, unusual):
        return found[0]
    if len(mentioned := analysis.names(usual)) == 1:
        return mentioned[0] or None
    points_back = senses_of(clause.words) & finding.run.lexicon.members("last_target")
    return scene.last_target if points_back else None


def _weapon(move: str, finding: Finding, analysis: Analysis, scene: Scene) -> str | None:
    """Give the first weapon for this move that the clause names, or else that the post does."""
    weapons = {gear.name: gear.moves for gear in scene.gear}
    named = [*_names(finding.clause.words, Kind.GEAR), *analysis.names(Kind.GEAR)]
    return next((name for name in named if move in weapons.get(name, ())), None)


def covering_gear(move: str, runs: Iterable[Run], scene: Scene) -> str | None:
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
