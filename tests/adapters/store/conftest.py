import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from adapters.store.opening import open_store
from tools.harness.redis_server import RedisCluster, RedisServer


@pytest.fixture(scope="session")
def shared_server():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="session")
def shared_cluster():
    with RedisCluster() as cluster:
        yield cluster


@pytest.fixture
def server():
    """One of the test's own, to break as it likes."""
    with RedisServer() as server:
        yield server


@pytest.fixture
def cluster(shared_cluster):
    for node in shared_cluster.nodes:
        node.command("FLUSHALL")
    return shared_cluster


@pytest.fixture(params=["sqlite", "redis", "cluster"])
def url(request):
    """That of each kind of store in turn, empty."""
    if request.param == "sqlite":
        return None
    if request.param == "cluster":
        return request.getfixturevalue("cluster").url
    server = request.getfixturevalue("shared_server")
    server.command("FLUSHALL")
    return server.url


@pytest.fixture
async def connect(tmp_path):
    """Opens stores, and closes them after the test."""
    async with AsyncExitStack() as stack:

        async def connect(url=None):
            store = await open_store(url, tmp_path)
            stack.push_async_callback(store.close)
            return store

        yield connect


@pytest.fixture
async def store(url, connect):
    return await connect(url)


@pytest.fixture
def listening():
    """`async with listening(store) as heard:` gathers the store's wake-ups in a list."""

    @asynccontextmanager
    async def listening(store):
        heard = []

        async def gather():
            async for campaign in store.wakeups():
                heard.append(campaign)

        task = asyncio.create_task(gather())
        yield heard
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task

    return listening
