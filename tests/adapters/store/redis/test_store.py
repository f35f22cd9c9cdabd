import traceback

import pytest

from adapters.retry import with_retry
from adapters.store.base import SEEN_SECONDS, Commit, CommitResult, NewTalk, Snapshot, StoreAway, StoreError
from tools.harness.redis_server import RedisServer
from tools.harness.waiting import until

PREFIX = "ghostdice:campaign:{c}:"
FIRST = Commit("m1", 0, b"first", [b"one"], NewTalk("m1", b"said"), 3600, {"note": b"1"})
SECOND = Commit("m2", 1, b"second", [b"two"], NewTalk("m2", b"said"), 3600, {"note": b"2"})


async def land(store, commit):
    async def attempt():
        try:
            return await store.commit("c", commit)
        except StoreAway:
            return None

    assert await until(attempt) is CommitResult.COMMITTED


async def assert_each_landed_once(store):
    assert await store.load("c") == Snapshot(2, 2, 2, b"second")
    assert await store.read_log("c", 0, 10) == [b"one", b"two"]


async def refusal(attempt):
    """All that a log could show of a lasting error."""
    with pytest.raises(StoreError) as caught:
        await attempt
    assert not isinstance(caught.value, StoreAway)
    return "".join(traceback.format_exception(caught.value))


async def test_the_keys_are_those_of_format_1(server, connect):
    store = await connect(server.url)
    await store.commit("c", FIRST)
    await store.bind("r", "c")
    await store.register("b", "r")
    await store.put("v", b"")
    await store.mark_for_deletion("c")
    keys = {key.decode(): server.command("TYPE", key).decode() for key in server.command("KEYS", "*")}
    assert keys == {
        "ghostdice:format": "string",
        "ghostdice:condemned": "set",
        f"{PREFIX}head": "hash",
        f"{PREFIX}log": "stream",
        f"{PREFIX}story:order": "zset",
        f"{PREFIX}story:lines": "hash",
        f"{PREFIX}notes": "hash",
        f"{PREFIX}seen:m1": "string",
        "ghostdice:room:r": "string",
        "ghostdice:bot:b:rooms": "set",
        "ghostdice:value:v": "string",
    }
    expiring = {key.removeprefix(PREFIX): ttl for key in keys if (ttl := server.command("TTL", key)) > 0}
    assert expiring == pytest.approx({"seen:m1": SEEN_SECONDS, "story:order": 3600, "story:lines": 3600}, abs=600)


async def test_a_commit_during_a_stall_lands_once(server, connect):
    store = await with_retry(connect, f"{server.url}?socket_timeout=0.5")
    await land(store, FIRST)
    with server.stalled(), pytest.raises(StoreAway):
        await store.commit("c", SECOND)
    await until(lambda: server.command("XLEN", f"{PREFIX}log") == 2, "the commit that timed out to land")
    await land(store, SECOND)
    await with_retry(assert_each_landed_once, store)


async def test_commits_outlive_a_kill(server, connect):
    store = await connect(server.url)
    await store.commit("c", FIRST)
    server.kill()
    with pytest.raises(StoreAway):
        await store.commit("c", SECOND)
    await store.wake("c")
    server.start()
    assert await store.commit("c", Commit("m1", 1)) is CommitResult.DUPLICATE
    assert await store.commit("c", SECOND) is CommitResult.COMMITTED
    await assert_each_landed_once(store)
    assert len(await store.read_talk("c", 0, 10)) == 2


@pytest.mark.parametrize("kind", ["server", "cluster"])
async def test_wakeups_resume_after_a_restart(kind, request, connect, listening):
    redis = request.getfixturevalue(kind)
    nodes = redis.nodes if kind == "cluster" else [redis]
    listener, sender = await connect(redis.url), await connect(redis.url)
    async with listening(listener) as heard:

        async def hears(campaign):
            await sender.wake(campaign)
            return campaign in heard

        await until(lambda: hears("before"))
        for node in nodes:
            node.kill()
        with pytest.raises(StoreAway):
            await listener.load("c")
        for node in nodes:
            node.start()
        await until(lambda: hears("after"))
    await land(sender, FIRST)
    if kind == "cluster":
        redis.wait_until_whole()


async def test_a_commit_while_its_slot_moves_lands_once(cluster, connect):
    store = await connect(cluster.url)
    await store.commit("c", FIRST)
    with cluster.moving_slot(PREFIX), pytest.raises(StoreAway):
        await store.commit("c", SECOND)
    await land(store, SECOND)
    await assert_each_landed_once(store)


@pytest.mark.parametrize(("setting", "cause"), [("maxmemory", "memory"), ("min-replicas-to-write", "replicas")])
async def test_a_server_that_cannot_write_is_away_and_half_writes_nothing(server, connect, setting, cause):
    store = await connect(server.url)
    await store.commit("c", FIRST)
    server.command("CONFIG", "SET", setting, 1)
    with pytest.raises(StoreAway, match=cause):
        await store.commit("c", SECOND)
    assert await store.load("c") == Snapshot(1, 1, 1, b"first")
    server.command("CONFIG", "SET", setting, 0)
    await land(store, SECOND)
    await assert_each_landed_once(store)


@pytest.mark.parametrize(
    ("command", "part"),
    [("SET", "log"), ("SET", "notes"), ("SET", "story:order"), ("SET", "story:lines"), ("DEL", "log")],
)
async def test_a_damaged_campaign_is_not_written_to(server, connect, command, part):
    store = await connect(server.url)
    await store.commit("c", FIRST)
    server.command(command, PREFIX + part, "junk")
    await refusal(store.commit("c", SECOND))
    assert await store.load("c") == Snapshot(1, 1, 1, b"first")
    assert not server.command("EXISTS", f"{PREFIX}seen:m2")


@pytest.mark.parametrize(("marker", "cause"), [("3", "newer ghostdice"), ("junk", "damaged")])
async def test_another_format_is_refused(server, connect, marker, cause):
    server.command("SET", "ghostdice:format", marker)
    assert cause in await refusal(connect(server.url))
    assert server.command("GET", "ghostdice:format") == marker.encode()


async def test_a_wrong_or_missing_password_is_named_but_not_shown(connect):
    right, wrong = "laughing-man", "puppet-master"
    with RedisServer(requirepass=right) as server:
        assert await (await connect(server.url)).load("c") is None
        for url in server.url.replace(right, wrong), server.url.replace(f":{right}@", ""):
            shown = await refusal(connect(url))
            assert "refused the user name or password" in shown
            assert wrong not in shown


@pytest.mark.parametrize(
    "pattern",
    [
        "{address}",
        "http://:hunter2@{address}",
        "redis://:hunter2/x@{address}",
        "redis://:hunter2#x@{address}",
        "redis://:hunter2@{address}x",
        "redis://:hunter2@{address}/zero",
        "redis://:hunter2@{address}?colour=red",
        "redis://:hunter2@{address}?socket_timeout=soon",
        "redis://:hunter2@{address}?decode_responses=yes",
    ],
)
async def test_a_malformed_url_is_refused(shared_server, connect, pattern):
    shown = await refusal(connect(pattern.format(address=shared_server.url.removeprefix("redis://"))))
    assert "URL" in shown
    assert "hunter2" not in shown


async def test_a_cluster_has_no_numbered_databases(cluster, connect):
    assert "cluster" in await refusal(connect(f"{cluster.url}/1"))


async def test_a_server_that_is_down_is_away(server, connect):
    server.kill()
    with pytest.raises(StoreAway, match=str(server.port)):
        await connect(server.url)
