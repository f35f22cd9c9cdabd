"""Rolls that are no move."""

from engine import events as ev
from engine import limits
from engine.commands import RollDice
from engine.dice import check
from engine.draft import Draft
from engine.errors import Refused, RuleProblem, require_short
from engine.rules import run
from engine.rules.modifiers import stat_parts


@run.register
def roll_dice(command: RollDice, draft: Draft) -> None:
    rolls = (command, *command.others)
    if len(rolls) > limits.ROLLS:
        raise Refused(RuleProblem.TOO_MANY_ROLLS, most=limits.ROLLS)
    check(*(roll.formula for roll in rolls))
    character = draft.game.played_by(draft.actor.player)
    for roll in rolls:
        require_short(roll.label, limits.SENTENCE_LENGTH)
        if roll.stat and character is None:
            raise Refused(RuleProblem.NO_CHARACTER)
    roller = character.name if character else draft.actor.name
    audience = (draft.actor.player,) if command.secret else None
    draft.begin_result()
    if command.secret:
        draft.note(ev.Note.SECRET_ROLL, roller)
    for roll in rolls:
        parts = draft.roll(roll.formula, ev.Basis.BASE, secret=command.secret)
        if roll.stat and character:
            parts += tuple(stat_parts(draft.pack, character, roll.stat))
        draft.emit(ev.DiceRolled(roller, parts, roll.label, roll.goal, audience=audience))
