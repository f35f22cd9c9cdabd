"""A replay's evenings, its journal, and the table talk that it can leave out."""

from adapters.history.replay import job, writing
from adapters.platform.events import Attachment
from tests.adapters.history.replay.copies import replay

WEEK = 7 * 86_400


def assert_in_order(text, *parts):
    for part in parts:
        assert part in text, part
        text = text.partition(part)[2]


async def test_evenings_are_parts_and_a_scene_may_run_over_two(venue, room):
    for line in [("gm", "/scene The pier"), ("gm", "/endsession"), ("Ada", "Until then, friends.")]:
        await room.say(*line)
    venue.now += WEEK
    for line in [("gm", "The tide is out."), ("Ada", "hack"), ("gm", "/endsession"), ("gm", "/scene The vault")]:
        await room.say(*line)
    text = await replay(room, command="/replay markdown")
    assert "2 scenes" in text
    assert_in_order(
        text, "- Session 2", "\n## Session 1 · 2027-01-15\n", "### Scene 1 · The pier", "Until then",
        "\n## Session 2 · 2027-01-22\n", "The pier (continued)", "The tide is out", "\n## Session 3", "The vault",
    )  # fmt: skip
    assert text.count("(continued)") == 2  # in the contents, and as a heading


async def test_an_end_that_was_undone_makes_no_part(room):
    for line in [("gm", "/endsession"), ("gm", "/undo"), ("Ada", "hack")]:
        await room.say(*line)
    assert "## Session" not in await replay(room, command="/replay markdown")


async def test_the_journal_has_npcs_answers_and_notes_and_only_a_gms_has_secrets(venue, room):
    await room.say("gm", "The guard has a tin star on his coat.")
    venue.dice(10)
    for line in [("Ada", "spout lore"), ("gm", "Such stars were never issued."), ("Bo", "/note A forged ||badge||")]:
        await room.say(*line)
    private = venue.room("chat", private=True)
    await private.say("Bo", "/note I made it")
    journal = (await replay(room, command="/replay markdown")).partition("## Journal")[2]
    assert_in_order(journal, "guard · in this scene", "tin star", "Spout Lore · Ada", "never issued", "A forged")
    assert not any(part in journal for part in ("badge", "I made it", "37"))
    assert "I made it" in await replay(private, "gm")


async def test_a_picture_is_in_the_page_and_any_other_file_is_only_named(room):
    await room.say("gm", "/note The map", attachment=Attachment('"><b>.gif', "GIF89a"))
    await room.say("gm", "/note The trap", attachment=Attachment("trap.png", "<svg onload=run()>"))
    page = await replay(room)
    assert page.count("<img") == 1
    assert '<img src="data:image/gif;base64,R0lGODlh" alt="&#34;&gt;&lt;b&gt;.gif">' in page
    assert "📎 trap.png" in page


async def test_unmarked_table_talk_can_be_left_out(room):
    for text in ("잠만 치킨옴", "brb, pizza's here", '"Pizza is here," I tell the intercom.'):
        await room.say("Ada", text)
    whole, trimmed = await replay(room), await replay(room, command="/replay no ooc")
    assert '<span class="aside">잠만 치킨옴</span>' in whole
    assert ("치킨" in trimmed, "brb" in trimmed, "intercom" in trimmed) == (False, False, True)


async def test_a_long_campaigns_own_process_writes_the_same_page(room, monkeypatch):
    for line in [("gm", "/scene 부두"), ("Ada", "hack"), ("gm", "/damage guard 3"), ("Bo", "((a ||secret||))")]:
        await room.say(*line)
    await room.say("gm", "/note The map", attachment=Attachment("map.gif", "GIF89a"))
    here = await replay(room)
    monkeypatch.setattr(job, "MOST_IN_PROCESS", 0)
    monkeypatch.delattr(writing, "write")
    assert await replay(room) == here


async def test_a_sheet_has_its_description_and_only_links_to_its_portrait(room):
    await room.say("Ada", "/sheet looks Tall, <b>grey</b>")
    await room.say("Ada", '/sheet portrait https://example.invalid/a.png)"x')
    page, text = (await replay(room)).partition('id="party"')[2], await replay(room, command="/replay markdown")
    assert "<b>Looks</b> Tall, &lt;b&gt;grey" in page
    assert '<a href="https://example.invalid/a.png)&#34;x"' in page
    assert "<img" not in page
    assert "[Portrait](https://example.invalid/a.png%29%22x)" in text
