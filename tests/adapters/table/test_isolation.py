"""One table's slow jobs and large packs are kept from the others. The benchmark of this name has the timings."""

import asyncio
import gc
import json
import threading

from adapters import workers
from adapters.history.timeline import Timeline
from adapters.platform.events import Attachment
from adapters.render import odds
from engine.pack import Pack
from parser.prose import lessons
from tools.harness.waiting import until


async def load(room, **changes):
    file = Attachment("rules.yaml", json.dumps({"extends": "gits", **changes}, ensure_ascii=False))
    await room.say("gm", "/pack", attachment=file)
    assert not room.receipt.refused


def threads_that_call(monkeypatch, module, name):
    threads, real = set(), getattr(module, name)

    def noted(*arguments):
        threads.add(threading.current_thread().name.partition("_")[0])
        return real(*arguments)

    monkeypatch.setattr(module, name, noted)
    return threads


async def test_one_campaigns_jobs_leave_a_thread_for_another():
    release = threading.Event()
    slow = [asyncio.create_task(workers.run("busy", release.wait)) for _ in range(20)]
    try:
        await asyncio.sleep(0)
        assert await asyncio.wait_for(workers.run("other", str, 7), 30) == "7"
    finally:
        release.set()
        await asyncio.gather(*slow)


async def test_many_examples_are_read_by_a_worker_and_still_fire(room, monkeypatch):
    threads = threads_that_call(monkeypatch, lessons, "_frame")
    examples = ["juggle", *(f"polish the brass lamp number {number} with care" for number in range(19))]
    move = {"name": "Busk", "trigger": "When you busk", "always": {"rule": "Coins"}, "examples": examples}
    await load(room, moves={"busk": move})
    assert "Busk" in (await room.say("Ada", "I juggle"))[0].text
    assert threads == {"worker"}


async def test_a_stat_goes_by_any_of_its_many_names(room):
    await load(room, stats={"dex": {"aliases": [f"knack{number}" for number in range(101)]}})

    [result] = await room.say("Ada", "defy danger +knack77")

    assert "+2 DEX" in result.text


async def test_odds_are_worked_out_by_a_worker(room, monkeypatch):
    threads = threads_that_call(monkeypatch, odds, "odds")
    await room.say("Ada", "/odds")
    assert threads == {"worker"}


async def test_only_two_campaigns_are_in_memory_for_replays_at_once(venue, monkeypatch):
    rooms = [await venue.game(f"table {number}") for number in range(4)]
    gate, reading, real = asyncio.Event(), [], Timeline.has_expired_talk

    async def read(*arguments):
        reading.append(arguments)
        await gate.wait()
        return await real(*arguments)

    monkeypatch.setattr(Timeline, "has_expired_talk", read)
    for room in rooms:
        await venue.table.receive(room.message("Ada", "/replay"))
    await until(lambda: all("📖" in room.posted[-1].text for room in rooms) and len(reading) >= 2)
    assert len(reading) == 2
    gate.set()
    await venue.table.dispatcher.drain()
    assert len(venue.platform.files) == 4


async def test_old_packs_do_not_pile_up_and_one_can_be_loaded_again(venue, room):
    for number in (*range(13), 0):
        await load(room, name=f"Rules {number}")
    campaign = (await room.loaded()).campaign.id
    notes = [value async for key, value in venue.store.all_notes(campaign) if key.startswith("pack:")]
    assert len(list(filter(None, notes))) == 10
    await venue.restart()
    assert (await room.say("Ada", "/rules"))[0].text.startswith("Rules 0")


async def test_only_a_few_large_packs_stay_in_memory(room):
    topics = {f"t{number}": {"name": f"Page {number}", "text": "기" * 2_000} for number in range(150)}
    for number in range(8):
        await load(room, name=f"Tome {number}", topics=topics)
    gc.collect()
    assert 0 < sum(type(each) is Pack and "t0" in each.topics for each in gc.get_objects()) <= 5
