"""The welcome, and its button."""

import pytest


@pytest.mark.parametrize("language", ["en", "ko"])
async def test_the_welcome_shows_three_lines_and_folds_the_hash(venue, language):
    [welcome] = await venue.room().say("gm", f"/start {language}")
    (_, shown), (is_folded, [hidden]) = welcome.view.runs()
    assert (len(shown), is_folded) == (3, True)
    assert "SHA-256" in hidden[0].text


async def test_everyone_may_join_from_the_welcome_by_button_reaction_or_reply(venue):
    room = venue.room()
    [welcome] = await room.say("gm", "/start en")
    await room.press("Ada Byron 🎲", welcome, "Join")
    await room.press("@bo:example.org", welcome, 1)
    await room.say("한도윤", "1", reply_to=welcome)
    assert [prompt.who for prompt in (await room.game()).prompts] == ["Ada Byron", "bo", "한도윤"]
    assert welcome.button("Join")


@pytest.mark.parametrize(("name", "cause"), [("Ada", "Ada"), ("🎲", "/join Mika"), ("guard", "is taken")])
async def test_whoever_cannot_join_under_their_name_is_told_why(room, name, cause):
    await room.press(name, room.posted[0], "Join")
    assert room.receipt.refused
    assert cause in room.receipt.aside
