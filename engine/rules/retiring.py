"""Leaving the party for good, and coming back after all."""

from engine import events as ev
from engine.commands import Retire, StandDown
from engine.draft import Draft
from engine.errors import Refused, RuleProblem
from engine.game import Character
from engine.rules import run
from engine.rules.vitals import BEYOND_HELP


def require_serving(character: Character) -> None:
    if character.is_retired:
        raise Refused(RuleProblem.RETIRED, name=character.name)


@run.register
def retire(command: Retire, draft: Draft) -> None:
    character = draft.game.character(command.who)
    if character.is_retired != command.returns:
        draft.note(ev.Note.UNCHANGED, character.name)
    elif command.returns:
        _bring_back(draft, character)
    else:
        _see_off(draft, character)


def _see_off(draft: Draft, character: Character) -> None:
    draft.begin_result()
    draft.replace(character, "career", "retired")
    run(StandDown(character.id), draft)
    death_move = draft.pack.rolling.death_move
    draft.close_prompts(lambda prompt: prompt.about == character.id and prompt.details.get("move") != death_move)


def _bring_back(draft: Draft, character: Character) -> None:
    successor = draft.game.played_by(character.player)
    if successor and successor.status not in BEYOND_HELP and not (successor.is_second or character.is_second):
        raise Refused(RuleProblem.ALREADY_JOINED, name=successor.name)
    draft.begin_result()
    draft.replace(character, "career", "serving")
