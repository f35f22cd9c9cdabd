"""The GM's commands for damage, healing, debilities and revival."""

from engine import events as ev
from engine.assets import Debility, Debt, Item
from engine.commands import Cure, Damage, Debilitate, Heal, Modifier, PayDebt, Revive
from engine.draft import Draft
from engine.errors import Refused, RuleProblem, require_between, require_short
from engine.game import Character, Figure
from engine.limits import NUMBER, SENTENCE_LENGTH
from engine.pack.effects import Status
from engine.rules import run
from engine.rules.vitals import blow_from, clear_debilities, debilitate, roll_healing, set_status, strike
from engine.rules.weapons import serves


def _last_weapon(draft: Draft, figure: Figure) -> Item | None:
    if not isinstance(figure, Character):
        return None
    attacks = [move.attack for move in draft.pack.moves.values() if move.attack]
    weapons = [item for item in figure.all(Item) if any(serves(item, attack) for attack in attacks)]
    used = (item for weapon in figure.habits.weapons for item in weapons if item.id == weapon)
    return next(used, weapons[0] if len(weapons) == 1 else None)


@run.register
def damage(command: Damage, draft: Draft) -> None:
    require_between(command.piercing, 0, NUMBER)
    draft.begin_result()
    if command.source is None:
        blow = ev.Blow(draft.roll(command.amount or "0", ev.Basis.BASE))
    else:
        source = draft.game.figure(command.source)
        typed = (Modifier(edge=command.edge, on_damage=True),)
        blow = blow_from(draft, source, _last_weapon(draft, source), extra=command.amount, typed=typed)
    piercing, ignores_armor = max(blow.piercing, command.piercing), blow.ignores_armor or command.ignores_armor
    for who in command.who:
        strike(draft, draft.game.figure(who), ev.Blow(blow.parts, blow.source, piercing, ignores_armor))


@run.register
def heal_by_hand(command: Heal, draft: Draft) -> None:
    draft.begin_result()
    roll_healing(draft, [draft.game.figure(who) for who in command.who], command.amount)


@run.register
def debilitate_by_hand(command: Debilitate, draft: Draft) -> None:
    draft.begin_result()
    for who in command.who:
        debilitate(draft, draft.game.character(who), command.stat)


@run.register
def cure(command: Cure, draft: Draft) -> None:
    characters = [draft.game.character(who) for who in command.who]
    cured = [(each, found) for each in characters for found in each.all(Debility) if command.stat in (None, found.stat)]
    if not cured:
        raise Refused(RuleProblem.NO_SUCH_DEBILITY, name=", ".join(each.name for each in characters))
    draft.begin_result()
    for character, debility in cured:
        clear_debilities(draft, character, [debility])


@run.register
def revive(command: Revive, draft: Draft) -> None:
    character = draft.game.character(command.who)
    require_short(command.price, SENTENCE_LENGTH)
    if character.status in (Status.ACTIVE, Status.DEAD):
        raise Refused(RuleProblem.CANNOT_REVIVE, name=character.name, status=draft.pack.statuses[character.status].name)
    draft.begin_result()
    set_status(draft, character, Status.ACTIVE)
    if command.price:
        draft.gain(character, Debt(draft.asset_id(), command.price))


@run.register
def pay_debt(command: PayDebt, draft: Draft) -> None:
    character = draft.game.character(command.who)
    debts = character.all(Debt)
    if not debts:
        raise Refused(RuleProblem.NOTHING_TO_END, name=character.name)
    require_between(command.place, 1, len(debts))
    draft.begin_result()
    draft.lose(character, [debts[command.place - 1]])
