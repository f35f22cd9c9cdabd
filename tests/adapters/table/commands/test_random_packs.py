"""A pack that passes its checks makes nothing fail, in any game and after any other pack.

Set GHOSTDICE_TEST_GAMES to play more games.
"""

import logging
import os
from contextlib import suppress
from random import Random

import msgspec
import pytest

from adapters.platform.events import Attachment
from engine.pack import BUNDLED, bundled_pack
from engine.pack.files import read_pack
from engine.pack.flaws import BadPack

ODD_VALUES = (None, 0, 1, -3, 99, "d1", "-1d6", "x", [], True, "ally", "gm", "active", "dead")


def places(value, path=()):
    """Of every value but the sentences."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        if key not in ("ko", "en", "topics", "rule", "text", "trigger", "aliases"):
            yield value, key, (*path, key)
            yield from places(inner, (*path, key))


def mutated(random):
    """A bundled pack with values made odd, or copied from other places of their kind, as far as the checks allow."""
    sound = msgspec.json.encode(bundled_pack(random.choice(BUNDLED)))
    for _ in range(8):
        written = msgspec.json.decode(sound)
        every = list(places(written))
        effects = [each for each in every if each[2][-2:-1] == ("effects",)]
        holder, key, path = random.choice(random.choice((every, effects)))
        alike = [each[0][each[1]] for each in every if each[1] == key or each[2][-2:-1] == path[-2:-1]]
        holder[key] = msgspec.json.decode(msgspec.json.encode(random.choice(random.choice((alike, alike, ODD_VALUES)))))
        with suppress(BadPack):
            sound = msgspec.json.encode(read_pack(msgspec.json.encode(written).decode()).pack)
    return sound.decode()


def whim(random, pack, game):
    one = random.choice
    who, move = one(("Ada", "Bo")), one(list(pack.moves))
    name = one(list(pack.moves[move].name.values()))
    option = one([key for each in pack.moves.values() for key in each.hold] or [""])
    own = [name] * 8 + [
        f"{name} guard",
        f"/spend {option}",
        f"/spend {option}",
        "/spend",
        "/odds",
        f"/join {who}",
        "/sheet",
    ]
    gms = [
        *(f"/damage {who} {one((2, 5, 30))}", f"/heal {who} 9", f"/revive {who}", f"/set {who} status active"),
        *("/undo", "/amend +3", f"/amend {move}", f"/rules {move}", f"/move {move}", f"/move remove {move}"),
        *(f"/forward {who} +1 {move}", f"/call {who} {move}", "/npc rat hp 9 d4", "/pending", "/endsession"),
    ]
    if game.prompts and random.random() < 0.4:
        return None, None
    return (who, one(own)) if random.random() < 0.6 else ("gm", one(gms))


@pytest.mark.parametrize("seed", range(int(os.environ.get("GHOSTDICE_TEST_GAMES", "2"))))
async def test_nothing_fails(venue, room, caplog, seed):
    random, pinned = Random(seed), set()
    for step in range(150):
        loaded = await room.loaded()
        pinned.add(loaded.campaign.pack)
        venue.dice(
            *(random.randint(1, 6) for _ in range(9))
            if step % 2
            else [6, 6]
            if "2d" in loaded.pack.rolling.dice
            else [10]
        )
        name, text = whim(random, loaded.pack, loaded.campaign.game)
        if step % 75 == 0:
            await room.say("gm", "/pack", attachment=Attachment("odd.yaml", mutated(random)))
        elif text:
            await room.say(name, text)
        elif asking := [each for each in room.posted if each.view.buttons]:
            posted = random.choice(asking[-3:])
            await room.press("gm", posted, random.choice(posted.view.buttons).label)
    assert [record.exc_text for record in caplog.records if record.levelno >= logging.ERROR] == []
    assert (len(pinned) > 1, loaded.campaign.game.results > 10) == (True, True)
