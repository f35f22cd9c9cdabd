"""Class moves give way to a table's own rules: one goes if what it builds on is gone, or its name is wanted.

So do the classes for a second character.
"""

from collections.abc import Collection

from msgspec.structs import replace

from engine.pack.checks import check_pack
from engine.pack.flaws import Flaw
from engine.pack.model import Pack


def untouched_moves(pack: Pack, base: Pack) -> list[str]:
    return [key for key, move in pack.moves.items() if move == base.moves.get(key)]


def untouched_second_classes(pack: Pack, base: Pack) -> list[str]:
    return [key for key, trade in pack.classes.items() if trade.second and trade == base.classes.get(key)]


def without_misfits(pack: Pack, moves: Collection[str], classes: Collection[str] = ()) -> tuple[Pack, list[Flaw]]:
    """Leave out those of these that cause a flaw, though never a basic move. Also gives the flaws that remain."""
    while True:
        flaws = check_pack(pack)
        blamed = {".".join(map(str, each.path[:2])) for each in flaws} | {each.details.get("other") for each in flaws}
        kept = {
            key: move
            for key, move in pack.moves.items()
            if move.is_basic or key not in moves or f"moves.{key}" not in blamed
        }
        trades = {
            key: trade for key, trade in pack.classes.items() if key not in classes or f"classes.{key}" not in blamed
        }
        if len(kept) == len(pack.moves) and len(trades) == len(pack.classes):
            return pack, flaws
        pack = replace(pack, moves=kept, classes=trades)
