"""Carrying out a pack's effects, and pausing them wherever someone has to choose."""

from collections.abc import Sequence
from functools import singledispatch
from math import ceil

from msgspec.structs import replace

from engine import events as ev
from engine import limits
from engine.assets import Bonus, Boost, Debility, Hold, Item
from engine.commands import Attempt, Continue, Cure, Debilitate, LandBlow, SetClock
from engine.draft import Draft
from engine.errors import Refused, RuleProblem
from engine.game import Character, Figure, Npc
from engine.pack import effects as fx
from engine.prompts import Choice, Topic
from engine.rules import run
from engine.rules.choices import ELSEWHERE, NONE, YES, debility_choice, figure_choice
from engine.rules.gear import use_up
from engine.rules.vitals import blow_from, clear_debilities, debilitate, heal, roll_healing, set_status, strike
from engine.rules.weapons import ammo_for
from engine.text import fill, in_language


@run.register
def carry_on(command: Continue, draft: Draft) -> None:
    character, attempt = draft.game.character(command.who), command.attempt
    effects = _as_aimed(draft, attempt, command.effects)
    draft.begin_result()
    if any(map(is_for_ally, effects)) and _helps_its_target(draft, character, attempt, effects):
        attempt = replace(attempt, ally=attempt.target, target=None)
    for place, effect in enumerate(effects):
        role = "ally" if is_for_ally(effect) else "target"
        candidates = _candidates(draft, character, attempt, effect) if getattr(attempt, role) is None else ()
        aims = [(each, replace(attempt, **{role: each.id})) for each in candidates]
        if len(aims) > 1:
            rest = effects[place:]
            choices = [figure_choice(each, Continue(character.id, aimed, rest)) for each, aimed in aims]
            if isinstance(effect, fx.DealDamage):
                choices.append(Choice(ELSEWHERE, Continue(character.id, replace(attempt, among=(), aimed_at=""), rest)))
            draft.ask_player(character.id, Topic.TARGET, choices, details={"move": attempt.move})
            return
        if aims:
            _, attempt = aims[0]
        if isinstance(effect, fx.Choose) and not effect.optional:
            _offer(draft, character, attempt, effect, effects[place + 1 :])
            return
        take_effect(effect, draft, character, attempt)


def is_for_ally(effect: fx.Effect) -> bool:
    return isinstance(effect, fx.GiveForward | fx.RegainHp) and effect.to == "ally"


def _is_hostile(effects: Sequence[fx.Effect]) -> bool:
    return any(isinstance(effect, fx.DealDamage | fx.Impair) for effect in effects)


def _as_aimed(draft: Draft, attempt: Attempt, effects: tuple[fx.Effect, ...]) -> tuple[fx.Effect, ...]:
    """A move that heals an amount heals whom it is aimed at, unless it also harms them. A rest is one's own."""
    is_aimed = attempt.target is not None or attempt.ally is not None or attempt.among is not None
    if not is_aimed or _is_hostile(effects) or draft.pack.moves[attempt.move].attack:
        return effects
    return tuple(
        replace(each, to="ally") if isinstance(each, fx.RegainHp) and each.amount else each for each in effects
    )


def _helps_its_target(draft: Draft, character: Character, attempt: Attempt, effects: Sequence[fx.Effect]) -> bool:
    if isinstance(draft.game.find(attempt.target), Npc):
        heals = any(isinstance(effect, fx.RegainHp) for effect in effects)
        return heals and not _is_hostile(effects) and not draft.pack.moves[attempt.move].attack
    return attempt.target in [each.id for each in draft.game.allies(character)]


def _candidates(draft: Draft, character: Character, attempt: Attempt, effect: fx.Effect) -> Sequence[Figure]:
    """Those whom an effect could fall on, if it needs anyone."""
    foes = [npc for npc in draft.game.npcs if npc.hp and attempt.may_mean(npc.id)]
    allies = draft.game.allies(character)
    match effect:
        case fx.DealDamage():
            return foes
        case fx.Impair():
            return foes or [each for each in allies if attempt.may_mean(each.id)]
        case fx.RegainHp(to="ally") if not draft.pack.moves[attempt.move].attack:
            return [each for each in allies if attempt.may_mean(each.id)]
    return allies if is_for_ally(effect) else ()


