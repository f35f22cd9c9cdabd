"""The chance of each outcome, for one move or for all."""

from collections.abc import Iterator
from fractions import Fraction

from adapters.platform.views import Line
from adapters.render import sums
from adapters.render.voice import Voice, plain, yes_no
from engine import events as ev
from engine.commands import Attempt, Modifier
from engine.game import Character, Game
from engine.odds import odds
from engine.pack import Pack
from engine.rules.modifiers import modifiers
from engine.rules.repertoire import moves_of
from engine.rules.typed import edged
from engine.rules.weapons import stat_rolled, weapon_for
from parser.commands.builders.rolling import OddsQuery


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.1%}".replace(".0%", "%")


def _odds_line(voice: Voice, game: Game, character: Character | None, attempt: Attempt, *, worked: bool) -> list[Line]:
    pack = voice.pack
    if character:
        stat = stat_rolled(pack, character, attempt, weapon_for(pack, game, character, attempt))
        parts = modifiers(pack, character, attempt, stat)
    else:
        stat, parts = None, (ev.Part(ev.Basis.TYPED, attempt.bonus),) if attempt.bonus else ()
    edge = next((each.edge for each in attempt.modifiers), None)
    chances = odds(pack, attempt.move, ev.total(parts), edge)
    shares = {str(outcome): _percent(chance) for outcome, chance in chances.items()}
    name = voice.move(attempt.move) + (f" +{voice.short(stat)}" if stat else "")
    if not worked:
        return voice.lines("odds-row", move=name, **shares)
    dice = edged(pack.dice_of(pack.moves[attempt.move]), attempt.modifiers)
    added = sums.terms(voice, parts)
    return [
        plain(f"{name}: {dice} {added if added[:1] in ('', '−') else '+' + added}".strip()),
        *voice.lines("odds", **shares),
    ]


def _attempts(pack: Pack, asked: OddsQuery, character: Character | None) -> Iterator[Attempt]:
    """The move asked for, else all that could be rolled. With a sheet, a choice of stats gives one for each."""
    theirs = moves_of(pack, character) if character else pack.basic_moves
    rolled = [key for key, move in pack.declarable.items() if key in theirs and not move.always]
    moves = [asked.move] if asked.move else rolled
    for move in moves:
        stats = pack.moves[move].stats
        if asked.stat and not asked.move and asked.stat not in stats:
            continue
        for stat in stats if character and not asked.stat and len(stats) > 1 else [asked.stat]:
            yield Attempt(move, stat, bonus=asked.bonus, target=asked.target, modifiers=(Modifier(edge=asked.edge),))


def odds_page(voice: Voice, game: Game, character: Character | None, asked: OddsQuery) -> list[Line]:
    pack = voice.pack
    if asked.move and pack.moves[asked.move].always:
        return voice.lines("odds-unrolled", move=voice.move(asked.move))
    attempts = list(_attempts(pack, asked, character))
    worked = len(attempts) == 1
    who = character.name if character else pack.rolling.dice
    heading = voice.heading("odds-heading", who=who, table=yes_no(not worked))
    return [*heading, *(line for each in attempts for line in _odds_line(voice, game, character, each, worked=worked))]
