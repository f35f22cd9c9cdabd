"""Money."""

from engine.commands import ChangeMoney, Pay, Together
from engine.ids import FigureId
from parser.commands.parts import Parts


def money(parts: Parts) -> ChangeMoney | Pay | Together | tuple[FigureId, ...]:
    """With no sum, the characters whose money is asked about. A sum with no sign is what they have from here on."""
    named = parts.figure("PARTNER")
    owners = parts.everyone() if parts.has("ALL_OWNERS") else (parts.owner() if named is None else named,)
    if not parts.has("SUM"):
        return owners
    amount = int(parts.text("SUM"))
    if parts.has("CHARACTER"):
        return Pay(owners[0], parts.the("CHARACTER"), amount)
    changes = tuple(ChangeMoney(who, _change(parts, who, amount)) for who in owners)
    return Together(changes) if parts.has("ALL_OWNERS") else changes[0]


def _change(parts: Parts, who: FigureId, amount: int) -> int:
    if parts.has("PLUS", "MINUS"):
        return amount if parts.has("PLUS") else -amount
    return amount - parts.context.game.character(who).money
