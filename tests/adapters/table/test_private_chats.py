"""Who may see a campaign from a private chat, and which campaign that is."""

import pytest

from adapters.campaign.memberships import MOST_MEMBERSHIPS
from adapters.platform.protocol import TryLater
from tools.harness.table import SCORES, Venue


async def ask(venue, name, text):
    return "\n".join(each.text for each in await venue.room(f"{name} alone", private=True).say(name, text))


async def other_table(venue, name="pier", language="en"):
    room = venue.room(name)
    await room.say("host", f"/start {language}")
    return room


@pytest.mark.parametrize("name", ["Ada", "gm"])
@pytest.mark.parametrize("command", ["/recap", "/party", "/sheet Bo", "/pending", "/replay", "/npc spy", "/secret d6"])
async def test_someone_who_has_left_reads_and_changes_nothing(venue, room, name, command):
    room.kick(name)
    before = (await room.loaded()).position
    assert "This chat serves the campaign" in await ask(venue, name, command)
    assert ((await room.loaded()).position, venue.platform.files) == (before, [])


async def test_someone_left_in_a_linked_room_sees_what_that_room_sees(venue, room):
    await room.say("gm", "Before the link.")
    await room.link(venue.room("annex"))
    await room.say("gm", "After the link.")
    assert "Before the link" in await ask(venue, "Ada", "/recap")
    room.kick("Ada")
    recap = await ask(venue, "Ada", "/recap")
    assert ("Before the link" in recap, "After the link" in recap) == (False, True)


async def test_secrets_are_whispered_only_to_those_still_in_a_room():
    async with Venue(has_buttons=False) as venue:
        room = await venue.game()
        venue.platform.whispers.clear()
        room.kick("gm")
        await room.say("Ada", "/secret d6")
        assert [account for account, _ in venue.platform.whispers] == ["test:Ada"]


async def test_an_old_button_shows_no_secret_to_someone_who_has_left(room):
    [party] = await room.say("gm", "/party")
    [roll] = await room.say("Ada", "/secret d6")
    room.kick("gm")
    for posted in (party, roll):
        await room.press("gm", posted, "Peek")
        assert "not for you" in room.receipt.aside


async def test_nothing_is_shown_while_the_platform_cannot_say_who_is_there(venue, room):
    async def away(*_):
        raise TryLater("502")

    venue.platform.has_member = away
    answer = await ask(venue, "gm", "/party")
    assert ("cannot check" in answer, "guard" in answer) == (True, False)


async def test_looking_on_at_any_number_of_tables_changes_nothing(venue, room):
    sheet = await ask(venue, "Ada", "/sheet")
    for number in range(MOST_MEMBERSHIPS + 1):
        await (await other_table(venue, f"table {number}")).say("Ada", "/roll d6")
    await venue.restart()
    assert await ask(venue, "Ada", "/sheet") == sheet
    assert sheet.startswith("Ada")


async def test_with_two_campaigns_an_answer_names_its_own_and_another_can_be_picked(venue, room):
    await (await other_table(venue, language="ko")).say("Ada", f"/join Mika {SCORES}")
    heading, others, name, *_ = (await ask(venue, "Ada", "/sheet")).splitlines()
    assert (heading, name) == ("📍 pier", "Mika")
    assert others.startswith("다른 캠페인")
    assert (await ask(venue, "Ada", others.removesuffix(" (den)")[-1])).startswith("📍 den")
    assert (await ask(venue, "Ada", "/sheet")).splitlines()[2] == "Ada"
    await ask(venue, "Ada", "Pier")
    assert "Mika" in await ask(venue, "Ada", "/sheet")


async def test_a_prepared_npc_goes_where_its_maker_is_gm_and_says_so(venue, room):
    pier = await other_table(venue)
    await pier.say("gm", f"/join Mika {SCORES}")
    assert (await ask(venue, "gm", "/npc tank hp 91")).startswith("📍 den")
    assert [len((await each.game()).prepared) for each in (room, pier)] == [1, 0]


async def test_a_game_in_the_private_chat_itself_is_one_choice_among_the_others(venue, room):
    alone = venue.room("gm alone", private=True)
    await alone.say("gm", "/start en")
    assert "📍 gm alone" in await ask(venue, "gm", "/npc dummy hp 9")
    await room.say("gm", "The rain stops.")
    assert (await ask(venue, "gm", "/npc tank hp 91")).startswith("📍 den")
    assert "guard HP 37" in await ask(venue, "gm", "/party")
    assert "📍" not in await ask(venue, "gm", "/damage dummy 1")
    assert "dummy" in await ask(venue, "gm", "/party")
    assert [npc.name for npc in (await room.game()).prepared] == ["tank"]
    assert [npc.name for npc in (await alone.game()).npcs] == ["dummy"]


@pytest.mark.parametrize("ending", ["leaves", "removed", "deleted"])
async def test_the_other_campaign_takes_over_when_one_ends(venue, room, ending):
    pier = await other_table(venue)
    await pier.say("Ada", f"/join Mika {SCORES}")
    if ending == "leaves":
        pier.kick("Ada")
    elif ending == "removed":
        await pier.say("host", "/remove Mika")
    else:
        await pier.press("host", (await pier.say("host", "/delete"))[0], 1)
        assert (await ask(venue, "Ada", "/sheet")).startswith("Ada")
        await venue.sweep()
    assert (await ask(venue, "Ada", "/sheet")).startswith("Ada")


async def test_a_private_chat_outlasts_the_unlinking_of_the_room_last_spoken_in(venue, room):
    annex = await room.link(venue.room("annex"))
    await annex.say("Ada", "Hello.")
    await room.say("gm", "/unlink 2")
    assert (await ask(venue, "Ada", "/sheet")).startswith("Ada")
    room.kick("Ada")
    assert "This chat serves the campaign" in await ask(venue, "Ada", "/sheet")


async def test_a_home_is_stored_as_format_1_has_it(venue, room):
    campaign = (await room.loaded()).campaign
    assert await venue.repository.recall("home:test:Ada") == campaign.id
    assert await venue.repository.note(campaign.id, "home:test:Ada") == b"2"
