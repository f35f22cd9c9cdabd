"""The keywords of every language, from its `commands.yaml` in `grammars/`."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

FOLDER = files("grammars")

Spelling = tuple[str, str]
"""A word as written, and what it stands for."""


class Words(Struct, frozen=True, forbid_unknown_fields=True):
    choices: dict[str, dict[str, tuple[str, ...]]]
    keywords: dict[str, tuple[str, ...]]

    def spellings(self) -> Iterator[tuple[str, Spelling]]:
        for terminal, values in self.choices.items():
            yield from ((terminal, (word, value)) for value, words in values.items() for word in words)
        for terminal, words in self.keywords.items():
            yield from ((terminal, (word, "")) for word in words)


@cache
def by_language() -> dict[str, Words]:
    return {
        folder.name: msgspec.yaml.decode(file.read_bytes(), type=Words)
        for folder in sorted(FOLDER.iterdir(), key=lambda each: each.name)
        if (file := folder / "commands.yaml").is_file()
    }


@cache
def by_terminal() -> dict[str, list[Spelling]]:
    merged: defaultdict[str, list[Spelling]] = defaultdict(list)
    for words in by_language().values():
        for terminal, spelling in words.spellings():
            merged[terminal].append(spelling)
    return dict(merged)
