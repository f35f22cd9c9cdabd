"""Taking a debility."""

from typing import ClassVar

from engine.commands import Attempt
from engine.draft import Draft
from engine.game import Character
from engine.pack.checks import values
from engine.pack.checks.values import Flaws
from engine.pack.effects import Effect, EffectSite, EffectWording
from engine.rules.effects import take_effect
from engine.rules.vitals import debilitate


class SufferDebility(Effect, frozen=True, tag="debility"):
    stat: str

    allowed_in_death_move: ClassVar[bool] = True

    def check(self, site: EffectSite) -> Flaws:
        yield from values.known(self.stat, site.stats, (*site.path, "stat"))

    def describe(self, wording: EffectWording) -> dict[str, str]:
        return {"name": wording.debility(self.stat)}


@take_effect.register
def _suffer_debility(effect: SufferDebility, draft: Draft, character: Character, attempt: Attempt) -> None:
    debilitate(draft, character, effect.stat)
