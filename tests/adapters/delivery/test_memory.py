"""Workers keep nothing that they do not need."""

import asyncio
import gc

from adapters.delivery.room_worker import RoomWorker
from engine.game import Character
from tests.adapters.delivery.posts import numbers
from tools.harness.waiting import until


def alive(kind):
    gc.collect()
    return [each for each in gc.get_objects() if type(each) is kind]


async def test_a_worker_that_waits_for_the_platform_does_not_keep_the_game(venue, room):
    gate = venue.platform.gates[room.room.id] = asyncio.Event()
    before = len(alive(Character))
    await venue.table.receive(room.message("gm", "/damage Ada 1"))
    await until(lambda: venue.platform.held_up)
    assert len(alive(Character)) <= before
    gate.set()
    await venue.table.dispatcher.drain()
    assert numbers(room.posted) == ["#1"]


async def test_a_sweep_forgets_rooms_with_no_campaign_and_still_serves_the_rest(venue, room):
    passer_by = venue.room("passer-by")
    await passer_by.say("Cy", "/help")
    assert passer_by.room.id in {worker.room for worker in alive(RoomWorker)}
    await venue.sweep()
    assert passer_by.room.id not in {worker.room for worker in alive(RoomWorker)}
    await room.say("gm", "/damage Ada 1")
    assert numbers(room.posted) == ["#1"]
