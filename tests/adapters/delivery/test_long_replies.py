"""What does not fit one message, or a button's answer, can still be read whole."""

from tools.harness.table import Venue


async def test_a_long_reply_is_paged_and_loses_nothing():
    async with Venue(longest_message=200) as venue:
        room = await venue.game()
        pages = await room.say("Ada", "/roll 100d1000")
        assert len(pages) > 2
        assert all(len(page.text) <= 200 for page in pages)
        assert "".join(page.text for page in pages).count(",") == 99


async def test_a_refusal_too_long_for_its_button_is_posted_whole(venue, room):
    [call] = await room.say("gm", "/call Ada hack")
    await room.press("Bo", call, "Roll")
    whole = room.receipt.aside
    venue.platform.traits = type(venue.platform.traits)(4096, has_buttons=True, longest_aside=len(whole) - 1)
    [posted] = await room.press("Bo", call, "Roll")
    assert posted.text == whole
    assert room.receipt.aside.endswith("The whole reply is in the room.")
