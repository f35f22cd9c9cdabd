"""Rolling a move, and settling what its outcome gives."""

from msgspec.structs import replace

from engine import events as ev
from engine.assets import Bonus, Hold, Item
from engine.behaviour import Behaviour
from engine.commands import Attempt, Claim, Continue, Perform, Stop
from engine.draft import Draft
from engine.errors import Refused, RuleProblem
from engine.game import Character, Npc
from engine.ids import FigureId
from engine.pack.model import Outcome
from engine.prompts import Choice, Prompt, Topic
from engine.rules import run
from engine.rules.choices import CLAIM, figure_choice, stat_choice
from engine.rules.gear import take_in_hand
from engine.rules.growth import earn_xp
from engine.rules.modifiers import modifiers
from engine.rules.perks import added_results, own_result, triggered
from engine.rules.repertoire import require_move
from engine.rules.stacks import use_up
from engine.rules.typed import edged, typed_parts
from engine.rules.vitals import require_active
from engine.rules.weapons import foe_of, is_single_use, is_spent_by, stat_rolled, weapon_for

_ENEMIES_RECALLED = 3


@run.register
def perform(command: Perform, draft: Draft) -> None:
    character = draft.game.character(command.who)
    attempt = command.attempt
    move = draft.pack.moves[attempt.move]
    if attempt.move != draft.pack.rolling.death_move:
        require_active(draft, character)
        require_move(draft.pack, character, attempt.move)
    draft.close_prompts(lambda prompt: _leads_up_to(prompt, command), ev.Ending.ANSWERED)
    if move.adds_bonds and attempt.target not in (allies := ally_ids(draft, character)):
        # If someone else was named, even a lone ally is not assumed.
        if len(allies) > 1 or attempt.target is not None or attempt.among is not None:
            choices = (
                figure_choice(draft.game.figure(ally), Perform(character.id, replace(attempt, target=ally)))
                for ally in allies
            )
            draft.ask_player(character.id, Topic.ALLY, choices, details={"move": attempt.move})
            return
        attempt = replace(attempt, target=allies[0])
    attempt, stat = aim(draft, character, attempt)
    if move.stats and stat is None:
        choices = (
            stat_choice(draft.pack, each, Perform(character.id, replace(attempt, stat=each))) for each in move.stats
        )
        draft.ask_player(character.id, Topic.STAT, choices, details={"move": attempt.move})
        return
    draft.begin_result()
    draft.close_prompts(lambda prompt: prompt.topic is Topic.CLAIM and prompt.about == character.id)
    settle(draft, report(draft, character, attempt, stat, roll_parts(draft, character, attempt, stat)))


def _leads_up_to(prompt: Prompt, command: Perform) -> bool:
    is_same_move = prompt.about == command.who and prompt.details.get("move") == command.attempt.move
    return is_same_move and prompt.topic in (Topic.CALL, Topic.STAT, Topic.ALLY)


def ally_ids(draft: Draft, character: Character) -> list[FigureId]:
    allies = [each.id for each in draft.game.allies(character)]
    if not allies:
        raise Refused(RuleProblem.NO_ALLY)
    return allies


def aim(draft: Draft, character: Character, attempt: Attempt) -> tuple[Attempt, str | None]:
    """Fix the attempt's weapon and target as they are now, and find its stat."""
    weapon = weapon_for(draft.pack, draft.game, character, attempt)
    target = draft.game.find(attempt.target)
    if target is None and attempt.target is not None:  # they have left since the question was asked
        attempt = replace(attempt, among=())
    elif target is None and draft.pack.moves[attempt.move].attack:
        target = foe_of(draft.game, attempt)
    attempt = replace(attempt, weapon=weapon.id if weapon else None, target=target.id if target else None)
    return attempt, stat_rolled(draft.pack, character, attempt, weapon)


def roll_parts(draft: Draft, sheet: Character, attempt: Attempt, stat: str | None) -> tuple[ev.Part, ...]:
    move = draft.pack.moves[attempt.move]
    if move.always:
        return ()
    dice = draft.roll(edged(draft.pack.dice_of(move), attempt.modifiers), ev.Basis.ROLL)
    return (*dice, *modifiers(draft.pack, sheet, attempt, stat), *typed_parts(draft, attempt.modifiers))


