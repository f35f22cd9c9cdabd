"""export, import, verify, campaigns and delete, on a store in a folder."""

import asyncio
import os
from functools import partial

import pytest
from typer.testing import CliRunner

from adapters.campaign.sealed_files import FileProblem
from adapters.cli.app import app
from adapters.platform.events import Room
from adapters.render.catalogue import LANGUAGES, catalogue
from tests.support.files import lines_of
from tests.support.stores import venue_on
from tools.harness.table import Den


@pytest.fixture
async def venue(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GHOSTDICE_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.chdir(tmp_path)
    async with venue_on(None, tmp_path / "here") as opened:
        yield opened


async def ghostdice(*arguments, store="here", typed=None):
    invoke = partial(CliRunner().invoke, input=typed, env={"GHOSTDICE_DATA_DIR": store}, catch_exceptions=False)
    return await asyncio.to_thread(invoke, app, arguments)


async def test_export_takes_its_arguments_in_any_of_their_forms(venue, tmp_path):
    room = Den(venue, Room("telegram:-1001234", "부두"))
    await room.say("gm", "/start ko")
    campaign = (await room.loaded()).campaign.id
    bare = await ghostdice("export")
    assert (bare.exit_code, lines_of(bare.stdout_bytes)[0]["campaign"]) == (0, campaign)
    assert "secrets" in bare.stderr
    for arguments in (
        ["a.jsonl"],
        ["--output", "b"],
        [campaign[:6], "c"],
        ["-1001234", "-o", "d"],
        [room.room.id, "d"],
    ):
        assert (await ghostdice("export", *arguments)).exit_code == 0
        assert (tmp_path / arguments[-1]).read_bytes() == bare.stdout_bytes
    assert os.name != "posix" or (tmp_path / "d").stat().st_mode & 0o077 == 0


async def test_export_says_what_is_wrong_before_it_reveals_anything(venue, tmp_path):
    assert "no campaign" in (await ghostdice("export")).stderr
    room = await venue.game()
    await venue.game("other")
    (tmp_path / "notes.txt").write_text("mine")
    for arguments, cause in [
        ([], "2 campaigns"),
        (["test:nowhere"], "No campaign has"),
        (["test:den", "absent/a"], "cannot be written"),
        (["test:den", "here"], "cannot be written"),
        (["test:den", "notes.txt"], "left as it is"),
        (["test:den", "a", "-o", "b"], "once"),
        (["test:den", "--pubic"], "pubic"),
    ]:
        done = await ghostdice("export", *arguments)
        assert (done.exit_code > 0, done.stdout, cause in done.stderr) == (True, "", True), done.stderr
    assert sorted(each.name for each in tmp_path.iterdir()) == ["here", "notes.txt"]
    assert (await room.loaded()).campaign.seed == 1


async def test_a_campaign_is_verified_imported_and_listed(venue, tmp_path):
    room = await venue.game()
    await room.say("Ada", "/roll d6+111")
    data = (await ghostdice("export")).stdout_bytes
    sound = await ghostdice("verify", "-", typed=data)
    assert (sound.exit_code, "No tampering" in sound.stdout) == (0, True)
    assert room.posted[0].text[-64:] in sound.stdout

    (tmp_path / "bad").write_bytes(data.replace(b'"value":111', b'"value":112'))
    forged, refused = await ghostdice("verify", "bad"), await ghostdice("import", "bad", store="there")
    assert (forged.exit_code, "at #1, was changed" in forged.stdout, "checksum" in forged.stdout) == (1, True, True)
    assert (refused.exit_code, "is damaged at line" in refused.stderr) == (1, True)
    assert "cannot be read" in (await ghostdice("import", "absent")).stderr

    assert (await ghostdice("import", "-", store="there", typed=data)).exit_code == 0
    listed = (await ghostdice("campaigns", store="there")).stdout
    assert all(part in listed for part in ((await room.loaded()).campaign.id, "GM: gm", "results: 1", "test:den"))


async def test_the_operator_deletes_and_a_running_bot_tells_the_room(venue):
    room, other = await venue.game(), await venue.game("other")
    assert (await ghostdice("delete", "test:den", typed="n\n")).exit_code == 1
    assert len(await venue.store.campaigns()) == 2

    await venue.store.hold(f"lease:{venue.platform.bot}", "the bot", 3600)
    deleting = asyncio.create_task(ghostdice("delete", "test:den", typed="y\n"))
    while not (await asyncio.wait([deleting], timeout=0.02))[0]:
        await venue.sweep()
    assert (deleting.result().exit_code, "could tell" in deleting.result().stdout) == (0, False)
    assert "operator has deleted" in room.posted[-1].text

    await venue.store.release(f"lease:{venue.platform.bot}", "the bot")
    assert f"No bot could tell these rooms: {other.room.id}" in (await ghostdice("delete", "test:other", "-y")).stdout
    assert (await venue.store.campaigns(), await venue.table.dispatcher.rooms()) == ([], [])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_flaw_has_words(language):
    assert [flaw for flaw in FileProblem if not catalogue(language).has(f"flaw-{flaw}")] == []
