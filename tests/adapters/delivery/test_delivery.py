"""The log as an outbox."""

import asyncio
import gc

import pytest

from adapters.delivery.room_worker import RoomWorker
from adapters.platform.events import Arrival, Departure
from adapters.platform.protocol import Rejected, RoomGone, RoomMoved, TryLater
from engine.game import Character
from tests.support.table import Venue
from tests.support.waiting import until


def numbers(posted):
    return [each.text.split()[1] for each in posted if " #" in each.text[:4]]


async def test_a_result_replies_to_its_declaration_and_reaches_each_room_in_its_language(venue, room):
    annex = await room.link(venue.room("annex"))
    await annex.say("gm", "/lang ko")
    venue.dice(5)
    declaration = room.message("Ada", "defy danger +dex")
    [result] = await room.deliver(declaration)
    assert result.envelope.reply_to == declaration.id
    assert "d10 [5] +2 DEX = 7 · weak hit" in result.text
    said, echoed = annex.posted[-2:]
    assert said.text == "💬 Ada: defy danger +dex"
    assert "d10 [5] +2 민 = 7 · 부분 성공" in echoed.text
    assert echoed.envelope.reply_to is None


async def test_a_throttled_room_delays_no_other_and_gets_its_story_merged(venue, room):
    annex = await room.link(venue.room("annex"))
    gate = venue.platform.gates[annex.room.id] = asyncio.Event()
    before = len(annex.posted)
    await venue.table.receive(room.message("gm", "/damage Ada 1"))
    await until(lambda: venue.platform.held_up)
    for text in ["one", "two", "three", "/damage Ada 1", "four"]:
        await venue.table.receive(room.message("gm", text))
    await until(lambda: numbers(room.posted) == ["#1", "#2"])
    assert len(annex.posted) == before
    gate.set()
    await venue.table.dispatcher.drain()
    first, story, second, last = (each.text for each in annex.posted[before:])
    assert story == "💬 gm (GM): one\n💬 gm (GM): two\n💬 gm (GM): three"
    assert ("#1" in first, "#2" in second, last) == (True, True, "💬 gm (GM): four")


async def test_a_backlog_of_many_pages_keeps_its_order(venue, room):
    annex = await room.link(venue.room("annex"))
    await annex.deliver(Departure(annex.room, "kicked"))
    before, expected = len(annex.posted), []
    for number in range(1, 131):
        for line in range(2 if number % 50 else 120):
            await venue.table.receive(room.message("gm", f"line {number}.{line}"))
            expected.append(f"{number}.{line}")
        await venue.table.receive(room.message("Bo", "/roll d6"))
        expected.append(f"#{number}")
    await venue.table.dispatcher.drain()
    assert len(annex.posted) == before
    await annex.deliver(Arrival(annex.room, "back"))
    lines = [line.split() for each in annex.posted[before:] for line in each.text.splitlines()]
    assert [words[-1] if words[0] == "💬" else words[1] for words in lines if words[0] in "💬🎲"] == expected


async def test_a_result_committed_before_a_crash_is_sent_after_it_under_the_same_key(venue, room):
    keys, send = [], venue.platform.send

    async def hang(envelope, view):
        keys.append(envelope.key)
        await asyncio.Future()

    venue.platform.send = hang
    await venue.table.receive(room.message("Ada", "defy danger +dex"))
    await until(lambda: keys)
    venue.platform.send = send
    await venue.restart()
    assert numbers(room.posted) == ["#1"]
    assert room.posted[-1].envelope.key == keys[0]
    await venue.restart()
    assert numbers(room.posted) == ["#1"]


async def test_a_crash_just_after_a_prompt_loses_neither_its_reactions_nor_an_early_answer():
    async with Venue(has_buttons=False) as venue:
        room, offers, is_crashing = await venue.game(), [], True

        async def offer(envelope, message, view):
            offers.append(envelope.key)
            if is_crashing:
                await asyncio.Future()

        venue.platform.offer = offer
        await venue.table.receive(room.message("Ada", "Can I check the door?"))
        await until(lambda: offers)
        await venue.table.receive(room.press_of("gm", room.posted[-1], 1))
        is_crashing = False
        await venue.restart()
        assert offers[1] == offers[0]
        assert numbers(room.posted) == ["#1"]


async def test_a_busy_platform_is_tried_again_and_a_rejected_message_is_left(venue, room):
    venue.platform.failures[room.room.id] = [TryLater("429", 0.01), TryLater("502")]
    assert numbers(await room.say("gm", "/damage Ada 1")) == ["#1"]
    venue.platform.failures[room.room.id] = [Rejected("400")]
    [notice] = await room.say("gm", "/damage Ada 1")
    assert "turned down one of my messages" in notice.text
    assert numbers(await room.say("gm", "/damage Ada 1")) == ["#3"]


