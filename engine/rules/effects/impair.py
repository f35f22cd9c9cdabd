"""Weakening the target."""

from collections.abc import Sequence
from typing import ClassVar

from engine.assets import Bonus, Boost
from engine.commands import Attempt, Debilitate
from engine.dice import Formula
from engine.draft import Draft
from engine.game import Character, Figure, Npc
from engine.pack.checks import values
from engine.pack.checks.values import Flaws
from engine.pack.effects import Effect, EffectSite
from engine.prompts import Topic
from engine.rules.choices import debility_choice
from engine.rules.effects import allies_meant, foes_meant, possible_targets, take_effect
from engine.rules.vitals import debilitate


class Impair(Effect, frozen=True, tag="impair"):
    """A debility if the target is a character, else a change to its next damage."""

    damage: Formula

    harms_target: ClassVar[bool] = True

    def check(self, site: EffectSite) -> Flaws:
        yield from values.rollable(self.damage, (*site.path, "damage"))

    def misplacement(self, site: EffectSite) -> str | None:
        return None if site.bought and not site.depth else "impair"


@possible_targets.register
def _targets(effect: Impair, draft: Draft, character: Character, attempt: Attempt) -> Sequence[Figure]:
    return foes_meant(draft, attempt) or allies_meant(draft, character, attempt)


@take_effect.register
def _impair(effect: Impair, draft: Draft, character: Character, attempt: Attempt) -> None:
    target = draft.game.find(attempt.target)
    if isinstance(target, Npc):
        draft.gain(target, Bonus(draft.asset_id(), Boost(damage=effect.damage), source=attempt.move))
    elif target and attempt.stat:
        debilitate(draft, target, attempt.stat)
    elif target:
        choices = (debility_choice(draft.pack, stat, Debilitate((target.id,), stat)) for stat in draft.pack.stats)
        draft.ask_player(character.id, Topic.DEBILITY, choices, details={"target": target.name})
