"""Reads a move that a GM writes in chat, the way a rulebook writes it.

The sentences that say who has it are taken out (`access`), and the rest is cut into sections (`outline`). The move is
then `rolled` or `unrolled`, and its sentences are searched for `mechanics` and made into `results`.
"""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from itertools import chain, count

from msgspec.structs import replace

from engine.errors import require_short
from engine.ids import FigureId
from engine.pack.model import Move
from engine.text import folded, verbatim
from parser.commands.context import CommandContext
from parser.commands.moves.access import take_access
from parser.commands.moves.excerpts import Excerpt, Line, lines_of, mistake
from parser.commands.moves.mechanics import Setting
from parser.commands.moves.outline import Section, headed, outline
from parser.commands.moves.results import Results
from parser.commands.moves.rolled import Roll, find_roll, read_rolled
from parser.commands.moves.unrolled import as_declared, read_standing
from parser.commands.parts import Parts
from parser.terms import move_spellings, split_title, stat_ids

_LONGEST = 2_000
_LONGEST_ID = 32
_QUOTES = "\"'“”‘’「」 "


@dataclasses.dataclass(frozen=True, slots=True)
class WrittenMove:
    key: str
    move: Move
    lines: Mapping[str, int]
    """The line of the message that each of the move's fields came from."""
    owners: tuple[FigureId, ...] = ()
    """The characters whom it says it is for."""


def read_move(text: str, context: CommandContext, first_line: int = 1) -> WrittenMove:
    """Raises a `CommandRefused` that names its line. The pack's checks say whether the move suits the pack."""
    require_short(text, _LONGEST)
    if len(lines := lines_of(text, context, first_line)) < 2:
        raise mistake(first_line, "only_a_name")
    title = lines[0]
    names, tagged = _names(title, context)
    old_key, old = _replaced(names, context)
    key = old_key or _free_key(names[0], context)
    access, body = take_access(lines[1:], key, context)
    if not body:
        raise mistake(lines[-1].number, "no_trigger")

    sections = outline(body, context)
    examples = _phrases(headed("examples", sections))
    move = Move(name=verbatim(names[0]), aliases=names[1:], trigger={}, examples=examples, from_chat=True)
    if roll := find_roll(title, tagged, sections, context):
        move = replace(move, stats=roll.stats, adds_bonds=roll.adds_bonds, dice=roll.dice)
    move = _in_place_of(old, move) if old else move
    move, hold_line = _with_rules(move, key, roll, body, sections, context)
    move = replace(move, **access.fields)
    if move.standing and not (move.classes or move.is_for_sale):
        move = replace(move, learned=True)
    read_out = tuple(dict.fromkeys(filter(None, (each.rstrip(".:") for each in (*access.read_out, *move.read_out)))))

    places = {name: each.line for each in sections for name in each.outcomes or [each.heading]}
    places |= {"name": title.number, "hold": hold_line or title.number, "dice": sections[0].line}
    places["always"] = places.get("result", sections[0].line)
    return WrittenMove(key, replace(move, read_out=read_out), places, tuple(access.owners))


def _with_rules(
    move: Move, key: str, roll: Roll | None, body: list[Line], sections: list[Section], context: CommandContext
) -> tuple[Move, int | None]:
    """Also gives the line of what its hold buys."""
    is_about_an_ally = move.adds_bonds or bool(Excerpt(sections[0].text, context).words("ALLY"))
    setting = Setting(context, move.attack is not None, is_about_an_ally)
    if roll:
        # Its results may name the move itself: "take -1 ongoing to cast a spell".
        with_itself = replace(context.pack, moves=context.pack.moves | {key: move})
        setting = dataclasses.replace(setting, context=dataclasses.replace(context, pack=with_itself))
        results = Results(sections, setting, is_rolled=True)
        move = read_rolled(move, sections, results, setting.context)
    elif declared := as_declared(sections, setting):
        results = Results(declared, setting, is_rolled=False)
        if not (trigger := " ".join(each.text for each in headed("trigger", declared)).strip()):
            raise mistake(declared[0].line, "no_trigger")
        move = replace(move, trigger=verbatim(trigger), always=results.result(headed("result", declared)))
    else:
        return read_standing(replace(move, examples=(), gear_may_cover=False), body, setting), None
    hold, hold_line = results.hold(key[:_LONGEST_ID], next(iter(move.name.values())))
    note = results.note()
    return replace(move, hold=hold, note=note, read_out=tuple(results.read_out)), hold_line


def _names(title: Line, context: CommandContext) -> tuple[tuple[str, ...], Parts | None]:
    """`Ghost Dive / 고스트 다이브 (+INT)`: its names, and perhaps what it is rolled with."""
    untagged, stat = split_title(title.text, stat_ids(context.pack))
    words, plus, added = (untagged, "+", stat) if stat else title.text.partition("+")
    rolling = Excerpt(plus + added, context).read(["rolling"], 0)
    named = words.rstrip("([ ") if rolling else title.text
    names = tuple(name for each in named.split("/") if (name := each.strip(f"{_QUOTES}:#")))
    if not names or not any(map(str.isalnum, names[0])):
        raise mistake(title.number, "no_name")
    return names, rolling


def _phrases(sections: Sequence[Section]) -> tuple[str, ...]:
    lines = (text for each in sections for text in (*each.sentences, *(bullet.text for bullet in each.bullets)))
    phrases = (phrase.strip(f"{_QUOTES}.") for line in lines for phrase in re.split(r"[,;/、，]", line))
    return tuple(dict.fromkeys(filter(None, phrases)))


def _replaced(names: Sequence[str], context: CommandContext) -> tuple[str | None, Move | None]:
    name, spellings = folded(names[0]), move_spellings(context.pack)
    spellings |= {key: move.spellings for key, move in context.pack.moves.items() if move.standing}
    key = next((key for key, words in spellings.items() if name in map(folded, words)), None)
    return key, context.pack.moves[key] if key else None


def _in_place_of(old: Move, new: Move) -> Move:
    """A rewritten move of the pack keeps what chat has no way to say: its translations, and its ties to gear."""
    if old.from_chat and "" in old.name:
        return new
    aliases = tuple(dict.fromkeys((*old.aliases, *new.aliases)))
    attack = old.attack if new.stats == old.stats and not new.adds_bonds else None
    return replace(new, name=old.name, aliases=aliases, attack=attack, gear_may_cover=old.gear_may_cover)


def _free_key(name: str, context: CommandContext) -> str:
    """Two names may differ only past the length of an id."""
    stem = re.sub(r"\W+", "_", name.casefold()).strip("_")
    suffixes = chain([""], (f"_{number}" for number in count(2)))
    keys = (stem[: _LONGEST_ID - len(suffix)] + suffix for suffix in suffixes)
    return next(key for key in keys if key not in context.pack.moves)
