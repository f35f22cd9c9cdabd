"""What every store promises. Each test runs on SQLite, Redis and Redis Cluster."""

import asyncio
import time
from dataclasses import replace

import pytest

from adapters.store.base import Batch, Commit, CommitResult, FencingToken, NewTalk, Snapshot, StoredTalk, StoreError
from tests.support.stores import set_term
from tools.harness.waiting import until

EVERY_BYTE = bytes(range(256))
HOUR = 3600
MOMENT = 0.05
"""A test may wait for a term this short to end, but never counts on being quicker than it."""


async def say(store, key, seconds=None, campaign="c"):
    commit = Commit(key, 0, talk=NewTalk(key, key.encode()), talk_seconds=seconds)
    assert await store.commit(campaign, commit) is CommitResult.COMMITTED


async def with_line_aged(store, age, seconds, campaign="c"):
    """Begin a campaign whose line "old" was said `age` seconds ago."""
    await store.begin_import(campaign, "token")
    await store.stage(campaign, "token", Batch(talk=[StoredTalk(1, 0, "old", b"", time.time() - age)]))
    await store.publish(campaign, "token", Snapshot(1, 0, 1, b"state"), seconds)


async def talk_keys(store, campaign="c"):
    return [line.key for line in await store.read_talk(campaign, 0, 100)]


async def everything(store, campaign="c"):
    return (
        await store.load(campaign),
        await store.read_log(campaign, 0, 100),
        await store.read_talk(campaign, 0, 100),
        await store.read_notes(campaign, ["note"]),
    )


def full_commit(seen, version, data):
    return Commit(seen, version, data, [data], NewTalk(seen, data), notes={"note": data})


class TestCommits:
    @pytest.mark.parametrize("data", [EVERY_BYTE, b"", b"12 34 "], ids=["every byte", "empty", "digits"])
    async def test_all_parts_come_back_as_they_went_in(self, store, data):
        key = "matrix:!방 {x}:$a"
        assert await store.commit("c", full_commit(key, 0, data)) is CommitResult.COMMITTED
        assert await everything(store) == (Snapshot(1, 1, 1, data), [data], [StoredTalk(1, 0, key, data)], [data])

    async def test_campaigns_are_apart(self, store):
        await store.commit("c", full_commit("m", 0, b"one"))
        assert await everything(store, "other") == (None, [], [], [None])
        assert await store.commit("other", full_commit("m", 0, b"two")) is CommitResult.COMMITTED

    @pytest.mark.parametrize(
        ("seen", "version", "result"),
        [
            ("m", 1, CommitResult.DUPLICATE),
            ("m", 0, CommitResult.DUPLICATE),
            ("n", 0, CommitResult.CONFLICT),
            ("n", 2, CommitResult.CONFLICT),
        ],
    )
    async def test_a_refused_commit_changes_nothing(self, store, seen, version, result):
        await store.commit("c", full_commit("m", 0, b"first"))
        before = await everything(store)
        assert await store.commit("c", full_commit(seen, version, b"second")) is result
        assert await everything(store) == before
        assert await store.commit("c", Commit("n", 1)) is CommitResult.COMMITTED

    async def test_a_retry_is_told_from_a_redelivery(self, store):
        commit = Commit("m", 0, b"state", [b"roll"])
        await store.commit("c", commit)
        await store.commit("c", Commit("n", 1, b"later"))
        assert await store.commit("c", commit) is CommitResult.COMMITTED
        assert await store.commit("c", replace(commit)) is CommitResult.DUPLICATE
        assert await store.load("c") == Snapshot(2, 1, 0, b"later")

    async def test_without_a_snapshot_the_version_stays(self, store):
        await store.commit("c", Commit("m", 0, b"state"))
        await store.commit("c", Commit("n", 1, records=[b"a", b"b"]))
        assert await store.load("c") == Snapshot(1, 2, 0, b"state")

    async def test_a_message_can_be_seen_before_its_campaign_exists(self, store):
        await store.commit("c", Commit("m", 0))
        assert await store.load("c") is None
        assert await store.commit("c", Commit("m", 0, b"state")) is CommitResult.DUPLICATE

    async def test_a_seen_id_expires(self, store, monkeypatch):
        monkeypatch.setattr(f"{type(store).__module__}.SEEN_SECONDS", MOMENT)
        await store.commit("c", Commit("m", 0))

        async def lands_again():
            return await store.commit("c", Commit("m", 0)) is CommitResult.COMMITTED

        await until(lands_again)

    async def test_a_long_log_is_read_by_the_page(self, store):
        records = [b"%d" % number for number in range(10_000)]
        await store.commit("c", Commit("m", 0, b"state", records))
        for after, limit in [(0, 3), (8, 5), (9_998, 5), (10_000, 5), (20_000, 5), (3, 0)]:
            assert await store.read_log("c", after, limit) == records[after : after + limit]

    async def test_of_racing_commits_one_wins(self, store, url, connect):
        stores = [store, await connect(url)]
        for version in range(5):
            commits = [Commit(f"{version}-{racer}", version, b"s", [b"%d" % racer]) for racer in range(6)]
            verdicts = await asyncio.gather(*(stores[i % 2].commit("c", each) for i, each in enumerate(commits)))
            assert verdicts.count(CommitResult.CONFLICT) == 5
            assert await store.read_log("c", version, 10) == [b"%d" % verdicts.index(CommitResult.COMMITTED)]

    async def test_a_message_delivered_to_two_processes_lands_once(self, store, url, connect):
        stores = [store, await connect(url)]
        verdicts = await asyncio.gather(*(each.commit("c", Commit("m", 0, records=[b"roll"])) for each in stores))
        assert set(verdicts) == {CommitResult.COMMITTED, CommitResult.DUPLICATE}
        assert await store.read_log("c", 0, 10) == [b"roll"]


