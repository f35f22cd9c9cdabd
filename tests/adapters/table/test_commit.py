"""A message has exactly one effect, whatever happens around it."""

import asyncio
import json

from adapters.campaign.codec import FORMAT
from adapters.campaign.model import Campaign
from adapters.campaign.records import fold_records
from adapters.store.base import Commit, StoreAway
from adapters.table.pipeline import Table


async def test_a_redelivered_message_rolls_once(venue, room):
    declaration = room.message("Ada", "defy danger +dex")
    assert len(await room.deliver(declaration)) == 1
    assert await room.deliver(declaration) == []
    await venue.restart()
    assert await room.deliver(declaration) == []
    assert (await room.game()).results == 1


async def test_a_refused_command_cannot_succeed_when_it_comes_again(room):
    early = room.message("gm", "/damage sniper 3")
    await room.deliver(early)
    assert room.receipt.refused
    await room.say("gm", "/npc sniper hp 5")
    assert await room.deliver(early) == []
    assert (await room.game()).named("sniper").hp == 5


async def test_two_processes_that_race_both_land(venue, room):
    other = venue.another_bot().table
    blows = [room.message("gm", "/damage guard 1") for _ in range(10)]
    await asyncio.gather(*(table.receive(blow) for table, blow in zip([venue.table, other] * 5, blows, strict=True)))
    await other.dispatcher.stop()
    game = await room.game()
    assert (game.results, game.named("guard").hp) == (10, 27)


async def test_two_presses_at_once_roll_once(venue, room):
    await room.say("gm", "/mode confirm")
    [question] = await room.say("Ada", "defy danger +dex")
    other = venue.another_bot().table
    presses = [table.receive(room.press_of("gm", question, "Defy Danger")) for table in (venue.table, other)]
    receipts = await asyncio.gather(*presses)
    await other.dispatcher.stop()
    assert sorted(receipt.refused for receipt in receipts) == [False, True]
    assert (await room.game()).results == 1


async def test_a_commit_whose_answer_was_lost_is_neither_repeated_nor_unanswered(venue, room, monkeypatch):
    commit, calls = venue.store.commit, []

    async def lose_the_first_answer(campaign, what):
        calls.append(await commit(campaign, what))
        if len(calls) == 1:
            raise StoreAway("timed out")
        return calls[-1]

    monkeypatch.setattr(venue.store, "commit", lose_the_first_answer)
    [result] = await room.say("gm", "/damage Ada 3")
    assert len(calls) == 2
    assert "HP 13/16" in result.text
    assert (await room.game()).named("Ada").hp == 13


async def test_a_message_that_breaks_our_code_is_reported_and_left_behind(room, monkeypatch, caplog):
    async def break_halfway(*arguments):
        await real(*arguments)
        raise ZeroDivisionError

    real, poison = Table._decide, room.message("gm", "/damage Ada 3")
    with monkeypatch.context() as patch:
        patch.setattr(Table, "_decide", break_halfway)
        [apology] = await room.deliver(poison)
    assert "nothing changed" in apology.text
    assert "ZeroDivisionError" in caplog.text
    assert await room.deliver(poison) == []
    assert (await room.game()).named("Ada").hp == 16
    assert "#1" in (await room.say("gm", "/damage Ada 1"))[0].text


async def test_a_campaign_from_a_newer_version_is_left_as_it_is(venue, room):
    loaded = await room.loaded()
    stored = await venue.store.load(loaded.campaign.id)
    newer = json.dumps(json.loads(stored.data) | {"format": FORMAT + 1}).encode()
    await venue.store.commit(loaded.campaign.id, Commit("upgrade", stored.version, newer))
    [reply] = await room.say("gm", "/damage Ada 3")
    assert "newer version" in reply.text
    assert (await venue.store.load(loaded.campaign.id)).data == newer


async def test_the_log_folds_to_the_snapshot(venue, room):
    await room.link(venue.room("annex"))
    venue.dice(9, 2, 3, 1)
    for name, text in [
        ("Ada", "melee"),
        ("gm", "/remind 2h"),
        ("gm", "/teach ventilate shoot"),
        ("Bo", "/away"),
        ("Bo", "hack"),
        ("gm", "/undo"),
        ("gm", "/gm Ada"),
        ("gm", "/unlink 2"),
    ]:
        await room.say(name, text)
        assert not room.receipt.refused, text
    venue.now += 3 * 3600
    await venue.sweep()
    loaded = await room.loaded()
    records = await venue.repository.records(loaded.campaign.id, 0, loaded.position)
    assert fold_records(Campaign(FORMAT, loaded.campaign.id), records) == loaded.campaign


async def test_a_message_at_a_live_table_costs_one_commit_and_one_note(venue, room, monkeypatch):
    await room.say("Ada", "defy danger +dex")
    calls = []
    for name in ("campaign_of", "load", "read_log", "read_talk", "read_notes", "get", "put", "commit", "write_notes"):

        async def counted(*arguments, name=name, call=getattr(venue.store, name)):  # noqa: B008 - bound on purpose
            calls.append(name)
            return await call(*arguments)

        monkeypatch.setattr(venue.store, name, counted)
    assert len(await room.say("Ada", "defy danger +dex")) == 1
    assert calls == ["commit", "write_notes"]
