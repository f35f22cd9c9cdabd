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
    Setting,
    Together,
)
from engine.dice import constant, has_dice, with_sign
from engine.ids import FigureId
from engine.pack.effects import Status
from parser.commands.mistakes import CommandProblem, CommandRefused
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
        return Boost(damage=with_sign(formula.value), move=move)
    if has_dice(formula.value):
        raise CommandRefused(CommandProblem.DICE_ON_ROLL, formula.start, word=formula.value)
    return Boost(constant(formula.value), move=move)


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


def set_by_hand(parts: Parts) -> Setting | Together | Rename:
    if parts.has("EVERYONE"):
        return Together(tuple(_setting(parts, who) for who in parts.everyone()))
    if parts.has("NAME"):
        return Rename(parts.the("FIGURE"), parts.new_name(parts.text("TEXT")))
    return _setting(parts, parts.the("FIGURE"))


def _setting(parts: Parts, who: FigureId) -> Setting:
    value, is_change = parts.number() or 0, parts.has("SIGNED")
    if stat := parts.value("STAT"):
        # Where a sheet holds the modifiers themselves, a sign is part of the value.
        return SetScore(who, stat, value, is_change and bool(parts.context.pack.scores.modifiers))
    if field := parts.value("FIELD"):
        return SetNumber(who, cast(Any, field), value, is_change)
    if formula := parts.value("AMOUNT"):
        return SetDamage(who, formula)
    return ForceStatus(who, Status(parts.text("STATUS")))
