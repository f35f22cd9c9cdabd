"""Changing a blow after it has landed. That takes back a result, so `engine.rules.hold` carries it out."""

from typing import Literal

from engine.pack.effects import Effect, EffectSite


class Intercept(Effect, frozen=True, tag="intercept"):
    """Change a blow that a character has just taken. Only hold can buy it."""

    how: Literal["halve", "redirect"]

    def misplacement(self, site: EffectSite) -> str | None:
        return None if site.bought and site.alone and not site.depth else "intercept"
