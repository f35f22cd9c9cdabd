"""Words under a spoiler act, and are never shown bare."""

import pytest

from adapters.platform.events import Edit
from adapters.platform.views import Style
from parser.text import Format, Formatted


def marked(text, words, kind):
    return {"text": text, "formatting": (Formatted(text.index(words), text.index(words) + len(words), kind),)}


def bare(posted):
    lines = (line for each in posted for line in each.view.lines)
    return "".join(span.text for line in lines for span in line if span.style is not Style.SPOILER)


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
