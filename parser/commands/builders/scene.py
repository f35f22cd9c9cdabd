"""NPCs, scenes and clocks."""

from msgspec.structs import replace

from engine.commands import AddNpc, EndSession, Remove, SetClock, SetRange, StartScene
from engine.dice.reading import read_number
from engine.ids import FigureId
from engine.tags import Tags
from parser.commands.builders.gear import tags
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.parts import Parts
from parser.commands.stat_blocks import read_stat_block


def npc(parts: Parts) -> AddNpc:
    if block := parts.one("STAT_BLOCK"):
        typed = parts.scanner.typed
        pasted = read_stat_block(typed.original[typed.origin(block.start) :], parts.context)
        return replace(pasted, name=parts.new_name(pasted.name))
    listed = tags(parts.rule("tags" if parts.has("COLON") else "bracketed_tags"))
    attack = replace(
        listed,
        piercing=parts.rule("own_piercing").number() or listed.piercing,
        ignores_armor=parts.has("IGNORES_ARMOR") or listed.ignores_armor,
        marks=tuple(dict.fromkeys((*(mark.value for mark in parts.all("MARK")), *listed.marks))),
        armor=0,
    )
    armor, count = parts.rule("own_armor").number(), parts.rule("count").number()
    return AddNpc(
        name=parts.new_name(parts.name() or " ".join(word.value for word in parts.all("WORD", "NUMBER"))),
        hp=parts.rule("hp").number(),
        armor=(listed.armor or None) if armor is None else armor,
        damage=parts.value("DICE", "AMOUNT", "BLOW"),
        tags=attack if parts.has("COLON") or attack != Tags() else None,
        count=1 if count is None else count,
        prepare=parts.has("PREPARE"),
    )


def set_range(parts: Parts) -> SetRange:
    return SetRange(_on_stage(parts), parts.text("RANGE"))


def remove(parts: Parts) -> Remove | SetClock:
    if name := parts.value("CLOCK"):
        return SetClock(name, size=0)
    return Remove(_on_stage(parts))


def _on_stage(parts: Parts) -> tuple[FigureId, ...]:
    """Here "all" is the NPCs: only they have a range, and one word must never take the party out of the game."""
    if not parts.rule("figures").has("EVERYONE"):
        return parts.figures()
    if not (npcs := parts.context.game.npcs):
        raise CommandRefused(CommandProblem.NO_NPCS)
    return tuple(npc.id for npc in npcs)


def scene(parts: Parts) -> StartScene:
    return StartScene(parts.text("TEXT"))


def clock(parts: Parts) -> SetClock:
    size = parts.value("NUMBER")
    return SetClock(parts.value("CLOCK") or parts.name(), read_number(size) if size else None, parts.bonus())


def endsession(parts: Parts) -> EndSession:
    return EndSession()
