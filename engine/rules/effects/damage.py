"""Dealing damage to the target."""

from collections.abc import Sequence
from typing import ClassVar

from engine import events as ev
from engine.assets import Item
from engine.commands import Attempt, LandBlow
from engine.dice import Formula
from engine.draft import Draft
from engine.errors import Refused, RuleProblem
from engine.game import Character, Figure, Npc
from engine.pack.checks import values
from engine.pack.checks.values import Flaws
from engine.pack.effects import Effect, EffectSite, EffectWording
from engine.prompts import Choice, Topic
from engine.rules import run
from engine.rules.choices import NONE, YES, figure_choice
from engine.rules.effects import foes_meant, possible_targets, take_effect
from engine.rules.vitals import blow_from, strike


class DealDamage(Effect, frozen=True, tag="damage"):
    """The character's damage, with their weapon, to the target."""

    extra: Formula | None = None
    by_level: bool = False
    """Their level instead of their die and weapon."""
    amount: Formula | None = None
    """This instead of their die and weapon."""

    harms_target: ClassVar[bool] = True
    may_be_aimed_elsewhere: ClassVar[bool] = True

    def check(self, site: EffectSite) -> Flaws:
        yield from values.rollable(self.amount, (*site.path, "amount"))
        yield from values.rollable(self.extra, (*site.path, "extra"))
        yield from values.exclusive(site.path, amount=self.amount, extra=self.extra, by_level=self.by_level)

    def describe(self, wording: EffectWording) -> dict[str, str]:
        source = "level" if self.by_level else "amount" if self.amount else "more" if self.extra else "own"
        return {"amount": self.amount or wording.added(self.extra or "0"), "of": source}


@possible_targets.register
def _targets(effect: DealDamage, draft: Draft, character: Character, attempt: Attempt) -> Sequence[Figure]:
    return () if attempt.at_all else foes_meant(draft, attempt)


@take_effect.register
def _deal_damage(effect: DealDamage, draft: Draft, character: Character, attempt: Attempt) -> None:
    if effect.by_level:
        blow = ev.Blow((ev.Part(ev.Basis.LEVEL, character.level),), character.ref)
    elif effect.amount:
        parts = draft.roll(effect.amount, ev.Basis.BASE)
        blow = ev.Blow(parts + (draft.roll(effect.extra, ev.Basis.EXTRA) if effect.extra else ()), character.ref)
    else:
        weapon = attempt.spent or character.find(Item, attempt.weapon)
        blow = blow_from(draft, character, weapon, attempt.move, effect.extra, attempt.modifiers)
    if isinstance(target := draft.game.find(attempt.target), Npc):
        strike(draft, target, blow)
        draft.remember(character, target=target.id)
    elif attempt.at_all and attempt.target is None and (foes := foes_meant(draft, attempt)):
        for foe in foes:
            strike(draft, foe, blow)
    else:
        draft.emit(ev.Hit(blow, damage=blow.force))
        _offer_victims(draft, character, attempt, blow)


def _offer_victims(draft: Draft, character: Character, attempt: Attempt, blow: ev.Blow) -> None:
    """Only the GM hurts another player's character. Who "the kidnapper" is, the attacker may say too."""
    assert draft.number is not None
    details = {"move": attempt.move, "amount": str(blow.force)}
    if victim := draft.game.find(attempt.target):
        choices = [Choice(YES, LandBlow(draft.number, victim.id)), Choice(NONE)]
        draft.ask_gm(character.id, Topic.FRIENDLY_FIRE, choices, details=details | {"target": victim.name})
    elif attempt.aimed_at and (standing := [npc for npc in draft.game.npcs if npc.hp]):
        choices = [figure_choice(npc, LandBlow(draft.number, npc.id)) for npc in standing]
        details["quote"] = attempt.aimed_at
        draft.ask_gm(character.id, Topic.VICTIM, choices, details=details, optional=True, author=character.player)


@run.register
def land_blow(command: LandBlow, draft: Draft) -> None:
    standing = draft.history.result(command.result).standing.values()
    shown = [event.blow for event in standing if isinstance(event, ev.Hit) and event.who is None]
    if not shown:
        raise Refused(RuleProblem.NO_BLOW)
    strike(draft, draft.game.figure(command.who), shown[-1])