def _offer(draft: Draft, character: Character, attempt: Attempt, choose: fx.Choose, rest: Sequence[fx.Effect]) -> None:
    target = draft.game.find(attempt.target or attempt.ally)
    names = {"who": character.name, "target": target.name if target else ""}
    choices = []
    for key, option in choose.options.items():
        name = fill(option.name, **names)
        if fx.SufferDamage() in option.effects:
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


@singledispatch
def take_effect(effect: fx.Effect, draft: Draft, character: Character, attempt: Attempt) -> None:
    raise NotImplementedError(type(effect))


@take_effect.register
def _choose(effect: fx.Choose, draft: Draft, character: Character, attempt: Attempt) -> None:
    _offer(draft, character, attempt, effect, ())


@take_effect.register
def _deal_damage(effect: fx.DealDamage, draft: Draft, character: Character, attempt: Attempt) -> None:
    if effect.by_level:
        blow = ev.Blow((ev.Part(ev.Basis.LEVEL, character.level),), character.ref)
    elif effect.amount:
        parts = draft.roll(effect.amount, ev.Basis.BASE)
        blow = ev.Blow(parts + (draft.roll(effect.extra, ev.Basis.EXTRA) if effect.extra else ()), character.ref)
    else:
        weapon = character.find(Item, attempt.weapon)
        blow = blow_from(draft, character, weapon, attempt.move, effect.extra, attempt.modifiers)
    if isinstance(target := draft.game.find(attempt.target), Npc):
        strike(draft, target, blow)
        draft.remember(character, target=target.id)
    else:
        draft.emit(ev.Hit(blow, damage=blow.force))
        _offer_victims(draft, character, attempt, blow)


def _offer_victims(draft: Draft, character: Character, attempt: Attempt, blow: ev.Blow) -> None:
    """Only the GM hurts another player's character, or says who "the kidnapper" is."""
    assert draft.number is not None
    details = {"move": attempt.move, "amount": str(blow.force)}
    if victim := draft.game.find(attempt.target):
        choices = [Choice(YES, LandBlow(draft.number, victim.id)), Choice(NONE)]
        draft.ask_gm(character.id, Topic.FRIENDLY_FIRE, choices, details=details | {"target": victim.name})
    elif attempt.aimed_at and (standing := [npc for npc in draft.game.npcs if npc.hp]):
        choices = [figure_choice(npc, LandBlow(draft.number, npc.id)) for npc in standing]
        draft.ask_gm(character.id, Topic.VICTIM, choices, details=details | {"quote": attempt.aimed_at}, optional=True)


@run.register
def land_blow(command: LandBlow, draft: Draft) -> None:
    standing = draft.history.result(command.result).standing.values()
    shown = [event.blow for event in standing if isinstance(event, ev.Hit) and event.who is None]
    if not shown:
        raise Refused(RuleProblem.NO_BLOW)
    strike(draft, draft.game.figure(command.who), shown[-1])


@take_effect.register
def _suffer_damage(effect: fx.SufferDamage, draft: Draft, character: Character, attempt: Attempt) -> None:
    if effect.amount:
        strike(draft, character, ev.Blow(draft.roll(effect.amount, ev.Basis.BASE), ignores_armor=effect.ignores_armor))
    elif attempt.target is not None:
        strike(draft, character, blow_from(draft, draft.game.figure(attempt.target)))


@take_effect.register
def _gain_hold(effect: fx.GainHold, draft: Draft, character: Character, attempt: Attempt) -> None:
    target = draft.game.find(attempt.target)
    held = [hold for hold in character.all(Hold) if hold.move == attempt.move]
    draft.lose(character, held, quietly=True)
    amount = effect.amount + sum(hold.amount for hold in held)
    ref = target.ref if target else None
    draft.gain(character, Hold(draft.asset_id(), attempt.move, amount, ref, attempt.among, draft.number or 0))


