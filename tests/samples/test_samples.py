"""What each release stored must open in this one. If a test here fails, mend the code and leave the sample."""

import gzip
import json
from contextlib import ExitStack
from io import BytesIO
from itertools import count
from pathlib import Path

import msgspec
import pytest
import redis

from adapters.backup.importing import import_campaign
from adapters.campaign.cards import Card
from adapters.campaign.codec import FORMAT, decode
from adapters.campaign.model import Campaign, Keeping
from adapters.campaign.records import fold_records
from adapters.campaign.sealed_files import Reader
from adapters.render.news import record_card
from adapters.render.voice import Voice
from adapters.store.opening import sqlite_path
from engine.pack import Pack
from tests.support.files import checked
from tests.support.long_games import answer, fill_segment
from tests.support.stores import venue_on
from tools.harness.redis_server import RedisServer

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/export.jsonl.gz"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
assert RELEASES


def sample(release, name):
    return gzip.decompress((release / f"{name}.gz").read_bytes())


@pytest.fixture(params=["store.sqlite3", "redis.json", "export.jsonl"])
async def venue(request, release, tmp_path):
    data, url = sample(release, request.param), None
    with ExitStack() as stack:
        if request.param == "store.sqlite3":
            sqlite_path(tmp_path).write_bytes(data)
        elif request.param == "redis.json":
            url = stack.enter_context(RedisServer(appendonly="no")).url
            with redis.Redis.from_url(url, protocol=2) as client:
                for command in json.loads(data):
                    client.execute_command(*command)
        async with venue_on(url, tmp_path) as venue:
            if request.param == "export.jsonl":
                await import_campaign(venue.store, Reader(BytesIO(data)))
            venue.ids = count(10_000)
            yield venue


def holds_all_of(now, then):
    """Whether nothing that was stored has been dropped in reading it, as a renamed field's value would be."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and holds_all_of(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return len(now) >= len(then) and all(map(holds_all_of, now, then))
    return now == then


def assert_read_whole(value, data):
    """Only the number of the format may differ, and a pack keeps even that."""
    upcast = json.loads(data) | ({} if isinstance(value, Pack) else {"format": FORMAT})
    assert holds_all_of(json.loads(msgspec.json.encode(value)), upcast), data


async def test_a_campaign_opens_whole_folds_and_plays_on(venue):
    room, store = venue.room(), venue.store
    loaded = await room.loaded()
    campaign = loaded.campaign
    records = await venue.repository.records(campaign.id, 0, loaded.position)
    notes = {key: value async for key, value in store.all_notes(campaign.id)}
    assert_read_whole(campaign, (await store.load(campaign.id)).data)
    assert_read_whole(loaded.pack, notes[f"pack:{campaign.pack}"])
    for record, data in zip(records, await store.read_log(campaign.id, 0, loaded.position), strict=True):
        assert_read_whole(record, data)
    for data in (value for key, value in notes.items() if key.startswith("card:")):
        assert_read_whole(decode(data, Card), data)
    assert any("Water drips" in line.talk.text for line in await venue.repository.read_talk(campaign.id, 0, 100))
    assert fold_records(Campaign(campaign.format, campaign.id), records) == campaign
    for language in ("en", "ko"):
        voice = Voice(loaded.pack, language, "test", venue.platform.traits)
        assert sum(record_card(voice, campaign, record) is not None for record in records) > len(records) / 2

    # The cards that were sent are on no platform now, so their edits go nowhere.
    venue.platform.edit = lambda *_: venue.platform.offer(None, None, None)
    await venue.sweep()
    assert [each.text[0] for each in room.posted if each.text[0] != "📚"] in ([], ["🔑"], ["🔑", "📦"])
    assert (await room.loaded()).campaign.options.keeping is Keeping.KEEP
    [asked] = json.loads(notes[f"prompt:{room.room.id} {campaign.game.prompts[-1].id}"])
    [result] = await room.deliver(room.message("Ada", "1", thread=asked))
    assert f"#{campaign.game.results + 1} Ada" in result.text
    assert "Undone" in (await room.say("gm", f"/undo #{campaign.game.results}"))[0].text
    assert "No tampering found" in (await room.say("Bo", "/verify"))[-1].text


async def test_a_campaign_can_be_searched_and_indexed(venue):
    room = venue.room()
    venue.platform.edit = lambda *_: venue.platform.offer(None, None, None)
    await venue.sweep()
    await fill_segment(room)
    assert "First mention · The flooded arcade" in await answer(room, "Ada", "/find dripping water")
    assert "👤 courier" in await answer(room, "Ada", "/find courier")


@pytest.mark.parametrize("name", ["proof.jsonl", "export.jsonl"])
def test_its_dice_still_check(release, name):
    report, flaw = checked(sample(release, name))
    assert (report.suspicions, flaw) == ([], None)
    assert report.dice
