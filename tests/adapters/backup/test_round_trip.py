"""A campaign that is carried between stores plays on."""

import pytest

from adapters.campaign.changes import TALK_SECONDS
from adapters.campaign.model import Keeping
from tests.adapters.backup.transfer import move
from tests.support.stores import venue_on
from tools.harness.redis_server import RedisServer


async def test_a_campaign_goes_to_redis_and_back_and_plays_on(venue, room, target, tmp_path):
    annex = await room.link(venue.room("annex"))
    await room.say("gm", "/story month")
    await room.say("gm", "Rain.\u2028비가 온다 🌧")
    await room.deliver(rolled := room.message("Ada", "/roll 2d6"))
    [call] = await room.say("gm", "/call Bo defy danger +dex")
    before = await room.loaded()
    [line] = await venue.store.read_talk(before.campaign.id, 0, 10)
    sent = len(annex.posted)

    with RedisServer() as server:
        async with venue_on(server.url, tmp_path) as middle:
            on_redis = await move(room, middle)
            left = server.command("TTL", f"ghostdice:campaign:{{{before.campaign.id}}}:story:lines")
            assert left == pytest.approx(TALK_SECONDS[Keeping.MONTH], abs=600)
            room = await move(on_redis, target)

    assert [each.text[0] for each in annex.posted[sent:]] == ["🔑", "📦", "🔑", "📦"]
    assert (await room.game()) == before.campaign.game
    [carried] = await target.store.read_talk(before.campaign.id, 0, 10)
    assert (carried, carried.added) == (line, pytest.approx(line.added, abs=0.01))
    assert await room.deliver(rolled) == []
    [result] = await room.say("Bo", "1", reply_to=call)
    assert ("#2" in result.text, annex.posted[-1].text, call.view.buttons) == (True, result.text, ())
    assert "Ada" in (await target.room("Ada", private=True).say("Ada", "/sheet"))[0].text
    *_, verdict = await room.say("Ada", "/verify")
    assert "No tampering found. Dice that match their seed: 3." in verdict.text
