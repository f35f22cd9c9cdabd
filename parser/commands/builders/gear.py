"""Gear and its tags."""

from msgspec.structs import replace

from engine.assets import Item
from engine.commands import AddItem, DropItem, GiveItem, TakeItem, Together, UseItem
from engine.dice import with_sign
from engine.game import Character
from engine.ids import FigureId
from engine.pack import Pack
from engine.tags import Tags
from parser.commands.diagnosis import nearest
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.parts import Parts
from parser.items import carried_as, listed_as, taking
from parser.quantities import quantities, quantity_at


def gear(parts: Parts) -> AddItem | TakeItem | Together | FigureId:
    """With no item, the character whose gear is asked about."""
    if parts.has("ALL_OWNERS"):
        return Together(tuple(_new_item(parts, who) for who in parts.everyone()))
    # A player who names someone else means that sheet, and the engine will say that it is not theirs.
    named = parts.figure("PARTNER")
    who = parts.owner() if named is None else named
    return _new_item(parts, who) if parts.has("KIT_ITEM") or parts.name() else who


def _new_item(parts: Parts, who: FigureId) -> AddItem | TakeItem:
    """Tags change what is carried. A name alone, or a count, adds to it."""
    pack, character = parts.context.pack, parts.context.game.character(who)
    kit_item = parts.one("KIT_ITEM")
    name, count = _without_count(parts.as_typed(kit_item, kit_item) if kit_item else parts.name(), character, pack)
    listed = parts.rule(
        "tags" if parts.has("COLON") else "bracketed_tags" if parts.has("BEFORE_BRACKET") else "bare_tags"
    )
    given, count = _without_count_note(tags(listed), count, pack)
    old, taken = carried_as(name, character, pack), taking(name, 1 if count is None else count, character, pack)
    if given == Tags() and not (count is None and (listed.words or parts.has("COLON"))):
        return taken if old or count is not None else AddItem(who, taken.name, taken.tags)
    if old is None:
        return AddItem(who, name, given) if count is None else replace(taken, tags=given)
    changed = _without_zeros(old.tags.updated(given), listed)
    if count is not None and replace(changed, ammo=old.tags.ammo, uses=old.tags.uses) != old.tags:
        raise CommandRefused(CommandProblem.COUNT_AND_TAGS, word=old.name)
    return AddItem(who, old.name, changed) if count is None else replace(taken, tags=changed)


def _without_count(name: str, character: Character, pack: Pack) -> tuple[str, int | None]:
    """A bare number counts only a thing that is known, or a plural. The 50 of "50 ft rope" is part of its name."""
    for found in () if carried_as(name, character, pack) else quantities(name, pack):
        before, after = name[: found.start].strip(), name[found.end :].strip()
        rest = before or after
        is_known = carried_as(rest, character, pack) or listed_as(rest, pack) if rest else None
        is_plural = after.endswith("s") and " " not in after
        if rest and not (before and after) and not found.is_money and (found.is_count or is_known or is_plural):
            return rest, found.value
    return name, None


def _without_count_note(given: Tags, count: int | None, pack: Pack) -> tuple[Tags, int | None]:
    for note in given.notes:
        if count is None and (found := quantity_at(note, 0, pack)) and found.is_count and found.end == len(note):
            return replace(given, notes=tuple(each for each in given.notes if each != note)), found.value
    return given, count


def _without_zeros(merged: Tags, listed: Parts) -> Tags:
    """`piercing 0` and `damage +0` take that tag away."""
    zeros = {name: 0 for name in ("piercing", "armor", "extra_armor") if listed.rule(name).number() == 0}
    return replace(merged, **zeros, damage=None if merged.damage == "+0" else merged.damage)


def drop(parts: Parts) -> DropItem:
    item = _carried(parts)
    return DropItem(parts.owner(), item.id, _how_many(parts, item))


def give(parts: Parts) -> GiveItem:
    item = _carried(parts)
    return GiveItem(parts.owner(), item.id, parts.the("CHARACTER"), _how_many(parts, item))


def use(parts: Parts) -> UseItem:
    return UseItem(parts.owner(), _carried(parts).id, parts.figure("FIGURE"))


def _how_many(parts: Parts, item: Item) -> int:
    return item.count if parts.has("EVERYTHING") else int(parts.value("PIECE_COUNT") or 1)


def _carried(parts: Parts) -> Item:
    (wanted,) = parts.all("ITEM")
    owner = parts.context.game.character(parts.owner())
    if item := carried_as(wanted.value, owner, parts.context.pack):
        return item
    close = nearest(wanted.value, (item.name for item in owner.all(Item)))
    raise CommandRefused(CommandProblem.NOT_CARRIED, wanted.start, close, who=owner.name, word=wanted.value)


def tags(parts: Parts) -> Tags:
    damage = parts.rule("extra_damage").value("FORMULA")
    return Tags(
        ranges=_values(parts, "RANGE"),
        damage=with_sign(damage) if damage else None,
        piercing=parts.rule("piercing").number() or 0,
        ignores_armor=parts.has("IGNORES_ARMOR"),
        ammo=parts.rule("ammo").number(),
        armor=parts.rule("armor").number() or 0,
        extra_armor=parts.rule("extra_armor").number() or 0,
        uses=parts.rule("uses").number(),
        heals=parts.rule("heals").value("AMOUNT"),
        cures=parts.has("CURES"),
        marks=_values(parts, "MARK"),
        covers=tuple(danger.text("NOTE") for danger in parts.rules("covers")),
        notes=_values(parts, "NOTE"),
    )


def _values(parts: Parts, terminal: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(match.value for match in parts.all(terminal)))
