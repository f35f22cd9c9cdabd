"""Plays the games in a folder's text files through the real table, and checks their numbers.

    == a title              begins a game; the lines above a file's first title begin each of its games
    Mika: melee             a line of `ghostdice play`, as is `@dice 7 3`
      Mika.hp 12; rolls 1   what must hold after it, each a path and a YAML value
      refused no_hold       the line must be refused, for this reason; any other line must be accepted
      says d10 [7]          the replies must hold these words
      silent                there must be no reply

A path starts at a character, an NPC or a key of `ghostdice play --json`. `ask` is the newest prompt, `#` a length.
"""

import re

import pytest
import yaml

from adapters.console.game import throwaway_game
from adapters.console.report import report
from engine.errors import Refused


def games(folder):
    for file in sorted(folder.glob("*.txt")):
        opening, *blocks = file.read_text(encoding="utf-8").split("\n== ")
        for block in blocks:
            title, _, body = block.partition("\n")
            steps = re.findall(r"^([^\s#].*)((?:\n +\S.*)*)", f"{opening}\n{body}", re.MULTILINE)
            yield pytest.param(steps, id=f"{file.stem}: {title}")


def look_up(printed, path):
    value = printed["characters"] | printed["npcs"] | printed | {"ask": (printed["prompts"] or [None])[-1]}
    for key in path.split("."):
        value = len(value) if key == "#" else value[int(key) if isinstance(value, list) else key]
    return value


def _record_faults(monkeypatch):
    """The reason of each refusal, which a reply has only in words."""
    raised, construct = [], Refused.__init__

    def record(self, fault, **details):
        raised.append(fault)
        construct(self, fault, **details)

    monkeypatch.setattr(Refused, "__init__", record)
    return raised


async def play(steps, monkeypatch):
    faults = _record_faults(monkeypatch)
    async with throwaway_game() as game:
        for line, expected in steps:
            faults.clear()
            before = await game.entries()
            printed = await report(game, await game.enter(line))
            replies = "\n".join(printed["replies"])
            story = f"{line}\n{replies}"
            checks = [check.strip().partition(" ")[::2] for check in re.split("[;\n]", expected) if check.strip()]
            assert printed["refused"] == ("refused" in dict(checks)), story
            for path, value in checks:
                if path == "refused":
                    assert not value or value in faults, story
                    assert await game.entries() == before, story
                elif path == "silent":
                    assert not replies, story
                elif path == "says":
                    assert value in replies, story
                else:
                    assert look_up(printed, path) == yaml.safe_load(value), f"{path} after {story}"
