"""A crash loses no message, and what is sent again has the same key."""

import asyncio

from tests.adapters.delivery.posts import numbers
from tools.harness.table import Venue
from tools.harness.waiting import until


async def test_a_result_committed_before_a_crash_is_sent_after_it_under_the_same_key(venue, room):
    keys, send = [], venue.platform.send

    async def hang(envelope, view):
        keys.append(envelope.key)
        await asyncio.Future()

    venue.platform.send = hang
    await venue.table.receive(room.message("Ada", "defy danger +dex"))
    await until(lambda: keys)
    venue.platform.send = send
    await venue.restart()
    assert numbers(room.posted) == ["#1"]
    assert room.posted[-1].envelope.key == keys[0]
    await venue.restart()
    assert numbers(room.posted) == ["#1"]


async def test_a_crash_just_after_a_prompt_loses_neither_its_reactions_nor_an_early_answer():
    async with Venue(has_buttons=False) as venue:
        room, offers, is_crashing = await venue.game(), [], True

        async def offer(envelope, message, view):
            offers.append(envelope.key)
            if is_crashing:
                await asyncio.Future()

        venue.platform.offer = offer
        await venue.table.receive(room.message("Ada", "Can I check the door?"))
        await until(lambda: offers)
        await venue.table.dispatcher.stop()
        venue.bot = venue.another_bot()
        await venue.bot.maintenance.sweep()
        await until(lambda: offers[1:])
        assert offers[1] == offers[0]
        await venue.table.receive(room.press_of("gm", room.posted[-1], 1))
        is_crashing = False
        await venue.restart()
        assert numbers(room.posted) == ["#1"]


async def test_talk_that_a_crash_cut_short_is_sent_under_the_same_key_though_more_was_said(venue, room):
    annex = await room.link(venue.room("annex"))
    keys, send = [], venue.platform.send

    async def hang(envelope, view):
        keys.append(envelope.key)
        await asyncio.Future()

    venue.platform.send = hang
    await venue.table.receive(room.message("gm", "Rain."))
    await until(lambda: keys)
    await venue.table.receive(room.message("gm", "Thunder."))
    venue.platform.send = send
    await venue.restart()
    again, more = annex.posted[-2:]
    assert (again.envelope.key, again.text, more.text) == (keys[0], "💬 gm (GM): Rain.", "💬 gm (GM): Thunder.")
