"""What a replay tells, read from its Markdown."""

import asyncio

import pytest

from adapters.history import timeline
from adapters.platform.events import Edit, Retraction
from tests.adapters.history.replay.copies import Outline, replay
from tests.support.stores import set_term
from tools.harness.table import person
from tools.harness.waiting import until

DAY = 24 * 3600


async def told(room):
    return await replay(room, command="/replay markdown")


def in_order(text, *parts):
    places = [text.index(part) for part in parts]
    return places == sorted(places)


async def test_scenes_are_chapters_and_a_roll_follows_the_words_that_made_it(venue, room):
    await room.say("gm", "/scene The pier")
    await room.say("gm", "Rain falls")
    venue.dice(9)
    await room.say("Ada", "I hack the cameras")
    await room.say("gm", "/scene The vault")
    await room.say("Bo", "What a door")
    text = await told(room)
    assert in_order(
        text, "- Scene 2 · The vault", "## Prologue", "## Scene 1 · The pier", "**GM**: Rain falls",
        "**Ada**: I hack the cameras", "Ada · Hack", "d10 [9]", "## Scene 2 · The vault", "**Bo**: What a door",
    )  # fmt: skip
    assert "2 scenes · 1 roll" in text
    assert "I spend a hold" not in text


async def test_it_is_in_the_language_of_the_room_that_asks(venue, room):
    annex = await room.link(venue.room("annex"))
    await annex.say("gm", "/lang ko")
    await room.say("Ada", "discern")
    assert '<html lang="ko">' in (korean := await replay(annex))
    assert "Ada · 상황 파악" in korean
    assert "Ada · Discern" in await replay(room)


@pytest.mark.parametrize(
    ("command", "name", "media_type"),
    [("/replay", "replay-2027-01-15.html", "text/html"), ("/replay md", "replay-2027-01-15.md", "text/markdown")],
)
async def test_the_file_is_named_for_the_day(venue, room, command, name, media_type):
    await room.say("Ada", command)
    assert [(file.name, file.media_type) for file in venue.platform.files] == [(name, media_type)]


async def test_a_campaign_with_nothing_in_it_has_a_replay(venue):
    room = venue.room()
    await room.say("gm", "/start en")
    assert "0 rolls" in Outline(await replay(room, "gm")).text
    assert "0 rolls" in await told(room)


async def test_an_undone_result_is_struck_out_and_counts_for_nothing(venue, room):
    venue.dice(1)
    await room.say("Ada", "discern")
    await room.say("gm", "/undo")
    await room.say("gm", "/damage Ada 5")
    await room.say("gm", "/undo")
    text = await told(room)
    assert in_order(text, "~~**🎲 #1 Ada · Discern**~~", "~~d10 [1]", "*Undone*", "~~**💥 #2")
    assert "0 rolls" in text
    assert text.count("lowest 16 · now 16") == 2
    assert "Luck" not in text


async def test_an_undone_scene_is_no_chapter(room):
    await room.say("gm", "/scene A mistake")
    await room.say("gm", "/undo")
    text = await told(room)
    assert "Scene 1" not in text
    assert "Scene: A mistake**~~" in text


@pytest.mark.parametrize("face", [5, 6], ids=["to another outcome", "to the same outcome"])
async def test_an_amended_roll_is_told_once_as_it_stands(venue, room, face):
    venue.dice(face, 4)
    await room.say("Ada", "melee")
    await room.say("Bo", "Surely that hits")
    await room.say("gm", "/amend +1")
    text = await told(room)
    assert text.count("Ada · Melee") == 1
    assert in_order(text, "#1 Ada · Melee", f"= {face + 2} · **weak hit**", "Damage d", "*Amended*", "Surely that hits")
    assert "**miss**" not in text


async def test_a_halved_blow_points_to_what_halved_it(venue, room):
    venue.dice(10)
    await room.say("Ada", "defend")
    await room.say("gm", "/damage Ada 8")
    await room.say("Ada", "/spend defend halve")
    text = await told(room)
    assert in_order(text, "~~Damage 8", "*Changed by #3*", "#3 Ada")
    await room.say("gm", "/undo")
    assert "Changed by" not in (text := await told(room))
    assert "> Damage 8" in text