@take_effect.register
def _give_forward(effect: fx.GiveForward, draft: Draft, character: Character, attempt: Attempt) -> None:
    taker = character if effect.to == "self" else draft.game.find(attempt.ally)
    if taker is None:
        return
    is_single = effect.claimed or not effect.stacks or len(taker.assets) >= limits.ASSETS
    if is_single and any(bonus.source == attempt.move for bonus in taker.all(Bonus)):
        draft.note(ev.Note.ALREADY_BOOSTED, taker.name, move=attempt.move)
    else:
        draft.gain(taker, Bonus(draft.asset_id(), Boost(effect.amount), source=attempt.move, claimed=effect.claimed))


@take_effect.register
def _regain_hp(effect: fx.RegainHp, draft: Draft, character: Character, attempt: Attempt) -> None:
    patient = character if effect.to == "self" else draft.game.find(attempt.ally)
    if patient and effect.percent:
        heal(draft, patient, (ev.Part(ev.Basis.BASE, ceil(patient.max_hp * effect.percent / 100)),))
    elif patient and effect.amount:
        roll_healing(draft, [patient], effect.amount)


@take_effect.register
def _rest(effect: fx.RestOffDebilities, draft: Draft, character: Character, attempt: Attempt) -> None:
    # The buttons of an earlier rest with no stated length would let its days count twice.
    draft.close_prompts(lambda prompt: prompt.topic is Topic.CURE and prompt.optional and prompt.about == character.id)
    debilities = character.all(Debility)
    cures = len(debilities) if attempt.days is None else attempt.days // effect.days_each
    if attempt.days is not None and cures >= len(debilities):
        clear_debilities(draft, character, debilities)
    elif cures:
        choices = (debility_choice(draft.pack, each.stat, Cure((character.id,), each.stat)) for each in debilities)
        open_ended = attempt.days is None
        details = {"days": str(effect.days_each) if open_ended else ""}
        draft.ask_player(character.id, Topic.CURE, choices, details=details, picks=cures, optional=open_ended)


@take_effect.register
def _use_up(effect: fx.UseUp, draft: Draft, character: Character, attempt: Attempt) -> None:
    if effect.mark is None:
        if ammo := ammo_for(character, character.find(Item, attempt.weapon)):
            draft.count_down(character, ammo, "ammo")
    elif carried := [item for item in character.all(Item) if effect.mark in item.tags.marks and item.tags.uses != 0]:
        use_up(draft, character, carried[0])


@take_effect.register
def _set_status(effect: fx.SetStatus, draft: Draft, character: Character, attempt: Attempt) -> None:
    set_status(draft, character, effect.status)


@take_effect.register
def _suffer_debility(effect: fx.SufferDebility, draft: Draft, character: Character, attempt: Attempt) -> None:
    debilitate(draft, character, effect.stat)


@take_effect.register
def _impair(effect: fx.Impair, draft: Draft, character: Character, attempt: Attempt) -> None:
    target = draft.game.find(attempt.target)
    if isinstance(target, Npc):
        draft.gain(target, Bonus(draft.asset_id(), Boost(damage=effect.damage), source=attempt.move))
    elif target and attempt.stat:
        debilitate(draft, target, attempt.stat)
    elif target:
        choices = (debility_choice(draft.pack, stat, Debilitate((target.id,), stat)) for stat in draft.pack.stats)
        draft.ask_player(character.id, Topic.DEBILITY, choices, details={"target": target.name})


@take_effect.register
def _tick_clock(effect: fx.TickClock, draft: Draft, character: Character, attempt: Attempt) -> None:
    running = next(filter(None, map(draft.game.clock, effect.name.values())), None)
    name = running.name if running else in_language(effect.name, draft.actor.language)
    run(SetClock(name, None if running else effect.size, ticks=1), draft)
