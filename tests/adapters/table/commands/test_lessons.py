"""Teaching a table's slang."""


async def test_a_lesson_holds_in_its_own_campaign_until_it_is_forgotten(venue, room):
    other = await venue.game("elsewhere")
    await room.say("gm", "/teach 쁘락친다 해킹")
    assert "Hack" in (await room.say("Ada", "단말기를 쁘락칠게요"))[0].text
    assert not any("🎲" in each.text for each in await other.say("Ada", "단말기를 쁘락칠게요"))
    assert "쁘락친다 → Hack" in (await room.say("Bo", "/teach"))[0].text
    await room.say("gm", "/forget 쁘락친다")
    assert not any("🎲" in each.text for each in await room.say("Ada", "단말기를 쁘락칠게요"))


async def test_the_same_answer_three_times_brings_an_offer_to_remember_it(venue, room):
    venue.dice(1, 1, 1, 1)
    for time in range(3):
        [question] = await room.say("Ada", "I attack the guard.")
        replies = await room.press("gm", question, "Shoot")
        assert len(replies) == (2 if time == 2 else 1)
    await room.press("gm", replies[-1], "Yes")
    assert "Ada · Shoot" in (await room.say("Ada", "I attack the guard."))[0].text
