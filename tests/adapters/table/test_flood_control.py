"""Messages that come too fast are turned away."""

import pytest

from tools.harness.table import Venue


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
