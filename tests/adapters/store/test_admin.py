"""Whole campaigns: listing, importing and erasing. Each test runs on SQLite, Redis and Redis Cluster."""

import time

import pytest

from adapters.store.base import SEEN_SECONDS, Batch, Commit, CommitResult, NewTalk, Snapshot, StoredTalk

DAY = 24 * 3600


async def found(store, campaign, room):
    await store.commit(campaign, Commit("m", 0, b"state", [b"one"], NewTalk("m", b"said"), DAY, {"note": b"1"}))
    await store.register("bot", room)
    await store.bind(room, campaign)
    await store.put(f"home of {room}", campaign.encode())


async def holdings(store, campaign):
    return (
        await store.load(campaign),
        await store.read_log(campaign, 0, 10),
        await store.read_talk(campaign, 0, 10),
        {key: value async for key, value in store.all_notes(campaign)},
        list(await store.seen_ids(campaign)),
        await store.rooms_bound_to(campaign),
    )


async def test_all_of_a_campaign_can_be_read_out(store):
    await found(store, "c", "room")
    await found(store, "d", "other")
    await store.bind("unserved", "c")
    notes = {f"note {number}": b"%d" % number for number in range(1200)}
    await store.write_notes("c", notes | {"note": None})
    assert await store.campaigns() == ["c", "d"]
    assert await store.rooms_bound_to("c") == {"room": ["bot"], "unserved": []}
    assert {key: value async for key, value in store.all_notes("c")} == notes
    assert await store.seen_ids("c") == {"m": pytest.approx(time.time() + SEEN_SECONDS, abs=600)}
    assert (await store.find_talk("c", "m")).added == pytest.approx(time.time(), abs=600)


async def test_an_import_shows_only_once_it_is_published(store):
    now = time.time()
    talk = [StoredTalk(3, 0, "stale", b"a", now - 2 * DAY), StoredTalk(5, 1, "fresh", b"b", now - DAY / 2)]
    assert await store.begin_import("c", "token")
    assert await store.stage("c", "token", Batch({1: b"one"}, talk, {"note": b"1"}, {"m": now + DAY, "old": now - 9}))
    assert await store.stage("c", "token", Batch({2: b"two"}))
    assert (await store.load("c"), await store.campaigns()) == (None, [])
    snapshot = Snapshot(1, 2, 5, b"state")
    assert await store.publish("c", "token", snapshot, DAY)
    assert await holdings(store, "c") == (snapshot, [b"one", b"two"], talk[1:], {"note": b"1"}, ["m"], {})
    assert (await store.find_talk("c", "fresh")).added == pytest.approx(talk[1].added, abs=0.01)
    assert await store.commit("c", Commit("m", 1)) is CommitResult.DUPLICATE
    assert await store.commit("c", Commit("n", 1, b"later", [b"three"])) is CommitResult.COMMITTED
    assert not await store.begin_import("c", "again")
    assert await store.read_log("c", 0, 10) == [b"one", b"two", b"three"]


async def test_a_second_import_clears_the_first_and_shuts_it_out(store):
    snapshot = Snapshot(1, 0, 0, b"state")
    await store.begin_import("c", "first")
    await store.stage("c", "first", Batch({1: b"one"}, [], {"note": b"1"}, {"m": time.time() + DAY}))
    assert await store.begin_import("c", "second")
    assert not await store.stage("c", "first", Batch({1: b"late"}))
    assert not await store.publish("c", "first", snapshot, None)
    assert await store.publish("c", "second", snapshot, None)
    assert await holdings(store, "c") == (snapshot, [], [], {}, [], {})


async def test_erasing_takes_one_campaign_and_nothing_brings_it_back(store):
    await found(store, "c*", "room")
    await found(store, "cd", "other")
    before = await holdings(store, "cd")
    await store.mark_for_deletion("c*")
    assert await store.pending_deletions() == ["c*"]
    await store.erase("c*")
    await store.write_notes("c*", {"cursor": b"late"})
    await store.revise_talk("c*", "m", b"late")
    assert await store.commit("c*", Commit("n", 1, b"late", [b"late"])) is CommitResult.CONFLICT
    assert await holdings(store, "c*") == (None, [], [], {}, [], {})
    assert (await store.pending_deletions(), await store.campaigns(), await store.rooms_of("bot")) == (
        [],
        ["cd"],
        ["other"],
    )
    assert (await store.get("home of room"), await store.get("home of other")) == (None, b"cd")
    assert await holdings(store, "cd") == before
