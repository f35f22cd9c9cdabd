"""Freeze a sample of each stored format: `uv run python -m tests.samples.make FOLDER`.

Samples of a released version are never made again. A release that changes what is stored gets a new folder.
"""

import asyncio
import gzip
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from adapters.backup.exporting import export
from adapters.store.opening import open_store, sqlite_path
from tests.samples.game import missing_kinds, play
from tools.harness.redis_server import RedisServer
from tools.harness.table import Venue


async def fill(store):
    venue = Venue(store)
    await play(venue)
    await venue.table.dispatcher.stop()
    loaded = await venue.room().loaded()
    return venue, loaded.campaign.id, await venue.repository.records(loaded.campaign.id, 0, loaded.position)


def commands_for(server, key):
    """What would make this key again, on any version of Redis. Its expiry is left out."""
    match server.command("TYPE", key):
        case b"string":
            return [["SET", key, server.command("GET", key)]]
        case b"set":
            return [["SADD", key, *sorted(server.command("SMEMBERS", key))]]
        case b"hash":
            return [["HSET", key, *pair] for pair in server.command("HGETALL", key).items()]
        case b"zset":
            members = server.command("ZRANGE", key, 0, -1)
            return [["ZADD", key, server.command("ZSCORE", key, member), member] for member in members]
    entries = server.command("XRANGE", key, "-", "+")
    return [["XADD", key, place, *(part for pair in fields.items() for part in pair)] for place, fields in entries]


async def make(scratch):
    """Gives the samples by file name, and the kinds of stored thing that they lack."""
    store = await open_store(None, scratch)
    venue, campaign, records = await fill(store)
    with (scratch / "export").open("wb") as stream:
        await export(store, campaign, stream)
    await store.close()
    with RedisServer() as server:
        store = await open_store(server.url, scratch)
        await fill(store)
        await store.close()
        commands = [each for key in sorted(server.command("KEYS", "*")) for each in commands_for(server, key)]
    samples = {
        "store.sqlite3": sqlite_path(scratch).read_bytes(),
        "redis.json": json.dumps(commands, default=bytes.decode, ensure_ascii=False, indent=0).encode(),
        "export.jsonl": (scratch / "export").read_bytes(),
        "proof.jsonl": venue.platform.files[-1].data,
    }
    return samples, missing_kinds(records)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    with TemporaryDirectory() as scratch:
        samples, missing = asyncio.run(make(Path(scratch)))
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in samples.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))
    if missing:
        sys.exit(f"The samples are written, but game.txt never stores these: {', '.join(missing)}")
