"""Which thing a name means: one on a sheet, one of the pack's, or a new one."""

from collections.abc import Iterable

from engine.assets import Item
from engine.commands import TakeItem
from engine.game import Character
from engine.pack import Pack
from engine.pack.model import KitItem
from engine.tags import Tags
from engine.text import folded


def with_plurals(names: Iterable[str]) -> list[str]:
    forms = ((name, f"{name[:-2]}ves" if name.endswith("fe") else f"{name}s") for name in names)
    return [
        form for name, plural in forms for form in ((name, plural) if name.isascii() and name[-1] != "s" else (name,))
    ]


def item_names(item: Item, pack: Pack) -> list[str]:
    """Gear from the pack goes by all of its names, in every language."""
    listed = listed_as(item.name, pack)
    singular = [item.name[:-1]] if item.name.isascii() and item.name.endswith("s") and item.name[:-1] else []
    return with_plurals(dict.fromkeys((item.name, *singular, *(listed.spellings if listed else ()))))


def listed_as(name: str, pack: Pack) -> KitItem | None:
    wanted = folded(name)
    return next((item for item in pack.items.values() if wanted in map(folded, with_plurals(item.spellings))), None)


def carried_as(name: str, character: Character, pack: Pack) -> Item | None:
    wanted = folded(name)
    items = sorted(character.all(Item), key=lambda item: folded(item.name) != wanted)
    return next((item for item in items if wanted in map(folded, item_names(item, pack))), None)


def taking(name: str, count: int, character: Character, pack: Pack) -> TakeItem:
    """More of what is carried, else the pack's thing of that name, else a new thing with no tags."""
    held, listed = carried_as(name, character, pack), listed_as(name, pack)
    if listed:
        singular = next((each for each in listed.spellings if name != each and name in with_plurals([each])), name)
        return TakeItem(character.id, held.name if held else singular, listed.tags, count)
    return TakeItem(character.id, held.name if held else name, Tags(), count)
