"""Setting what is on a sheet by hand."""

import re

from engine import events as ev
from engine import limits
from engine.commands import Describe, ForceStatus, Rename, SetDamage, SetNumber, SetScore, Together
from engine.dice import check
from engine.draft import Draft
from engine.errors import Refused, RuleProblem, require_between, require_short
from engine.game import Figure, Npc
from engine.pack.effects import Status
from engine.rules import run
from engine.rules.growth import set_score
from engine.rules.vitals import BEYOND_HELP, condition, resize, set_hp, set_status

_HIGHEST_LEVEL = 100
_LINK = re.compile(r"https?://\S+")


def require_free_name(draft: Draft, name: str) -> None:
    require_short(name, limits.NAME_LENGTH)
    if taken := draft.game.named(name):
        raise Refused(RuleProblem.NAME_TAKEN, name=taken.name)


def _begin(draft: Draft, figure: Figure) -> None:
    draft.begin_result()
    draft.note(ev.Note.SET_BY_HAND, figure.name)


@run.register
def together(command: Together, draft: Draft) -> None:
    for each in command.commands:
        run(each, draft)


@run.register
def set_score_by_hand(command: SetScore, draft: Draft) -> None:
    character = draft.game.character(command.who)
    _begin(draft, character)
    start = character.scores[command.stat] if command.is_change else 0
    set_score(draft, character, command.stat, start + command.value)


@run.register
def set_number(command: SetNumber, draft: Draft) -> None:
    field, value = command.field, command.value
    figure = draft.game.figure(command.who) if field in ("hp", "armor") else draft.game.character(command.who)
    _begin(draft, figure)
    if command.is_change:
        require_between(value, -limits.NUMBER, limits.NUMBER)
        value = _changed(figure, field, value)
    if field == "hp":
        _set_hp_by_hand(draft, figure, value)
        return
    least, most = (1, _HIGHEST_LEVEL) if field == "level" else (0, limits.NUMBER)
    require_between(value, draft.pack.least_base_hp if field == "base_hp" else least, most)
    by = value - getattr(figure, field)
    draft.adjust(figure, field, by)
    if field == "base_hp":
        resize(draft, figure, by)


def _changed(figure: Figure, field: str, by: int) -> int:
    """HP and armor stop at their bounds, so that no refusal tells an NPC's numbers."""
    value: int = getattr(figure, field) + by
    if field == "hp":
        return min(figure.max_hp, max(0, value))
    return min(limits.NUMBER, max(0, value)) if field == "armor" else value


def _set_hp_by_hand(draft: Draft, figure: Figure, hp: int) -> None:
    require_between(hp, 0, limits.NUMBER if isinstance(figure, Npc) else figure.max_hp)
    if hp and figure.status in BEYOND_HELP:
        raise Refused(RuleProblem.NEEDS_REVIVAL, name=figure.name)
    draft.adjust(figure, "max_hp", max(0, hp - figure.max_hp))
    if isinstance(figure, Npc):
        draft.emit(ev.Shown(figure.ref, condition(figure, hp)))
    set_hp(draft, figure, hp)


@run.register
def set_damage(command: SetDamage, draft: Draft) -> None:
    figure = draft.game.figure(command.who)
    check(command.damage)
    _begin(draft, figure)
    draft.replace(figure, "damage", command.damage)


@run.register
def describe(command: Describe, draft: Draft) -> None:
    character = draft.game.character(command.who)
    require_short(command.text, limits.SENTENCE_LENGTH)
    if command.aspect == "portrait" and command.text and not _LINK.fullmatch(command.text):
        raise Refused(RuleProblem.NOT_A_LINK)
    if getattr(character, command.aspect) == command.text:
        draft.note(ev.Note.UNCHANGED, character.name)
    else:
        draft.begin_result()
        draft.replace(character, command.aspect, command.text)


@run.register
def rename(command: Rename, draft: Draft) -> None:
    figure = draft.game.figure(command.who)
    if draft.game.named(command.name) is not figure:
        require_free_name(draft, command.name)
    require_short(command.name, limits.NAME_LENGTH)
    _begin(draft, figure)
    draft.replace(figure, "name", command.name)


@run.register
def force_status(command: ForceStatus, draft: Draft) -> None:
    figure, status = draft.game.figure(command.who), command.status
    if status is not Status.ACTIVE and (isinstance(figure, Npc) or status is Status.OUT):
        status = Status.OUT if isinstance(figure, Npc) else Status.SUSPENDED
    _begin(draft, figure)
    set_status(draft, figure, status)
