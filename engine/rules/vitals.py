"""Hit points: damage, healing, and the line between life and death."""

from collections.abc import Sequence
from math import ceil

from engine import events as ev
from engine.assets import Bonus, Debility, Hold, Item
from engine.commands import Attempt, Cure, Modifier, Perform, Spend
from engine.dice import Formula
from engine.draft import Draft
from engine.errors import Refused, RuleProblem
from engine.game import Character, Figure, Npc
from engine.pack.effects import Status
from engine.prompts import Choice, Prompt, Topic
from engine.rules import run
from engine.rules.effects.intercept import Intercept
from engine.rules.perks import perks_on, total_armor
from engine.rules.typed import edged, typed_parts
from engine.tags import Tags

BAR = 5
BEYOND_HELP = (Status.BRAIN_DEAD, Status.DEAD)


def require_active(draft: Draft, figure: Figure) -> None:
    if figure.status is not Status.ACTIVE:
        raise Refused(RuleProblem.NOT_ACTIVE, name=figure.name, status=draft.pack.statuses[figure.status].name)


def condition(figure: Figure, hp: int) -> ev.Condition:
    """A bar is full only at full health, and empty only at 0."""
    bar = BAR if hp >= figure.max_hp else min(BAR - 1, ceil(hp * BAR / figure.max_hp))
    return ev.Condition(bar) if isinstance(figure, Npc) else ev.Condition(bar, hp, figure.max_hp)


def set_status(draft: Draft, figure: Figure, status: Status) -> None:
    """Change a status, and HP with it: a figure is active exactly while it has any."""
    hp = (figure.hp or draft.pack.body.revived_hp) if status is Status.ACTIVE else 0
    draft.adjust(figure, "hp", hp - figure.hp)
    draft.replace(figure, "status", status.value)
    death_move = draft.pack.rolling.death_move
    draft.close_prompts(lambda prompt: prompt.about == figure.id and prompt.details.get("move") == death_move)


def set_hp(draft: Draft, figure: Figure, hp: int) -> None:
    """Move HP, with all that reaching or leaving 0 brings."""
    draft.adjust(figure, "hp", hp - figure.hp)
    if hp and figure.status is not Status.ACTIVE:
        set_status(draft, figure, Status.ACTIVE)
    elif not hp and figure.status is Status.ACTIVE:
        if isinstance(figure, Npc):
            if figure.is_object:
                draft.note(ev.Note.DESTROYED, figure.name)
            set_status(draft, figure, Status.OUT)
        else:
            run(Perform(figure.id, Attempt(draft.pack.rolling.death_move)), draft)


def resize(draft: Draft, figure: Figure, by: int) -> None:
    """Move max HP, and HP with it, though never to or from 0."""
    moved = max(1, figure.hp + by) - figure.hp if figure.hp else 0
    # HP is within its bounds after each step, so that each can be taken back alone.
    steps: list[tuple[ev.Gauge, int]] = [("max_hp", by), ("hp", moved)]
    for gauge, amount in steps if by > 0 else reversed(steps):
        draft.adjust(figure, gauge, amount)


def blow_from(
    draft: Draft,
    source: Figure,
    weapon: Item | None = None,
    move: str | None = None,
    extra: Formula | None = None,
    typed: Sequence[Modifier] = (),
) -> ev.Blow:
    """Roll a figure's own damage, and spend the bonuses that last for one blow."""
    if source.damage is None:
        raise Refused(RuleProblem.NO_DAMAGE, name=source.name)
    tags = source.tags if isinstance(source, Npc) else weapon.tags if weapon else Tags()
    parts = draft.roll(edged(source.damage, typed, on_damage=True), ev.Basis.BASE)
    parts += typed_parts(draft, typed, on_damage=True)
    if extra:
        parts += draft.roll(extra, ev.Basis.EXTRA)
    if tags.damage:
        parts += draft.roll(tags.damage, ev.Basis.WEAPON, name=weapon.name if weapon else source.name)
    for key, perk in perks_on(draft.pack, source, move):
        if perk.damage:
            parts += draft.roll(perk.damage, ev.Basis.PERK, name=key)
    for bonus in source.all(Bonus):
        if bonus.boost.damage and bonus.fits(move):
            parts += draft.roll(bonus.boost.damage, ev.Basis.BONUS, bonus=bonus)
            if not bonus.until:
                draft.lose(source, [bonus], quietly=True)
    return ev.Blow(parts, source.ref, tags.piercing, tags.ignores_armor)


