import asyncio
import os
import sqlite3
import sys
from contextlib import closing

import pytest

from adapters.store.base import Commit, CommitResult, NewTalk, Snapshot, StoreAway, StoreError
from adapters.store.opening import open_store, sqlite_path
from adapters.store.sqlite.store import SqliteStore

WRITER = """
import asyncio, pathlib, sys
from adapters.store.base import Commit
from adapters.store.opening import open_store

async def write():
    store = await open_store(None, pathlib.Path(sys.argv[1]))
    assert "redis" not in sys.modules
    for version in range(100_000):
        await store.commit("c", Commit(str(version), version, b"%d" % version, [b"a", b"b"]))
        print(version + 1, flush=True)

asyncio.run(write())
"""


@pytest.fixture
def path(tmp_path):
    return sqlite_path(tmp_path)


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


async def test_stores_in_memory_share_nothing():
    first, second = SqliteStore(None), SqliteStore(None)
    await first.put("key", b"value")
    assert [await first.get("key"), await second.get("key")] == [b"value", None]
    await first.close()
    await second.close()


@pytest.mark.skipif(os.name != "posix", reason="Windows has no mode bits")
async def test_only_the_owner_can_read_the_files(connect, tmp_path):
    await (await connect()).put("key", b"value")
    assert [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()] == [0o600] * 3


async def test_stores_may_create_the_file_at_once(connect):
    stores = await asyncio.gather(*(connect() for _ in range(6)))
    await stores[0].put("key", b"value")
    assert [await store.get("key") for store in stores] == [b"value"] * 6


async def test_commits_outlive_a_kill(connect, tmp_path):
    writer = await asyncio.create_subprocess_exec(
        sys.executable, "-c", WRITER, tmp_path, stdout=asyncio.subprocess.PIPE
    )
    for _ in range(30):
        assert await writer.stdout.readline()
    writer.kill()
    rest, _ = await writer.communicate()
    store = await connect()
    snapshot = await store.load("c")
    assert snapshot.version >= 30 + len(rest.split())
    assert snapshot.data == b"%d" % (snapshot.version - 1)
    assert await store.read_log("c", 0, 1_000_000) == [b"a", b"b"] * snapshot.version


async def test_a_locked_file_is_away_but_can_be_read(connect, path, monkeypatch):
    monkeypatch.setattr("adapters.store.sqlite.database.LOCK_SECONDS", 0.05)
    store = await connect()
    commit = Commit("m", 0, b"state")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreAway, match="locked"):
            await store.commit("c", commit)
        await store.wake("c")
        assert await store.load("c") is None
    assert await store.commit("c", commit) is CommitResult.COMMITTED


async def test_a_file_that_cannot_grow_is_away_and_half_writes_nothing(connect):
    resource = pytest.importorskip("resource")
    store = await connect()
    await store.commit("c", Commit("m", 0, b"first", [b"one"]))
    commit = Commit("n", 1, b"second", [b"two"], notes={"big": bytes(8_000_000)})
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4_000_000, limits[1]))
    try:
        with pytest.raises(StoreAway):
            await store.commit("c", commit)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert await store.load("c") == Snapshot(1, 1, 0, b"first")
    assert await store.commit("c", commit) is CommitResult.COMMITTED
    assert await store.read_log("c", 0, 10) == [b"one", b"two"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: run_sql(path, "PRAGMA user_version = 3"), "newer ghostdice"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "another program"),
        (lambda path: path.write_bytes(b"not a database " * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
    ],
    ids=["newer", "foreign", "overwritten", "cut short"],
)
async def test_a_file_that_is_not_ours_to_read_is_refused_untouched(connect, path, spoil, cause):
    await (await connect()).close()
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause) as caught:
        await connect()
    assert not isinstance(caught.value, StoreAway)
    assert path.read_bytes() == before


async def test_a_data_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match="cannot be created"):
        await open_store(None, tmp_path / "file")


async def test_what_ran_out_or_was_redacted_leaves_the_file(connect, path, monkeypatch):
    monkeypatch.setattr("adapters.store.sqlite.store.SEEN_SECONDS", 0.1)
    store = await connect()
    await store.commit("silent", Commit("old-id", 0, talk=NewTalk("a", b"old-line"), talk_seconds=0.1))
    await store.commit("kept", Commit("m", 0, talk=NewTalk("a", b"kept-line")))
    await store.commit("kept", Commit("n", 0, talk=NewTalk("b", b"redacted-line")))
    await store.revise_talk("kept", "b", None)
    await store.put("code", b"old-value", 0.1)
    await store.close()
    await asyncio.sleep(0.15)
    store = await connect()
    await store.hold("lease", "a bot", 60)
    await store.close()
    words = [b"old-id", b"old-line", b"old-value", b"redacted-line", b"kept-line"]
    assert [word for word in words if word in path.read_bytes()] == [b"kept-line"]
