"""Modes, people, links, lessons and reminders."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from adapters.platform.events import Migration
from adapters.platform.protocol import RoomMoved
from adapters.runtime.reminders import MOST_REMINDERS

HOUR = 3600


@pytest.mark.parametrize(
    ("mode", "named", "described"),
    [("natural", "🎲", "🎲"), ("confirm", "❓", "❓"), ("explicit", "🎲", None), ("off", None, None)],
)
async def test_what_each_mode_does_with_a_named_and_a_described_move(room, mode, named, described):
    await room.say("gm", f"/mode {mode}")
    replies = [await room.say("Ada", text) for text in ("defy danger +dex", "I punch the guard.")]
    assert [each[0].text[0] if each else None for each in replies] == [named, described]


async def test_narration_and_people_without_a_character_trigger_nothing(room):
    assert await room.say("gm", "I punch the guard.") == []
    assert await room.say("Visitor", "melee") == []


async def test_as_uses_the_absent_players_sheet(venue, room):
    await room.say("gm", "/set Bo dex 3")
    venue.dice(5)
    [result] = await room.say("gm", "/as Bo defy danger +dex")
    assert "Bo · Defy Danger\nd10 [5] −3 DEX = 2" in result.text
    await room.say("gm", "/as Bo /gear rope")
    assert "rope" in (await room.say("Ada", "/sheet Bo"))[0].text


async def test_only_a_gm_appoints_a_gm_and_one_always_stays(room):
    for name, text, is_refused in [
        ("Ada", "/gm Ada", True),
        ("gm", "/gm remove gm", True),
        ("gm", "/gm Nobody", True),
        ("gm", "/gm Ada", False),
        ("Ada", "/gm remove gm", False),
        ("gm", "/damage Bo 1", True),
    ]:
        await room.say(name, text)
        assert room.receipt.refused == is_refused, text


async def code_from(room):
    [invitation] = await room.say("gm", "/link")
    return invitation.text.splitlines()[1]


async def test_a_link_code_works_once_and_expires(venue, room):
    code = await code_from(room)
    await venue.room("first").say("Ada", code.lower())
    assert "asks to link" in room.posted[-1].text
    assert "unknown, used or expired" in (await venue.room("second").say("Ada", code))[0].text
    code = await code_from(room)
    venue.now += 2 * HOUR
    assert "unknown, used or expired" in (await venue.room("third").say("Ada", code))[0].text


async def test_a_room_sees_and_does_nothing_until_the_gm_confirms(venue, room):
    annex = venue.room("annex")
    await annex.say("Ada", await code_from(room))
    petition = room.posted[-1]
    await room.say("gm", "/damage Ada 1")
    assert "no campaign yet" in (await annex.say("Ada", "/sheet"))[0].text
    await room.press("gm", petition, "Yes")
    assert "is linked" in annex.posted[-1].text
    assert not any("#1" in each.text for each in annex.posted)


async def test_a_room_that_started_its_own_campaign_meanwhile_is_not_taken(venue, room):
    annex = venue.room("annex")
    await annex.say("Ada", await code_from(room))
    await annex.say("Ada", "/start en")
    await room.press("gm", room.posted[-1], "Yes")
    assert room.receipt.refused
    assert len((await room.loaded()).campaign.seats) == 1


async def test_an_unlinked_room_hears_no_more_and_may_start_afresh(venue, room):
    annex = await room.link(venue.room("annex"))
    await room.say("gm", "/unlink 2")
    assert "This room is no longer linked" in annex.posted[-1].text
    before = len(annex.posted)
    await room.say("gm", "/damage Ada 1")
    assert len(annex.posted) == before
    assert "campaign begins" in (await annex.say("Bo", "/start en"))[0].text
    assert "last room" in (await room.say("gm", "/unlink"))[0].text


async def test_a_lesson_holds_in_its_own_campaign_until_it_is_forgotten(venue, room):
    other = await venue.game("elsewhere")
    await room.say("gm", "/teach 쁘락친다 해킹")
    assert "Hack" in (await room.say("Ada", "단말기를 쁘락칠게요"))[0].text
    assert not any("🎲" in each.text for each in await other.say("Ada", "단말기를 쁘락칠게요"))
    assert "쁘락친다 → Hack" in (await room.say("Bo", "/teach"))[0].text
    await room.say("gm", "/forget 쁘락친다")
    assert not any("🎲" in each.text for each in await room.say("Ada", "단말기를 쁘락칠게요"))


async def test_the_same_answer_three_times_brings_an_offer_to_remember_it(venue, room):
    venue.dice(1, 1, 1, 1)
    for time in range(3):
        [question] = await room.say("Ada", "I attack the guard.")
        replies = await room.press("gm", question, "Shoot")
        assert len(replies) == (2 if time == 2 else 1)
    await room.press("gm", replies[-1], "Yes")
    assert "Ada · Shoot" in (await room.say("Ada", "I attack the guard."))[0].text


async def test_a_recap_runs_from_the_askers_last_words_and_keeps_secrets(venue, room):
    await room.say("gm", "Before.")
    await room.say("Ada", "brb")
    await room.say("gm", "The lights fail.")
    await room.say("gm", "/damage guard 4")
    await room.say("Bo", "/secret d1+776")
    [recap] = await room.say("Ada", "/recap")
    assert all(part in recap.text for part in ("The lights fail.", "#1", "Bo rolled in secret"))
    assert not any(part in recap.text for part in ("Before.", "33", "37", "777"))


async def test_turning_the_story_off_erases_it(venue, room):
    await room.say("gm", "A thing best forgotten.")
    await room.say("gm", "/story off")
    await room.say("gm", "And another.")
    assert await venue.repository.read_talk((await room.loaded()).campaign.id, 0, 10) == []


def reminders(room):
    return [each for each in room.posted if each.text.startswith("⏰")]


async def test_reminders_come_once_an_interval_and_then_stop(venue, room):
    await room.say("gm", "/remind 2h")
    await room.say("gm", "/call Ada defy danger +dex")
    counts = []
    for _ in range(10):
        venue.now += HOUR
        await venue.sweep()
        await venue.restart()
        counts.append(len(reminders(room)))
    assert counts == [0, 1, 1, 2, 2, *[MOST_REMINDERS] * 5]
    assert [span.mention for span in reminders(room)[0].view.lines[0] if span.mention] == ["test:Ada"]


async def test_quiet_hours_are_in_the_tables_time_zone(venue, room):
    def seoul(day, hour):
        return datetime(2027, 3, day, hour, tzinfo=ZoneInfo("Asia/Seoul")).timestamp()

    venue.now = seoul(1, 22)
    await room.say("gm", "/remind 1h 23-8 Asia/Seoul")
    await room.say("gm", "/call Ada defy danger +dex")
    for venue.now, expected in [(seoul(1, 23), 0), (seoul(2, 7), 0), (seoul(2, 8), 1)]:
        await venue.sweep()
        assert len(reminders(room)) == expected


async def test_the_gm_is_reminded_in_place_of_a_player_who_is_away(venue, room):
    await room.say("gm", "/remind 1h")
    await room.say("gm", "/call Ada defy danger +dex")
    await room.say("Ada", "/away")
    venue.now += HOUR
    await venue.sweep()
    assert [span.mention for span in reminders(room)[0].view.lines[0] if span.mention] == ["test:gm"]


async def test_a_character_acts_under_its_name_less_the_brackets(room):
    await room.say("gm", '/set Ada name "K2 (spare)"')
    [result] = await room.say("Ada", "K2 punches the guard.")
    assert "K2 (spare) · Melee" in result.text


async def test_asking_over_and_over_leaves_one_question(room):
    await room.say("Bo", "/roll d6")
    for _ in range(3):
        await room.say("Stranger", "/iam gm")
        await room.say("Bo", "/undo")
    assert len((await room.game()).prompts) == 2


async def test_accounts_joined_halfway_through_making_a_character_finish_it(room):
    await room.say("Old", "/roll d6")
    [classes] = await room.say("New", "/join Cy")
    [question] = await room.say("New", "/iam Old")
    await room.press("Old", question, "Yes")
    [scores] = await room.press("New", classes, "Hacker")
    await room.press("Old", scores, "As suggested")
    assert "Cy · Spout Lore" in (await room.say("New", "spout lore"))[0].text


async def test_a_private_chat_is_for_those_who_play(venue, room):
    private = venue.room("private", private=True)
    await room.say("Lurker", "/roll d6")
    await room.say("gm", "/remove Bo")
    for name, is_refused in [("Ada", False), ("gm", False), ("Lurker", True), ("Bo", True)]:
        await private.say(name, "/recap")
        assert private.receipt.refused == is_refused, name


async def test_an_out_of_character_room_sees_its_own_results_and_no_others(venue, room):
    annex = await room.link(venue.room("annex"))
    await annex.say("gm", "/ooc on")
    before = len(annex.posted)
    await room.say("Ada", "defy danger +dex")
    await annex.say("Ada", "defy danger +dex")
    await annex.say("Ada", "/roll d6")
    assert [each.text.split()[1] for each in annex.posted[before:]] == ["#2"]


async def test_a_room_linked_by_a_typed_yes_gets_no_earlier_talk(venue, room):
    annex = venue.room("annex")
    await annex.say("Ada", await code_from(room))
    petition, other = room.posted[-1], venue.another_table()
    await other.receive(room.message("gm", "Bo is the traitor."))
    await other.dispatcher.stop()
    await room.say("gm", "yes", reply_to=petition)
    await venue.sweep()
    assert "is linked" in annex.posted[-1].text
    assert not any("traitor" in each.text for each in annex.posted)


async def test_a_room_with_an_endless_title_can_be_linked(venue, room):
    annex = await room.link(venue.room("a" * 3000))
    assert "is linked" in annex.posted[-1].text


async def test_a_room_that_has_moved_keeps_its_own_talk_in_a_recap(venue, room):
    await room.say("gm", "/relay off")
    await room.say("gm", "For this room only.")
    successor = venue.room("supergroup")
    await room.deliver(Migration(room.room, "moved", successor.room))
    assert "For this room only." in (await successor.say("Ada", "/recap"))[0].text


async def test_a_room_that_has_moved_twice_is_not_relayed_its_own_talk(venue, room):
    annex = await room.link(venue.room("annex"))
    venue.platform.gates[annex.room.id] = gate = asyncio.Event()
    for text in ("/roll d6", "Said in the first."):
        await venue.table.receive(annex.message("Ada", text))
    await venue.table.dispatcher.stop()
    gate.set()
    venue.table = venue.another_table()
    second, third = venue.room("second"), venue.room("third")
    venue.platform.failures[second.room.id] = [RoomMoved(third.room.id)]
    await venue.table.receive(Migration(annex.room, "moved", second.room))
    await venue.sweep()
    await venue.sweep()
    assert [each.text.split()[1] for each in third.posted] == ["#1"]
    assert third.posted[0].envelope.reply_to is None


async def test_pending_quotes_nothing_from_before_the_link_but_can_be_answered(venue, room):
    await room.say("Ada", "Can I check the minister's door?")
    annex = await room.link(venue.room("annex"))
    await room.say("Bo", "Can I check the window?")

    listing, earlier, later = await annex.say("gm", "/pending")
    assert "before this room was linked" in listing.text
    assert "window" in later.text
    private = await venue.room("private", private=True).say("gm", "/pending")
    assert not [each.text for each in annex.posted + private if "minister" in each.text]
    assert "minister" in (await room.say("gm", "/pending"))[0].text
    assert "Ada · Discern" in (await annex.press("gm", earlier, "Discern"))[0].text


async def test_pending_notifies_whoever_is_awaited_but_not_the_asker(room):
    await room.say("gm", "/call Ada hack")
    for asker, notified in [("Bo", ["test:Ada"]), ("Ada", [])]:
        _, question = await room.say(asker, "/pending")
        assert [span.mention for line in question.view.lines for span in line if span.mention] == notified


async def test_a_room_that_turned_encryption_on_after_the_start_warns_at_a_link(venue, room):
    sealed = venue.room("den", encrypted=True)
    await venue.room("annex").say("Ada", await code_from(sealed))
    assert "joins an encrypted room to an open one" in sealed.posted[-1].text


async def test_a_room_that_turns_encryption_on_after_a_link_is_warned_once(venue, room):
    await room.link(venue.room("annex"))
    sealed = venue.room("den", encrypted=True)
    [warning] = await sealed.say("gm", "Now we can talk.")
    assert "linked to an open one" in warning.text
    assert await sealed.say("gm", "Or not.") == []
