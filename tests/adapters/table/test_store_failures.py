"""What an operator can mend waits and is then played, and what can never be played is answered."""

import asyncio

import pytest

from adapters.table.failures import QUIET_SECONDS
from tests.support.stores import venue_on
from tools.harness.redis_server import RedisServer
from tools.harness.waiting import until

MOVE = "I punch the guard."
ACL = ("ACL", "SETUSER", "default")


@pytest.fixture
def server():
    with RedisServer() as server:
        yield server


@pytest.fixture
async def redis_room(server, tmp_path):
    async with venue_on(server.url, tmp_path) as venue:
        yield await venue.game()


async def assert_waits_until(mend, room, caplog):
    saying = asyncio.create_task(room.say("Ada", MOVE))
    await until(lambda: saying.done() or " again: " in caplog.text)
    assert not saying.done()
    mend()
    [result] = await saying
    assert "#1 Ada" in result.text
    assert "No tampering found" in (await room.say("Ada", "/verify"))[-1].text


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [
        (("CONFIG", "SET", "maxmemory", 1), ("CONFIG", "SET", "maxmemory", 0)),
        ((*ACL, "-@scripting"), (*ACL, "+@all")),
        ((*ACL, "-xadd"), (*ACL, "+@all")),
        ((*ACL, "-persist"), (*ACL, "+@all")),
        ((*ACL, "resetkeys"), (*ACL, "allkeys")),
    ],
    ids=["out of memory", "no scripts", "no streams", "no last step", "no keys"],
)
async def test_prose_waits_for_redis_to_be_mended(server, redis_room, caplog, fault, remedy):
    server.command(*fault)
    await assert_waits_until(lambda: server.command(*remedy), redis_room, caplog)


async def test_prose_waits_while_redis_cannot_save(server, redis_room, caplog):
    (server.folder / "dump.rdb").mkdir()
    server.command("CONFIG", "SET", "save", "3600 1")
    server.command("BGSAVE")
    await until(lambda: server.command("INFO", "persistence")["rdb_last_bgsave_status"] == "err")
    await assert_waits_until(lambda: server.command("CONFIG", "SET", "save", ""), redis_room, caplog)
    assert "MISCONF" in caplog.text


async def test_prose_waits_for_a_read_only_sqlite_connection_to_be_replaced(tmp_path, caplog):
    async with venue_on(None, tmp_path) as venue:
        room = await venue.game()
        await venue.store._file.select("PRAGMA query_only = ON")
        assert "#1 Ada" in (await room.say("Ada", MOVE))[0].text
        assert "readonly" in caplog.text


@pytest.mark.parametrize(
    ("part", "damage", "words"),
    [("head", ("HSET", "snapshot", "{"), "cannot read"), ("log", ("SET", "junk"), "neither played nor stored")],
)
async def test_a_damaged_campaign_answers_moves_but_not_each_line(server, redis_room, part, damage, words):
    room, (command, *arguments) = redis_room, damage
    server.command(command, server.command("KEYS", f"*:{part}")[0], *arguments)
    await room.venue.restart()
    [notice] = await room.say("Bo", "lol")
    assert words in notice.text
    assert "Send your moves again" in notice.text
    assert await room.say("Ada", "brb") == []
    for text in (MOVE, "/roll d6"):
        assert words in (await room.say("Ada", text))[0].text
    room.venue.now += QUIET_SECONDS + 1
    assert len(await room.say("Ada", "brb")) == 1
