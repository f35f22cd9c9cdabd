"""Which campaign a message is for, if any."""

from tools.harness.table import SCORES


async def test_a_private_chat_is_for_those_who_play(venue, room):
    private = venue.room("private", private=True)
    await room.say("Lurker", "/roll d6")
    await room.say("gm", "/remove Bo")
    for name, is_refused in [("Ada", False), ("gm", False), ("Lurker", True), ("Bo", True)]:
        await private.say(name, "/recap")
        assert private.receipt.refused == is_refused, name


async def test_what_came_before_the_campaign_has_no_effect_when_it_comes_again(venue):
    room = venue.room()
    early = [room.message("Ada", "defy danger +dex"), room.message("Bo", f"/join Bo {SCORES}")]
    for message in early:
        await room.deliver(message)
    await room.say("gm", "/start en")
    await room.say("Ada", f"/join Ada {SCORES}")
    await venue.restart()
    assert [await room.deliver(message) for message in early] == [[], []]
    game = await room.game()
    assert (game.results, [character.name for character in game.characters]) == (0, ["Ada"])


async def test_a_start_that_comes_again_founds_nothing_new(venue):
    room = venue.room()
    start = room.message("gm", "/start en")
    await room.deliver(start)
    await room.say("Ada", f"/join Ada {SCORES}")
    await venue.restart()
    assert await room.deliver(start) == []
    [refusal] = await room.say("Ada", "/start en")
    assert "has a campaign already" in refusal.text
    assert [gm.name for gm in (await room.loaded()).campaign.gms] == ["gm"]


async def test_a_room_unlinked_by_another_process_is_not_played_in_from_memory(venue, room):
    annex = await room.link(venue.room("annex"))
    await annex.say("Ada", "defy danger +dex")
    other = venue.another_bot().table
    await other.receive(room.message("gm", "/unlink 2"))
    await other.dispatcher.stop()
    assert await annex.say("Ada", "defy danger +dex") == []
    assert (await room.game()).results == 1