def strike(draft: Draft, victim: Figure, blow: ev.Blow) -> None:
    armor = total_armor(draft.pack, victim)
    damage = max(0, blow.force - (0 if blow.ignores_armor else max(0, armor - blow.piercing)))
    hp = max(0, victim.hp - damage)
    draft.emit(ev.Hit(blow, victim.ref, armor, damage, condition(victim, hp)))
    if not damage:
        return
    draft.lose(victim, (bonus for bonus in victim.all(Bonus) if bonus.until and bonus.until.hurt))
    if victim.status is Status.SUSPENDED:
        set_status(draft, victim, Status.BRAIN_DEAD)
    set_hp(draft, victim, hp)
    if isinstance(victim, Character):
        _offer_intercepts(draft, victim, blow)


def may_intercept(defender: Character, hold: Hold, victim: Figure, blow: ev.Blow, intercept: Intercept) -> bool:
    if defender.id == victim.id:
        return intercept.how == "halve" and not blow.halved
    is_guarding = defender.status is Status.ACTIVE and hold.covers(victim.id)
    return is_guarding and not (intercept.how == "halve" and blow.halved)


def _offer_intercepts(draft: Draft, victim: Character, blow: ev.Blow) -> None:
    for defender in draft.game.living:
        choices = [
            Choice(key, Spend(defender.id, hold.move, key, victim.id, blow=draft.number), option.name, option.aliases)
            for hold in defender.all(Hold)
            for key, option in draft.pack.moves[hold.move].hold.items()
            for effect in option.effects
            if hold.amount and isinstance(effect, Intercept) and may_intercept(defender, hold, victim, blow, effect)
        ]
        if choices:
            draft.ask_player(defender.id, Topic.INTERCEPT, choices, optional=True)


def heal(draft: Draft, figure: Figure, parts: tuple[ev.Part, ...]) -> None:
    if figure.status in BEYOND_HELP:
        draft.note(ev.Note.BEYOND_HEALING, figure.name, status=figure.status.value)
        return
    hp = min(figure.max_hp, figure.hp + max(0, ev.total(parts)))
    regained = None if isinstance(figure, Npc) else hp - figure.hp
    draft.emit(ev.Healed(figure.ref, parts, regained, condition(figure, hp)))
    set_hp(draft, figure, hp)


def roll_healing(draft: Draft, figures: Sequence[Figure], amount: Formula) -> None:
    # Dice that heal nobody would be in no event, and the proof of the dice would find them missing.
    parts = draft.roll(amount, ev.Basis.BASE) if any(each.status not in BEYOND_HELP for each in figures) else ()
    for figure in figures:
        heal(draft, figure, parts)


def debilitate(draft: Draft, character: Character, stat: str) -> None:
    if character.has_debility(stat):
        draft.note(ev.Note.ALREADY_DEBILITATED, character.name, stat=stat)
    else:
        draft.gain(character, Debility(draft.asset_id(), stat))


def clear_debilities(draft: Draft, figure: Figure, debilities: Sequence[Debility]) -> None:
    draft.lose(figure, debilities)
    draft.close_prompts(lambda prompt: prompt.topic is Topic.CURE and not _has_more_to_cure(draft, prompt))


def _has_more_to_cure(draft: Draft, prompt: Prompt) -> bool:
    ailments = (Cure((each.id,), found.stat) for each in draft.game.characters for found in each.all(Debility))
    return any(ailment == choice.command for ailment in ailments for choice in prompt.open_choices)
