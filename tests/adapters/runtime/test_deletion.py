import asyncio
from io import BytesIO

import pytest

from adapters.backup.importing import import_campaign
from adapters.campaign.sealed_files import Reader
from adapters.platform.protocol import RoomGone
from adapters.runtime.deletion import GRACE_SECONDS
from adapters.store.base import StoreAway
from tests.support.files import exported
from tests.support.stores import venue_on
from tools.harness.redis_server import RedisServer
from tools.harness.waiting import until

TOLD = "gm has deleted this campaign"


async def delete(room):
    *_, prompt = await room.say("gm", "/delete")
    return await room.press("gm", prompt, "Yes")


async def play_and_delete(venue):
    room = await venue.game()
    annex = await room.link(venue.room("annex"))
    await room.say("gm", "The password is swordfish.")
    campaign = (await room.loaded()).campaign.id
    await delete(room)
    await venue.sweep()
    await venue.sweep()
    assert [TOLD in each.posted[-1].text for each in (room, annex)] == [True, True]
    return campaign


async def test_nothing_of_it_stays_in_redis(tmp_path):
    with RedisServer() as server:
        async with venue_on(server.url, tmp_path) as venue:
            await play_and_delete(venue)
        left = {key.decode() for key in server.command("KEYS", "*") if server.command("TTL", key) < 0}
        assert (left, server.command("KEYS", "*campaign*")) == ({"ghostdice:format"}, [])


async def test_nothing_of_it_stays_in_the_sqlite_files(tmp_path):
    async with venue_on(None, tmp_path) as venue:
        campaign = await play_and_delete(venue)
        stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert [word for word in (campaign, "swordfish", "test:Ada") if word.encode() in stored] == []


async def test_only_the_gm_who_asked_can_confirm(room):
    await room.say("Ada", "/delete")
    assert room.receipt.refused
    await room.say("gm", "/gm Bo")
    [prompt] = await room.say("gm", "/delete")
    yes = [room.press_of(name, prompt, "Yes") for name in ("Ada", "Bo", "gm")]
    await room.say("Bo", "/gm remove gm")
    for press in yes:
        await room.deliver(press)
        assert room.receipt.refused
    await room.press("gm", prompt, "No")
    await room.venue.sweep()
    assert len((await room.game()).characters) == 2


async def test_the_room_can_start_again_at_once_and_keeps_its_new_game(venue, room):
    [call] = await room.say("gm", "/call Bo defy danger +dex")
    await delete(room)
    assert "no campaign" in (await room.say("Ada", "/roll d6"))[0].text
    await room.say("Bo", "/start en")
    await room.press("Bo", call, call.view.buttons[0].label)
    assert room.receipt.refused
    await venue.restart()
    campaign = (await room.loaded()).campaign
    assert ([gm.name for gm in campaign.gms], campaign.game.characters) == (["Bo"], [])
    assert (await venue.store.campaigns(), await venue.table.dispatcher.rooms()) == ([campaign.id], [room.room.id])


async def test_a_room_that_cannot_be_told_delays_the_erasing_only_a_while(venue, room):
    annex = await room.link(venue.room("annex"))
    venue.platform.failures[annex.room.id] = [RoomGone()]
    await delete(room)
    await venue.sweep()
    assert await venue.store.campaigns()
    venue.now += GRACE_SECONDS
    await venue.sweep()
    assert (await venue.store.campaigns(), await venue.store.pending_deletions()) == ([], [])


async def test_a_crash_after_the_mark_is_made_good(venue, room, monkeypatch):
    async def away(_):
        raise StoreAway

    [prompt] = await room.say("gm", "/delete")
    await venue.table.dispatcher.stop()
    await venue.table.receive(room.press_of("gm", prompt, "Yes"))
    with monkeypatch.context() as patch:
        patch.setattr(venue.store, "erase", away)
        await venue.restart()
        await venue.sweep()
    assert TOLD in room.posted[-1].text
    await venue.restart()
    assert (await venue.store.campaigns(), await venue.table.dispatcher.rooms()) == ([], [])


async def test_a_sender_that_is_late_brings_nothing_back(venue, room):
    annex = await room.link(venue.room("annex"))
    campaign = (await room.loaded()).campaign.id
    [prompt] = await room.say("gm", "/delete")
    venue.platform.gates[annex.room.id] = gate = asyncio.Event()
    await venue.table.receive(room.press_of("gm", prompt, "Yes"))
    await until(lambda: TOLD in room.posted[-1].text)
    venue.now += GRACE_SECONDS
    await venue.bot.maintenance.sweep()
    gate.set()
    await venue.table.dispatcher.drain()
    assert (await venue.store.load(campaign), [note async for note in venue.store.all_notes(campaign)]) == (None, [])


@pytest.mark.parametrize("is_erased", [False, True])
async def test_a_running_bot_plays_on_from_an_older_export(venue, room, is_erased):
    data = await exported(room)
    for text in ("/roll d6", "/verify", "/roll d6"):
        await room.say("Ada", text)
    await delete(room)
    if is_erased:
        await venue.sweep()
    await import_campaign(venue.store, Reader(BytesIO(data)))
    await venue.sweep()
    assert "#1" in (await room.say("Ada", "/roll 9d1000"))[-1].text
    assert "No tampering found. Dice that match their seed: 9." in (await room.say("Ada", "/verify"))[-1].text
