"""One room holds up no other, and its backlog stays on the homeserver."""

import asyncio
import gc

import pytest

from adapters.matrix.backlog import Progress
from adapters.matrix.encryption import Cipher
from adapters.matrix.events import Event, Sync
from adapters.matrix.homeserver import Homeserver, Throttled
from adapters.matrix.rate_limit import RateLimit
from adapters.platform.events import Message
from adapters.platform.views import File
from tests.support.matrix_bot import envelope
from tools.harness.waiting import until


def held_events(room_text):
    gc.collect()
    return [each for each in gc.get_objects() if isinstance(each, Event) and room_text in str(each.content)]


async def test_a_flood_behind_a_slow_message_is_not_held_and_comes_whole(bot, yuna, monkeypatch):
    monkeypatch.setattr("adapters.matrix.backlog._MOST_EVENTS_HELD", 3)
    monkeypatch.setattr("adapters.matrix.catch_up._PAGE", 4)
    slow, quick = await bot.enter(yuna), await bot.enter(yuna)
    bot.stalled_on = "slow"
    await yuna.say(slow, "slow")
    await bot.catch_up(yuna, quick)
    flood = [f"flood {number}" for number in range(15)]
    for text in flood:
        await yuna.say(slow, text)
    await bot.catch_up(yuna, quick)
    await bot.catch_up(yuna, quick)
    assert len(held_events("flood")) < len(flood)

    bot.unstalled.set()
    await bot.catch_up(yuna, slow)

    assert bot.texts(slow) == ["slow", *flood]


async def test_the_cursor_waits_for_unfinished_work_however_many_syncs_follow():
    progress, finish = Progress(), asyncio.Event()
    progress.add("before", [])
    progress.add("slow", [asyncio.create_task(finish.wait())])
    for number in range(5000):
        progress.add(f"after {number}", [])

    assert await progress.next_token() == "before"
    finish.set()
    assert await progress.next_token() == "after 4999"


async def test_an_endless_flood_of_device_messages_holds_up_no_room(bot, yuna, monkeypatch):
    room = await bot.enter(yuna)
    get = Homeserver.get

    async def flooded(server, shape, *path, **query):
        answer = await get(server, shape, *path, **query)
        if shape is Sync:
            answer.to_device.events = [{"type": "org.example.filler", "sender": yuna.id, "content": {"a": 1}}] * 100
        return answer

    monkeypatch.setattr(Homeserver, "get", flooded)
    await bot.catch_up(yuna, room)

    await bot.hears(Message, room, id=await yuna.say(room, "still heard"))


async def test_a_homeserver_that_is_slow_with_keys_holds_up_no_room(new_bot, yuna, monkeypatch):
    monkeypatch.setattr(Cipher, "upkeep", lambda _: asyncio.Event().wait())
    await new_bot.start()
    room = await new_bot.enter(yuna)

    await new_bot.hears(Message, room, id=await yuna.say(room, "still heard"))


async def test_a_room_uploads_one_file_at_a_time_beside_other_rooms(bot, yuna, monkeypatch):
    slow, quick = await bot.enter(yuna), await bot.enter(yuna)
    upload, begun, finish = Homeserver.upload, [], asyncio.Event()

    async def slowly(server, data, media_type):
        if data == b"slow":
            begun.append(data)
            await finish.wait()
        return await upload(server, data, media_type)

    monkeypatch.setattr(Homeserver, "upload", slowly)
    uploads = asyncio.gather(*(bot.platform.send_file(envelope(slow), File("a", "a/b", b"slow")) for _ in range(3)))
    await until(lambda: begun)
    await bot.platform.send_file(envelope(quick), File("quick", "a/b", b"quick"))

    assert len(begun) == 1
    finish.set()
    await uploads


def test_throttled_rooms_take_turns_and_one_that_gives_up_loses_its_place():
    now, sent = 0, []
    allowance = RateLimit(lambda: now)

    def send(room, *, over_limit=False):
        with allowance.tx(room):
            if over_limit:
                raise Throttled("429", 5)
            sent.append(room)

    def refused(room, **how):
        with pytest.raises(Throttled):
            send(room, **how)

    assert not allowance.pace.is_limited
    refused("busy", over_limit=True)
    refused("quiet")
    now = 5
    send("busy")
    refused("busy")
    send("quiet")
    now = 7
    send("third")

    assert sent == ["busy", "quiet", "third"]
    assert allowance.pace.is_tight


def test_a_throttled_account_keeps_a_reserve_until_its_limit_proves_to_be_lifted():
    now = 0
    limit = RateLimit(lambda: now)
    with pytest.raises(Throttled), limit.tx("room"):
        raise Throttled("429", 3)
    assert (limit.pace.wait, limit.pace.spare_wait) == (3, 23)
    now = 23
    assert not limit.pace.is_tight
    for _ in range(20):
        with limit.tx("room"):
            pass
    assert not limit.pace.is_limited


def test_reactions_wait_for_a_lull_until_the_homeserver_has_shown_that_it_takes_a_burst():
    limit = RateLimit(lambda: 0)
    with limit.tx("room", is_reaction=True):
        pass
    waits = [limit.pace.offer_wait]
    for _ in range(11):
        with limit.tx("room"):
            pass
        waits.append(limit.pace.offer_wait)
    assert waits == [0, *[5] * 10, 0]
