"""Pausing the scene, and lines and veils."""

import pytest

from tests.adapters.history.replay.copies import replay
from tests.support.long_games import answer
from tools.harness.table import SCORES, person


@pytest.mark.parametrize("command", ["/pause", "/x it is too close to home", "/line spiders", "/베일 고문"])
async def test_neither_a_room_nor_the_log_learns_who_asked_in_private(venue, room, command):
    annex, private = await room.link(venue.room("annex")), venue.room("chat-Ada", private=True)
    before, counts = await room.loaded(), (len(room.posted), len(annex.posted))
    assert await private.say("Ada", command)
    for each, count in zip((room, annex), counts, strict=True):
        [told] = each.posted[count:]
        assert ("Ada" in told.text, "home" in told.text, told.envelope.reply_to) == (False, False, None)
    [record] = await venue.repository.records(before.campaign.id, before.position, 10)
    assert (record.origin, record.player) == (None, None)


async def test_a_pause_calls_the_gm_and_stops_play_until_the_gm_goes_on(venue, room):
    [paused] = await room.say("Ada", "/pause")
    assert [span.mention for line in paused.view.lines for span in line if span.mention] == [person("gm").account]
    await venue.restart()
    for line in [("Bo", "hack"), ("gm", "/damage Bo 3"), ("Bo", "/pause off")]:
        await room.say(*line)
        assert room.receipt.refused
    assert (await room.game()).results == 0
    assert "The roof" in await answer(room, "gm", "/scene The roof")
    await room.say("gm", "/pause off")
    assert "Bo · Hack" in await answer(room, "Bo", "hack")
    assert "not paused" in await answer(room, "gm", "/pause off")


async def test_talk_in_a_pause_reaches_linked_rooms_and_no_recap_or_replay(venue, room):
    annex = await room.link(venue.room("annex"))
    await room.say("Ada", "/pause")
    words = "That last part was a mistake of mine, and it is too near to something that happened to a friend."
    await room.say("gm", words)
    assert words in annex.posted[-1].text
    await room.say("gm", "/pause off")
    for shown in (await answer(room, "Bo", "/recap"), await answer(room, "Bo", "/recap scene"), await replay(room)):
        assert "a friend" not in shown


async def test_a_newcomer_is_shown_the_lines_and_veils_which_only_a_gm_removes(room):
    assert "no lines or veils" in await answer(room, "Ada", "/lines")
    for command in ("/veil spiders", "/line Spiders", "/veil spiders", "/veil torture", "/line 9/11"):
        await room.say("Ada", command)
    shown = await answer(room, "Cy", f"/join Cy {SCORES}")
    assert "1. Spiders · never in the story\n2. torture · only off stage\n3. 9/11" in shown
    await room.say("Bo", "/line remove 1")
    assert room.receipt.refused
    assert "No line or veil" in await answer(room, "gm", "/line remove 4")
    await room.say("gm", "/line remove 1")
    assert "Spiders" not in await answer(room, "Ada", "/line")