def report(
    draft: Draft, character: Character, attempt: Attempt, stat: str | None, parts: tuple[ev.Part, ...]
) -> ev.MoveMade:
    total, best = ev.total(parts) if parts else None, draft.pack.moves[attempt.move].best
    outcome = None if total is None else draft.pack.rolling.outcome(total)
    target, weapon = draft.game.find(attempt.target), character.find(Item, attempt.weapon)
    return ev.MoveMade(
        who=character.ref,
        attempt=attempt,
        stat=stat,
        target=target.ref if target else None,
        weapon=weapon.name if weapon else None,
        parts=parts,
        outcome=outcome,
        hint=weapon.tags if weapon and outcome is Outcome.MISS else None,
        is_best=best is not None and total is not None and total >= best.least,
        perks=triggered(draft.pack, character, attempt.move, total),
    )


def announce(draft: Draft, made: ev.MoveMade) -> None:
    """Tell of a roll, and spend the forwards that it used."""
    character = draft.game.character(made.who.id)
    draft.emit(made)
    used = {part.bonus.id for part in made.parts if part.bonus and part.bonus.until is None}
    draft.lose(character, (bonus for bonus in character.all(Bonus) if bonus.id in used), quietly=True)


def settle(draft: Draft, made: ev.MoveMade) -> None:
    character, attempt = draft.game.character(made.who.id), made.attempt
    announce(draft, made)
    if (weapon := character.find(Item, attempt.weapon)) and is_spent_by(draft.pack, attempt, weapon):
        use_up(draft, character, weapon)
        attempt = replace(attempt, spent=weapon)
    if attempt.move != draft.pack.rolling.death_move:
        _remember(draft, character, attempt)
        _offer_claim(draft, character, made)
        if made.outcome is Outcome.MISS:
            _recall_enemies(draft, attempt)
    for hold in character.all(Hold):
        if hold.move == attempt.move:
            draft.lose(character, [hold], quietly=made.outcome is not Outcome.MISS or not hold.amount)
            if (hold.target and hold.target.id) != attempt.target:
                draft.lose(character, _kept_up_by(character, attempt.move))
    if made.outcome is Outcome.MISS:
        earn_xp(draft, character, draft.pack.rolling.miss_xp)
    if result := own_result(draft.pack, made):
        run(Continue(character.id, attempt, result.effects), draft)
    for key, added in added_results(draft.pack, made):
        run(Continue(character.id, replace(attempt, move=key), added.effects), draft)


def _recall_enemies(draft: Draft, attempt: Attempt) -> None:
    """Remind the GM of what the target might do, or with none, each kind of enemy that is standing."""
    standing = [npc for npc in draft.game.npcs if npc.hp and (npc.behaviour.instinct or npc.behaviour.moves)]
    kinds: dict[Behaviour, str] = {}
    for npc in [npc for npc in standing if npc.id == attempt.target] or standing:
        kinds.setdefault(replace(npc.behaviour, description=""), npc.name)
    for behaviour, name in list(kinds.items())[:_ENEMIES_RECALLED]:
        draft.emit(ev.EnemyRecalled(name, behaviour, audience=ev.GMS))


def _remember(draft: Draft, character: Character, attempt: Attempt) -> None:
    old = character.habits
    target = attempt.target if isinstance(draft.game.find(attempt.target), Npc) else old.target
    draft.remember(character, move=attempt.move, target=target)
    if attempt.weapon and not (attempt.spent and (attempt.is_thrown or is_single_use(attempt.spent))):
        take_in_hand(draft, character, attempt.weapon)


def _offer_claim(draft: Draft, character: Character, made: ev.MoveMade) -> None:
    if made.outcome is None or any(part.bonus and part.bonus.claimed for part in made.parts):
        return
    bonus = next((each for each in character.all(Bonus) if each.claimed and each.fits(made.attempt.move)), None)
    if bonus and draft.number and draft.pack.rolling.outcome(ev.total(made.parts) + bonus.boost.amount) != made.outcome:
        details = {"move": bonus.source or "", "amount": f"{bonus.boost.amount:+}"}
        choice = Choice(CLAIM, Claim(draft.number, bonus.id))
        draft.ask_player(character.id, Topic.CLAIM, [choice], details=details, optional=True)


def _kept_up_by(character: Character, move: str) -> list[Bonus]:
    return [bonus for bonus in character.all(Bonus) if bonus.until and bonus.until.stops == move]


@run.register
def stop(command: Stop, draft: Draft) -> None:
    character = draft.game.character(command.who)
    holds = [hold for hold in character.all(Hold) if hold.move == command.move and hold.amount]
    bonuses = _kept_up_by(character, command.move)
    if holds or bonuses:
        draft.begin_result()
        draft.lose(character, holds)
        draft.lose(character, bonuses)
