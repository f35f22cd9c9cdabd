"""Marking XP."""

from engine.commands import Attempt
from engine.draft import Draft
from engine.game import Character
from engine.pack.effects import Effect, EffectWording, Positive
from engine.rules.effects import take_effect
from engine.rules.growth import earn_xp


class MarkXp(Effect, frozen=True, tag="xp"):
    amount: Positive = 1

    def describe(self, wording: EffectWording) -> dict[str, str]:
        return {"amount": str(self.amount)}


@take_effect.register
def _mark_xp(effect: MarkXp, draft: Draft, character: Character, attempt: Attempt) -> None:
    earn_xp(draft, character, effect.amount)
