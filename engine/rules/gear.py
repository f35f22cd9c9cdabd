"""Carrying, handing over and using gear."""

from engine import events as ev
from engine import limits
from engine.assets import Debility, Item
from engine.commands import AddItem, Cure, DropItem, GiveItem, UseItem
from engine.dice import check
from engine.draft import Draft
from engine.errors import Refused, RuleProblem, require_between, require_short
from engine.game import Character
from engine.ids import AssetId
from engine.prompts import Topic
from engine.rules import run
from engine.rules.choices import debility_choice
from engine.rules.vitals import BEYOND_HELP, clear_debilities, require_active, roll_healing
from engine.tags import Tags


def check_tags(tags: Tags) -> None:
    for formula in filter(None, (tags.damage, tags.heals)):
        check(formula)
    for number in (tags.piercing, tags.armor, tags.extra_armor, tags.ammo or 0, tags.uses or 0):
        require_between(number, 0, limits.NUMBER)
    require_short(", ".join((*tags.covers, *tags.notes)), limits.SENTENCE_LENGTH)


def use_up(draft: Draft, character: Character, item: Item) -> None:
    if (item.tags.uses or 1) > 1:
        draft.count_down(character, item, "uses")
    else:
        draft.lose(character, [item])


def _carried(character: Character, item: AssetId) -> Item:
    if (found := character.find(Item, item)) is None:
        raise Refused(RuleProblem.GONE)
    return found


@run.register
def add_item(command: AddItem, draft: Draft) -> None:
    character = draft.game.character(command.who)
    require_short(command.name, limits.NAME_LENGTH)
    check_tags(command.tags)
    item = Item(draft.asset_id(), command.name, command.tags)
    same = [each for each in character.all(Item) if each.slot == item.slot]
    draft.lose(character, same, quietly=True)
    draft.gain(character, Item(same[0].id, item.name, item.tags) if same else item)


@run.register
def drop_item(command: DropItem, draft: Draft) -> None:
    character = draft.game.character(command.who)
    draft.begin_result()
    draft.lose(character, [_carried(character, command.item)])


@run.register
def give_item(command: GiveItem, draft: Draft) -> None:
    giver, taker = draft.game.character(command.who), draft.game.character(command.to)
    item = _carried(giver, command.item)
    if giver is taker:
        raise Refused(RuleProblem.NOT_ON_SELF)
    if any(each.slot == item.slot for each in taker.assets):
        raise Refused(RuleProblem.ALREADY_CARRIED, name=taker.name, item=item.name)
    draft.begin_result()
    draft.note(ev.Note.GAVE, giver.name, item=item.name, target=taker.name)
    draft.lose(giver, [item], quietly=True)
    draft.gain(taker, item)


@run.register
def use_item(command: UseItem, draft: Draft) -> None:
    user = draft.game.character(command.who)
    item, target = _carried(user, command.item), draft.game.figure(command.on or user.id)
    require_active(draft, user)
    if item.tags.uses == 0:
        raise Refused(RuleProblem.USED_UP, item=item.name)
    if item.tags.heals and target.status in BEYOND_HELP:
        raise Refused(RuleProblem.NEEDS_REVIVAL, name=target.name)
    debilities = target.all(Debility) if item.tags.cures else []
    if item.tags.cures and not debilities and not item.tags.heals:
        raise Refused(RuleProblem.NO_SUCH_DEBILITY, name=target.name)
    draft.begin_result()
    draft.note(ev.Note.USED, user.name, item=item.name)
    if item.tags.heals:
        roll_healing(draft, [target], item.tags.heals)
    if len(debilities) > 1:
        choices = (debility_choice(draft.pack, each.stat, Cure((target.id,), each.stat)) for each in debilities)
        draft.ask_player(user.id, Topic.CURE, choices, details={"days": ""})
    else:
        clear_debilities(draft, target, debilities)
    if item.tags.uses or item.tags.heals or item.tags.cures:
        use_up(draft, user, item)