async def test_a_room_that_refuses_us_is_parked_until_it_is_heard_from(venue, room):
    annex = await room.link(venue.room("annex"))
    venue.platform.failures[annex.room.id] = [RoomGone("kicked")]
    await room.say("gm", "/damage Ada 1")
    await room.say("gm", "/damage Ada 1")
    assert numbers(annex.posted) == []
    assert numbers(await annex.say("Bo", "anyone here?")) == ["#1", "#2"]


@pytest.mark.parametrize("is_restarted", [False, True])
async def test_an_unlinked_room_gets_all_up_to_the_unlinking_once_and_nothing_after(venue, room, is_restarted):
    annex = await room.link(venue.room("annex"))
    gate = venue.platform.gates[annex.room.id] = asyncio.Event()
    before = len(annex.posted)
    await venue.table.receive(room.message("gm", "/damage Ada 1"))
    await until(lambda: venue.platform.held_up)
    for text in ["Before.", "/damage Ada 1", "/unlink 2", "After.", "/damage Ada 1"]:
        await venue.table.receive(room.message("gm", text))
    if is_restarted:
        await venue.table.dispatcher.stop()
        venue.table = venue.another_table()
    gate.set()
    await venue.sweep()
    await venue.restart()
    first, story, second, goodbye = (each.text for each in annex.posted[before:])
    assert ("#1" in first, story, "#2" in second) == (True, "💬 gm (GM): Before.", True)
    assert "This room is no longer linked" in goodbye


async def test_an_unlinked_room_that_has_moved_is_not_tried_for_ever(venue, room):
    annex = await room.link(venue.room("annex"))
    refusals = venue.platform.failures[annex.room.id] = [RoomMoved(venue.room("supergroup").room.id)] * 2
    await room.say("gm", "/unlink 2")
    await venue.sweep()
    assert len(refusals) == 1


async def test_the_last_room_still_gets_the_talk_of_one_that_was_unlinked(venue, room):
    annex = await room.link(venue.room("annex"))
    await room.deliver(Departure(room.room, "kicked"))
    await annex.say("Bo", "Farewell.")
    await annex.say("gm", "/unlink")
    story, news, _ = await room.deliver(Arrival(room.room, "back"))
    assert (story.text, "“annex” is no longer linked" in news.text) == ("💬 Bo: Farewell.", True)


async def test_a_long_reply_is_paged_and_loses_nothing():
    async with Venue(longest_message=200) as venue:
        room = await venue.game()
        pages = await room.say("Ada", "/roll 100d1000")
        assert len(pages) > 2
        assert all(len(page.text) <= 200 for page in pages)
        assert "".join(page.text for page in pages).count(",") == 99


async def test_story_that_a_crash_cut_short_is_sent_under_the_same_key_though_more_was_said(venue, room):
    annex = await room.link(venue.room("annex"))
    keys, send = [], venue.platform.send

    async def hang(envelope, view):
        keys.append(envelope.key)
        await asyncio.Future()

    venue.platform.send = hang
    await venue.table.receive(room.message("gm", "Rain."))
    await until(lambda: keys)
    await venue.table.receive(room.message("gm", "Thunder."))
    venue.platform.send = send
    await venue.restart()
    again, more = annex.posted[-2:]
    assert (again.envelope.key, again.text, more.text) == (keys[0], "💬 gm (GM): Rain.", "💬 gm (GM): Thunder.")


async def test_an_answer_follows_its_room_to_a_new_id(venue, room):
    successor = venue.room("supergroup")
    venue.platform.failures[room.room.id] = [RoomMoved(successor.room.id)]
    await room.say("Ada", "/sheet")
    [sheet] = successor.posted
    assert ("Level 1" in sheet.text, sheet.envelope.reply_to) == (True, None)


async def test_a_record_that_breaks_the_sender_does_not_block_its_room(venue, room, caplog):
    venue.platform.failures[room.room.id] = [ZeroDivisionError()]
    await room.say("gm", "/damage Ada 1")
    assert "ZeroDivisionError" in caplog.text
    assert numbers(await room.say("gm", "/damage Ada 1")) == ["#2"]


def alive(kind):
    gc.collect()
    return [each for each in gc.get_objects() if type(each) is kind]


async def test_a_sender_that_waits_for_the_platform_does_not_keep_the_game(venue, room):
    gate = venue.platform.gates[room.room.id] = asyncio.Event()
    before = len(alive(Character))
    await venue.table.receive(room.message("gm", "/damage Ada 1"))
    await until(lambda: venue.platform.held_up)
    assert len(alive(Character)) <= before
    gate.set()
    await venue.table.dispatcher.drain()
    assert numbers(room.posted) == ["#1"]


async def test_a_sweep_forgets_rooms_with_no_campaign_and_still_serves_the_rest(venue, room):
    passer_by = venue.room("passer-by")
    await passer_by.say("Cy", "/help")
    assert passer_by.room.id in {sender.room for sender in alive(RoomWorker)}
    await venue.sweep()
    assert passer_by.room.id not in {sender.room for sender in alive(RoomWorker)}
    await room.say("gm", "/damage Ada 1")
    assert numbers(room.posted) == ["#1"]