class TestTalk:
    async def test_lines_are_read_by_the_page_and_know_their_place_in_the_log(self, store):
        for key in "cba":
            await store.commit("c", Commit(key, 0, records=[b"1", b"2"], talk=NewTalk(key, b"said")))
        assert await store.read_talk("c", 1, 1) == [StoredTalk(2, 2, "b", b"said")]
        assert await store.read_talk("c", 3, 1) == await store.read_talk("c", 0, 0) == []
        assert await store.find_talk("c", "a") == StoredTalk(3, 4, "a", b"said")

    async def test_a_line_is_revised_in_place_or_removed(self, store):
        for key in "abc":
            await say(store, key)
        await store.revise_talk("c", "a", b"")
        await store.revise_talk("c", "c", None)
        await store.revise_talk("c", "c", b"too late")
        await store.revise_talk("c", "unknown", None)
        await say(store, "d")
        assert await store.find_talk("c", "c") is None
        assert await store.read_talk("c", 0, 10) == [
            StoredTalk(1, 0, "a", b""),
            StoredTalk(2, 0, "b", b"b"),
            StoredTalk(4, 0, "d", b"d"),
        ]

    async def test_a_key_names_one_line(self, store):
        await say(store, "a")
        await store.commit("c", Commit("again", 0, talk=NewTalk("a", b"new")))
        assert await store.read_talk("c", 0, 10) == [StoredTalk(2, 0, "a", b"new")]

    async def test_a_term_of_nothing_keeps_the_log_and_the_count(self, store):
        await store.commit("c", full_commit("m", 0, b"x"))
        await set_term(store, "c", 0)
        assert await everything(store) == (Snapshot(1, 1, 1, b"x"), [b"x"], [], [b"x"])

    async def test_only_old_lines_are_dropped(self, store):
        await with_line_aged(store, 2 * HOUR, None)
        await set_term(store, "c", 3 * HOUR)
        assert await talk_keys(store) == ["old"]
        await store.commit("c", Commit("m", 1, talk=NewTalk("new", b""), talk_seconds=HOUR))
        await set_term(store, "c", None)
        assert await talk_keys(store) == ["new"]

    async def test_a_silent_campaign_loses_its_talk_for_good(self, store):
        await say(store, "a", MOMENT)
        await asyncio.sleep(MOMENT * 1.5)
        assert await store.find_talk("c", "a") is None
        assert await talk_keys(store) == []
        await set_term(store, "c", None)
        assert await talk_keys(store) == []

    @pytest.mark.parametrize("kept_by", ["a line", "a new term"])
    async def test_kept_talk_outlives_its_former_term(self, store, kept_by):
        # A run that was too slow to lift the term in time shows nothing, and is made again with more time.
        for term in (0.2, 1, 5, 25):
            campaign, start = f"c{term}", time.time()
            await say(store, "a", term, campaign)
            await (say(store, "b", None, campaign) if kept_by == "a line" else set_term(store, campaign, None))
            if time.time() - start < term * 0.9:
                break
        await asyncio.sleep(term * 1.1)
        assert "a" in await talk_keys(store, campaign)


