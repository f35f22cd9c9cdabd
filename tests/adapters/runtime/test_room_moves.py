"""A chat that goes on under a new id."""

import asyncio

from adapters.platform.events import Migration
from adapters.platform.protocol import RoomMoved


async def test_a_room_that_has_moved_keeps_its_own_talk_in_a_recap(venue, room):
    await room.say("gm", "/relay off")
    await room.say("gm", "For this room only.")
    successor = venue.room("supergroup")
    await room.deliver(Migration(room.room, "moved", successor.room))
    assert "For this room only." in (await successor.say("Ada", "/recap"))[0].text


async def test_a_room_that_has_moved_twice_is_not_relayed_its_own_talk(venue, room):
    annex = await room.link(venue.room("annex"))
    venue.platform.gates[annex.room.id] = gate = asyncio.Event()
    for text in ("/roll d6", "Said in the first."):
        await venue.table.receive(annex.message("Ada", text))
    await venue.table.dispatcher.stop()
    gate.set()
    venue.bot = venue.another_bot()
    second, third = venue.room("second"), venue.room("third")
    venue.platform.failures[second.room.id] = [RoomMoved(third.room.id)]
    await venue.table.receive(Migration(annex.room, "moved", second.room))
    await venue.sweep()
    await venue.sweep()
    assert [each.text.split()[1] for each in third.posted] == ["#1"]
    assert third.posted[0].envelope.reply_to is None
