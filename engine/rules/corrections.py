"""Undoing a result, and settling a move again on the same dice."""

from msgspec.structs import replace

from engine import events as ev
from engine import limits
from engine.assets import Bonus, Item
from engine.commands import Amend, Attempt, Claim, Undo
from engine.draft import Draft
from engine.errors import Refused, RuleProblem, require_between
from engine.history import Result
from engine.prompts import Topic
from engine.rules import run
from engine.rules.choices import yes_or_no
from engine.rules.moves import aim, ally_ids, announce, report, roll_parts, settle
from engine.rules.rewinding import game_before, keep_dice, rewind
from engine.rules.weapons import weapon_for
from engine.text import folded


def _rolls(result: Result) -> list[ev.MoveMade]:
    return [event for event in result.standing.values() if isinstance(event, ev.MoveMade) and event.outcome]


def find_result(draft: Draft, number: int | None, *, rolled: bool) -> tuple[int, Result]:
    if number is None:
        for latest, result in draft.history.latest_first(draft.game.results):
            if _rolls(result) if rolled else result.standing:
                return latest, result
        raise Refused(RuleProblem.NOTHING_TO_UNDO)
    if not 1 <= number <= draft.game.results:
        raise Refused(RuleProblem.NO_SUCH_RESULT, number=str(number))
    if number <= draft.game.results - limits.REACH:
        raise Refused(RuleProblem.TOO_OLD, most=limits.REACH)
    result = draft.history.result(number)
    if later := draft.history.overrider_of(number):
        raise Refused(RuleProblem.BUILT_UPON, number=str(later))
    if not result.standing:
        raise Refused(RuleProblem.ALREADY_UNDONE, number=str(number))
    if rolled and not _rolls(result):
        raise Refused(RuleProblem.NOT_A_ROLL, number=str(number))
    return number, result


def _request(draft: Draft, topic: Topic, command: Undo | Amend, **details: str) -> None:
    character = draft.game.played_by(draft.actor.player)
    who = character.name if character else draft.actor.name
    draft.close_prompts(lambda prompt: (prompt.topic, prompt.who) == (topic, who))
    draft.ask(topic, yes_or_no(command), who=who, details={"number": str(command.result), **details})


@run.register
def undo(command: Undo, draft: Draft) -> None:
    number, result = find_result(draft, command.result, rolled=False)
    if not draft.actor.is_gm:
        _request(draft, Topic.UNDO, Undo(number))
        return
    draft.continue_result(number)
    taken_back = rewind(draft, number, list(result.standing), result.overrides.changes if result.overrides else ())
    moves = (event for event in result.standing.values() if isinstance(event, ev.MoveMade))
    declared = next((each for each in moves if each.attempt.move != draft.pack.rolling.death_move), None)
    draft.rewind = replace(taken_back, roll=declared)
    draft.close_prompts(lambda prompt: prompt.result == number or prompt.details.get("number") == str(number))
    if result.overrides:
        _ask_again(draft, result.overrides.result, draft.history.since(number)[0])


def _ask_again(draft: Draft, number: int, closer: ev.Entry) -> None:
    """A blow that stands again gets back the questions that it had open, such as the GM's at a brain death."""
    closed = {event.prompt for event in closer.events if isinstance(event, ev.Closed)}
    for entry in draft.history.since(number):
        for prompt in (event.prompt for event in entry.events if isinstance(event, ev.Asked)):
            if prompt.id in closed and prompt.result == number and not prompt.optional:
                draft.emit(ev.Asked(replace(prompt, id=draft.prompt_id())))


@run.register
def amend(command: Amend, draft: Draft) -> None:
    require_between(command.bonus, -limits.BONUS, limits.BONUS)
    number, result = find_result(draft, command.result, rolled=True)
    if not draft.actor.is_gm:
        bonus = f"{command.bonus:+}" if command.bonus else ""
        request = replace(command, result=number)
        target = draft.game.figure(command.target).name if command.target else ""
        changes = {"move": command.move, "stat": command.stat, "weapon": command.weapon, "target": target}
        _request(draft, Topic.AMEND, request, bonus=bonus, **{name: value or "" for name, value in changes.items()})
        return
    old = _rolls(result)[-1]
    recasts = command.move or command.stat or command.target or command.weapon
    if recasts and draft.pack.rolling.death_move in (command.move, old.attempt.move):
        raise Refused(RuleProblem.NOT_A_ROLL, number=str(number))
    added = (ev.Part(ev.Basis.AMENDED, command.bonus),) if command.bonus else ()
    _settle_again(draft, number, old, added, _amended(draft, old, command))


