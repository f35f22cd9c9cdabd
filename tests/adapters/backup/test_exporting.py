"""What an export holds and what it leaves out, also while the table plays."""

import asyncio

import pytest

from adapters.campaign.sealed_files import FileProblem, FileRefused
from tests.adapters.backup.transfer import bring, move
from tests.support.files import checked, exported
from tools.harness.table import Venue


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
