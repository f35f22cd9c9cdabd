"""A refusal, as a player reads it."""

from tests.adapters.render.replies import reply


async def test_a_mistake_gets_its_cause_the_nearest_name_and_an_example(room):
    cause, nearest, example = (await reply(room, "gm", "/damage gaurd 3")).splitlines()
    assert "gaurd" in cause
    assert "guard" in nearest
    await room.say("gm", example.removeprefix("For example: "))
    assert (await room.game()).results == 1
