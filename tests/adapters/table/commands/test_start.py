"""The welcome and its button, and taking a campaign over."""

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


async def gms(room):
    return [gm.name for gm in (await room.loaded()).campaign.gms]


async def test_an_admin_reclaims_a_campaign_until_it_has_a_result(venue, room):
    venue.platform.admins |= {"test:Ada", "test:gm"}
    assert "an admin" in (await room.say("Bo", "/start"))[0].text
    assert "단독 마스터" in (await room.say("Ada", "/start ko"))[0].text
    await room.say("Bo", "/roll d6")
    await room.say("gm", "/start")
    assert await gms(room) == ["Ada"]


async def test_the_admin_of_a_linked_room_reclaims_nothing(venue, room):
    venue.platform.admins.add("test:Ada")
    annex = await room.link(venue.room("annex"))
    await annex.say("Ada", "/start")
    assert await gms(room) == ["gm"]
    assert "/unlink" in (await room.say("Ada", "/start"))[0].text
