"""Reloading. Ammo is a count of chances to run dry, so it comes back only from spares, or if the GM says so."""

from msgspec.structs import replace

from engine.assets import Item
from engine.commands import AddItem, Proposal, Propose, Reload
from engine.draft import Draft
from engine.game import Character
from engine.rules import run, stacks

_OTHER_WEAPONS_HOLD = 3


@run.register
def reload(command: Reload, draft: Draft) -> None:
    """With nothing spent it is only colour, and nothing is said."""
    character = draft.game.character(command.who)
    short = [item for item in _last_used_first(character) if command.weapon in (None, item.id) and _lacks(draft, item)]
    if not short:
        return
    weapon, lacking = short[0], _lacks(draft, short[0])
    spare = next((item for item in character.all(Item) if item.tags.ammo and item.tags.is_spare_ammo), None)
    if spare is None:
        full = replace(weapon.tags, ammo=(weapon.tags.ammo or 0) + lacking)
        run(Propose((Proposal(AddItem(character.id, weapon.name, full)),)), draft)
        return
    draft.begin_result()
    draft.count(character, weapon, "ammo", stacks.draw_ammo(draft, character, spare, lacking))


def _last_used_first(character: Character) -> list[Item]:
    used = character.habits.weapons
    return sorted(character.all(Item), key=lambda item: used.index(item.id) if item.id in used else len(used))


def _lacks(draft: Draft, item: Item) -> int:
    """A weapon that the pack does not list has no known load, so it lacks nothing until it is empty."""
    if item.tags.ammo is None or not item.tags.ranges:
        return 0
    listed = draft.pack.item_called(item.name)
    full = listed.tags.ammo if listed else None
    if full is None:
        return 0 if item.tags.ammo else _OTHER_WEAPONS_HOLD
    return max(0, full - item.tags.ammo)
