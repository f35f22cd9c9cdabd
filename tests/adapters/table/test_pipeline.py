"""A message has exactly one effect, whatever happens around it."""

import asyncio
import json
from dataclasses import replace

from adapters.campaign.codec import FORMAT
from adapters.campaign.model import Campaign
from adapters.campaign.records import fold_records
from adapters.platform.events import Edit, Manner
from adapters.store.base import Commit, StoreAway
from adapters.table import router
from parser import prose
from tests.support.table import SCORES, person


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


async def test_what_came_before_the_campaign_has_no_effect_when_it_comes_again(venue):
    room = venue.room()
    early = [room.message("Ada", "defy danger +dex"), room.message("Bo", f"/join Bo {SCORES}")]
    for message in early:
        await room.deliver(message)
    await room.say("gm", "/start en")
    await room.say("Ada", f"/join Ada {SCORES}")
    await venue.restart()
    assert [await room.deliver(message) for message in early] == [[], []]
    game = await room.game()
    assert (game.results, [character.name for character in game.characters]) == (0, ["Ada"])


async def test_a_start_that_comes_again_founds_nothing_new(venue):
    room = venue.room()
    start = room.message("gm", "/start en")
    await room.deliver(start)
    await room.say("Ada", f"/join Ada {SCORES}")
    await venue.restart()
    assert await room.deliver(start) == []
    [refusal] = await room.say("Ada", "/start en")
    assert "has a campaign already" in refusal.text
    assert [gm.name for gm in (await room.loaded()).campaign.gms] == ["gm"]


async def test_two_processes_that_race_both_land(venue, room):
    other = venue.another_table()
    blows = [room.message("gm", "/damage guard 1") for _ in range(10)]
    await asyncio.gather(*(table.receive(blow) for table, blow in zip([venue.table, other] * 5, blows, strict=True)))
    await other.dispatcher.stop()
    game = await room.game()
    assert (game.results, game.named("guard").hp) == (10, 27)


async def test_two_presses_at_once_roll_once(venue, room):
    await room.say("gm", "/mode confirm")
    [question] = await room.say("Ada", "defy danger +dex")
    other = venue.another_table()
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
    async def break_halfway(tx, heard):
        await real(tx, heard)
        raise ZeroDivisionError

    real, poison = router.hear, room.message("gm", "/damage Ada 3")
    with monkeypatch.context() as patch:
        patch.setattr(router, "hear", break_halfway)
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


async def test_undo_reaches_a_result_many_pages_back(venue, room):
    await room.say("gm", "/damage Ada 5")
    for _ in range(150):
        await venue.table.receive(room.message("Bo", "/roll d6"))
    await room.say("gm", "/undo #1")
    assert (await room.game()).named("Ada").hp == 16


async def test_edits_and_forwards_never_roll(room):
    said = room.message("Ada", "hello")
    await room.deliver(said)
    assert await room.deliver(Edit(room.room, "edit", person("Ada"), said.id, "defy danger +dex")) == []
    assert await room.say("Ada", "defy danger +dex", manner=Manner.FORWARDED) == []
    assert await room.say("gm", "/damage Ada 3", manner=Manner.FORWARDED) == []
    assert (await room.game()).results == 0


async def test_an_anonymous_sender_is_refused_with_the_reason_even_under_a_gms_id(room):
    command = room.message("gm", "/damage Ada 3")
    [refusal] = await room.deliver(replace(command, sender=replace(command.sender, anonymous=True)))
    assert "anonymous" in refusal.text
    assert (await room.game()).results == 0


async def test_a_long_post_being_read_delays_no_other_room(venue, room, monkeypatch):
    other, loop = await venue.game("elsewhere"), asyncio.get_running_loop()
    began, may_end, read = asyncio.Event(), asyncio.Event(), prose.read

    post = "The rain goes on. " * 200

    def read_slowly(text, *arguments, **options):
        if text == post:
            loop.call_soon_threadsafe(began.set)
            asyncio.run_coroutine_threadsafe(may_end.wait(), loop).result()
        return read(text, *arguments, **options)

    monkeypatch.setattr(prose, "read", read_slowly)
    slow = asyncio.create_task(venue.table.receive(room.message("Ada", post)))
    await began.wait()
    try:
        [result] = await other.say("Ada", "I punch the guard.")
    finally:
        may_end.set()
        await slow
    assert "#1" in result.text


async def test_a_room_unlinked_by_another_process_is_not_played_in_from_memory(venue, room):
    annex = await room.link(venue.room("annex"))
    await annex.say("Ada", "defy danger +dex")
    other = venue.another_table()
    await other.receive(room.message("gm", "/unlink 2"))
    await other.dispatcher.stop()
    assert await annex.say("Ada", "defy danger +dex") == []
    assert (await room.game()).results == 1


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
