"""Help, and the list of open prompts."""

import pytest


@pytest.fixture
async def question(room):
    await room.say("gm", "/mode confirm")
    [asked] = await room.say("Ada", "defy danger +dex")
    return asked


async def test_pending_quotes_nothing_from_before_the_link_but_can_be_answered(venue, room):
    await room.say("Ada", "Can I check the minister's door?")
    annex = await room.link(venue.room("annex"))
    await room.say("Bo", "Can I check the window?")

    [listing] = await annex.say("gm", "/pending")
    assert "before this room was linked" in listing.text
    assert "window" in listing.text
    private = await venue.room("private", private=True).say("gm", "/pending")
    assert not [each.text for each in annex.posted + private if "minister" in each.text]
    assert "minister" in (await room.say("gm", "/pending"))[0].text
    assert "Ada · Discern" in (await annex.press("gm", listing, "Ada: Discern"))[0].text


async def test_pending_notifies_whoever_is_awaited_but_not_the_asker(room):
    await room.say("gm", "/call Ada hack")
    for asker, notified in [("Bo", ["test:Ada"]), ("Ada", [])]:
        [question] = await room.say(asker, "/pending")
        assert [span.mention for line in question.view.lines for span in line if span.mention] == notified


async def test_pending_brings_the_buttons_back_and_both_copies_show_the_answer(venue, room, question):
    venue.now += 3 * 3600
    [again] = await room.say("Bo", "/pending")
    assert "GM · 3 h" in again.text
    await room.say("gm", "1", reply_to=again)
    assert (question.view.buttons, again.view.buttons) == ((), ())


async def test_help_lists_what_the_asker_may_use(room):
    [for_player], [for_gm], [for_newcomer] = [await room.say(name, "/help") for name in ("Ada", "gm", "Cy")]
    assert "/join /sheet /party /levelup /bond /resolve" in for_player.text
    assert "/damage" not in for_player.text
    assert "/damage /heal /debility /cure /revive /paid" in for_gm.text
    assert "/levelup" not in for_newcomer.text
