"""The settings of a campaign and of a room."""


async def test_turning_the_story_off_erases_it(venue, room):
    await room.say("gm", "A thing best forgotten.")
    await room.say("gm", "/story off")
    await room.say("gm", "And another.")
    assert await venue.repository.read_talk((await room.loaded()).campaign.id, 0, 10) == []


async def test_an_out_of_character_room_sees_its_own_results_and_no_others(venue, room):
    annex = await room.link(venue.room("annex"))
    await annex.say("gm", "/ooc on")
    before = len(annex.posted)
    await room.say("Ada", "defy danger +dex")
    await annex.say("Ada", "defy danger +dex")
    await annex.say("Ada", "/roll d6")
    assert [each.text.split()[1] for each in annex.posted[before:]] == ["#2"]
