"""Carrying, handing over and using gear."""

from msgspec.structs import replace

from engine import events as ev
from engine import limits
from engine.assets import Debility, Item
from engine.commands import AddItem, Cure, DrawWeapon, DropItem, GiveItem, Proposal, Propose, TakeItem, UseItem
from engine.dice import check
from engine.draft import Draft
from engine.errors import Refused, RuleProblem, require_between, require_short
from engine.game import Character
from engine.ids import AssetId
from engine.prompts import Topic
from engine.rules import run, stacks
from engine.rules.approval import awaits_approval
from engine.rules.choices import debility_choice
from engine.rules.money import require_funds
from engine.rules.vitals import BEYOND_HELP, clear_debilities, require_active, roll_healing
from engine.tags import Tags

_WEAPONS_REMEMBERED = 6


def check_tags(tags: Tags) -> None:
    for formula in filter(None, (tags.damage, tags.heals)):
        check(formula)
    for number in (tags.piercing, tags.armor, tags.extra_armor, tags.ammo or 0, tags.uses or 0):
        require_between(number, 0, limits.NUMBER)
    require_short(", ".join((*tags.covers, *tags.notes)), limits.SENTENCE_LENGTH)


def _carried(character: Character, item: AssetId) -> Item:
    if (found := character.find(Item, item)) is None:
        raise Refused(RuleProblem.GONE)
    return found


def _some_of(character: Character, item: AssetId, count: int) -> Item:
    held = _carried(character, item)
    require_between(count, 1, limits.NUMBER)
    if count > held.count:
        raise Refused(RuleProblem.TOO_FEW, name=character.name, item=held.name, count=held.count)
    return held


def put_on_sheet(draft: Draft, character: Character, name: str, tags: Tags) -> None:
    """It takes the place of an item of the same name, and there are as many as there were."""
    item = stacks.new_stack(draft, name, tags)
    if old := stacks.like(character, item):
        draft.lose(character, [old], quietly=True)
        item = replace(item, id=old.id, count=old.count, refill=max(old.refill, item.refill))
    draft.gain(character, item)


def take_in_hand(draft: Draft, character: Character, weapon: AssetId) -> None:
    weapons = tuple(dict.fromkeys((weapon, *character.habits.weapons)))
    draft.remember(character, weapons=weapons[:_WEAPONS_REMEMBERED])


@run.register
def add_item(command: AddItem, draft: Draft) -> None:
    character = draft.game.character(command.who)
    require_short(command.name, limits.NAME_LENGTH)
    check_tags(command.tags)
    if not awaits_approval(draft, command):
        put_on_sheet(draft, character, command.name, command.tags)


@run.register
def take_item(command: TakeItem, draft: Draft) -> None:
    character = draft.game.character(command.who)
    require_short(command.name, limits.NAME_LENGTH)
    require_between(command.count, 1, limits.NUMBER)
    check_tags(command.tags)
    require_funds(character, command.price)
    if command.is_guess:
        run(Propose((Proposal(replace(command, is_guess=False)),)), draft)
    elif not awaits_approval(draft, command):
        draft.begin_result()
        stacks.add(draft, character, stacks.new_stack(draft, command.name, command.tags, command.count))
        draft.adjust(character, "money", -command.price)


@run.register
def drop_item(command: DropItem, draft: Draft) -> None:
    character = draft.game.character(command.who)
    draft.begin_result()
    stacks.take_out(draft, character, _some_of(character, command.item, command.count), command.count)


@run.register
def give_item(command: GiveItem, draft: Draft) -> None:
    giver, taker = draft.game.character(command.who), draft.game.character(command.to)
    item = _some_of(giver, command.item, command.count)
    if giver is taker:
        raise Refused(RuleProblem.NOT_ON_SELF)
    same = _same_thing(draft, taker, item)
    if same and _kind(same.tags) != _kind(item.tags):
        raise Refused(RuleProblem.ALREADY_CARRIED, name=taker.name, item=same.name)
    draft.begin_result()
    words = item.name if command.count == 1 else f"{item.name} ×{command.count}"
    draft.note(ev.Note.GAVE, giver.name, item=words, target=taker.name)
    given = stacks.take_out(draft, giver, item, command.count, quietly=True)
    stacks.add(draft, taker, replace(given, name=same.name) if same else given)


def _same_thing(draft: Draft, character: Character, item: Item) -> Item | None:
    """Under its own name, or under the pack's name for it in another language."""
    listed = draft.pack.item_called(item.name)
    translated = (each for each in character.all(Item) if listed and draft.pack.item_called(each.name) is listed)
    return stacks.like(character, item) or next(
        (each for each in translated if _kind(each.tags) == _kind(item.tags)), None
    )


def _kind(tags: Tags) -> Tags:
    """All that two things must share to be counted together."""
    return replace(tags, ammo=None if tags.ammo is None else 0, uses=None if tags.uses is None else 0)


@run.register
def draw_weapon(command: DrawWeapon, draft: Draft) -> None:
    character = draft.game.character(command.who)
    take_in_hand(draft, character, _carried(character, command.item).id)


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
    if item.tags.uses or item.tags.heals or item.tags.cures or (item.count > 1 and not item.tags.is_weapon):
        stacks.use_up(draft, user, item)
