"""Changing the character's status."""

from typing import ClassVar

from engine.commands import Attempt
from engine.draft import Draft
from engine.game import Character
from engine.pack.effects import Effect, EffectSite, EffectWording, Status
from engine.rules.effects import take_effect
from engine.rules.vitals import set_status


class SetStatus(Effect, frozen=True, tag="status"):
    status: Status

    sets_status: ClassVar[bool] = True
    allowed_in_death_move: ClassVar[bool] = True

    def misplacement(self, site: EffectSite) -> str | None:
        return "out" if self.status is Status.OUT else None

    def describe(self, wording: EffectWording) -> dict[str, str]:
        return {"name": wording.status(self.status)}


@take_effect.register
def _set_status(effect: SetStatus, draft: Draft, character: Character, attempt: Attempt) -> None:
    set_status(draft, character, effect.status)
