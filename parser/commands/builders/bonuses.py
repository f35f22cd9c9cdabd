"""Bonuses, techs, XP, and setting a sheet by hand."""

from typing import Any, cast

from engine.assets import Boost, Until
from engine.commands import (
    AwardXp,
    EndBonus,
    ForceStatus,
    GrantBonus,
    GrantTech,
    Rename,
    SetDamage,
    SetNumber,
    SetScore,
)
from engine.dice import terms
from engine.pack.effects import Status
from parser.commands.builders.gear import signed
from parser.commands.mistakes import Mistake, Slip
from parser.commands.parts import Parts


def forward(parts: Parts) -> GrantBonus:
    return GrantBonus(parts.figures(), _boost(parts))


def ongoing(parts: Parts) -> GrantBonus:
    until = parts.rule("until")
    ending = Until(until.has("HURT"), until.value("HOLD_MOVE"), until.value("TEXT", "CONDITION"))
    return GrantBonus(parts.figures(), _boost(parts), ending)


def _boost(parts: Parts) -> Boost:
    (formula,) = parts.all("FORMULA", "CHANGE")
    move = parts.value("MOVE")
    if parts.has("DAMAGE"):
        return Boost(damage=signed(formula.value), move=move)
    if "d" in formula.value:
        raise Mistake(Slip.DICE_ON_ROLL, formula.start, word=formula.value)
    return Boost(sum(term.sign * term.amount for term in terms(formula.value)), move=move)


def end(parts: Parts) -> EndBonus:
    return EndBonus(parts.figures(), parts.text("TEXT", "CONDITION"))


def tech(parts: Parts) -> GrantTech:
    cost = parts.rule("cost").number()
    return GrantTech(
        who=parts.the("CHARACTER"),
        name=parts.name(),
        boost=_boost(parts),
        cost=1 if cost is None else cost,
        tactical=parts.has("TACTICAL"),
    )


def xp(parts: Parts) -> AwardXp:
    amount = parts.number()
    return AwardXp(parts.figures(), 1 if amount is None else amount)


def set_by_hand(parts: Parts) -> SetScore | SetNumber | SetDamage | Rename | ForceStatus:
    who, value = parts.the("FIGURE"), parts.number() or 0
    if stat := parts.value("STAT"):
        return SetScore(who, stat, value)
    if field := parts.value("FIELD"):
        return SetNumber(who, cast(Any, field), value)
    if formula := parts.value("AMOUNT"):
        return SetDamage(who, formula)
    if status := parts.value("STATUS"):
        return ForceStatus(who, Status(status))
    return Rename(who, parts.text("TEXT"))
