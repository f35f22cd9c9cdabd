"""A table that tunes itself."""

DOUBTFUL = ("I try to sneak past.", "I climb the wall.")


async def rule(room, answer, times):
    for time in range(times):
        question = (await room.say("Ada", DOUBTFUL[time % 2]))[0]
        replies = await room.press("gm", question, answer)
    return replies


async def test_dismissals_are_shown_and_can_be_forgotten(room):
    await room.say("gm", "/story off")
    await rule(room, "No move", 4)
    assert "Defy Danger: I ask only" in (await room.say("Bo", "/tuning"))[0].text
    await room.say("Bo", "/tuning reset")
    assert room.receipt.refused
    assert "Defy Danger" not in (await room.say("gm", "/tuning reset"))[0].text


async def test_confirmations_bring_an_offer_to_roll_unasked(venue, room):
    await room.say("gm", "/story off")
    venue.dice(*[5] * 7)
    replies = await rule(room, "Defy Danger", 6)
    await room.press("gm", next(each for each in replies if "keep confirming" in each.text), "Yes")
    assert "Ada · Defy Danger" in (await room.say("Ada", DOUBTFUL[0]))[0].text
