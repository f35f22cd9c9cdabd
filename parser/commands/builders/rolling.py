"""Calls, hold, and second thoughts about a result."""

from dataclasses import dataclass

from engine.assets import Hold
from engine.commands import Amend, Attempt, Call, Modifier, Spend, Undo
from engine.dice import Edge
from engine.game import Character
from engine.ids import FigureId
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.parts import Parts


@dataclass(frozen=True, slots=True)
class OddsQuery:
    who: FigureId | None
    """None if the asker has no character and named none."""
    move: str | None = None
    stat: str | None = None
    bonus: int = 0
    target: FigureId | None = None
    edge: Edge | None = None


def spend(parts: Parts) -> Spend:
    move, option, moves = parts.value("HOLD_MOVE"), parts.one("OPTION"), parts.context.pack.moves
    bought = None
    if option:
        # The same words may be an option of several moves. The one that the character has hold for is meant.
        alike = [each.value for each in parts.scanner.known("OPTION", option.start) if each.end == option.end]
        held = [hold.move for hold in parts.context.game.figure(parts.owner()).all(Hold) if hold.amount]
        offers = [
            (key, each) for key in ([move] if move else [*held, *moves]) for each in alike if each in moves[key].hold
        ]
        if not offers:
            name = moves[parts.text("HOLD_MOVE")].name
            raise CommandRefused(
                CommandProblem.NOT_AN_OPTION, option.start, word=parts.as_typed(option, option), move=name
            )
        move, bought = offers[0]
    return Spend(
        parts.owner(),
        move=move,
        option=bought,
        target=parts.figure("FIGURE"),
        debility=parts.value("DEBILITY"),
        blow=parts.rule("result").number(),
    )


def odds(parts: Parts) -> OddsQuery:
    named, speaker = parts.figure("CHARACTER"), parts.context.speaker
    move, target = parts.value("MOVE"), parts.figure("TARGET")
    # `/odds 사격 렌` asks about 렌, but `/odds 협조 렌` about helping 렌.
    takes_ally = move is not None and parts.context.pack.moves[move].adds_bonds
    if named is None and not takes_ally and isinstance(parts.context.game.find(target), Character):
        named, target = target, None
    edges = _edges(parts)
    who = speaker.id if named is None and speaker else named
    return OddsQuery(who, move, parts.value("STAT"), parts.bonus(), target, edges[0] if len(edges) == 1 else None)


def call(parts: Parts) -> Call:
    replied_to = parts.context.replied_to
    who = parts.figures() or ((replied_to.id,) if replied_to else ())
    if not who:
        raise CommandRefused(CommandProblem.WHOSE)
    move = parts.value("MOVE") or _move_of_any_stat(parts)
    amounts = (Modifier(match.value) for match in parts.all("CHANGE"))
    modifiers = (*amounts, *(Modifier(edge=edge) for edge in _edges(parts)))
    return Call(who, Attempt(move, parts.value("STAT"), target=parts.figure("TARGET"), modifiers=modifiers))


def _edges(parts: Parts) -> list[Edge]:
    return [edge for edge in Edge if parts.has(edge.name)]


def _move_of_any_stat(parts: Parts) -> str:
    """A call for a bare stat means the move that leaves the stat open, as Defy Danger does."""
    pack = parts.context.pack
    for key, move in pack.declarable.items():
        if set(move.stats) == set(pack.stats):
            return key
    raise CommandRefused(CommandProblem.MISSING, parts.words[-1].end, what="move")


def amend(parts: Parts) -> Amend:
    if not parts.has("SIGNED", "MOVE", "STAT", "TARGET", "ITEM"):
        raise CommandRefused(CommandProblem.MISSING, len(parts.scanner.typed.kept), what="amendment")
    return Amend(
        parts.rule("result").number(),
        parts.bonus(),
        parts.value("MOVE"),
        parts.value("STAT"),
        parts.figure("TARGET"),
        parts.value("ITEM"),
    )


def undo(parts: Parts) -> Undo:
    return Undo(parts.rule("result").number())
