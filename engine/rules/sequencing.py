"""Carrying out a move's effects in order, and pausing wherever someone has to choose."""

from msgspec.structs import replace

from engine.commands import Attempt, Continue
from engine.draft import Draft
from engine.game import Character, Npc
from engine.pack.effects import Effects
from engine.prompts import Choice, Topic
from engine.rules import run
from engine.rules.choices import ELSEWHERE, figure_choice
from engine.rules.effects import possible_targets, take_effect
from engine.rules.effects.choose import Choose, offer


@run.register
def carry_on(command: Continue, draft: Draft) -> None:
    character, attempt = draft.game.character(command.who), command.attempt
    effects = _as_aimed(draft, attempt, command.effects)
    draft.begin_result()
    if any(effect.is_for_ally for effect in effects) and _helps_its_target(draft, character, attempt, effects):
        attempt = replace(attempt, ally=attempt.target, target=None)
    for place, effect in enumerate(effects):
        role = "ally" if effect.is_for_ally else "target"
        candidates = possible_targets(effect, draft, character, attempt) if getattr(attempt, role) is None else ()
        aims = [(each, replace(attempt, **{role: each.id})) for each in candidates]
        if len(aims) > 1:
            rest = effects[place:]
            choices = [figure_choice(each, Continue(character.id, aimed, rest)) for each, aimed in aims]
            if effect.may_be_aimed_elsewhere:
                choices.append(Choice(ELSEWHERE, Continue(character.id, replace(attempt, among=(), aimed_at=""), rest)))
            draft.ask_player(character.id, Topic.TARGET, choices, details={"move": attempt.move})
            return
        if aims:
            _, attempt = aims[0]
        if isinstance(effect, Choose) and not effect.optional:
            offer(draft, character, attempt, effect, effects[place + 1 :])
            return
        take_effect(effect, draft, character, attempt)


def _as_aimed(draft: Draft, attempt: Attempt, effects: Effects) -> Effects:
    is_aimed = attempt.target is not None or attempt.ally is not None or attempt.among is not None
    if is_aimed and _is_harmless(draft, attempt, effects):
        return tuple(effect.when_aimed() for effect in effects)
    return effects


def _helps_its_target(draft: Draft, character: Character, attempt: Attempt, effects: Effects) -> bool:
    if isinstance(draft.game.find(attempt.target), Npc):
        return any(effect.heals for effect in effects) and _is_harmless(draft, attempt, effects)
    return attempt.target in [each.id for each in draft.game.allies(character)]


def _is_harmless(draft: Draft, attempt: Attempt, effects: Effects) -> bool:
    return not (draft.pack.moves[attempt.move].attack or any(effect.harms_target for effect in effects))
