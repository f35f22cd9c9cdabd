"""Linking and unlinking rooms."""

HOUR = 3600


async def code_from(room):
    [invitation] = await room.say("gm", "/link")
    return invitation.text.splitlines()[1]


async def test_a_link_code_works_once_and_expires(venue, room):
    code = await code_from(room)
    await venue.room("first").say("Ada", code.lower())
    assert "asks to link" in room.posted[-1].text
    assert "unknown, used or expired" in (await venue.room("second").say("Ada", code))[0].text
    code = await code_from(room)
    venue.now += 2 * HOUR
    assert "unknown, used or expired" in (await venue.room("third").say("Ada", code))[0].text


async def test_a_room_sees_and_does_nothing_until_the_gm_confirms(venue, room):
    annex = venue.room("annex")
    await annex.say("Ada", await code_from(room))
    petition = room.posted[-1]
    await room.say("gm", "/damage Ada 1")
    assert "no campaign yet" in (await annex.say("Ada", "/sheet"))[0].text
    await room.press("gm", petition, "Yes")
    assert "is linked" in annex.posted[-1].text
    assert not any("#1" in each.text for each in annex.posted)


async def test_a_room_that_started_its_own_campaign_meanwhile_is_not_taken(venue, room):
    annex = venue.room("annex")
    await annex.say("Ada", await code_from(room))
    await annex.say("Ada", "/start en")
    await room.press("gm", room.posted[-1], "Yes")
    assert room.receipt.refused
    assert len((await room.loaded()).campaign.seats) == 1


async def test_an_unlinked_room_hears_no_more_and_may_start_afresh(venue, room):
    annex = await room.link(venue.room("annex"))
    await room.say("gm", "/unlink 2")
    assert "This room is no longer linked" in annex.posted[-1].text
    before = len(annex.posted)
    await room.say("gm", "/damage Ada 1")
    assert len(annex.posted) == before
    assert "campaign begins" in (await annex.say("Bo", "/start en"))[0].text
    assert "last room" in (await room.say("gm", "/unlink"))[0].text


async def test_a_room_linked_by_a_typed_yes_gets_no_earlier_talk(venue, room):
    annex = venue.room("annex")
    await annex.say("Ada", await code_from(room))
    petition, other = room.posted[-1], venue.another_bot().table
    await other.receive(room.message("gm", "Bo is the traitor."))
    await other.dispatcher.stop()
    await room.say("gm", "yes", reply_to=petition)
    await venue.sweep()
    assert "is linked" in annex.posted[-1].text
    assert not any("traitor" in each.text for each in annex.posted)


async def test_a_room_with_an_endless_title_can_be_linked(venue, room):
    annex = await room.link(venue.room("a" * 3000))
    assert "is linked" in annex.posted[-1].text


async def test_a_room_that_turned_encryption_on_after_the_start_warns_at_a_link(venue, room):
    sealed = venue.room("den", encrypted=True)
    await venue.room("annex").say("Ada", await code_from(sealed))
    assert "joins an encrypted room to an open one" in sealed.posted[-1].text


async def test_a_room_that_turns_encryption_on_after_a_link_is_warned_once(venue, room):
    await room.link(venue.room("annex"))
    sealed = venue.room("den", encrypted=True)
    [warning] = await sealed.say("gm", "Now we can talk.")
    assert "linked to an open one" in warning.text
    assert await sealed.say("gm", "Or not.") == []
