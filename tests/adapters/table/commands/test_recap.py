"""What a recap covers."""


async def test_a_recap_runs_from_the_askers_last_words_and_keeps_secrets(venue, room):
    await room.say("gm", "Before.")
    await room.say("Ada", "brb")
    await room.say("gm", "The lights fail.")
    await room.say("gm", "/damage guard 4")
    await room.say("Bo", "/secret d1+776")
    [recap] = await room.say("Ada", "/recap")
    assert all(part in recap.text for part in ("The lights fail.", "#1", "Bo rolled in secret"))
    assert not any(part in recap.text for part in ("Before.", "33", "37", "777"))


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
