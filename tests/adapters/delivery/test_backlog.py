"""Replies and files do not pile up without limit, and the room hears of any that are left out."""

import asyncio

from tools.harness.waiting import until


async def held_up(venue, room):
    gate = venue.platform.gates[room.room.id] = asyncio.Event()
    await venue.table.receive(room.message("Ada", "/roll d6"))
    await until(lambda: venue.platform.held_up)
    return gate


async def test_answers_for_which_there_is_no_room_are_counted_aloud(venue, room):
    gate = await held_up(venue, room)
    for _ in range(203):
        await venue.table.receive(room.message("Ada", "/gm"))
    gate.set()
    await venue.table.dispatcher.drain()
    assert "I left out 3." in room.posted[-1].text


async def test_files_do_not_pile_up_behind_a_slow_upload(venue, room):
    gate = asyncio.Event()

    async def send_file(envelope, file):
        await gate.wait()

    venue.platform.send_file = send_file
    for _ in range(9):
        await venue.table.receive(room.message("Ada", "/pack"))
    await until(lambda: "Too many files" in room.posted[-1].text)
