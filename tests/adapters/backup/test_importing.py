"""An import happens whole, or is refused with its cause and changes nothing."""

import codecs

import pytest

from adapters.campaign.sealed_files import FileProblem, FileRefused
from adapters.store.base import StoreAway
from tests.adapters.backup.transfer import bring
from tests.support.files import exported, joined, lines_of, resealed


async def contents(store):
    tables = await store._file.select("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {table: await store._file.select(f"SELECT * FROM {table}") for (table,) in tables}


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
