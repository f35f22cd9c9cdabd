"""Whose words act, whom they name, and what of them others may see."""

import pytest

from adapters.platform.events import Edit, Mention
from adapters.platform.views import Style
from parser.text import Format, Formatted
from tests.support.table import SCORES, person


def marked(text, words, kind):
    return {"text": text, "formatting": (Formatted(text.index(words), text.index(words) + len(words), kind),)}


def bare(posted):
    lines = (line for each in posted for line in each.view.lines)
    return "".join(span.text for line in lines for span in line if span.style is not Style.SPOILER)


async def lost(room, name):
    figure = (await room.game()).named(name)
    return figure.max_hp - figure.hp


@pytest.mark.parametrize("kind", [Format.QUOTE, Format.STRUCK, Format.CODE])
async def test_words_that_are_not_the_speakers_own_do_nothing(room, kind):
    for name, text in [
        ("Ada", "I punch the guard."),
        ("Ada", "melee"),
        ("Ada", "/roll d6"),
        ("gm", "Bo takes 2 damage"),
    ]:
        assert await room.say(name, **marked(text, text, kind)) == [], text


async def test_a_quoted_answer_is_no_answer(room):
    await room.say("gm", "/mode confirm")
    [question] = await room.say("Ada", "I punch the guard.")
    assert await room.say("gm", **marked("1", "1", Format.STRUCK), reply_to=question) == []
    assert await room.say("gm", "> which move?\n1", reply_to=question) != []


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("(잡담) 이런 식입니다. Bo 2 피해.", 0),
        ("one moment // say this. Bo takes 2 damage.", 0),
        ("The note says «Run. Bo takes 2 damage.»", 0),
        ("> Bo takes 2 damage", 0),
        ("Bo takes ~~5~~ 2 damage", 2),
        ("Bo takes 2 damage (ooc: sorry)", 2),
        ('"Get down!" Bo takes 2 damage.', 2),
        ("The note says:\n> Run.\nBo takes 2 damage", 2),
        ("Bo 2 피해~~ Bo도 놀랐죠~~", 0),
        ("||Bo takes 2 damage.||", 2),
    ],
)
async def test_only_the_gms_own_sentences_keep_the_books(room, text, damage):
    await room.say("gm", text)
    assert await lost(room, "Bo") == damage


async def test_a_command_loses_what_is_struck_out_and_may_follow_a_quotation(room):
    await room.say("gm", **marked("/damage Bo 9 2", "9", Format.STRUCK))
    await room.say("gm", "> ouch\n/damage Bo 1")
    assert await lost(room, "Bo") == 3


@pytest.mark.parametrize("gap", [". ", ", "])
async def test_every_entry_of_a_long_post_counts(room, gap):
    await room.say("gm", gap.join(["guard takes 1 damage"] * 35))
    assert await lost(room, "guard") == 35


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Bo takes 1 damage. " * 101, "100 changes"), ("Bo takes 1 damage. Ada takes 5000d6 damage.", "dice")],
)
async def test_bookkeeping_that_cannot_be_done_is_refused_whole(room, text, cause):
    [refusal] = await room.say("gm", text)
    assert cause in refusal.text
    assert await lost(room, "Bo") == 0


async def test_a_large_number_in_narration_is_not_refused(room):
    assert await room.say("gm", "Bo takes 5000d6 photos of the harbour. Ada 99999999999999 is on the screen.") == []


@pytest.mark.parametrize("name", ["박서진", "남궁서진"])
async def test_a_korean_goes_by_the_given_name(room, name):
    await room.say("Cy", f"/join {name} {SCORES}")
    lines = ["서진에게 1 피해", "서진이는 1 피해를 입습니다", "서진아, 1 피해", "/피해 서진이에게 1", "/피해 서진 씨 1"]
    for line in [*lines, "guard가 서진이에게 1 피해를 줍니다"]:
        await room.say("gm", line)
    assert await lost(room, name) == 6


async def test_a_shared_given_name_finds_nobody(room):
    await room.say("Cy", f"/join 박서진 {SCORES}")
    await room.say("Di", f"/join 김서진 {SCORES}")
    await room.say("gm", "/npc 조직원")
    assert await room.say("gm", "서진에게 1 피해. 직원에게 1 피해.") == []


