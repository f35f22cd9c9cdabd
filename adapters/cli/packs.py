"""`ghostdice pack`, and the pack that `play` starts with."""

import json
from pathlib import Path

from adapters.cli.operator import give_up, system_language, words
from adapters.pack_files import MOST_BYTES, open_pack
from adapters.render.catalogue import catalogue
from adapters.render.packs import placed_cause
from engine.pack import BUNDLED, Pack, bundled_id, bundled_pack
from engine.pack.flaws import BadPack
from engine.pack.schema import pack_schema
from engine.text import in_language


def load_pack(name: str) -> Pack:
    """A file, or else a bundled pack."""
    path = Path(name)
    try:
        if not path.is_file() and (bundled := bundled_id(name)):
            return bundled_pack(bundled)
        with path.open("rb") as file:
            return open_pack(file.read(MOST_BYTES + 1)).pack
    except OSError as error:
        give_up(words("pack-unreadable", path=name, cause=error.strerror or str(error), bundled=", ".join(BUNDLED)))
    except BadPack as bad:
        spoken = catalogue(system_language())
        places = (f"{name}:{flaw.line}" if flaw.line else name for flaw in bad.flaws)
        give_up("\n".join(f"{at}: {placed_cause(spoken, flaw)}" for at, flaw in zip(places, bad.flaws, strict=True)))


def check(name: str) -> None:
    pack = load_pack(name)
    counts = {section: len(getattr(pack, section)) for section in ("moves", "classes", "items", "enemies")}
    print(words("pack-sound", name=in_language(pack.name, system_language()), **counts))


def print_schema() -> None:
    print(json.dumps(pack_schema(), ensure_ascii=False, indent=1))
