"""Two real servers behind one address."""

import asyncio

import pytest

from adapters.retry import with_retry
from adapters.store.base import Commit, CommitResult
from tools.harness.redis_server import HOST, RedisServer
from tools.harness.tcp_proxy import TcpProxy
from tools.harness.waiting import free_port, until


@pytest.fixture
async def pair():
    with RedisServer(repl_diskless_sync_delay=0) as primary, RedisServer() as replica:
        replica.command("REPLICAOF", HOST, primary.port)
        await until(lambda: replica.command("INFO", "replication")["master_link_status"] == "up")
        async with TcpProxy(primary.port) as proxy:
            yield primary, replica, proxy


async def fail_over(primary, replica, proxy):
    """The old primary stays up, and follows nobody who answers, so nothing reaches it any more."""
    await until(lambda: replica.command("DBSIZE") == primary.command("DBSIZE"))
    replica.command("REPLICAOF", "NO", "ONE")
    primary.command("REPLICAOF", HOST, free_port())
    proxy.target = replica.port


async def test_writes_and_wakeups_follow_a_failover(pair, connect, listening):
    _, replica, proxy = pair
    store, other = [await connect(f"redis://{HOST}:{proxy.port}") for _ in range(2)]
    await store.commit("c", Commit("m1", 0, b"first", [b"one"]))
    await asyncio.gather(*(store.get("key") for _ in range(20)))  # fills the pool
    async with listening(store) as heard:

        async def hears(campaign):
            await other.wake(campaign)
            return campaign in heard

        await until(lambda: hears("before"))
        await fail_over(*pair)
        async with asyncio.timeout(30):
            assert await with_retry(store.commit, "c", Commit("m2", 1, b"second", [b"two"])) is CommitResult.COMMITTED
            assert await with_retry(other.hold, "lease", "other", 60)
        await until(lambda: hears("after"), seconds=30)
    assert replica.command("XLEN", "ghostdice:campaign:{c}:log") == 2


async def test_a_commit_bound_to_one_server_does_not_land_on_its_successor(pair, connect):
    primary, _, proxy = pair
    store = await connect(f"redis://{HOST}:{proxy.port}")
    await store.commit("c", Commit("m1", 0, b"first"))
    landed, late = Commit("m2", 1, b"second", epoch=store.epoch), Commit("m3", 2, b"third", epoch=store.epoch)
    assert await store.commit("c", landed) is CommitResult.COMMITTED
    await fail_over(*pair)
    primary.kill()
    assert await with_retry(store.commit, "c", late) is CommitResult.CONFLICT
    assert await store.commit("c", landed) is CommitResult.COMMITTED
