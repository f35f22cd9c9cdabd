import sqlite3
from contextlib import closing

import pytest

from adapters.store.base import STORE_FORMAT, Commit
from adapters.store.opening import open_store, sqlite_path
from tools.harness.redis_server import RedisServer

WRITES = {
    "commit": lambda store: store.commit("c", Commit("m", 0, b"state")),
    "import": lambda store: store.begin_import("c", "token"),
    "lease": lambda store: store.hold("lease", "me", 5),
}
pytestmark = pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)


async def assert_raised_only_by(write, url, folder, marker):
    store = await open_store(url, folder)
    await store.load("c")
    before = marker()
    await write(store)
    await store.close()
    assert (before, marker()) == (1, STORE_FORMAT)


async def test_an_old_file_is_marked_as_new_when_it_is_written(write, tmp_path):
    await (await open_store(None, tmp_path)).close()
    with closing(sqlite3.connect(sqlite_path(tmp_path))) as db:
        db.execute("PRAGMA user_version = 1")
        await assert_raised_only_by(write, None, tmp_path, lambda: db.execute("PRAGMA user_version").fetchone()[0])


async def test_an_old_redis_is_marked_as_new_when_it_is_written(write, tmp_path):
    with RedisServer() as server:
        server.command("SET", "ghostdice:format", 1)
        await assert_raised_only_by(write, server.url, tmp_path, lambda: int(server.command("GET", "ghostdice:format")))
