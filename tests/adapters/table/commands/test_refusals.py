"""Past a limit comes a clear refusal, and nothing changes."""

import pytest

from adapters.campaign.flood_control import LONGEST_MESSAGE
from engine import limits
from tools.harness.table import SCORES


@pytest.mark.parametrize(
    ("name", "text", "limit"),
    [
        ("Ada", "shoot " * (LONGEST_MESSAGE // 6 + 1), LONGEST_MESSAGE),
        ("Ada", f"/roll {limits.DICE + 1}d6", limits.DICE),
        ("Ada", f"/roll d{limits.SIDES + 1}", limits.SIDES),
        ("Cy", f"/join {'C' * (limits.NAME_LENGTH + 1)}", limits.NAME_LENGTH),
        ("Ada", f"/bond Bo {'x' * (limits.SENTENCE_LENGTH + 1)}", limits.SENTENCE_LENGTH),
        ("gm", f"/npc thug x{limits.NPCS}", limits.NPCS),
    ],
    ids=["message", "dice", "sides", "name", "sentence", "npcs"],
)
async def test_a_refusal_names_the_limit(room, name, text, limit):
    before = (await room.loaded()).version
    [refusal] = await room.say(name, text)
    assert f"{limit:,}" in refusal.text
    assert (await room.loaded()).version == before


async def test_a_campaign_fills_up_with_characters(room):
    for number in range(limits.CHARACTERS - 1):
        [reply] = await room.say(f"Extra{number}", f"/join Extra{number} {SCORES}")
    assert f"{limits.CHARACTERS} characters at most" in reply.text
    assert len((await room.game()).characters) == limits.CHARACTERS


async def test_too_many_open_prompts_are_refused_and_none_is_lost(room):
    await room.say("gm", "/mode confirm")
    for number in range(limits.PROMPTS + 1):  # the same move twice running would replace its own question
        [reply] = await room.say("Ada", "hack" if number % 2 else "defy danger +dex")
    assert f"{limits.PROMPTS} questions are open" in reply.text
    assert len((await room.game()).prompts) == limits.PROMPTS
