"""Money: getting it, spending it and handing it over. Nobody goes below 0."""

from engine import events as ev
from engine import limits
from engine.commands import ChangeMoney, Pay
from engine.draft import Draft
from engine.errors import Refused, RuleProblem, require_between
from engine.game import Character
from engine.rules import run
from engine.rules.approval import awaits_approval


def require_funds(character: Character, cost: int) -> None:
    require_between(cost, 0, limits.MONEY)
    if cost > character.money:
        raise Refused(RuleProblem.NOT_ENOUGH_MONEY, name=character.name, money=character.money, cost=cost)


def _receive(draft: Draft, character: Character, amount: int) -> None:
    require_between(character.money + amount, 0, limits.MONEY)
    draft.adjust(character, "money", amount)


@run.register
def change_money(command: ChangeMoney, draft: Draft) -> None:
    character = draft.game.character(command.who)
    require_funds(character, max(0, -command.by))
    require_between(character.money + command.by, 0, limits.MONEY)
    if not command.by:
        draft.note(ev.Note.UNCHANGED, character.name)
    elif command.by < 0 or not awaits_approval(draft, command):
        draft.begin_result()
        draft.adjust(character, "money", command.by)


@run.register
def pay(command: Pay, draft: Draft) -> None:
    payer, payee = draft.game.character(command.who), draft.game.character(command.to)
    if payer is payee:
        raise Refused(RuleProblem.NOT_ON_SELF)
    require_between(command.amount, 1, limits.MONEY)
    require_funds(payer, command.amount)
    draft.begin_result()
    draft.adjust(payer, "money", -command.amount)
    _receive(draft, payee, command.amount)
