"""Spending ammo, or a use of some gear."""

from engine.assets import Item
from engine.commands import Attempt
from engine.draft import Draft
from engine.game import Character
from engine.pack.checks import values
from engine.pack.checks.values import Flaws
from engine.pack.effects import Effect, EffectSite
from engine.rules.effects import take_effect
from engine.rules.stacks import draw_ammo, use_up
from engine.rules.weapons import ammo_for


class UseUp(Effect, frozen=True, tag="use"):
    mark: str | None = None
    """One use of carried gear with this mark. With none, one of the weapon's ammo."""

    def check(self, site: EffectSite) -> Flaws:
        yield from values.known(self.mark, site.marks, (*site.path, "mark"))

    def misplacement(self, site: EffectSite) -> str | None:
        return "ammo" if self.mark is None and (site.bought or not site.in_attack) else None


@take_effect.register
def _use_up(effect: UseUp, draft: Draft, character: Character, attempt: Attempt) -> None:
    if effect.mark is None:
        if not attempt.spent and (ammo := ammo_for(character, character.find(Item, attempt.weapon))):
            draw_ammo(draft, character, ammo, 1)
    elif carried := [item for item in character.all(Item) if effect.mark in item.tags.marks and item.tags.uses != 0]:
        use_up(draft, character, carried[0])
