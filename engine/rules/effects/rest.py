"""Resting until debilities pass."""

from engine.assets import Debility
from engine.commands import Attempt, Cure
from engine.draft import Draft
from engine.game import Character
from engine.pack.effects import Effect, Positive
from engine.prompts import Topic
from engine.rules.choices import debility_choice
from engine.rules.effects import take_effect
from engine.rules.vitals import clear_debilities


class RestOffDebilities(Effect, frozen=True, tag="rest"):
    days_each: Positive


@take_effect.register
def _rest(effect: RestOffDebilities, draft: Draft, character: Character, attempt: Attempt) -> None:
    # The buttons of an earlier rest with no stated length would let its days count twice.
    draft.close_prompts(lambda prompt: prompt.topic is Topic.CURE and prompt.optional and prompt.about == character.id)
    debilities = character.all(Debility)
    cures = len(debilities) if attempt.days is None else attempt.days // effect.days_each
    if attempt.days is not None and cures >= len(debilities):
        clear_debilities(draft, character, debilities)
    elif cures:
        choices = (debility_choice(draft.pack, each.stat, Cure((character.id,), each.stat)) for each in debilities)
        open_ended = attempt.days is None
        details = {"days": str(effect.days_each) if open_ended else ""}
        draft.ask_player(character.id, Topic.CURE, choices, details=details, picks=cures, optional=open_ended)