async def test_notes_are_written_and_removed_together(store):
    await store.commit("c", Commit("m", 0, b"state"))
    await store.write_notes("c", {"a": b"1", "b": b"2"})
    await store.write_notes("c", {"a": None, "b": b"", "c": b"3", "unknown": None})
    await store.write_notes("c", {})
    assert await store.read_notes("c", ["c", "a", "b"]) == [b"3", None, b""]
    assert await store.read_notes("c", []) == []


async def test_a_late_write_of_an_earlier_shift_is_dropped(store):
    await store.commit("c", Commit("m", 0, b"state"))
    first = 1_800_000_000_000_000
    for cursor, fence in ((b"1", first), (b"2", first + 1), (b"3", first + 1), (b"late", first)):
        await store.write_notes("c", {"cursor": cursor}, FencingToken("bot", fence))
    await store.write_notes("c", {"other": b"1"}, FencingToken("other bot", 1))
    assert await store.read_notes("c", ["cursor", "other"]) == [b"3", b"1"]


async def test_a_room_is_bound_to_one_campaign(store):
    assert await store.bind("room", "first") == await store.bind("room", "second") == "first"
    await store.unbind("room", "second")
    assert await store.campaign_of("room") == "first"
    await store.unbind("room", "first")
    assert await store.campaign_of("room") is None


async def test_a_bot_knows_its_rooms(store):
    for room in "cabb":
        await store.register("bot", room)
    await store.unregister("bot", "c")
    await store.unregister("other", "a")
    assert await store.rooms_of("bot") == ["a", "b"]
    assert await store.rooms_of("other") == []


async def test_a_value_lasts_as_long_as_its_last_put_says(store):
    await store.put("kept", b"old", MOMENT)
    await store.put("kept", EVERY_BYTE)
    await store.put("later", b"", HOUR)
    await store.put("brief", b"x", MOMENT)
    await store.put("instant", b"x", 0)
    await asyncio.sleep(MOMENT * 1.5)
    assert [await store.get(key) for key in ("kept", "later", "brief", "instant")] == [EVERY_BYTE, b"", None, None]


async def test_a_lease_has_one_holder_until_it_is_released_or_runs_out(store):
    assert await store.hold("lease", "a", HOUR)
    await store.release("lease", "b")
    assert not await store.hold("lease", "b", HOUR)
    await store.release("lease", "a")
    assert await store.hold("lease", "b", HOUR)
    assert await store.hold("lease", "b", MOMENT)
    await until(lambda: store.hold("lease", "a", HOUR))
    assert not await store.hold("lease", "b", HOUR)


async def test_a_process_hears_the_hints_of_others_only(store, url, connect, listening):
    other = await connect(url)
    async with listening(store) as heard:

        async def heard_twice():
            await store.wake("own")
            await other.wake("the other's")
            return len(heard) > 1

        await until(heard_twice)
    assert set(heard) == {"the other's"}


async def test_many_calls_at_once_wait_their_turn(store):
    assert await asyncio.gather(*(store.load("c") for _ in range(300))) == [None] * 300


async def test_closing_ends_the_wakeups_and_refuses_calls(store):
    listener = asyncio.ensure_future(anext(store.wakeups(), "ended"))
    await store.load("c")
    await store.close()
    assert await listener == "ended"
    await store.wake("c")
    with pytest.raises(StoreError, match="closed"):
        await store.load("c")
