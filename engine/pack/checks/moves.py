"""Whether each move can be carried out, and each effect makes sense where it stands."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from engine import limits
from engine.pack.checks import values
from engine.pack.checks.values import Flaws
from engine.pack.effects import Effect, Effects, EffectSite, Option
from engine.pack.flaws import PackProblem, Path, flaw
from engine.pack.model import Move, Outcome, Pack, Perk

MOST_OPTIONS = 10
MOST_EXAMPLES = 20
LONGEST_PHRASE = 120
_MOST_EFFECTS = 8
_HIGHEST = 100
"""Of a level or a price."""
_ROLLED = (*Outcome, "best", "stats", "dice", "adds_bonds")


def check_move(pack: Pack, key: str) -> Flaws:
    move, path = pack.moves[key], ("moves", key)
    yield from values.counted(move.examples, 0, MOST_EXAMPLES, (*path, "examples"))
    yield from values.short(move.examples, LONGEST_PHRASE, (*path, "examples"))
    yield from _roll(pack, move, path)
    yield from _access(pack, key, path)
    for place, perk in enumerate(move.perks):
        yield from _perk(pack, perk, (*path, "perks", place))
    yield from check_options(move.hold, (*path, "hold"))
    placed = list(_effects_of(pack, move, path))
    for effect, site in placed:
        yield from effect.check(site)
        if why := _misplacement(effect, site, is_death=key == pack.rolling.death_move):
            yield flaw(PackProblem.MISPLACED, site.path, why=why)
    if move.hold and not any(effect.gives_hold for effect, _ in placed):
        yield flaw(PackProblem.MISPLACED, (*path, "hold"), why="no_hold_given")
    if key == pack.rolling.death_move:
        yield from _death(move, path)


def _roll(pack: Pack, move: Move, path: Path) -> Flaws:
    yield from values.all_known(move.stats, pack.stats, (*path, "stats"))
    if move.dice:
        yield from values.move_dice(move.dice, (*path, "dice"))
    if move.best:
        yield from values.between(move.best.least, pack.rolling.strong + 1, limits.SIDES, (*path, "best", "least"))
    if move.perks and not move.standing:
        yield flaw(PackProblem.MISSING, path, word="standing")
    if move.standing:
        declared = (name for name in (*_ROLLED, "always", "attack", "hold", "examples") if getattr(move, name))
        yield from (flaw(PackProblem.CLASH, (*path, name), other="standing") for name in declared)
    elif move.always:
        rolled = (name for name in _ROLLED if getattr(move, name))
        yield from (flaw(PackProblem.CLASH, (*path, name), other="always") for name in rolled)
    else:
        yield from (
            flaw(PackProblem.MISSING, path, word=each) for each in ("strong", "weak") if not getattr(move, each)
        )
    if attack := move.attack:
        at = (*path, "attack")
        yield from values.counted(attack.ranges, 1, len(pack.ranges), (*at, "ranges"))
        yield from values.all_known(attack.ranges, pack.ranges, (*at, "ranges"))
        yield from values.known(attack.too_tough, pack.marks, (*at, "too_tough"))
        for mark, stat in attack.stat_by_mark.items():
            yield from values.known(mark, pack.marks, (*at, "stat_by_mark", mark))
            yield from values.known(stat, pack.stats, (*at, "stat_by_mark", mark))
        if attack.stat_by_mark:
            yield from values.counted(move.stats, 1, 1, (*path, "stats"))
        if move.adds_bonds:
            yield flaw(PackProblem.CLASH, at, other="adds_bonds")


def _access(pack: Pack, key: str, path: Path) -> Flaws:
    move, others = pack.moves[key], [each for each in pack.moves if each not in (key, pack.rolling.death_move)]
    yield from values.all_known(move.classes, pack.classes, (*path, "classes"))
    yield from values.between(move.level, 1, _HIGHEST, (*path, "level"))
    for name in ("tech_points", "tactical_points"):
        yield from values.between(getattr(move, name), 0, _HIGHEST, (*path, name))
    for name in ("requires", "replaces"):
        yield from values.known(getattr(move, name), others, (*path, name))


def _perk(pack: Pack, perk: Perk, path: Path) -> Flaws:
    yield from values.all_known(perk.moves, pack.declarable, (*path, "moves"))
    yield from values.between(perk.bonus, -limits.BONUS, limits.BONUS, (*path, "bonus"))
    yield from values.between(perk.armor, 0, limits.BONUS, (*path, "armor"))
    yield from values.rollable(perk.damage, (*path, "damage"))
    yield from values.exclusive(path, moves=perk.moves, armor=perk.armor)
    for name in ("stat", "instead_of"):
        yield from values.known(getattr(perk, name), pack.stats, (*path, name))
    if (perk.stat or perk.result) and not perk.moves:
        yield flaw(PackProblem.MISSING, path, word="moves")
    if not perk.result and (perk.least, perk.most) != (None, None):
        yield flaw(PackProblem.MISSING, path, word="result")


def _death(move: Move, path: Path) -> Flaws:
    """Nothing may leave a character active at 0 HP, not even while a question waits."""
    yield from values.counted(move.stats, 0, 1, (*path, "stats"))
    for name in ("adds_bonds", "attack", "best", "classes", "learned"):
        if getattr(move, name):
            yield flaw(PackProblem.CLASH, (*path, name), other="death_move")
    for outcome in [None] if move.always else list(Outcome):
        result = move.result(outcome)
        if not (result and result.effects and result.effects[0].sets_status):
            yield flaw(PackProblem.MISPLACED, (*path, outcome or "always"), why="death_needs_status")


def check_options(options: Mapping[str, Option], path: Path) -> Flaws:
    spellings = {(*path, key): (*option.name.values(), *option.aliases) for key, option in options.items()}
    yield from values.counted(options, 0, MOST_OPTIONS, path)
    yield from values.distinct(spellings.items())
    for at, words in spellings.items():
        yield from values.names(words, at, LONGEST_PHRASE)


def _effects_of(pack: Pack, move: Move, path: Path) -> Iterator[tuple[Effect, EffectSite]]:
    site = EffectSite(path, pack.stats, pack.marks, pack.moves, move.attack is not None, bool(move.hold))
    if move.best:
        yield from _within(move.best.effects, replace(site, path=(*path, "best")))
    for place, perk in enumerate(move.perks):
        if perk.result:
            yield from _within(perk.result.effects, replace(site, path=(*path, "perks", place, "result")))
    for outcome in (*Outcome, None):
        if result := move.result(outcome):
            yield from _within(result.effects, replace(site, path=(*path, outcome or "always")))
    for key, option in move.hold.items():
        yield from _within(option.effects, replace(site, path=(*path, "hold", key), bought=True))


def _within(effects: Effects, around: EffectSite) -> Iterator[tuple[Effect, EffectSite]]:
    for place, effect in enumerate(effects):
        followed = around.followed or place + 1 < len(effects)
        site = replace(around, path=(*around.path, "effects", place), alone=len(effects) == 1, followed=followed)
        yield effect, site
        for branch, inside in effect.branches(site):
            yield from _within(branch, inside)


def _misplacement(effect: Effect, site: EffectSite, *, is_death: bool) -> str | None:
    if site.path[-1] == _MOST_EFFECTS:
        return "too_many"
    return "in_death" if is_death and not effect.allowed_in_death_move else effect.misplacement(site)
