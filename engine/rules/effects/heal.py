"""Regaining HP."""

from collections.abc import Sequence
from math import ceil
from typing import ClassVar, Literal, Self

from msgspec.structs import replace

from engine import events as ev
from engine.commands import Attempt
from engine.dice import Formula
from engine.draft import Draft
from engine.game import Character, Figure
from engine.pack.checks import values
from engine.pack.checks.values import Flaws
from engine.pack.effects import Effect, EffectSite, EffectWording, Positive
from engine.pack.flaws import PackProblem, flaw
from engine.rules.effects import allies_meant, possible_targets, take_effect
from engine.rules.vitals import heal, roll_healing


class RegainHp(Effect, frozen=True, tag="heal"):
    percent: Positive | None = None
    """Of max HP, rounded up."""
    amount: Formula | None = None
    """Instead of `percent`."""
    to: Literal["self", "ally"] = "self"

    heals: ClassVar[bool] = True

    @property
    def is_for_ally(self) -> bool:
        return self.to == "ally"

    def when_aimed(self) -> Self:
        """An amount heals whom it is aimed at. A share of max HP is a rest, which is one's own."""
        return replace(self, to="ally") if self.amount else self

    def check(self, site: EffectSite) -> Flaws:
        yield from values.rollable(self.amount, (*site.path, "amount"))
        yield from values.exclusive(site.path, amount=self.amount, percent=self.percent)
        if not (self.amount or self.percent):
            yield flaw(PackProblem.MISSING, site.path, word="amount")

    def describe(self, wording: EffectWording) -> dict[str, str]:
        return {"amount": self.amount or f"{self.percent}%", "to": self.to}


@possible_targets.register
def _targets(effect: RegainHp, draft: Draft, character: Character, attempt: Attempt) -> Sequence[Figure]:
    if not effect.is_for_ally:
        return ()
    is_attack = draft.pack.moves[attempt.move].attack  # then the words name its victim, not its patient
    return draft.game.allies(character) if is_attack else allies_meant(draft, character, attempt)


@take_effect.register
def _regain_hp(effect: RegainHp, draft: Draft, character: Character, attempt: Attempt) -> None:
    patient = character if effect.to == "self" else draft.game.find(attempt.ally)
    if patient and effect.percent:
        heal(draft, patient, (ev.Part(ev.Basis.BASE, ceil(patient.max_hp * effect.percent / 100)),))
    elif patient and effect.amount:
        roll_healing(draft, [patient], effect.amount)
