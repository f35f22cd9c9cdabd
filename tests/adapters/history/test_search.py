"""Finding what was said, and the pages that write themselves, both in the index and in its tail."""

import pytest

from adapters.platform.events import Edit, Retraction, Room
from adapters.render.quotations import message_link
from adapters.store.base import Stream
from parser.text import Format, Formatted
from tests.support.long_games import answer, fill_segment
from tests.support.stores import venue_on
from tools.harness.redis_server import RedisServer
from tools.harness.table import Den, person

NOTHING = "found nothing"


@pytest.fixture(params=["fresh", "indexed"])
def later(request):
    async def later(room):
        if request.param == "indexed":
            await fill_segment(room)

    return later


async def test_the_first_mention_and_the_best_later_ones_come_with_scene_and_date(venue, room, later):
    await room.say("gm", "/scene The ferry")
    await room.say("gm", "Madam Seo sells tickets from a booth of green glass.")
    await room.say("gm", "The madam of the house has never heard of any Seo.")
    venue.now += 3 * 86_400
    await room.say("gm", "/scene The morgue")
    await room.say("gm", "Madam Seo's booth was found burnt out, and her ledger is missing from its hook.")
    for number in range(6):
        await room.say("Bo", f"((madam seo {number}))")
    await later(room)
    lines = (await answer(room, "Ada", "/find madam seo")).splitlines()
    assert lines[:5] == [
        "First mention · The ferry · 2027-01-15",
        "💬 gm (GM): Madam Seo sells tickets from a booth of green glass.",
        "",
        "Later · The morgue · 2027-01-18",
        "💬 gm (GM): Madam Seo's booth was found burnt out, and her ledger is missing from its hook.",
    ]
    assert sum(line.startswith("💬") for line in lines) == 4


async def test_a_word_that_is_everywhere_still_has_its_first_mention(room):
    await room.say("gm", "The first rain of the year.")
    await fill_segment(room)
    await room.say("gm", "At last the rain stops.")
    found = await answer(room, "Ada", "/find rain")
    assert "first rain" in found.splitlines()[1]
    assert "rain stops" in found


async def test_a_long_post_is_quoted_where_it_matches_with_its_spoiler_covered(room):
    hidden = "the clerk did it " * 10
    await room.say("gm", f"{'Fog rolls in. ' * 30}||{hidden}|| A ledger lies open. {'Gulls cry. ' * 40}")
    [found] = await room.say("Ada", "/find ledgers")
    assert "A ledger lies open" in found.text
    assert len(found.text) < 400
    assert {span.style for line in found.view.lines for span in line if "clerk" in span.text} == {"spoiler"}
    assert NOTHING in await answer(room, "Ada", "/find clerk")


async def test_edits_redactions_and_story_off_reach_the_index(room, later):
    first, second = room.message("gm", "The courier wears amber."), room.message("gm", "The pilot limps.")
    for message in (first, second):
        await room.deliver(message)
    await later(room)
    assert "wears amber" in await answer(room, "Ada", "/find amber")
    hidden = (Formatted(4, 11, Format.SPOILER),)
    await room.deliver(Edit(room.room, "e1", person("gm"), first.id, "The courier wears violet.", hidden))
    await room.deliver(Retraction(room.room, "r1", second.id))
    assert "wears violet" in await answer(room, "Ada", "/find violet")
    for gone in ("amber", "courier", "pilot"):
        assert NOTHING in await answer(room, "Ada", f"/find {gone}")
    await room.say("gm", "/story off")
    assert "Talk is not being kept" in await answer(room, "Ada", "/find violet")


