"""The modifiers that a player or a GM types beside a move."""

from collections.abc import Sequence

from engine import limits
from engine.commands import Attempt, Modifier
from engine.dice import Formula, check, with_edge
from engine.draft import Draft
from engine.errors import require_between, require_room, require_short
from engine.events import Basis, Part


def check_typed(attempt: Attempt) -> None:
    require_room(len(attempt.modifiers), limits.TERMS, "terms")
    require_between(attempt.bonus, -limits.BONUS, limits.BONUS)
    for modifier in attempt.modifiers:
        require_short(modifier.label, limits.NAME_LENGTH)
        require_between(modifier.number, -limits.BONUS, limits.BONUS)
        check(modifier.amount or "0")


def edged(formula: Formula, modifiers: Sequence[Modifier], *, on_damage: bool = False) -> Formula:
    """Advantage and disadvantage cancel, and neither stacks."""
    edges = {each.edge for each in modifiers if each.edge and each.on_damage == on_damage}
    return with_edge(formula, edges.pop()) if len(edges) == 1 else formula


def typed_parts(draft: Draft, modifiers: Sequence[Modifier], *, on_damage: bool = False) -> tuple[Part, ...]:
    return tuple(
        part
        for each in modifiers
        if each.amount and each.on_damage == on_damage
        for part in draft.roll(each.amount, Basis.TYPED, name=each.label or None)
    )
