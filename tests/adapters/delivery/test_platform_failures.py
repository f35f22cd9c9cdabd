"""A platform that is busy, refuses a message, or has lost or moved a room."""

from adapters.platform.protocol import Rejected, RoomGone, RoomMoved, TryLater
from tests.adapters.delivery.posts import numbers


async def test_a_busy_platform_is_tried_again_and_a_rejected_message_is_left(venue, room):
    venue.platform.failures[room.room.id] = [TryLater("429", 0.01), TryLater("502")]
    assert numbers(await room.say("gm", "/damage Ada 1")) == ["#1"]
    venue.platform.failures[room.room.id] = [Rejected("400")]
    [notice] = await room.say("gm", "/damage Ada 1")
    assert "turned down one of my messages" in notice.text
    assert numbers(await room.say("gm", "/damage Ada 1")) == ["#3"]


async def test_a_room_that_refuses_us_is_parked_until_it_is_heard_from(venue, room):
    annex = await room.link(venue.room("annex"))
    venue.platform.failures[annex.room.id] = [RoomGone("kicked")]
    await room.say("gm", "/damage Ada 1")
    await room.say("gm", "/damage Ada 1")
    assert numbers(annex.posted) == []
    assert numbers(await annex.say("Bo", "anyone here?")) == ["#1", "#2"]


async def test_an_answer_follows_its_room_to_a_new_id(venue, room):
    successor = venue.room("supergroup")
    venue.platform.failures[room.room.id] = [RoomMoved(successor.room.id)]
    await room.say("Ada", "/sheet")
    [sheet] = successor.posted
    assert ("Level 1" in sheet.text, sheet.envelope.reply_to) == (True, None)


async def test_a_record_that_breaks_the_worker_does_not_block_its_room(venue, room, caplog):
    venue.platform.failures[room.room.id] = [ZeroDivisionError()]
    await room.say("gm", "/damage Ada 1")
    assert "ZeroDivisionError" in caplog.text
    assert numbers(await room.say("gm", "/damage Ada 1")) == ["#2"]
