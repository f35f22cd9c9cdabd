"""A choice among options, each with effects of its own."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from engine.commands import Attempt, Continue
from engine.draft import Draft
from engine.game import Character, Npc
from engine.pack.checks import values
from engine.pack.checks.moves import check_options
from engine.pack.checks.values import Flaws
from engine.pack.effects import Effect, Effects, EffectSite, EffectWording, Option, Positive
from engine.prompts import Choice, Topic
from engine.rules.effects import take_effect
from engine.rules.effects.suffer import SufferDamage
from engine.text import fill

_DEEPEST = 3


class Choose(Effect, frozen=True, tag="choose"):
    options: Annotated[dict[str, Option], Meta(min_length=1)]
    by: Literal["player", "gm"] = "player"
    picks: Positive = 1
    optional: bool = False
    """Buttons that may be left alone. The effects after it do not wait."""

    allowed_in_death_move: ClassVar[bool] = True

    def check(self, site: EffectSite) -> Flaws:
        yield from check_options(self.options, (*site.path, "options"))
        yield from values.between(self.picks, 1, len(self.options), (*site.path, "picks"))

    def misplacement(self, site: EffectSite) -> str | None:
        if site.depth == _DEEPEST:
            return "too_deep"
        return "picks_not_last" if self.picks > 1 and site.followed and not self.optional else None

    def branches(self, site: EffectSite) -> Iterator[tuple[Effects, EffectSite]]:
        followed = site.followed and not self.optional
        inside = dataclasses.replace(site, depth=site.depth + 1, offered=self.optional, followed=followed)
        for key, option in self.options.items():
            yield option.effects, dataclasses.replace(inside, path=(*site.path, "options", key))

    def describe(self, wording: EffectWording) -> dict[str, str]:
        listed = " / ".join(map(wording.option, self.options.values()))
        return {"options": listed, "by": self.by, "picks": str(self.picks)}


@take_effect.register
def _choose(effect: Choose, draft: Draft, character: Character, attempt: Attempt) -> None:
    offer(draft, character, attempt, effect, ())


def offer(draft: Draft, character: Character, attempt: Attempt, choose: Choose, rest: Sequence[Effect]) -> None:
    target = draft.game.find(attempt.target or attempt.ally)
    names = {"who": character.name, "target": target.name if target else ""}
    choices = []
    for key, option in choose.options.items():
        name = fill(option.name, **names)
        if SufferDamage() in option.effects:
            if not (isinstance(target, Npc) and target.hp and target.damage):
                continue
            name = {language: f"{words} {target.damage}" for language, words in name.items()}
        effects = (*option.effects, *rest)
        command = Continue(character.id, attempt, effects) if effects else None
        choices.append(Choice(key, command, name, option.aliases, option.text and fill(option.text, **names)))
    if choices:
        ask = draft.ask_gm if choose.by == "gm" else draft.ask_player
        topic = Topic.OFFER if choose.optional else Topic.OPTION
        picks = min(choose.picks, len(choices))
        ask(character.id, topic, choices, details={"move": attempt.move}, picks=picks, optional=choose.optional)
