"""A bonus or a penalty on the next roll."""

from collections.abc import Sequence
from typing import Literal

from engine import events as ev
from engine import limits
from engine.assets import Bonus, Boost
from engine.commands import Attempt
from engine.dice import Formula
from engine.draft import Draft
from engine.game import Character, Figure
from engine.pack.checks import values
from engine.pack.checks.values import Flaws
from engine.pack.effects import Effect, EffectSite, EffectWording
from engine.pack.flaws import PackProblem, flaw
from engine.rules.effects import foes_meant, possible_targets, take_effect


class GiveForward(Effect, frozen=True, tag="forward"):
    amount: int = 0
    to: Literal["self", "ally"] = "self"
    claimed: bool = False
    """It waits until the player claims it on a roll."""
    stacks: bool = True
    damage: Formula | None = None
    """On the next damage, instead of `amount` on the next roll."""
    move: str | None = None
    """The only move that it fits."""
    against: bool = False
    """It counts only against this move's target."""

    @property
    def is_for_ally(self) -> bool:
        return self.to == "ally"

    def check(self, site: EffectSite) -> Flaws:
        yield from values.exclusive(site.path, amount=self.amount, damage=self.damage)
        yield from values.exclusive(site.path, damage=self.damage, claimed=self.claimed, against=self.against)
        yield from values.rollable(self.damage, (*site.path, "damage"))
        yield from values.known(self.move, site.moves, (*site.path, "move"))
        if not (self.amount or self.damage):
            yield flaw(PackProblem.MISSING, site.path, word="amount")
        yield from values.between(self.amount, -limits.BONUS, limits.BONUS, (*site.path, "amount"))

    def describe(self, wording: EffectWording) -> dict[str, str]:
        amount = wording.added(self.damage) if self.damage else wording.signed(self.amount)
        scope = "damage" if self.damage else "target" if self.against else "claimed" if self.claimed else "roll"
        on = "move" if self.move and scope == "roll" else scope
        return {"amount": amount, "to": self.to, "on": on, "move": wording.move(self.move)}


@possible_targets.register
def _targets(effect: GiveForward, draft: Draft, character: Character, attempt: Attempt) -> Sequence[Figure]:
    if effect.is_for_ally:
        return draft.game.allies(character)
    return foes_meant(draft, attempt) if effect.against else ()


@take_effect.register
def _give_forward(effect: GiveForward, draft: Draft, character: Character, attempt: Attempt) -> None:
    taker = character if effect.to == "self" else draft.game.find(attempt.ally)
    if taker is None:
        return
    target = draft.game.find(attempt.target) if effect.against else None
    is_single = effect.claimed or not effect.stacks or len(taker.assets) >= limits.ASSETS
    if is_single and any(bonus.source == attempt.move for bonus in taker.all(Bonus)):
        draft.note(ev.Note.ALREADY_BOOSTED, taker.name, move=attempt.move)
    elif effect.against and target is None:
        draft.note(ev.Note.NO_TARGET, taker.name, amount=f"{effect.amount:+}")
    else:
        boost, against = Boost(effect.amount, effect.damage, effect.move), target.ref if target else None
        draft.gain(taker, Bonus(draft.asset_id(), boost, source=attempt.move, claimed=effect.claimed, against=against))
