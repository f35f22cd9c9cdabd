"""The odds of a move, as a player reads them."""

from tests.adapters.render.replies import reply


async def test_odds_count_the_characters_bonuses_and_spend_none(room):
    await room.say("gm", "/forward Ada +1 shoot")
    await room.say("gm", "/debility Ada shaky")
    await room.say("gm", "/ongoing Ada +2")
    for _ in range(2):
        odds = await reply(room, "Ada", "/odds shoot")
        assert "d10 +2 DEX −1 Shaky +1 forward +2 ongoing" in odds
        assert "strong hit 50% · weak hit 30% · miss 20%" in odds
    assert "Shoot +DEX: 30% / 30% / 40%" in await reply(room, "Bo", "/odds")
