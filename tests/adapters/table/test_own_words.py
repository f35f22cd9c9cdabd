"""Quoted and struck-out words are not the speaker's own."""

import pytest

from parser.text import Format, Formatted


def marked(text, words, kind):
    return {"text": text, "formatting": (Formatted(text.index(words), text.index(words) + len(words), kind),)}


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


async def test_a_command_loses_what_is_struck_out_and_may_follow_a_quotation(room):
    await room.say("gm", **marked("/damage Bo 9 2", "9", Format.STRUCK))
    await room.say("gm", "> ouch\n/damage Bo 1")
    assert await lost(room, "Bo") == 3


async def test_struck_and_quoted_words_are_relayed_as_such(venue, room):
    annex = await room.link(venue.room("annex"))
    await room.say("Ada", "Go\nYes No", formatting=(Formatted(0, 2, Format.QUOTE), Formatted(3, 6, Format.STRUCK)))
    assert annex.posted[-1].text == "💬 Ada: > Go\n│ ~~Yes~~ No"
