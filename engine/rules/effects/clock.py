"""Ticking a clock, and starting it if need be."""

from typing import ClassVar

from engine import limits
from engine.commands import Attempt, SetClock
from engine.draft import Draft
from engine.game import Character
from engine.pack.checks import values
from engine.pack.checks.values import Flaws
from engine.pack.effects import Effect, EffectSite, EffectWording, Positive
from engine.rules import run
from engine.rules.effects import take_effect
from engine.text import Text, in_language


class TickClock(Effect, frozen=True, tag="clock"):
    name: Text
    size: Positive
    ticks: int = 1
    """Below 0, it turns the clock back."""

    allowed_in_death_move: ClassVar[bool] = True

    def check(self, site: EffectSite) -> Flaws:
        yield from values.names(self.name.values(), (*site.path, "name"))
        yield from values.between(self.size, 1, limits.CLOCK_SIZE, (*site.path, "size"))
        yield from values.between(self.ticks, -limits.CLOCK_SIZE, limits.CLOCK_SIZE, (*site.path, "ticks"))

    def describe(self, wording: EffectWording) -> dict[str, str]:
        return {"name": wording.text(self.name), "ticks": wording.signed(self.ticks)}


@take_effect.register
def _tick_clock(effect: TickClock, draft: Draft, character: Character, attempt: Attempt) -> None:
    running = next(filter(None, map(draft.game.clock, effect.name.values())), None)
    name = running.name if running else in_language(effect.name, draft.actor.language)
    run(SetClock(name, None if running else effect.size, ticks=effect.ticks), draft)
