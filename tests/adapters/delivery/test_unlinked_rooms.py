"""What is still owed when a room is unlinked."""

import asyncio

import pytest

from adapters.platform.events import Arrival, Departure
from adapters.platform.protocol import RoomMoved
from tools.harness.waiting import until


@pytest.mark.parametrize("is_restarted", [False, True])
async def test_an_unlinked_room_gets_all_up_to_the_unlinking_once_and_nothing_after(venue, room, is_restarted):
    annex = await room.link(venue.room("annex"))
    gate = venue.platform.gates[annex.room.id] = asyncio.Event()
    before = len(annex.posted)
    await venue.table.receive(room.message("gm", "/damage Ada 1"))
    await until(lambda: venue.platform.held_up)
    for text in ["Before.", "/damage Ada 1", "/unlink 2", "After.", "/damage Ada 1"]:
        await venue.table.receive(room.message("gm", text))
    if is_restarted:
        await venue.table.dispatcher.stop()
        venue.bot = venue.another_bot()
    gate.set()
    await venue.sweep()
    await venue.restart()
    first, talk, second, goodbye = (each.text for each in annex.posted[before:])
    assert ("#1" in first, talk, "#2" in second) == (True, "💬 gm (GM): Before.", True)
    assert "This room is no longer linked" in goodbye


async def test_an_unlinked_room_that_has_moved_is_not_tried_for_ever(venue, room):
    annex = await room.link(venue.room("annex"))
    refusals = venue.platform.failures[annex.room.id] = [RoomMoved(venue.room("supergroup").room.id)] * 2
    await room.say("gm", "/unlink 2")
    await venue.sweep()
    assert len(refusals) == 1


async def test_the_last_room_still_gets_the_talk_of_one_that_was_unlinked(venue, room):
    annex = await room.link(venue.room("annex"))
    await room.deliver(Departure(room.room, "kicked"))
    await annex.say("Bo", "Farewell.")
    await annex.say("gm", "/unlink")
    talk, news, _ = await room.deliver(Arrival(room.room, "back"))
    assert (talk.text, "“annex” is no longer linked" in news.text) == ("💬 Bo: Farewell.", True)
