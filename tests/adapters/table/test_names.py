"""The names by which talk finds a character."""

import pytest

from adapters.platform.events import Mention
from tools.harness.table import SCORES, person


async def lost(room, name):
    figure = (await room.game()).named(name)
    return figure.max_hp - figure.hp


@pytest.mark.parametrize("name", ["박서진", "남궁서진"])
async def test_a_korean_goes_by_the_given_name(room, name):
    await room.say("Cy", f"/join {name} {SCORES}")
    lines = ["서진에게 1 피해", "서진이는 1 피해를 입습니다", "서진아, 1 피해", "/피해 서진이에게 1", "/피해 서진 씨 1"]
    for line in [*lines, "guard가 서진이에게 1 피해를 줍니다"]:
        await room.say("gm", line)
    assert await lost(room, name) == 6


async def test_a_shared_given_name_finds_nobody(room):
    await room.say("Cy", f"/join 박서진 {SCORES}")
    await room.say("Di", f"/join 김서진 {SCORES}")
    await room.say("gm", "/npc 조직원")
    assert await room.say("gm", "서진에게 1 피해. 직원에게 1 피해.") == []


@pytest.mark.parametrize("name", ["Jo Walker", "Togusa Kenji", "아라마키 다이스케"])
async def test_a_name_may_have_two_words(room, name):
    await room.say("Cy", f"/join {name}")
    assert not room.receipt.refused


async def test_a_mention_names_that_accounts_character(room):
    def mentioning(text):
        start = text.index("@b0b")
        return {"text": text, "mention_spans": (Mention(start, start + 4, person("Bo").account),)}

    await room.say("gm", **mentioning("@b0b takes 2 damage"))
    await room.say("gm", **mentioning("/damage @b0b 1"))
    assert await lost(room, "Bo") == 3
    assert "Bo" in (await room.say("Ada", **mentioning("aid @b0b")))[0].text.splitlines()[0]
