"""A bonus or a penalty on the next roll."""

from typing import Literal

from engine import events as ev
from engine import limits
from engine.assets import Bonus, Boost
from engine.commands import Attempt
from engine.draft import Draft
from engine.game import Character
from engine.pack.checks import values
from engine.pack.checks.values import Flaws
from engine.pack.effects import Effect, EffectSite, EffectWording
from engine.pack.flaws import PackProblem, flaw
from engine.rules.effects import take_effect


class GiveForward(Effect, frozen=True, tag="forward"):
    amount: int
    to: Literal["self", "ally"] = "self"
    claimed: bool = False
    """It waits until the player claims it on a roll."""
    stacks: bool = True

    @property
    def is_for_ally(self) -> bool:
        return self.to == "ally"

    def check(self, site: EffectSite) -> Flaws:
        if not self.amount:
            yield flaw(PackProblem.MISSING, site.path, word="amount")
        yield from values.between(self.amount, -limits.BONUS, limits.BONUS, (*site.path, "amount"))

    def describe(self, wording: EffectWording) -> dict[str, str]:
        return {"amount": wording.signed(self.amount), "to": self.to}


@take_effect.register
def _give_forward(effect: GiveForward, draft: Draft, character: Character, attempt: Attempt) -> None:
    taker = character if effect.to == "self" else draft.game.find(attempt.ally)
    if taker is None:
        return
    is_single = effect.claimed or not effect.stacks or len(taker.assets) >= limits.ASSETS
    if is_single and any(bonus.source == attempt.move for bonus in taker.all(Bonus)):
        draft.note(ev.Note.ALREADY_BOOSTED, taker.name, move=attempt.move)
    else:
        draft.gain(taker, Bonus(draft.asset_id(), Boost(effect.amount), source=attempt.move, claimed=effect.claimed))
