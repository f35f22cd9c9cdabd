"""No die comes from a seed that was revealed in play that a restore has undone."""

import asyncio
import re
import shutil
import sqlite3
from contextlib import AsyncExitStack, closing
from hashlib import sha256

import pytest

from adapters.campaign.dice import face
from adapters.runtime.service import serve
from adapters.store.opening import sqlite_path
from adapters.table.environment import Environment
from engine.pack import bundled_pack
from tests.support.files import checked, exported, lines_of
from tests.support.stores import venue_on
from tools.harness.redis_server import RedisServer
from tools.harness.waiting import until


class SqliteBackup:
    url = None

    def __init__(self, folder):
        self._live, self._copy = sqlite_path(folder), folder / "backup"

    def take(self):
        self._write(self._live, self._copy)

    def put_back(self):
        self._write(self._copy, self._live)

    def _write(self, source, target):
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)


class RedisBackup:
    def __init__(self, server, folder):
        self._server, self.url, self._copy = server, server.url, folder / "backup"

    def take(self):
        shutil.copytree(self._server.folder / "appendonlydir", self._copy)

    def put_back(self):
        self._server.kill()
        shutil.copytree(self._copy, self._server.folder / "appendonlydir", dirs_exist_ok=True)
        self._server.start()


@pytest.fixture(params=["sqlite", "redis"])
def backup(request, tmp_path):
    if request.param == "sqlite":
        yield SqliteBackup(tmp_path)
        return
    with RedisServer() as server:
        yield RedisBackup(server, tmp_path)


@pytest.fixture
async def venues(backup, tmp_path):
    """Two processes on one store."""
    async with AsyncExitStack() as stack:
        one, other = [await stack.enter_async_context(venue_on(backup.url, tmp_path)) for _ in range(2)]
        other.ids, other.platform.bot = one.ids, "test:other"
        yield one, other


def hashes(text):
    return re.findall("[0-9a-f]{64}", text)


async def assert_rolls_owe_nothing_to(revealed, room):
    await room.say("Ada", "/roll 8d1000")
    await room.say("Ada", "/verify")
    proof = room.venue.platform.files[-1].data
    lines = lines_of(proof)
    dice = [die for line in lines for roll in line.get("rolls", ()) for die in roll["dice"]][-8:]
    assert [die["face"] for die in dice] != [face(revealed, die["message"], die["index"], 1000) for die in dice]
    [used] = [line["value"] for line in lines if line.get("kind") == "reveal" and line["seed"] == dice[0]["seed"]]
    assert used != revealed.hex()
    report, flaw = checked(proof)
    assert (report.suspicions, flaw, report.dice) == ([], None, 9)


@pytest.mark.parametrize("restarts", [True, False])
@pytest.mark.parametrize("revealer", ["itself", "another bot", "an export"])
async def test_a_revealed_seed_is_not_rolled_from(venues, backup, revealer, restarts):
    venue, other = venues
    room = await venue.game()
    await room.say("Ada", "/roll d6")
    revealed = await venue.repository.seed((await room.loaded()).campaign)
    backup.take()
    if revealer == "an export":
        assert revealed.hex().encode() in await exported(other.room())
    else:
        posts = await (room if revealer == "itself" else other.room()).say("Bo", "/verify")
        assert revealed.hex() in posts[0].text
    backup.put_back()
    if restarts:
        await venue.restart()
    await assert_rolls_owe_nothing_to(revealed, room)


async def test_a_restart_posts_nothing_and_the_next_roll_brings_its_seeds_hash(venue, room):
    [before] = await room.say("Ada", "/roll d6")
    sent = len(room.posted)
    await venue.restart()
    await room.say("Ada", "lol")
    assert room.posted[sent:] == []
    [first], [second] = await room.say("Ada", "/roll d6"), await room.say("Ada", "/roll d6")
    reveal, verdict = await room.say("Ada", "/verify")
    assert hashes(before.text) == hashes(second.text) == []
    assert hashes(first.text) == [sha256(bytes.fromhex(hashes(reveal.text)[0])).hexdigest()]
    assert "No tampering found. Dice that match their seed: 3." in verdict.text


async def test_two_processes_settle_on_one_seed(venues):
    rooms = [await venues[0].game(), venues[1].room()]
    seeds = []
    for room in rooms * 4:
        await room.say("Ada", "/roll d6")
        seeds.append((await room.loaded()).campaign.seed)
    assert len(set(seeds[3:])) == 1


async def test_a_running_bot_notices_a_restore_and_shows_the_next_result(venues, backup, caplog):
    venue, _ = venues
    room, inboxes = await venue.game(), []

    async def nothing(*_):
        pass

    async def listen(inbox):
        inboxes.append(inbox)

    vars(venue.platform).update(connect=nothing, close=nothing, pin=nothing, listen=listen)
    serving = asyncio.create_task(serve(venue.store, venue.platform, bundled_pack(), Environment(), lease_seconds=1))
    try:
        await until(lambda: inboxes, seconds=20)
        backup.take()
        for _ in range(2):
            await inboxes[-1].receive(room.message("Ada", "/roll d6"))
        renewals = await venue.store.get(key := f"renewals:{venue.platform.bot}")

        async def has_renewed():
            return int(await venue.store.get(key)) > int(renewals) + 1

        await until(has_renewed)
        shifts = len(inboxes)
        backup.put_back()
        await until(lambda: len(inboxes) > shifts)
        await inboxes[-1].receive(room.message("Bo", "/roll d6"))
        await until(lambda: "#1 Bo" in room.posted[-1].text, lambda: room.posted[-1].text, seconds=20)
        assert "gone back to older data" in caplog.text
    finally:
        serving.cancel()
        await asyncio.gather(serving, return_exceptions=True)


async def test_keys_put_back_into_a_redis_that_stays_up(tmp_path):
    with RedisServer() as server:
        async with venue_on(server.url, tmp_path) as venue:
            room = await venue.game()
            await room.say("Ada", "/roll d6")
            revealed = await venue.repository.seed((await room.loaded()).campaign)
            dumps = {key: server.command("DUMP", key) for key in server.command("KEYS", "*")}
            await room.say("Bo", "/verify")
            server.command("FLUSHALL")
            for key, dump in dumps.items():
                server.command("RESTORE", key, 0, dump)
            await assert_rolls_owe_nothing_to(revealed, room)
