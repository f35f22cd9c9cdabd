"""Moves written in chat and packs loaded as files, at the real table."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from adapters.platform.events import Attachment, Quoted
from engine.assets import Bonus, Hold
from engine.pack import bundled_pack
from tools.harness.table import SCORES, person

PAGE = (Path(__file__).parents[4] / "docs/packs.md").read_text(encoding="utf-8")
DIVE, SURGERY = re.findall(r"```move\n(.*?)```", PAGE, re.DOTALL)
(HARBOR,) = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
ONE_MORE_STAT = """extends: gits
stats: {luck: {name: Luck, short: LCK, debility: {name: Jinxed}}}
scores: {array: [16, 15, 13, 12, 9, 8, 8]}
classes: {soldier: null, sniper: null, infiltrator: null, hacker: null, detective: null, mechanic: null}
"""


async def said(room, name, text, **details):
    return "\n".join(each.text for each in await room.say(name, text, **details))


async def load(room, text, name="gm"):
    return await said(room, name, "/pack", attachment=Attachment("ours.yaml", text))


async def moves(room):
    return (await room.loaded()).pack.moves


async def test_a_written_move_is_echoed_shown_and_played(venue, room):
    echo = await said(room, "gm", DIVE)
    assert "⚙ 7–9 hold 1, you take 1d4 damage" in echo
    assert "something follows you back" in await said(room, "Ada", "/rules 딥 다이브")
    assert "strong hit 10%" in await said(room, "Ada", "/odds deep dive")
    await venue.restart()
    venue.dice(8, 3)
    assert "HP 13/16" in await said(room, "Ada", "deep dive")
    [offer] = await room.say("Ada", "/spend")
    await room.press("Ada", offer, "Feed intel")
    assert [bonus.boost.amount for bonus in (await room.game()).named("Bo").all(Bonus)] == [1]


@pytest.mark.parametrize(
    ("written", "text", "fired"),
    [
        (DIVE, "I sink into the net.", "Deep Dive"),
        (DIVE, "Ada trawls the archives for his name", "Deep Dive"),
        (DIVE, "okay, I'm gonna try sinking into the net", "Deep Dive"),
        ("/move Tail | When you follow, roll +WIS | 7+: ok | Examples: I tail him", "Ada tails the guard", "Tail"),
        (DIVE, "딥 다이브 할게요", "Deep Dive"),
        (DIVE, "I don't sink into the net", None),
        (DIVE, "What if I trawl the archives?", None),
        (SURGERY, "Bo의 의체를 뜯습니다", "야전 수술"),
        (SURGERY, "타 버린 배선 자를게요", "야전 수술"),
        (SURGERY, "Ada는 배선을 잘랐다.", "야전 수술"),
        (SURGERY, "야전수술 +지", "야전 수술"),
        (SURGERY, "의체는 안 뜯어요", None),
        (SURGERY, "아까 배선 잘랐잖아", None),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_it_fires_from_any_form_of_its_phrases(room, written, text, fired):
    await room.say("gm", written)
    reply = await said(room, "Ada", text)
    assert f"Ada · {fired}" in reply if fired else not reply


async def test_the_same_words_buy_from_the_move_that_is_held(venue, room):
    for name in ("Alpha", "Beta"):
        await room.say("gm", f"/move {name} | When you wait, roll +WIS | 7+: hold 1 | Hold: | - Pounce")
    venue.dice(10)
    await room.say("Ada", "beta")
    assert "Pounce" in await said(room, "Ada", "/spend pounce")
    assert not room.receipt.refused


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Gambit | Dare, roll +INT | 10+: a | 7-9: take +99 forward", "Line 4: The number must be from -20 to 20"),
        ("Gambit | Dare, roll +INT | 7+: {name} wins", "Line 3: {name} stands for nothing"),
        ("Wisdom | Dare, roll +INT | 7+: a", "Line 1: “Wisdom” already stands for"),
        ("Gambit | Dare, roll +INT | 7+: a | Examples: ???", "Line 4: I find no word"),
        ("remove gambit", "no move called “gambit”"),
    ],
)
async def test_a_flawed_move_changes_nothing_and_gets_an_example(room, text, wanted):
    reply = await said(room, "gm", f"/move {text}")
    assert (wanted in reply, "/move Tail" in reply, await moves(room)) == (True, True, bundled_pack().moves), reply


async def test_only_a_gm_changes_the_rules(room):
    for text in (DIVE, "/move remove hack", "/pack dungeon_world"):
        await room.say("Ada", text)
        assert room.receipt.refused
    await load(room, HARBOR, "Ada")
    assert await moves(room) == bundled_pack().moves


async def test_removing_a_move_leaves_nothing_that_relies_on_it(venue, room):
    venue.dice(10)
    await room.say("Ada", "hack")
    for line in ("/forward Bo +1 hack", "/teach phreak hack", "/as Ada /spend", "/move remove hack"):
        await room.say("gm", line)
        assert not room.receipt.refused
    campaign = (await room.loaded()).campaign
    assert [asset for each in campaign.game.figures for asset in (*each.all(Hold), *each.all(Bonus))] == []
    assert (campaign.game.prompts, campaign.lessons) == ([], ())
    for line in ("/undo", "/amend #1 +1"):
        assert "The rules have changed" in await said(room, "gm", line)
    await room.say("gm", "/damage Ada 2")
    assert "Undone" in await said(room, "gm", "/undo")


async def test_adding_a_move_leaves_the_past_open(room):
    await room.say("gm", "/damage Ada 2")
    await room.say("gm", DIVE)
    assert "Undone" in await said(room, "gm", "/undo")


@pytest.mark.parametrize(
    ("before", "text", "wanted"),
    [
        ("/call Ada hack", HARBOR, "A question about Ada is open"),
        ("/tech Ada Root: +1 hack, cost 0", HARBOR, "Ada's tech Root is for Hack"),
        ("/party", ONE_MORE_STAT, "other stats than Ada's"),
        ("/party", "extends: gits\nscores: {most: 15, array: [9, 9, 9, 9, 9, 9]}", "from 3 to 15"),
        ("/party", "extends: gits\n\nrolling: {dice: x}", "Line 3: rolling.dice: This needs dice"),
        ("/party", "#" * 2_000_000, "larger than 1024 KB"),
    ],
    ids=lambda value: value[:12],
)
async def test_a_pack_is_refused_with_the_reason(room, before, text, wanted):
    await room.say("gm", before)
    assert wanted in await load(room, text)
    assert (room.receipt.refused, (await room.loaded()).pack) == (True, bundled_pack())


async def test_other_stats_are_played_at_an_empty_table(venue):
    room = venue.room()
    await room.say("gm", "/start en")
    await load(room, ONE_MORE_STAT)
    assert "7 scores, and I count 6" in await said(room, "Ada", "/join Ada 9 9 9 9 9 9")
    assert "LCK 18 (+3)" in await said(room, "Ada", "/join Ada 9 9 9 9 9 9 18")


async def test_chat_moves_outlast_an_extension_and_come_back_as_a_file_after_a_replacement(venue, room):
    await room.say("gm", DIVE)
    await load(room, HARBOR)
    extended = await moves(room)
    assert {"deep_dive", "suppress"} <= extended.keys()
    assert re.search(
        "Gone: Brain Death, .*Suppress, Dead Calm, Deep Dive", await said(room, "gm", "/pack Dungeon World")
    )
    [old_rules] = venue.platform.files
    quoted = Quoted("7", person("Bo"), Attachment(old_rules.name, old_rules.data.decode()))
    await room.deliver(replace(room.message("gm", "/pack"), reply_to=quoted))
    assert await moves(room) == extended


async def test_the_file_that_is_sent_is_the_rules_in_use(venue, room):
    await room.say("gm", SURGERY)
    assert "Ghost in the Shell" in await said(room, "Ada", "/pack")
    assert "in use already" in await load(room, venue.platform.files[0].data.decode())


async def test_a_campaign_keeps_its_pack_and_no_other_gets_it(venue, room):
    await load(room, HARBOR)
    await venue.restart()
    other = venue.room("other")
    await other.say("gm", "/start en")
    await other.say("Ada", f"/join Ada {SCORES}")
    assert ("2d6 [" in await said(room, "Ada", "parley"), "d10 [" in await said(other, "Ada", "parley")) == (True, True)


async def test_a_path_typed_in_a_chat_is_never_read(room, tmp_path):
    (path := tmp_path / "rules.yaml").write_text(HARBOR, encoding="utf-8")
    assert "no pack of that name" in await said(room, "gm", f"/pack {path}")


async def test_moves_whose_names_differ_only_at_the_end_are_both_kept(room):
    names = [f"A very long and rather windy name, no {number}" for number in (1, 2)]
    for name in names:
        await room.say("gm", f"/move {name} | When you try it, roll+INT. | 10+: it works. | 7-9: it half works.")
    assert [move.spellings[0] for move in (await room.loaded()).pack.moves.values()][-2:] == names


@pytest.mark.parametrize("tag", ["(Wis)", "[WIS]", "(+지)", "(지혜)"])
async def test_a_title_may_end_in_its_stat(room, tag):
    await room.say(
        "gm", f"/move Shoot the Breeze {tag} | When you chat, roll+WIS. On a 10+, a lot. On a 7-9, a little."
    )
    [result] = await room.say("Ada", "shoot the breeze")
    assert "Shoot the Breeze" in result.text.splitlines()[0]
