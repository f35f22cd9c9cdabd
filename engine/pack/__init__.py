"""Rule packs: their shape, and the ones that come with the bot.

A file is read (`document`), fitted to the `model` (`shaping`) and judged (`checks`). `files` does all three.
"""

from functools import cache
from importlib.resources import files

import msgspec

from engine.pack.model import Pack
from engine.text import folded

__all__ = ["BUNDLED", "Pack", "bundled_id", "bundled_pack"]

_FOLDER = files("engine") / "packs"
BUNDLED = tuple(sorted(each.name.removesuffix(".yaml") for each in _FOLDER.iterdir() if each.name.endswith(".yaml")))


@cache
def bundled_pack(name: str = "gits") -> Pack:
    return msgspec.yaml.decode((_FOLDER / f"{name}.yaml").read_bytes(), type=Pack)


def bundled_id(name: str) -> str | None:
    """The bundled pack that goes by this id, or by this name in any language."""
    for key in BUNDLED:
        spellings = (key, key.replace("_", ""), *bundled_pack(key).name.values())
        if folded(name) in map(folded, spellings):
            return key
    return None
