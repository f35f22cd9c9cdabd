"""Gaining hold, which buys the options that the move lists."""

from typing import ClassVar

from engine.assets import Hold
from engine.commands import Attempt
from engine.draft import Draft
from engine.game import Character
from engine.pack.effects import Effect, EffectSite, EffectWording, Positive
from engine.rules.effects import take_effect


class GainHold(Effect, frozen=True, tag="hold"):
    amount: Positive

    gives_hold: ClassVar[bool] = True

    def misplacement(self, site: EffectSite) -> str | None:
        if not site.hold_has_uses:
            return "hold_buys_nothing"
        return "hold_buys_hold" if site.bought else None

    def describe(self, wording: EffectWording) -> dict[str, str]:
        return {"amount": str(self.amount)}


@take_effect.register
def _gain_hold(effect: GainHold, draft: Draft, character: Character, attempt: Attempt) -> None:
    target = draft.game.find(attempt.target)
    held = [hold for hold in character.all(Hold) if hold.move == attempt.move]
    draft.lose(character, held, quietly=True)
    amount = effect.amount + sum(hold.amount for hold in held)
    ref = target.ref if target else None
    draft.gain(character, Hold(draft.asset_id(), attempt.move, amount, ref, attempt.among, draft.number or 0))