def _amended(draft: Draft, old: ev.MoveMade, command: Amend) -> Attempt:
    attempt, move = old.attempt, command.move or old.attempt.move
    rules = draft.pack.moves[move]
    if move != attempt.move:
        attempt = replace(attempt, move=move, stat=None, approach=old.stat, weapon=None, bare_handed=False)
        if draft.pack.moves[old.attempt.move].adds_bonds != rules.adds_bonds or rules.always:
            attempt = replace(attempt, target=None)
    if command.stat and (move, command.stat) != (old.attempt.move, old.stat):
        attempt = replace(attempt, stat=command.stat)
    if command.target:
        if command.target == old.who.id:
            raise Refused(RuleProblem.NOT_ON_SELF)
        attempt = replace(attempt, target=draft.game.figure(command.target).id, among=None, aimed_at="")
    if command.weapon:
        roller = draft.game.character(old.who.id)
        weapon = next((item for item in roller.all(Item) if folded(item.name) == folded(command.weapon)), None)
        attempt = replace(attempt, weapon=weapon and weapon.id, bare_handed=False, other_weapon="", is_thrown=False)
        if weapon is None or weapon_for(draft.pack, draft.game, roller, attempt) != weapon:
            raise Refused(RuleProblem.NOT_THEIR_WEAPON, name=roller.name, item=command.weapon, move=rules.name)
    return attempt


@run.register
def claim(command: Claim, draft: Draft) -> None:
    number, result = find_result(draft, command.result, rolled=True)
    old = _rolls(result)[-1]
    character = draft.game.character(old.who.id)
    if (bonus := character.find(Bonus, command.bonus)) is None:
        raise Refused(RuleProblem.ALREADY_SPENT, name=character.name)
    _settle_again(draft, number, old, (ev.Part(ev.Basis.BONUS, bonus.boost.amount, bonus=bonus),), old.attempt)


def _settle_again(draft: Draft, number: int, old: ev.MoveMade, added: tuple[ev.Part, ...], attempt: Attempt) -> None:
    result, character = draft.history.result(number), draft.game.character(old.who.id)
    draft.continue_result(number)
    keep_dice(draft, (event for event in result.events if _is_from(event, old)))
    move, stat, parts = attempt.move, old.stat, old.parts
    if attempt != old.attempt:
        attempt, stat, parts = _recast(draft, number, old, attempt)
    new = report(draft, character, attempt, stat, (*parts, *added) if parts else ())
    if attempt.weapon == old.attempt.weapon:  # which the roll may have used up
        new = replace(new, weapon=old.weapon)
    has_same_results = (new.outcome, new.is_best, new.perks) == (old.outcome, old.is_best, old.perks)
    if has_same_results and replace(attempt, stat=old.attempt.stat) == old.attempt:
        rewind(draft, number, [place for place, event in result.standing.items() if event is old])
        announce(draft, new)
        return
    if draft.pack.moves[move].hold and _rolled_since(draft, number, new):
        # Settling it now would replace the later roll's hold.
        raise Refused(RuleProblem.ALREADY_SPENT, name=character.name)
    rewind(draft, number, _fallout(draft, result, old))
    draft.close_prompts(lambda prompt: prompt.result == number and prompt.about == character.id)
    if move != draft.pack.rolling.death_move and not character.hp:
        raise Refused(RuleProblem.ALREADY_SPENT, name=character.name)
    settle(draft, new)


def _rolled_since(draft: Draft, number: int, roll: ev.MoveMade) -> bool:
    later = (event for _, event in draft.history.standing_since(number) if isinstance(event, ev.MoveMade))
    return any((each.who.id, each.attempt.move) == (roll.who.id, roll.attempt.move) for each in later)


def _is_from(event: ev.Event, roll: ev.MoveMade) -> bool:
    if isinstance(event, ev.Hit):
        return event.blow.source is not None and event.blow.source.id == roll.who.id
    return event is roll


def _fallout(draft: Draft, result: Result, roll: ev.MoveMade) -> list[int]:
    """All that a roll led to. A brain-death roll shares its result with the blow before it, which stays."""
    if roll.attempt.move != draft.pack.rolling.death_move:
        return list(result.standing)
    own = [(place, event) for place, event in enumerate(result.events) if ev.subject_of(event) == roll.who.id]
    start = next(place for place, event in own if isinstance(event, ev.MoveMade))
    return [place for place, _ in own if place >= start and place not in result.voided]


def _recast(
    draft: Draft, number: int, old: ev.MoveMade, attempt: Attempt
) -> tuple[Attempt, str | None, tuple[ev.Part, ...]]:
    """The roll as another attempt, on the sheet as it was then."""
    sheet, rules = game_before(draft, number).character(old.who.id), draft.pack.moves[attempt.move]
    if rules.adds_bonds and attempt.target not in (allies := ally_ids(draft, sheet)):
        if len(allies) > 1:
            raise Refused(RuleProblem.CANNOT_RECAST, move=rules.name)
        attempt = replace(attempt, target=allies[0])
    attempt, stat = aim(draft, sheet, attempt)
    if rules.stats and stat is None:
        raise Refused(RuleProblem.CANNOT_RECAST, move=rules.name)
    since = (part for part in old.parts if part.basis is ev.Basis.AMENDED or (part.bonus and part.bonus.claimed))
    parts = roll_parts(draft, sheet, attempt, stat)
    return attempt, stat, (*parts, *since) if parts else ()
