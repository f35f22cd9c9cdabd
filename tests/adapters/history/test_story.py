"""The story of a scene, an evening or some days, asked for or told on an occasion."""

import pytest

from tests.support.long_games import answer, fill_segment
from tools.harness.table import SCORES

DAY = 86_400
QUAY = "Fog lies on the quay, and the cranes stand over it like herons waiting for something to move."
VAULT = "The vault is colder than the street, and every drawer in it has been pulled out and emptied."


async def first_evening(room):
    await room.say("gm", "/scene The quay")
    await room.say("gm", QUAY)
    room.venue.dice(1)
    await room.say("Ada", "hack")
    await room.say("gm", "/npc lookout hp 3")
    await room.say("gm", "/damage lookout 9")
    await room.say("Bo", "/note The crate came from Pier Nine")
    await room.say("gm", "/clock Alarm 4 +1")
    room.venue.now += 2 * DAY
    await room.say("gm", "/scene The vault")
    await room.say("gm", VAULT)
    room.venue.dice(10)
    await room.say("Bo", "spout lore")
    await room.say("gm", "Only the harbour police have keys to it.")
    await room.say("gm", "/endsession")


async def test_an_evening_is_told_with_its_scenes_results_clues_and_clocks(room):
    await first_evening(room)
    await room.say("gm", "/set Bo brain dead")
    await room.say("gm", "/revive Bo a favour for the clinic")
    told = await answer(room, "Ada", "/recap session")
    parts = ("Session 1", "The quay", QUAY, "Ada · Hack · miss", "lookout is out", "The vault", "Pier Nine")
    places = [told.index(part) for part in (*parts, "harbour police", "Alarm", "Bo still owes: a favour")]
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("words", "scenes"),
    [
        *((each, {QUAY}) for each in ("scene 1", "last scene", "quay", "scene the quay", "지난 장면", "장면 1")),
        *((each, {VAULT}) for each in ("scene", "this scene", "1 day", "today", "1", "이번 장면", "하루")),
        *((each, {QUAY, VAULT}) for each in ("3 days", "last week", "evening 1", "last session", "3일", "1화", "세션")),
    ],
)
async def test_a_recap_covers_the_stretch_that_was_asked_for(room, words, scenes):
    await first_evening(room)
    told = await answer(room, "Ada", f"/recap {words}")
    assert {each for each in (QUAY, VAULT) if each in told} == scenes


async def test_an_old_scene_is_found_through_the_index_and_a_missing_one_is_refused(room):
    await first_evening(room)
    await fill_segment(room)
    assert QUAY in await answer(room, "Ada", "/recap session 1")
    assert "up to 2" in await answer(room, "Ada", "/recap scene 3")
    assert "no such session" in await answer(room, "Ada", "/recap session 9")


async def test_what_was_undone_is_no_part_of_the_story(room):
    await room.say("gm", "/scene The quay")
    await room.say("Ada", "hack")
    await room.say("gm", "/undo")
    await room.say("gm", "/npc lookout hp 3")
    await room.say("gm", "/scene A slip")
    await room.say("gm", "/undo")
    told = await answer(room, "Ada", "/recap scene")
    assert ("The quay" in told, "Hack" in told, "A slip" in told) == (True, False, False)


@pytest.mark.parametrize("opening", [("gm", "/scene The roof"), ("gm", VAULT), ("gm", "Let's begin."), ("Ada", "hack")])
async def test_a_new_evening_is_told_the_last_one_once_and_chatter_never_is(venue, room, opening):
    await first_evening(room)
    venue.now += 7 * DAY
    chatter = [
        ("Ada", "hi all, I have been thinking about that vault all week and I have a theory about who emptied it"),
        ("gm", "hello!"),
        ("gm", "Are we still on for tonight? I may be ten minutes late, because the trains are a mess again today."),
    ]
    for line in chatter:
        assert await room.say(*line) == []
    told = await answer(room, *opening)
    assert all(part in told for part in ("Previously", "The quay", "Pier Nine", "Alarm"))
    venue.now += 7 * DAY
    assert "Previously" not in await answer(room, "gm", QUAY) + await answer(room, "gm", "/scene The stairs")


async def test_a_table_that_plays_on_or_takes_the_end_back_is_not_interrupted(venue, room):
    await first_evening(room)
    await room.say("gm", "/undo")
    assert "Previously" not in await answer(room, "gm", "/scene The roof")
    await room.say("gm", "/endsession")
    for _ in range(3):
        venue.now += 2 * 3600
        assert await room.say("gm", QUAY) == []
    await room.say("Ada", "hack")
    venue.now += DAY
    assert "Previously" not in await answer(room, "gm", VAULT)


async def test_each_linked_room_is_told_its_own_part_in_its_own_language(venue, room):
    await room.say("Bo", "/note Known before the link")
    annex = await room.link(venue.room("annex"))
    await annex.say("gm", "/lang ko")
    await first_evening(room)
    await room.say("gm", "/scene The roof")
    assert "Known before" in room.posted[-1].text
    told = annex.posted[-1].text
    assert ("지난 이야기" in told, "Pier Nine" in told, "Known before" in told) == (True, True, False)


async def test_someone_who_is_back_is_told_only_what_they_missed(room):
    await room.say("Bo", "/note Seen together")
    await room.say("Ada", "/away")
    assert len(await room.say("Ada", "/away")) == 1
    assert len(await room.say("Ada", "/away off")) == 1
    await room.say("Ada", "/away")
    await room.say("Bo", "/note The crate came from Pier Nine")
    told = await answer(room, "Ada", "I walk back in and hang up my coat.")
    assert ("While Ada was away" in told, "Pier Nine" in told, "Seen together" in told) == (True, True, False)


async def test_a_newcomer_is_told_the_story_if_there_is_one(room):
    await room.say("gm", "/scene The office")
    assert "so far" not in await answer(room, "Cy", f"/join Cy {SCORES}")
    await first_evening(room)
    told = await answer(room, "Di", f"/join Di {SCORES}")
    assert all(part in told for part in ("The story so far, for Di", "The vault", "Pier Nine"))
