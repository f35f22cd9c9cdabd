"""Pastes two editions of Dungeon World into `/move` and `/npc`: `python -m tools.rulebooks CLONES [--half a] [--show]`.

CLONES is a folder with clones of Sagelt/Dungeon-World and ShoyuVanilla/FoundryVTT-DungeonWorld-ko-KR. A monster's
figures are checked against the book's own columns. Whether a move's mechanics are right takes a reader: `--show`
prints each move's text beside what the bot would carry out.
"""

import argparse
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from adapters.table.commands import COMMANDS
from engine.errors import Refused
from engine.game import Game
from engine.pack import bundled_pack
from engine.pack.changing import with_move
from engine.pack.checks import check_pack
from engine.pack.model import Move
from parser.commands import CommandContext
from parser.commands.builders.moves import written_move
from parser.commands.builders.scene import npc
from tools.rulebooks.books import Passage, english_moves, korean_moves, monsters

_CONTEXT = CommandContext(bundled_pack(), Game(), None, is_gm=True, languages=("en", "ko"))
_WORDS = {"name", "trigger", "rule", "text", "note", "read_out", "from_chat", "learned", "aliases", "attack"}
_DICE = re.compile(r"\(([bw]\[)?[0-9]*d[0-9][^ ,)]*")


def _printed_figure(pattern: str, text: str) -> int:
    found = re.search(pattern, text, re.IGNORECASE)
    return int(found[1]) if found else 0


def _as_kept(dice: str) -> str:
    """The book's "best of" and "worst of" are stored as dice kept."""
    kept = {"b": "kh1", "w": "kl1"}
    return re.sub(
        r"([bw])\[(\w+)(.*)\]", lambda found: found[2] + kept[found[1]] + found[3], dice.removesuffix("damage")
    )


def _monster_faults(monster: Passage, pasted: str) -> Iterator[str]:
    try:
        read = COMMANDS.reader.read(f"/npc {pasted}", _CONTEXT, npc)
    except Refused as refusal:
        yield f"refused: {refusal}"
        return
    stats = next(line for line in monster.text.splitlines() if re.search(r"[0-9] HP", line))
    dice, behaviour = _DICE.search(stats), read.behaviour
    figures = {
        "name": (read.name, monster.title),
        "hp": (read.hp, _printed_figure(r"([0-9]+) HP", stats)),
        "armor": (read.armor or 0, _printed_figure(r"([0-9]+) armor", stats)),
        "damage": ((read.damage or "").strip("()") or None, _as_kept(dice[0][1:]) if dice else None),
        "piercing": (read.tags.piercing if read.tags else 0, _printed_figure(r"([0-9]+) piercing", stats)),
        "ignores armor": (bool(read.tags and read.tags.ignores_armor), "ignores armor" in stats.lower()),
        "instinct": (bool(behaviour and behaviour.instinct), "Instinct" in monster.text),
        "moves": (len(behaviour.moves) if behaviour else 0, monster.text.count("•")),
    }
    yield from (f"{name} {got!r}, not {wanted!r}" for name, (got, wanted) in figures.items() if got != wanted)


def _measure_monsters(passages: Iterable[Passage]) -> None:
    with_figures = [each for each in passages if re.search(r"[0-9] HP", each.text)]
    for form, tab in (("with tabs", "\t"), ("with spaces for tabs", " ")):
        faults = [(each.title, list(_monster_faults(each, each.text.replace("\t", tab)))) for each in with_figures]
        wrong = [f"  {title}: {'; '.join(found)}" for title, found in faults if found]
        print(f"monsters {form}: {len(faults) - len(wrong)} of {len(faults)} right", *wrong, sep="\n")


def _read_move(text: str) -> Move | str:
    """Or why it is refused."""
    try:
        written = COMMANDS.reader.read(f"/move {text}", _CONTEXT, written_move)
    except Refused as refusal:
        return str(refusal)
    flaws = check_pack(with_move(_CONTEXT.pack, written.key, written.move))
    return f"{flaws[0].problem} at {flaws[0].place}" if flaws else written.move


def _mechanics(value: object) -> object:
    if isinstance(value, dict):
        return {key: _mechanics(each) for key, each in value.items() if key not in _WORDS}
    return [_mechanics(each) for each in value] if isinstance(value, list | tuple) else value


def _measure_moves(edition: str, passages: Iterable[Passage], *, show: bool) -> None:
    read = [(each, _read_move(each.text)) for each in passages]
    for kind, is_rolled in (("with a roll", True), ("with no roll", False)):
        own = [(each, move) for each, move in read if _has_roll(each) == is_rolled]
        print(f"{edition} moves {kind}: {sum(isinstance(move, str) for _, move in own)} of {len(own)} refused")
        for passage, move in own:
            if isinstance(move, str):
                print(f"  REFUSED {passage.title}: {move}")
            elif show and (is_rolled or move.perks or (not move.standing and (not move.always or move.always.effects))):
                mechanics = msgspec.json.encode(_mechanics(msgspec.to_builtins(move))).decode().replace('"', "")
                print(f"  {' | '.join(passage.text.splitlines())}\n    => {mechanics}")


def _has_roll(move: Passage) -> bool:
    return bool(
        re.search(r"rolls? ?\+|(and|just|,) roll|판정을? ?(합니다|하십시오|할 수 있습니다\. 10)|굴[립려]", move.text)
        and re.search(r"7[-–~+]", move.text)
    )


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("clones", type=Path)
    options.add_argument("--half", choices=("a", "b"), help="the reader was written against half a")
    options.add_argument("--show", action="store_true")
    given = options.parse_args()

    def chosen(passages: Iterable[Passage]) -> list[Passage]:
        return [each for each in passages if given.half in (None, each.half)]

    _measure_monsters(chosen(monsters(given.clones)))
    _measure_moves("English", chosen(english_moves(given.clones)), show=given.show)
    _measure_moves("Korean", chosen(korean_moves(given.clones)), show=given.show)


if __name__ == "__main__":
    main()
