"""Class moves give way to a table's own rules: one goes if what it builds on is gone, or its name is wanted."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.pack.checks import check_pack
from engine.pack.flaws import Flaw
from engine.pack.model import Pack


def untouched_moves(pack: Pack, base: Pack) -> list[str]:
    return [key for key, move in pack.moves.items() if move == base.moves.get(key)]


def without_misfits(pack: Pack, expendable: Collection[str]) -> tuple[Pack, list[Flaw]]:
    """Leave out those of these moves that cause a flaw, though never a basic one. Also gives the flaws that remain."""
    while True:
        flaws = check_pack(pack)
        blamed = {".".join(map(str, each.path[:2])) for each in flaws} | {each.details.get("other") for each in flaws}
        kept = {
            key: move
            for key, move in pack.moves.items()
            if move.is_basic or key not in expendable or f"moves.{key}" not in blamed
        }
        if len(kept) == len(pack.moves):
            return pack, flaws
        pack = replace(pack, moves=kept)
