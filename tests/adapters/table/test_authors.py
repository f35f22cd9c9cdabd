"""What the author of a doubtful post may answer, with and without trust."""

import pytest

HOUR = 3600


@pytest.fixture
async def armed(room):
    await room.say("Ada", "/gear rifle: near, ammo 2")
    await room.say("Ada", "/gear baton: hand")
    return room


async def test_the_author_says_which_attack_and_no_other_player_does(armed):
    [question] = await armed.say("Ada", "I attack the guard.")
    assert "🔔" not in question.text
    await armed.press("Bo", question, "Shoot")
    assert armed.receipt.refused
    [result] = await armed.press("Ada", question, "Shoot")
    assert "#1 Ada · Shoot" in result.text
    assert "take it back" not in result.text


async def test_an_attack_that_needs_a_ruling_goes_on_to_the_gm(armed):
    [question] = await armed.say("Ada", "I attack the guard.")
    await armed.say("Ada", "/gear rifle: near, ammo 0")
    [ruling] = await armed.press("Ada", question, "Shoot")
    assert "out of ammo" in ruling.text
    await armed.press("Ada", ruling, "Shoot")
    assert armed.receipt.refused
    assert "#1 Ada · Shoot" in (await armed.press("gm", ruling, "Shoot"))[0].text


async def test_the_author_says_who_an_unknown_target_is(venue, room):
    venue.dice(10, 3)
    [result] = await room.say("Ada", "I shoot the lookout.")
    await room.press("Ada", result, "guard")
    assert (await room.game()).npcs[0].hp == 34


@pytest.mark.parametrize(("mode", "results"), [("natural", 0), ("confirm", 0), ("trust", 1)])
async def test_only_trust_lets_the_author_say_that_a_move_triggers(room, mode, results):
    await room.say("gm", f"/mode {mode}")
    [question] = await room.say("Ada", "Can I check the door?")
    await room.press("Bo", question, "Discern")
    await room.press("Ada", question, "Discern")
    assert (await room.game()).results == results


async def test_the_gm_alone_takes_a_trusted_answer_back_even_after_a_second_question(venue, room):
    await room.say("gm", "/mode trust")
    [question] = await room.say("Ada", "Can I check the door?")
    assert "Ada or the GM" in question.text
    [moves] = await room.press("Ada", question, "Another move")
    [stats] = await room.press("Ada", moves, "Defy Danger")
    venue.dice(1)
    [result] = await room.press("Ada", stats, "Dexterity")
    await room.press("Ada", result, "Take it back")
    assert (await room.game()).named("Ada").xp == 1
    await room.press("gm", result, "Take it back")
    game = await room.game()
    assert (game.named("Ada").xp, game.prompts) == (0, [])


async def test_trust_is_offered_once_after_an_hour_and_frees_the_waiting_question(venue, room):
    [question] = await room.say("Ada", "Can I check the door?")
    counts = []
    for _ in range(4):
        venue.now += HOUR / 2
        await venue.restart()
        counts.append(sum("trust mode" in each.text for each in room.posted))
    assert counts == [0, 1, 1, 1]
    offer = room.posted[-1]
    await room.press("Ada", offer, "Yes")
    assert room.receipt.refused
    await room.press("gm", offer, "Yes")
    assert "#1 Ada · Discern" in (await room.press("Ada", question, "Discern"))[0].text


async def test_trust_is_not_offered_to_a_gm_who_has_tried_it(venue, room):
    await room.say("gm", "/mode trust")
    await room.say("gm", "/mode natural")
    [question] = await room.say("Ada", "Can I check the door?")
    venue.now += 2 * HOUR
    await venue.sweep()
    assert room.posted[-1] is question
