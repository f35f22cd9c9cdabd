"""Gear and its tags."""

from msgspec.structs import replace

from engine.assets import Item
from engine.commands import AddItem, DropItem, GiveItem, Together, UseItem
from engine.dice import with_sign
from engine.ids import AssetId, FigureId
from engine.tags import Tags
from engine.text import folded
from parser.commands.diagnosis import nearest
from parser.commands.glossary import item_names
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.parts import Parts


def gear(parts: Parts) -> AddItem | Together | FigureId:
    """With no item, the character whose gear is asked about."""
    if parts.has("ALL_OWNERS"):
        return Together(tuple(_new_item(parts, who) for who in parts.everyone()))
    # A player who names someone else means that sheet, and the engine will say that it is not theirs.
    named = parts.figure("PARTNER")
    who = parts.owner() if named is None else named
    return _new_item(parts, who) if parts.has("KIT_ITEM") or parts.name() else who


def _new_item(parts: Parts, who: FigureId) -> AddItem:
    if kit_item := parts.one("KIT_ITEM"):
        name, listed = parts.as_typed(kit_item, kit_item), parts.rule("tags")
        given = parts.context.pack.items[kit_item.value].tags
    else:
        rule = "tags" if parts.has("COLON") else "bracketed_tags" if parts.has("BEFORE_BRACKET") else "bare_tags"
        name, listed = parts.name(), parts.rule(rule)
        given = tags(listed)
    carried = parts.context.game.figure(who).all(Item)
    if old := next((item for item in carried if folded(name) in map(folded, item_names(item, parts.context))), None):
        return AddItem(who, old.name, _without_zeros(old.tags.updated(given), listed))
    return AddItem(who, name, given)


def _without_zeros(merged: Tags, listed: Parts) -> Tags:
    """`piercing 0` and `damage +0` take that tag away."""
    zeros = {name: 0 for name in ("piercing", "armor", "extra_armor") if listed.rule(name).number() == 0}
    return replace(merged, **zeros, damage=None if merged.damage == "+0" else merged.damage)


def drop(parts: Parts) -> DropItem:
    return DropItem(parts.owner(), _carried(parts))


def give(parts: Parts) -> GiveItem:
    return GiveItem(parts.owner(), _carried(parts), parts.the("CHARACTER"))


def use(parts: Parts) -> UseItem:
    return UseItem(parts.owner(), _carried(parts), parts.figure("FIGURE"))


def _carried(parts: Parts) -> AssetId:
    (wanted,) = parts.all("ITEM")
    owner = parts.context.game.figure(parts.owner())
    items = sorted(owner.all(Item), key=lambda item: folded(item.name) != folded(wanted.value))
    for item in items:
        if folded(wanted.value) in map(folded, item_names(item, parts.context)):
            return item.id
    close = nearest(wanted.value, (item.name for item in items))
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
