"""A bonus or a penalty on every roll, until the GM ends it."""

from engine import events as ev
from engine import limits
from engine.assets import Bonus, Boost, Until
from engine.commands import Attempt
from engine.draft import Draft
from engine.game import Character
from engine.pack.checks import values
from engine.pack.checks.values import Flaws
from engine.pack.effects import Effect, EffectSite, EffectWording
from engine.pack.flaws import PackProblem, flaw
from engine.rules.effects import take_effect
from engine.text import Text, in_language


class GiveOngoing(Effect, frozen=True, tag="ongoing"):
    amount: int
    move: str | None = None
    """The only move that it fits."""
    until: Text | None = None
    """When the GM is to end it."""
    until_hurt: bool = False

    def check(self, site: EffectSite) -> Flaws:
        if not self.amount:
            yield flaw(PackProblem.MISSING, site.path, word="amount")
        yield from values.between(self.amount, -limits.BONUS, limits.BONUS, (*site.path, "amount"))
        yield from values.known(self.move, site.moves, (*site.path, "move"))
        yield from values.short((self.until or {}).values(), limits.SENTENCE_LENGTH, (*site.path, "until"))

    def describe(self, wording: EffectWording) -> dict[str, str]:
        return {
            "amount": wording.signed(self.amount),
            "on": "move" if self.move else "roll",
            "move": wording.move(self.move),
            "ends": "hurt" if self.until_hurt else "label" if self.until else "gm",
            "label": wording.text(self.until or {}),
        }


@take_effect.register
def _give_ongoing(effect: GiveOngoing, draft: Draft, character: Character, attempt: Attempt) -> None:
    if len(character.assets) >= limits.ASSETS and any(each.source == attempt.move for each in character.all(Bonus)):
        draft.note(ev.Note.ALREADY_BOOSTED, character.name, move=attempt.move)
        return
    until = Until(effect.until_hurt, label=in_language(effect.until or {}, draft.actor.language) or None)
    draft.gain(character, Bonus(draft.asset_id(), Boost(effect.amount, move=effect.move), until, source=attempt.move))
