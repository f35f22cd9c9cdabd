"""Past a limit comes a clear refusal, and nothing changes."""

import pytest

from adapters.table.flood_control import LONGEST_MESSAGE
from engine import limits
from tests.support.table import SCORES, Venue


@pytest.fixture
async def guarded():
    async with Venue(messages_a_minute=5) as venue:
        room = await venue.game()
        venue.now += 60
        yield room


async def test_a_flood_is_refused_once_and_holds_up_nobody_else(guarded):
    flood = [guarded.message("Ada", "/roll d6") for _ in range(9)]
    replies = [[each.text for each in await guarded.deliver(message)] for message in flood]
    assert [len(each) for each in replies] == [1] * 6 + [0] * 3
    assert "more than 5 messages" in replies[5][0]
    assert "#6" in (await guarded.say("Bo", "/roll d6"))[0].text
    guarded.venue.now += 60
    assert await guarded.deliver(flood[-1]) == []
    assert "#7" in (await guarded.say("Ada", "/roll d6"))[0].text


async def test_the_backlog_of_an_outage_is_no_flood(guarded):
    for minutes_ago in range(20, 0, -1):
        await guarded.say("Ada", "/roll d6", sent_at=guarded.venue.now - 60 * minutes_ago)
    assert (await guarded.game()).results == 20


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
    for _ in range(limits.PROMPTS + 1):
        [reply] = await room.say("Ada", "defy danger +dex")
    assert f"{limits.PROMPTS} questions are open" in reply.text
    assert len((await room.game()).prompts) == limits.PROMPTS
