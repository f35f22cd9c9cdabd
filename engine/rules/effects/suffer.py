"""Taking damage oneself."""

from engine import events as ev
from engine.commands import Attempt
from engine.dice import Formula
from engine.draft import Draft
from engine.game import Character
from engine.pack.checks import values
from engine.pack.checks.values import Flaws
from engine.pack.effects import Effect, EffectSite, EffectWording
from engine.pack.flaws import PackProblem, flaw
from engine.rules.effects import take_effect
from engine.rules.vitals import blow_from, strike


class SufferDamage(Effect, frozen=True, tag="suffer"):
    amount: Formula | None = None
    """With none, the target's own damage."""
    ignores_armor: bool = False

    @property
    def is_counterattack(self) -> bool:
        return self.amount is None and not self.ignores_armor

    def check(self, site: EffectSite) -> Flaws:
        yield from values.rollable(self.amount, (*site.path, "amount"))
        if self.ignores_armor and not self.amount:
            yield flaw(PackProblem.MISSING, site.path, word="amount")

    def misplacement(self, site: EffectSite) -> str | None:
        return "counterattack" if self.is_counterattack and not site.offered else None

    def describe(self, wording: EffectWording) -> dict[str, str]:
        source = "through" if self.ignores_armor else "amount" if self.amount else "enemy"
        return {"amount": self.amount or "", "of": source}


@take_effect.register
def _suffer_damage(effect: SufferDamage, draft: Draft, character: Character, attempt: Attempt) -> None:
    if effect.amount:
        strike(draft, character, ev.Blow(draft.roll(effect.amount, ev.Basis.BASE), ignores_armor=effect.ignores_armor))
    elif attempt.target is not None:
        strike(draft, character, blow_from(draft, draft.game.figure(attempt.target)))