@pytest.mark.parametrize("name", ["Jo Walker", "Togusa Kenji", "아라마키 다이스케"])
async def test_a_name_may_have_two_words(room, name):
    await room.say("Cy", f"/join {name}")
    assert not room.receipt.refused


async def test_a_mention_names_that_accounts_character(room):
    def mentioning(text):
        start = text.index("@b0b")
        return {"text": text, "mention_spans": (Mention(start, start + 4, person("Bo").account),)}

    await room.say("gm", **mentioning("@b0b takes 2 damage"))
    await room.say("gm", **mentioning("/damage @b0b 1"))
    assert await lost(room, "Bo") == 3
    assert "Bo" in (await room.say("Ada", **mentioning("aid @b0b")))[0].text.splitlines()[0]


@pytest.mark.parametrize(
    "words", [marked("I punch the mole.", "the mole", Format.SPOILER), {"text": "I punch ||the mole||."}]
)
async def test_a_spoiler_acts_and_is_never_shown_bare(venue, room, words):
    annex = await room.link(venue.room("annex"))
    await room.say("gm", "/mode confirm")
    [question] = await room.say("Ada", **words)
    assert "I punch ▒▒▒" in question.text
    for command in ("/pending", "/recap", "/replay", "/replay markdown"):
        await room.say("Bo", command)
    assert any("the mole" in each.text for each in annex.posted)
    assert "mole" not in bare([*room.posted, *annex.posted])
    page, markdown = (file.data.decode() for file in venue.platform.files)
    assert 'I punch <span class="spoiler" tabindex="0"><span>the mole</span></span>.' in page
    assert "I punch ▒▒▒." in markdown


async def test_a_spoiler_stays_hidden_in_a_bonus_and_when_the_gm_acts_for_someone(room):
    await room.say("gm", **marked("Bo takes +1 ongoing until the mole talks.", "the mole", Format.SPOILER))
    assert "talks" in room.posted[-1].text
    await room.say("gm", **marked("/as Ada I punch the mole and hack the door.", "the mole", Format.SPOILER))
    assert "“I punch ▒▒▒ and" in room.posted[-1].text
    assert "mole" not in bare(room.posted)


async def test_a_command_that_would_repeat_a_spoiler_is_refused(room):
    for text in ("/scene At the mole's house", "/as Ada /roll d6 for the mole"):
        [refusal] = await room.say("gm", **marked(text, "mole", Format.SPOILER))
        assert "spoiler" in refusal.text
    assert "mole" not in bare(room.posted)
    [result] = await room.say("gm", "||/roll d6||")
    assert "d6 [" in result.text


async def test_an_edit_may_add_a_spoiler(room):
    message = room.message("gm", "It was the mole.")
    await room.deliver(message)
    await room.deliver(
        Edit(room.room, "edit", message.sender, message.id, **marked("So, the mole.", "mole", Format.SPOILER))
    )
    recap = await room.say("Ada", "/recap")
    assert "So, the ." in bare(recap)


async def test_struck_and_quoted_words_are_relayed_as_such(venue, room):
    annex = await room.link(venue.room("annex"))
    await room.say("Ada", "Go\nYes No", formatting=(Formatted(0, 2, Format.QUOTE), Formatted(3, 6, Format.STRUCK)))
    assert annex.posted[-1].text == "💬 Ada: > Go\n│ ~~Yes~~ No"


async def test_coming_back_is_not_catching_up(venue, room):
    await room.say("gm", "Old news.")
    await room.say("Ada", "good night")
    await room.say("gm", "The bridge falls.")
    await room.say("Ada", "morning")
    assert "The bridge falls." in (await room.say("Ada", "/recap"))[0].text
    await room.say("gm", "The river rises.")
    venue.now += 86_400
    for name, text in [("Ada", "hello again"), ("gm", "Welcome back."), ("Ada", "thanks")]:
        await room.say(name, text)
    [recap] = await room.say("Ada", "/recap")
    assert "The river rises." in recap.text
    assert "Old news." not in recap.text


@pytest.mark.parametrize("tag", ["(Wis)", "[WIS]", "(+지)", "(지혜)"])
async def test_a_title_may_end_in_its_stat(room, tag):
    await room.say(
        "gm", f"/move Shoot the Breeze {tag} | When you chat, roll+WIS. On a 10+, a lot. On a 7-9, a little."
    )
    [result] = await room.say("Ada", "shoot the breeze")
    assert "Shoot the Breeze" in result.text.splitlines()[0]
