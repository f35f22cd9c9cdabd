"""Whether each move can be carried out, and each effect makes sense where it stands."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from engine import limits
from engine.pack import effects as fx
from engine.pack.checks import values
from engine.pack.checks.values import Flaws
from engine.pack.flaws import PackProblem, Path, flaw
from engine.pack.model import Move, Outcome, Pack

MOST_OPTIONS = 10
MOST_EXAMPLES = 20
LONGEST_PHRASE = 120
_MOST_EFFECTS = 8
_DEEPEST_CHOICE = 3
_AT_DEATHS_DOOR = (fx.SetStatus, fx.Choose, fx.SufferDebility, fx.TickClock)


@dataclass(frozen=True, slots=True)
class _Spot:
    """Where an effect stands."""

    path: Path
    bought: bool = False
    choices: tuple[fx.Choose, ...] = ()
    """Those that it is within, the outermost first."""
    alone: bool = True
    followed: bool = False
    """Whether other effects wait for it."""


def check_move(pack: Pack, key: str) -> Flaws:
    move, path = pack.moves[key], ("moves", key)
    yield from values.counted(move.examples, 0, MOST_EXAMPLES, (*path, "examples"))
    yield from values.short(move.examples, LONGEST_PHRASE, (*path, "examples"))
    yield from _roll(pack, move, path)
    yield from _options(move.hold, (*path, "hold"))
    placed = list(_effects_of(move, path))
    for effect, spot in placed:
        yield from _fields(pack, effect, spot.path)
        if why := _misplacement(effect, spot, move, is_death=key == pack.rolling.death_move):
            yield flaw(PackProblem.MISPLACED, spot.path, why=why)
    if move.hold and not any(isinstance(effect, fx.GainHold) for effect, _ in placed):
        yield flaw(PackProblem.MISPLACED, (*path, "hold"), why="no_hold_given")
    if key == pack.rolling.death_move:
        yield from _death(move, path)


def _roll(pack: Pack, move: Move, path: Path) -> Flaws:
    yield from values.all_known(move.stats, pack.stats, (*path, "stats"))
    if move.dice:
        yield from values.move_dice(move.dice, (*path, "dice"))
    if move.always:
        rolled = (name for name in (*Outcome, "stats", "dice", "adds_bonds") if getattr(move, name))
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


def _death(move: Move, path: Path) -> Flaws:
    """Nothing may leave a character active at 0 HP, not even while a question waits."""
    yield from values.counted(move.stats, 0, 1, (*path, "stats"))
    for name in ("adds_bonds", "attack"):
        if getattr(move, name):
            yield flaw(PackProblem.CLASH, (*path, name), other="death_move")
    for outcome in [None] if move.always else list(Outcome):
        result = move.result(outcome)
        if not (result and result.effects and isinstance(result.effects[0], fx.SetStatus)):
            yield flaw(PackProblem.MISPLACED, (*path, outcome or "always"), why="death_needs_status")


def _options(options: Mapping[str, fx.Option], path: Path) -> Flaws:
    spellings = {(*path, key): (*option.name.values(), *option.aliases) for key, option in options.items()}
    yield from values.counted(options, 0, MOST_OPTIONS, path)
    yield from values.distinct(spellings.items())
    for at, words in spellings.items():
        yield from values.names(words, at, LONGEST_PHRASE)


def _effects_of(move: Move, path: Path) -> Iterator[tuple[fx.Effect, _Spot]]:
    for outcome in (*Outcome, None):
        if result := move.result(outcome):
            yield from _within(result.effects, _Spot((*path, outcome or "always")))
    for key, option in move.hold.items():
        yield from _within(option.effects, _Spot((*path, "hold", key), bought=True))


def _within(effects: Sequence[fx.Effect], around: _Spot) -> Iterator[tuple[fx.Effect, _Spot]]:
    for place, effect in enumerate(effects):
        followed = around.followed or place + 1 < len(effects)
        spot = replace(around, path=(*around.path, "effects", place), alone=len(effects) == 1, followed=followed)
        yield effect, spot
        if isinstance(effect, fx.Choose):
            inside = replace(spot, choices=(*spot.choices, effect), followed=followed and not effect.optional)
            for key, option in effect.options.items():
                yield from _within(option.effects, replace(inside, path=(*spot.path, "options", key)))


def _misplacement(effect: fx.Effect, spot: _Spot, move: Move, *, is_death: bool) -> str | None:
    is_offered = bool(spot.choices) and spot.choices[-1].optional
    reasons = {
        "too_many": spot.path[-1] == _MOST_EFFECTS,
        "in_death": is_death and not isinstance(effect, _AT_DEATHS_DOOR),
        "intercept": isinstance(effect, fx.Intercept) and not (spot.bought and spot.alone and not spot.choices),
        "impair": isinstance(effect, fx.Impair) and not (spot.bought and not spot.choices),
        "hold_buys_nothing": isinstance(effect, fx.GainHold) and not move.hold,
        "hold_buys_hold": isinstance(effect, fx.GainHold) and spot.bought,
        "ammo": effect == fx.UseUp() and (spot.bought or not move.attack),
        "counterattack": effect == fx.SufferDamage() and not is_offered,
        "out": effect == fx.SetStatus(fx.Status.OUT),
        "too_deep": isinstance(effect, fx.Choose) and len(spot.choices) == _DEEPEST_CHOICE,
        "picks_not_last": isinstance(effect, fx.Choose) and effect.picks > 1 and spot.followed and not effect.optional,
    }
    return next((why for why, holds in reasons.items() if holds), None)


def _fields(pack: Pack, effect: fx.Effect, path: Path) -> Flaws:
    for name in ("amount", "extra", "damage"):
        if isinstance(formula := getattr(effect, name, None), str):
            yield from values.rollable(formula, (*path, name))
    given = [name for name in ("amount", "extra", "by_level", "percent") if getattr(effect, name, None)]
    if len(given) > 1:
        yield flaw(PackProblem.CLASH, (*path, given[1]), other=given[0])
    match effect:
        case fx.RegainHp() | fx.GiveForward() | fx.SufferDamage(ignores_armor=True) if not given:
            yield flaw(PackProblem.MISSING, path, word="amount")
        case fx.GiveForward(amount):
            yield from values.between(amount, -limits.BONUS, limits.BONUS, (*path, "amount"))
        case fx.UseUp(mark):
            yield from values.known(mark, pack.marks, (*path, "mark"))
        case fx.SufferDebility(stat):
            yield from values.known(stat, pack.stats, (*path, "stat"))
        case fx.TickClock(title, size):
            yield from values.names(title.values(), (*path, "name"))
            yield from values.between(size, 1, limits.CLOCK_SIZE, (*path, "size"))
        case fx.Choose(options):
            yield from _options(options, (*path, "options"))
            yield from values.between(effect.picks, 1, len(options), (*path, "picks"))
