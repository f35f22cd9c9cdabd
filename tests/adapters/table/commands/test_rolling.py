"""Calls, corrections, and acting for someone else."""


async def test_as_uses_the_absent_players_sheet(venue, room):
    await room.say("gm", "/set Bo dex 3")
    venue.dice(5)
    [result] = await room.say("gm", "/as Bo defy danger +dex")
    assert "Bo · Defy Danger\nd10 [5] −3 DEX = 2" in result.text
    await room.say("gm", "/as Bo /gear rope")
    assert "rope" in (await room.say("Ada", "/sheet Bo"))[0].text


async def test_undo_reaches_a_result_many_pages_back(venue, room):
    await room.say("gm", "/damage Ada 5")
    for _ in range(150):
        await venue.table.receive(room.message("Bo", "/roll d6"))
    await room.say("gm", "/undo #1")
    assert (await room.game()).named("Ada").hp == 16


async def test_the_gm_calls_a_roll_by_replying_to_a_player(venue, room):
    [call] = await room.say("gm", "defy danger +con", reply_to="Bo")
    assert await room.press("Ada", call, "Roll") == []
    [result] = await room.press("Bo", call, "Roll")
    assert "Bo · Defy Danger" in result.text
    assert "CON" in result.text


async def test_undo_and_amend_mean_the_result_replied_to(venue, room):
    venue.dice(4, 1)
    [first] = await room.say("Ada", "defy danger +dex")
    await room.say("Bo", "defy danger +dex")
    [amended] = await room.say("gm", "/amend +1", reply_to=first)
    assert "#1" in amended.text
    assert "= 7" in amended.text
    [undone] = await room.say("gm", "/undo", reply_to=amended)
    assert "#1 Undone" in undone.text
    [sheet] = await room.say("Bo", "/sheet")
    [refusal] = await room.say("gm", "/undo", reply_to=sheet)
    assert "no numbered result" in refusal.text
    assert (await room.game()).named("Bo").xp == 1


async def test_as_reads_a_post_with_its_line_breaks_and_quotations(room):
    [result] = await room.say("gm", '/as Ada "Shoot him!"\nI punch the guard.')
    assert "Ada" in result.text
    assert "Shoot" not in result.text
    assert (await room.game()).results == 1


async def test_as_gives_any_command_in_that_players_place(room):
    await room.say("gm", "/as Ada /away")
    assert [player.name for player in (await room.loaded()).campaign.players if player.away] == ["Ada"]
