"""A game as the reader of prose wants it: who and what is there, from the side of the player who speaks."""

from engine.assets import Item
from engine.game import Character, Figure, Npc
from engine.rules.weapons import serves
from parser.commands import CommandContext, is_plain_word, nicknames
from parser.items import item_names
from parser.vocabulary import Gear, Scene


def figures_by_name(context: CommandContext) -> dict[str, Figure]:
    """By their own names and by their nicknames."""
    return {figure.name: figure for figure in context.game.figures} | nicknames(context)


def scene_of(character: Character, context: CommandContext, text: str) -> Scene:
    pack, game = context.pack, context.game
    attacks = {key: move.attack for key, move in pack.moves.items() if move.attack}
    last_target, recent = game.find(character.habits.target), character.habits.weapons
    names = [
        (name, each)
        for name, each in figures_by_name(context).items()
        if name in text or not is_plain_word(name.lower(), each)
    ]
    return Scene(
        speaker=tuple(name for name, each in names if each.id == character.id),
        allies=tuple(name for name, each in names if isinstance(each, Character) and each.id != character.id),
        npcs=tuple(name for name, each in names if isinstance(each, Npc)),
        gear=tuple(
            Gear(
                item.name,
                tuple(key for key, attack in attacks.items() if serves(item, attack)),
                item.tags.covers,
                tuple(item_names(item, pack)),
            )
            for item in sorted(character.all(Item), key=lambda each: (*recent, each.id).index(each.id))
        ),
        looks=tuple((npc.name, npc.looks) for npc in game.npcs if npc.looks),
        wounded=tuple(npc.name for npc in game.npcs if 0 < npc.hp < npc.max_hp),
        nicknames=tuple((name, each.name) for name, each in names if name != each.name),
        last_move=character.habits.move,
        last_target=last_target.name if last_target and last_target.hp else None,
    )