async def test_the_sweep_builds_the_index_and_a_search_reads_only_what_it_suggests(tmp_path, monkeypatch):
    with RedisServer(appendonly="no") as server:
        async with venue_on(server.url, tmp_path) as venue:
            room = await venue.game()
            await room.say("gm", "The courier wears amber.")
            await fill_segment(room)
            campaign = (await room.loaded()).campaign.id
            assert all([(await venue.store.read_segments(campaign, each, 1, 0))[0] is not None for each in Stream])
            read_talk_at, asked = venue.store.read_talk_at, []
            monkeypatch.setattr(venue.store, "read_talk_at", lambda *each: asked.extend(each[1]) or read_talk_at(*each))
            assert "wears amber" in await answer(room, "Ada", "/find couriers")
            assert asked == [1]


async def test_an_npcs_page_tells_who_they_are_where_they_were_and_how_they_ended(room, later):
    for line in ("/scene The ferry", "Imai is a surgeon with a borrowed face.", "/npc Imai hp 5", "/scene The morgue"):
        await room.say("gm", line)
    assert "Imai · off stage" in await answer(room, "Ada", "/find imai")
    for line in ("/npc Imai hp 5", "/damage Imai 9", "/undo"):
        await room.say("gm", line)
    await later(room)
    assert "Imai · in this scene" in await answer(room, "Ada", "/find imai")
    for line in ("/damage Imai 9", "/scene The roof", "/npc sniper hp 41 prepare"):
        await room.say("gm", line)
    await later(room)
    page = await answer(room, "Ada", "/find imai")
    assert "Imai · taken down\nAppeared in: The ferry, 2027-01-15 / The morgue, 2027-01-15" in page
    assert "borrowed face" in page
    assert NOTHING in await answer(room, "Ada", "/find sniper")


async def test_an_npc_who_was_renamed_still_leaves_with_the_scene(room):
    for line in ("/set guard name Imai", "/scene The roof", "/scene The morgue"):
        await room.say("gm", line)
    assert "guard · off stage" in await answer(room, "Ada", "/find guard")


async def test_discern_and_spout_lore_keep_the_answer_beside_the_question(venue, room, later):
    venue.dice(8, 8, 1)
    [result] = await room.say("Ada", "discern")
    await room.say("gm", "ask away")
    await room.press("Ada", result, "What is not as it seems?")
    await room.say("Bo", "spout lore")
    await room.say("gm", "Bo, that crest belongs to the harbour police.")
    await room.say("gm", "The coffin has a false bottom.")
    await room.say("gm", "Outside, a siren starts up.")
    await room.say("Ada", "discern")
    await room.say("gm", "The floor gives way under the coffin bearers.")
    await later(room)
    assert (await answer(room, "Bo", "/find false bottom")).splitlines() == [
        "💡 Discern · Ada · 2027-01-15",
        "💬 Ada: discern",
        "❓ What is not as it seems?",
        "💬 gm (GM): The coffin has a false bottom.",
    ]
    assert "Spout Lore · Bo" in await answer(room, "Bo", "/find crest")
    contents = await answer(room, "Bo", "/note")
    assert [words in contents for words in ("false bottom", "crest", "siren", "floor")] == [True, True, False, False]


async def test_a_mention_links_to_its_message(venue):
    room = Den(venue, Room("telegram:-1001234567890#7"))
    venue.platform.bot = "telegram:1"
    await venue.restart()
    await room.say("gm", "/start en")
    said = room.message("gm", "The courier wears amber.")
    await room.deliver(said)
    [found] = await room.say("gm", "/find amber")
    assert [span.link for span in found.view.lines[0] if span.link] == [f"https://t.me/c/1234567890/7/{said.id}"]


def test_only_rooms_that_have_links_get_one():
    assert message_link("matrix:!a:example.org", "$b/c") == "https://matrix.to/#/!a:example.org/$b%2Fc"
    assert [message_link(room, "5") for room in ("telegram:-100234567", "telegram:42", "console:table")] == [None] * 3


@pytest.mark.parametrize("words", ["?!", "one two three four five six seven eight nine ten", "x" * 200])
async def test_a_query_that_cannot_be_searched_is_refused(room, words):
    await room.say("Ada", f"/find {words}")
    assert room.receipt.refused
