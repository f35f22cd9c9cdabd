"""How long talk is kept, in new campaigns and in those from when a month was the default."""

import time
from io import BytesIO

import pytest

from adapters.backup import exporting
from adapters.backup.importing import import_campaign
from adapters.campaign import founding
from adapters.campaign.codec import FORMAT
from adapters.campaign.model import Campaign, Keeping, Options
from adapters.campaign.records import fold_records
from adapters.campaign.repository import Repository
from adapters.campaign.sealed_files import Reader
from adapters.campaign.terms import lift_default_terms
from adapters.store.checks import check_store
from tests.support.files import exported, lines_of, resealed
from tests.support.stores import venue_on
from tools.harness.redis_server import RedisServer
from tools.harness.table import Venue

YEAR = 365 * 24 * 3600


@pytest.fixture(params=["sqlite", "redis"])
def server(request):
    if request.param == "sqlite":
        yield None
        return
    with RedisServer() as server:
        yield server


@pytest.fixture
async def venue(server, tmp_path):
    async with venue_on(server and server.url, tmp_path) as venue:
        yield venue


@pytest.fixture
async def old_room(venue, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(founding, "Options", lambda **_: Options())
        room = await venue.game()
    await room.say("gm", "/mode confirm")  # It saves all the options, and chooses no term.
    await room.say("gm", "Fog rolls in.")
    return room


async def age(room, server):
    """Make the talk a year old, without touching it in a way that would erase it."""
    if server is None:
        await room.venue.store._file.select("UPDATE story SET added = added - ?", YEAR)
        return
    [key] = server.command("KEYS", "*:story:lines")
    for name, line in server.command("HGETALL", key).items():
        server.command("HSET", key, name, b"%d %s" % ((time.time() - YEAR) * 1000, line.partition(b" ")[2]))


async def talk(room):
    return [told.talk.text for told in await room.venue.repository.read_talk((await room.loaded()).campaign.id, 0, 10)]


def notices(room):
    return [each for each in room.posted if each.text.startswith("📚")]


def expiring(server):
    return [key for key in server.command("KEYS", "*:story:*") if server.command("TTL", key) > 0] if server else []


async def test_a_new_campaign_keeps_its_talk_until_the_gm_chooses_a_month(venue, server):
    room = await venue.game()
    await room.say("gm", "Fog rolls in.")
    await age(room, server)
    await venue.restart()
    assert (await talk(room), expiring(server), notices(room)) == (["Fog rolls in."], [], [])
    await room.say("gm", "/story month")
    assert await talk(room) == []


async def test_an_idle_old_campaign_keeps_what_was_about_to_go_and_is_told_once(venue, server, old_room, tmp_path):
    await age(old_room, server)
    await check_store(server and server.url, tmp_path)  # An upgrade runs the doctor first.
    for _ in range(2):
        await lift_default_terms(Repository(venue.store))
        await venue.store.hold("lease", "a bot", 60)
        await venue.restart()
    assert (await talk(old_room), expiring(server), len(notices(old_room))) == (["Fog rolls in."], [], 1)
    loaded = await old_room.loaded()
    records = await venue.repository.records(loaded.campaign.id, 0, loaded.position)
    assert fold_records(Campaign(FORMAT, loaded.campaign.id), records) == loaded.campaign


@pytest.mark.parametrize("term", [Keeping.MONTH, Keeping.OFF])
async def test_a_term_that_a_gm_chose_stands(venue, old_room, term):
    await old_room.say("gm", f"/story {term}")
    await lift_default_terms(Repository(venue.store))
    await venue.restart()
    assert ((await old_room.loaded()).campaign.options.keeping, notices(old_room)) == (term, [])


@pytest.mark.parametrize(("is_chosen", "kept"), [(False, ["Fog rolls in."]), (True, [])])
async def test_an_old_export_a_year_later(old_room, monkeypatch, is_chosen, kept):
    if is_chosen:
        await old_room.say("gm", "/story month")
    monkeypatch.setattr(exporting, "lift_default_term", lambda *_: None)
    lines = lines_of(await exported(old_room))
    data = resealed([line | {"added": line["added"] - YEAR} if "added" in line else line for line in lines])
    async with Venue() as target:
        await import_campaign(target.store, Reader(BytesIO(data)))
        await target.sweep()
        assert (await talk(target.room()), len(notices(target.room()))) == (kept, len(kept))
