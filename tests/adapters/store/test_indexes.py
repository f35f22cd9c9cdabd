"""The search index, and reading by number, on every kind of store."""

import asyncio

import pytest

from adapters.store.base import SEGMENT_SIZE, SHARDS, Batch, Commit, NewTalk, Snapshot, StoredTalk, Stream
from tests.support.stores import set_term

SHARD_DATA = [b"shard %d" % shard for shard in range(SHARDS)]
EDGE = SEGMENT_SIZE


@pytest.fixture
async def indexed(store):
    """The last line of one segment and the first of the next, both segments written."""
    lines = [StoredTalk(number, 0, f"line {number}", b"said", 4e9) for number in (EDGE, EDGE + 1)]
    await store.begin_import("c", "token")
    await store.stage("c", "token", Batch({1: b"one", 2: b"two", 3: b"three"}, lines))
    await store.publish("c", "token", Snapshot(1, 3, EDGE + 1, b"state"), None)
    for segment in (0, 1):
        await write(store, segment)
    return store


async def write(store, segment, stream=Stream.TALK):
    await store.claim_segment("c", stream, segment, "mine")
    await store.write_segment("c", stream, segment, "mine", SHARD_DATA)


async def kept(store, stream=Stream.TALK):
    """Which of the first two segments are there. None is there in part."""
    [whole] = {tuple(map(bool, await store.read_segments("c", stream, 2, shard))) for shard in range(SHARDS)}
    return whole


async def test_records_and_lines_are_read_by_number(indexed):
    assert await indexed.read_log_at("c", [3, 1, 9]) == {1: b"one", 3: b"three"}
    assert [line.sequence for line in await indexed.read_talk_at("c", [EDGE + 1, 7, EDGE])] == [EDGE + 1, EDGE]


async def test_a_shard_is_read_across_segments_of_one_stream(indexed):
    assert list(await indexed.read_segments("c", Stream.TALK, 3, 5)) == [b"shard 5", b"shard 5", None]
    assert await kept(indexed, Stream.LOG) == (False, False)


@pytest.mark.parametrize("data", [b"edited", None])
@pytest.mark.parametrize(("number", "left"), [(EDGE, (False, True)), (EDGE + 1, (True, False))])
async def test_changing_a_line_drops_its_segment_alone(indexed, data, number, left):
    await write(indexed, 0, Stream.LOG)
    await indexed.revise_talk("c", f"line {number}", data)
    assert (await kept(indexed), await kept(indexed, Stream.LOG)) == (left, (True, False))


async def test_a_line_that_is_said_again_under_its_key_drops_its_segment(indexed):
    await indexed.commit("c", Commit("m", 1, talk=NewTalk(f"line {EDGE}", b"again")))
    assert await kept(indexed) == (False, True)


async def test_a_segment_built_from_a_line_that_has_changed_since_is_not_written(indexed):
    await indexed.claim_segment("c", Stream.TALK, 0, "slow")
    await indexed.revise_talk("c", f"line {EDGE}", b"edited")
    await indexed.write_segment("c", Stream.TALK, 0, "slow", SHARD_DATA)
    assert await kept(indexed) == (False, True)


async def test_talk_that_runs_out_takes_its_segment_along(store):
    await store.commit("c", Commit("m", 0, b"state", talk=NewTalk("m", b"said")))
    await write(store, 0)
    await asyncio.sleep(0.002)
    await set_term(store, "c", 0)
    assert await kept(store) == (False, False)


async def test_an_erased_campaign_has_no_index_and_gets_none(indexed):
    await write(indexed, 0, Stream.LOG)
    await indexed.erase("c")
    await write(indexed, 1)
    assert (await kept(indexed), await kept(indexed, Stream.LOG)) == ((False, False), (False, False))
