import asyncio
import codecs
from io import BytesIO

import pytest

from adapters.backup.importing import import_campaign
from adapters.campaign.changes import TALK_SECONDS
from adapters.campaign.model import Keeping
from adapters.campaign.sealed_files import FileProblem, FileRefused, Reader
from adapters.store.base import StoreAway
from tests.support.files import checked, exported, joined, lines_of, resealed
from tests.support.redis_server import RedisServer
from tests.support.stores import venue_on
from tests.support.table import Venue


@pytest.fixture
async def target():
    async with Venue() as opened:
        yield opened


async def bring(venue, data):
    return await import_campaign(venue.store, Reader(BytesIO(data)))


async def move(room, target):
    """The same room and the same platform, on another store."""
    data = await exported(room)
    await room.venue.table.dispatcher.stop()
    await bring(target, data)
    target.platform, target.ids = room.venue.platform, room.venue.ids
    await target.restart()
    return target.room(room.room.title)


async def contents(store):
    tables = await store._file.select("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {table: await store._file.select(f"SELECT * FROM {table}") for (table,) in tables}


async def test_a_campaign_goes_to_redis_and_back_and_plays_on(venue, room, target, tmp_path):
    annex = await room.link(venue.room("annex"))
    await room.say("gm", "/story month")
    await room.say("gm", "Rain.\u2028비가 온다 🌧")
    await room.deliver(rolled := room.message("Ada", "/roll 2d6"))
    [call] = await room.say("gm", "/call Bo defy danger +dex")
    before = await room.loaded()
    [line] = await venue.store.read_talk(before.campaign.id, 0, 10)
    sent = len(annex.posted)

    with RedisServer() as server:
        async with venue_on(server.url, tmp_path) as middle:
            on_redis = await move(room, middle)
            left = server.command("TTL", f"ghostdice:campaign:{{{before.campaign.id}}}:story:lines")
            assert left == pytest.approx(TALK_SECONDS[Keeping.MONTH], abs=600)
            room = await move(on_redis, target)

    assert [each.text[0] for each in annex.posted[sent:]] == ["🔑", "📦", "🔑", "📦"]
    assert (await room.game()) == before.campaign.game
    [carried] = await target.store.read_talk(before.campaign.id, 0, 10)
    assert (carried, carried.added) == (line, pytest.approx(line.added, abs=0.01))
    assert await room.deliver(rolled) == []
    [result] = await room.say("Bo", "1", reply_to=call)
    assert ("#2" in result.text, annex.posted[-1].text, call.view.buttons) == (True, result.text, ())
    assert "Ada" in (await target.room("Ada", private=True).say("Ada", "/sheet"))[0].text
    *_, verdict = await room.say("Ada", "/verify")
    assert "No tampering found. Dice that match their seed: 3." in verdict.text


async def test_no_live_seed_leaves_and_each_import_has_its_own(venue, room, target):
    await room.say("Ada", "/roll d6")
    used = await venue.repository.seed((await room.loaded()).campaign)
    data = await exported(room)
    live = await venue.repository.seed((await room.loaded()).campaign)
    assert (used.hex().encode() in data, live.hex().encode() in data) == (True, False)
    assert await target.repository.seed(await bring(target, data)) not in (used, live)


async def test_exporting_a_silent_campaign_again_posts_nothing(room):
    first = await exported(room)
    assert await exported(room) == first


async def test_what_is_played_during_an_export_is_not_in_it(venue, room, target, monkeypatch):
    all_notes, meanwhile = venue.store.all_notes, room.message("Ada", "/roll d6")

    async def notes_after_more_play(campaign):
        await room.say("gm", "Later.")
        await room.deliver(meanwhile)
        await room.say("Ada", "/verify")
        async for note in all_notes(campaign):
            yield note

    monkeypatch.setattr(venue.store, "all_notes", notes_after_more_play)
    room = await move(room, target)
    assert room.posted[-1].text.startswith("📦")
    assert await room.deliver(meanwhile) == []
    assert "#1" in (await room.say("Ada", "/roll d6"))[0].text


async def test_what_a_running_bot_sends_of_an_export_is_not_sent_again(venue, room, target, monkeypatch):
    monkeypatch.setattr("adapters.backup.exporting._DELIVERY_SECONDS", 60)
    await venue.store.hold(f"lease:{venue.platform.bot}", "the bot", 3600)
    sent, exporting = len(room.posted), asyncio.create_task(exported(room))
    assert not (await asyncio.wait([exporting], timeout=0.2))[0]
    while not (await asyncio.wait([exporting], timeout=0.02))[0]:
        await venue.sweep()
    await bring(target, exporting.result())
    await target.sweep()
    assert [each.text[0] for each in (*room.posted[sent:], *target.room().posted)] == ["🔑", "📦"]


async def test_exports_race_with_rolls(room):
    rolls = [room.venue.table.receive(room.message("Ada", "/roll d6")) for _ in range(10)]
    for data in (await asyncio.gather(*rolls, *(exported(room) for _ in range(3))))[10:]:
        assert checked(data)[0].suspicions == []
        async with Venue() as target:
            assert (await bring(target, data)).game.results == checked(data)[0].dice


async def test_the_players_copy_has_no_secrets(room, target):
    await room.say("Ada", "/secret d20 the vault code")
    await room.say("gm", "/npc sniper hp 7771 d8")
    await room.say("gm", "/relay off")
    await room.say("gm", "Only this room hears it.")
    secrets = (b"vault code", b":7771", b"Only this room")
    whole, public = await exported(room), await exported(room, public=True)
    assert [(secret in whole, secret in public) for secret in secrets] == [(True, False)] * 3
    with pytest.raises(FileRefused) as refused:
        await bring(target, public)
    assert refused.value.problem is FileProblem.PARTIAL


def without(data, kind):
    return resealed([line for line in lines_of(data) if line.get("kind") != kind])


def edited(data, old, new):
    assert old in data
    return resealed(lines_of(data.replace(old, new, 1)))


SPOILINGS = [
    (lambda data: b"", FileProblem.FOREIGN),
    (lambda data: bytes(range(256)) * 9, FileProblem.FOREIGN),
    (lambda data: data.replace(b'"campaign":"', b'"campaign":"*', 1), FileProblem.FOREIGN),
    (lambda data: data.replace(b'"format":2', b'"format":3', 1), FileProblem.NEWER),
    (lambda data: edited(data, b'"data":{"format":2,"at"', b'"data":{"format":3,"at"'), FileProblem.LINE),
    (lambda data: data[: len(data) // 2], FileProblem.CUT),
    (lambda data: joined(lines_of(data)[:-1]), FileProblem.CUT),
    (lambda data: data.replace(b'"kind":"record"', b'"kind":\xff', 1), FileProblem.LINE),
    (lambda data: data.replace(b'"title":"den"', b'"title":"ben"'), FileProblem.RECORD),
    (lambda data: data.replace(b'"bots":["test', b'"bots":["best'), FileProblem.CHECKSUM),
    (lambda data: data + data.splitlines()[-2], FileProblem.CHECKSUM),
    (lambda data: edited(data, b'"hp":37', b'"hp":36'), FileProblem.UNFOLDED),
    (lambda data: without(data, "note"), FileProblem.INCOMPLETE),
    (lambda data: without(data, "snapshot"), FileProblem.INCOMPLETE),
]


async def test_a_bad_file_is_refused_with_its_cause_and_nothing_changed(room, target):
    data, before = await exported(room), await contents(target.store)
    for spoil, flaw in SPOILINGS:
        with pytest.raises(FileRefused) as refused:
            await bring(target, spoil(data))
        assert (refused.value.problem, await contents(target.store)) == (flaw, before)


async def test_an_import_displaces_no_campaign(venue, room, target):
    data = await exported(room)
    next(target.ids)
    await target.game()
    for occupied, flaw in ((venue, FileProblem.EXISTS), (target, FileProblem.ROOM_TAKEN)):
        before = await contents(occupied.store)
        with pytest.raises(FileRefused) as refused:
            await bring(occupied, data)
        assert (refused.value.problem, await contents(occupied.store)) == (flaw, before)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.rstrip().encode(),
        lambda text: f"{text}\n\n".encode(),
    ],
    ids=["BOM and CRLF", "UTF-16", "no last line feed", "blank lines"],
)
async def test_a_file_that_was_saved_again_loads(room, target, resave):
    await room.say("gm", "/scene 부두")
    assert (await bring(target, resave((await exported(room)).decode()))).game.scene == "부두"


@pytest.mark.parametrize("step", ["stage", "register", "publish"])
async def test_an_import_that_is_cut_short_shows_nothing_and_can_be_run_again(room, target, monkeypatch, step):
    async def away(*_):
        raise StoreAway

    data, there = await exported(room), target.room()
    target.ids = room.venue.ids
    with monkeypatch.context() as patch:
        patch.setattr(target.store, step, away)
        with pytest.raises(StoreAway):
            await bring(target, data)
    await target.sweep()
    assert (await target.store.campaigns(), there.posted) == ([], [])
    assert "no campaign" in (await there.say("Ada", "/roll d6"))[0].text
    await bring(target, data)
    await target.sweep()
    assert "#1" in (await there.say("Ada", "/roll d6"))[-1].text
