"""One module for each kind of effect, named for its tag. To add one, copy the nearest, such as `debility.py`.

A module holds a subclass of `engine.pack.effects.Effect`, with its fields, checks and description, and registers its
rule with `take_effect`. The catalogues word it as `effect-<tag>`.
"""

from collections.abc import Sequence
from functools import singledispatch

from engine.commands import Attempt
from engine.draft import Draft
from engine.game import Character, Figure, Npc
from engine.pack.effects import Effect
from engine.rules.weapons import standing_foes


@singledispatch
def take_effect(effect: Effect, draft: Draft, character: Character, attempt: Attempt) -> None:
    """Carry out an effect whose target, if it needs one, has been settled."""
    raise NotImplementedError(type(effect))


@singledispatch
def possible_targets(effect: Effect, draft: Draft, character: Character, attempt: Attempt) -> Sequence[Figure]:
    """Those whom an effect could fall on, if it needs anyone. Of several, the player is asked which."""
    return draft.game.allies(character) if effect.is_for_ally else ()


def foes_meant(draft: Draft, attempt: Attempt) -> list[Npc]:
    return standing_foes(draft.game, attempt)


def allies_meant(draft: Draft, character: Character, attempt: Attempt) -> list[Character]:
    return [ally for ally in draft.game.allies(character) if attempt.may_mean(ally.id)]
