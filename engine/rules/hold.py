"""Spending hold."""

from itertools import takewhile

from msgspec.structs import replace

from engine import events as ev
from engine.assets import Hold
from engine.commands import Attempt, Continue, Spend
from engine.draft import Draft
from engine.errors import Refused, RuleProblem
from engine.events import subject_of
from engine.game import Character
from engine.pack.effects import Option
from engine.prompts import Choice, Prompt, Topic
from engine.rules import run
from engine.rules.effects.impair import Impair
from engine.rules.effects.intercept import Intercept
from engine.rules.moves import ally_ids
from engine.rules.rewinding import keep_dice, rewind
from engine.rules.vitals import may_intercept, require_active, strike
from engine.text import fill


@run.register
def spend(command: Spend, draft: Draft) -> None:
    character = draft.game.character(command.who)
    affordable = [
        (hold, key, option)
        for hold in character.all(Hold)
        for key, option in draft.pack.moves[hold.move].hold.items()
        if hold.amount and command.move in (None, hold.move) and command.option in (None, key)
    ]
    if not affordable:
        raise Refused(RuleProblem.NO_HOLD, name=character.name)
    draft.close_prompts(lambda prompt: prompt.topic is Topic.SPEND and prompt.about == character.id)
    if command.option is None:
        choices = (
            Choice(key, replace(command, move=hold.move, option=key), option.name, option.aliases)
            for hold, key, option in affordable
        )
        draft.ask_player(character.id, Topic.SPEND, choices, optional=True)
        return
    hold, _, option = affordable[0]
    draft.begin_result()
    if intercept := next((effect for effect in option.effects if isinstance(effect, Intercept)), None):
        _intercept(draft, command, hold, option, intercept)
    else:
        _buy(draft, command, hold, option)
    if hold.amount == 1:
        draft.close_prompts(lambda prompt: _spends(prompt, who=character.id, move=hold.move))


def _spends(prompt: Prompt, **fields: object) -> bool:
    commands = (choice.command for choice in prompt.choices)
    return all(isinstance(each, Spend) and replace(each, **fields) == each for each in commands)


def _pay(draft: Draft, character: Character, hold: Hold, option: Option) -> None:
    text = option.text and fill(option.text, who=character.name, target=hold.target.name if hold.target else "")
    draft.emit(ev.Chose(character.name, option.name, text, hold.move))
    draft.count_down(character, hold, "hold")


def _buy(draft: Draft, command: Spend, hold: Hold, option: Option) -> None:
    character, target = draft.game.character(command.who), command.target
    require_active(draft, character)
    if any(effect.is_for_ally for effect in option.effects):
        allies = ally_ids(draft, character)
        if target is not None and target not in allies and all(effect.is_for_ally for effect in option.effects):
            raise Refused(RuleProblem.NO_ALLY)
    if hold.target and (not option.effects or any(isinstance(effect, Impair) for effect in option.effects)):
        if target not in (None, hold.target.id):
            raise Refused(RuleProblem.HOLD_ELSEWHERE, target=hold.target.name)
        target = draft.game.figure(hold.target.id).id if option.effects else None
    _pay(draft, character, hold, option)
    run(Continue(character.id, Attempt(hold.move, command.debility, target=target), option.effects), draft)


def _find_blow(draft: Draft, command: Spend, hold: Hold, intercept: Intercept) -> tuple[int, int, ev.Hit]:
    """The result, and the place in it, of the blow that is meant. Of several at once, one halves one's own first."""
    defender = draft.game.character(command.who)
    victims = {each.id: each for each in draft.game.characters if command.target in (None, each.id)}
    results = draft.history.latest_first(command.blow or draft.game.results - 1)
    for number, result in takewhile(lambda each: each[0] > hold.result, results):
        hits = [
            (victims[event.who.id], place, event)
            for place, event in result.standing.items()
            if isinstance(event, ev.Hit) and event.who and event.who.id in victims
        ]
        for victim, place, hit in sorted(hits, key=lambda each: each[0] is not defender):
            if hit.damage and may_intercept(defender, hold, victim, hit.blow, intercept):
                return number, place, hit
        if hits or command.blow:
            break
    raise Refused(RuleProblem.NO_BLOW)


def _intercept(draft: Draft, command: Spend, hold: Hold, option: Option, intercept: Intercept) -> None:
    number, start, hit = _find_blow(draft, command, hold, intercept)
    assert hit.who is not None
    defender, victim = draft.game.character(command.who), draft.game.character(hit.who.id)
    result = draft.history.result(number)
    fallout = [place for place, event in result.standing.items() if place >= start and subject_of(event) == victim.id]
    events = [result.events[place] for place in fallout]
    lost = -sum(event.by for event in events if isinstance(event, ev.Adjusted) and event.gauge == "hp")
    if victim.hp + lost > victim.max_hp:
        # It has been healed since, and to deal it again would cost the victim that healing.
        raise Refused(RuleProblem.NO_BLOW)
    rewind(draft, number, fallout)
    draft.close_prompts(
        lambda prompt: (
            _spends(prompt, blow=number, target=victim.id)
            or (prompt.result, prompt.about, prompt.topic) == (number, victim.id, Topic.OPTION)
        )
    )
    require_active(draft, defender)
    _pay(draft, defender, hold, option)
    if intercept.how == "halve":
        keep_dice(draft, events)
        strike(draft, victim, replace(hit.blow, halved=True))
    else:
        strike(draft, defender, hit.blow)