async def test_out_of_character_talk_can_be_left_out(room):
    for line in ("((pizza is here))", "사담: 배고파요", "Nice view ((brb)) from here"):
        await room.say("Ada", line)
    whole = await told(room)
    assert all(words in whole for words in ("pizza", "배고파요", "brb"))
    for command in ("/replay no ooc", "/replay markdown no ooc"):
        text = await replay(room, command=command)
        assert not any(words in text for words in ("pizza", "배고파요", "brb", "Hide out-of-character"))
        assert in_order(text, "Nice view", "from here")


async def test_edits_and_deletions_reach_it(venue, room):
    deleted, edited = room.message("Ada", "A slip"), room.message("Ada", "A tpyo")
    await room.deliver(deleted)
    await room.deliver(edited)
    await room.deliver(Edit(room.room, "edit", person("Ada"), edited.id, "A typo"))
    await room.deliver(Retraction(room.room, "retraction", deleted.id))
    text = await told(room)
    assert "A typo" in text
    assert not any(words in text for words in ("tpyo", "slip", "/story keep"))


async def test_it_says_when_the_story_is_off_or_was(room):
    await room.say("gm", "/story off")
    await room.say("Ada", "Into the void")
    assert in_order(await told(room), "Talk is not stored", "/story keep")
    await room.say("gm", "/story keep")
    assert "expired or was not stored" in await told(room)


async def test_it_says_when_the_story_has_expired(venue, room):
    await room.say("Ada", "Long ago")
    venue.now += 40 * DAY
    assert "expired" not in await told(room)
    await set_term(venue.store, (await room.loaded()).campaign.id, 0)
    assert in_order(await told(room), "expired", "/story keep")


async def test_the_party_has_its_sheets_fortunes_and_bonds(venue, room):
    await room.say("Ada", "/gear pistol: near")
    await room.say("Ada", "/bond Bo I owe him")
    await room.say("gm", "/set Bo name Bodhi")
    venue.dice(10, 3)
    for name, line in (("Ada", "spout lore"), ("Ada", "spout lore"), ("gm", "/damage Ada 7"), ("gm", "/heal Ada 2")):
        await room.say(name, line)
    hp = (await room.game()).named("Ada").hp
    party = (await told(room)).partition("## The party")[2]
    assert in_order(
        party, "### Ada", "DEX 16 (+2)", "strong hit 1 · weak hit 0 · miss 1", "pistol (near)",
        f"lowest {hp - 2} · now {hp}", "dice average 6.5 · expected 5.5", "### Bodhi", "**Ada → Bodhi**: I owe him",
    )  # fmt: skip


async def test_a_long_campaign_is_read_to_its_end(room, monkeypatch):
    monkeypatch.setattr(timeline, "PAGE_SIZE", 3)
    for number in range(1, 11):
        await room.say("gm", f"line {number} here")
        await room.say("gm", f"/roll d6 roll {number} here")
    text = await told(room)
    assert in_order(text, *(f"{kind} {number} here" for number in range(1, 11) for kind in ("line", "roll")))
    assert text.count(" here") == 20


async def test_play_goes_on_while_one_replay_at_a_time_is_made(venue, room, monkeypatch):
    begun, may_end, read = asyncio.Event(), asyncio.Event(), timeline.Timeline.has_expired_talk

    async def slowly(*arguments):
        begun.set()
        await may_end.wait()
        return await read(*arguments)

    monkeypatch.setattr(timeline.Timeline, "has_expired_talk", slowly)
    await venue.table.receive(room.message("Ada", "/replay"))
    await begun.wait()
    await venue.table.receive(room.message("Bo", "/replay"))
    await venue.table.receive(room.message("Bo", "/roll d6 meanwhile"))
    await until(lambda: all(any(words in each.text for each in room.posted) for words in ("meanwhile", "Ask again")))
    may_end.set()
    await venue.table.dispatcher.drain()
    [file] = venue.platform.files
    assert b"meanwhile" not in file.data
    assert "meanwhile" in await told(room)
