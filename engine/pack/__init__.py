"""Rule packs: their shape, and the ones that come with the bot."""

from functools import cache
from importlib.resources import files

import msgspec

from engine.pack.model import Pack

__all__ = ["Pack", "bundled_pack"]


@cache
def bundled_pack(name: str = "gits") -> Pack:
    return msgspec.yaml.decode((files("engine") / "packs" / f"{name}.yaml").read_bytes(), type=Pack)
