"""Whose move it is, and who is here."""

import pytest

from adapters.runtime.reminders import MOST_REMINDERS

HOUR = 3600


async def pending(room):
    [listing] = await room.say("Bo", "/pending")
    return [line.replace(" · just now", "") for line in listing.text.splitlines()[1:]]


def notified(posted):
    return [span.mention for line in posted.view.lines for span in line if span.mention]


@pytest.mark.parametrize("keeping", ["keep", "off"])
async def test_results_wait_until_the_gm_narrates(venue, room, keeping):
    await room.say("gm", f"/story {keeping}")
    venue.dice(1, 1, 1)
    for name in ("Ada", "Bo", "Ada"):
        await room.say(name, "spout lore")
    for no_narration in ("/undo #2", "brb, one sec", "((the cat is on my keyboard))", "/party"):
        await room.say("gm", no_narration)
    assert await pending(room) == ["• GM · to narrate #1, #3"]
    await room.say("gm", "The archive has been wiped.")
    assert await pending(room) == [f"• {name} · has not posted since the GM did" for name in ("Ada", "Bo")]


async def test_a_question_stands_until_its_player_posts(room):
    await room.say("gm", "Bo is pinned down. Ada, what do you do?")
    await room.say("Bo", "I think of home.")
    assert await pending(room) == ["• Ada · asked “what do you do?”"]
    await room.say("gm", "Sirens are coming closer.")
    await room.say("Bo", "I sigh.")
    assert await pending(room) == ["• Ada · asked “what do you do?”"]
    await room.say("Ada", "I light a cigarette.")
    assert await pending(room) == ["• GM · everyone has posted"]


async def test_a_question_in_a_reply_is_for_the_one_replied_to(room):
    await room.say("gm", "What do you do?", reply_to="Bo")
    assert [line for line in await pending(room) if "asked" in line] == ["• Bo · asked “what do you do?”"]


async def test_a_linked_room_is_not_told_of_earlier_results(venue, room):
    venue.dice(1)
    await room.say("Ada", "spout lore")
    assert not [line for line in await pending(await room.link(venue.room("annex"))) if "#1" in line]


async def test_declining_its_only_question_leaves_the_list_standing(room):
    await room.say("Ada", "Can I check the door?")
    [listing] = await room.say("gm", "/pending")
    await room.press("gm", listing, "No move")
    assert not room.receipt.refused
    assert not listing.deleted


async def test_reminders_follow_the_list_and_start_afresh_with_each_turn(venue, room):
    async def reminded():
        before = len(room.posted)
        for _ in range(MOST_REMINDERS + 2):
            venue.now += HOUR
            await venue.sweep()
        return [notified(each) for each in room.posted[before:]]

    await room.say("gm", "/remind 1h")
    assert await reminded() == []
    await room.say("gm", "The lift stops. What do you do?")
    await room.say("Bo", "I wait by the buttons.")
    assert await reminded() == [["test:Ada"]] * MOST_REMINDERS
    venue.dice(1)
    await room.say("Ada", "spout lore")
    assert await reminded() == [["test:gm"]] * MOST_REMINDERS
    assert "#1" in room.posted[-1].text
    await room.say("gm", "The lights go out.")
    assert await reminded() == [["test:Ada", "test:Bo"]] * MOST_REMINDERS


@pytest.mark.parametrize(
    ("name", "text", "face", "mentions"),
    [("Ada", "spout lore", 1, ["test:gm"]), ("Ada", "spout lore", 10, []), ("gm", "/as Ada spout lore", 1, [])],
)
async def test_the_gm_is_notified_of_a_players_miss(venue, room, name, text, face, mentions):
    venue.dice(face)
    [result] = await room.say(name, text)
    assert notified(result) == mentions


async def test_whoever_is_away_is_passed_over_until_they_play(room):
    await room.say("Ada", "/away")
    await room.say("gm", "/call all defy danger +dex")
    assert [prompt.who for prompt in (await room.game()).prompts] == ["Bo"]
    await room.say("gm", "The floor gives way. What do you all do?")
    for name, no_play in [
        ("Ada", "bye all, see you Monday"),
        ("Ada", "/sheet"),
        ("Ada", "How much HP do I have?"),
        ("gm", "/as Ada spout lore"),
    ]:
        await room.say(name, no_play)
    assert not [line for line in await pending(room) if line.startswith("• Ada")]
    assert "away" in (await room.say("Bo", "/party"))[0].text
    [news, missed] = await room.say("Ada", "I stroll in with two coffees.")
    assert "While Ada was away" in missed.text
    assert "Ada is back" in news.text
    assert "away" not in (await room.say("Bo", "/party"))[0].text


async def test_a_gm_is_told_once_how_to_hide_numbers_and_only_when_they_were_seen(venue):
    room = venue.room()
    await room.say("gm", "/start en")
    await venue.room("aside", private=True).say("gm", "/npc courier hp 5")
    told = []
    for text in ("/npc guard", "/npc courier", "/npc clerk hp 4", "/npc porter hp 4"):
        [answer] = await room.say("gm", text)
        told.append("private chat" in answer.text)
    assert told == [False, False, True, False]


async def test_a_player_whose_attack_is_overtaken_is_notified_and_has_the_move(venue, room):
    await room.say("gm", "/npc clerk hp 1")
    await room.say("Ada", "Can I shoot the clerk?")
    venue.dice(10, 4)
    [result] = await room.say("Bo", "I shoot the clerk.")
    assert notified(result) == ["test:Ada"]
    assert "• Ada · asked “what do you do?”" in await pending(room)
