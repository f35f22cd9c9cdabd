"""Appointing GMs and joining accounts."""


async def test_only_a_gm_appoints_a_gm_and_one_always_stays(room):
    for name, text, is_refused in [
        ("Ada", "/gm Ada", True),
        ("gm", "/gm remove gm", True),
        ("gm", "/gm Nobody", True),
        ("gm", "/gm Ada", False),
        ("Ada", "/gm remove gm", False),
        ("gm", "/damage Bo 1", True),
    ]:
        await room.say(name, text)
        assert room.receipt.refused == is_refused, text


async def test_asking_over_and_over_leaves_one_question(room):
    await room.say("Bo", "/roll d6")
    for _ in range(3):
        await room.say("Stranger", "/iam gm")
        await room.say("Bo", "/undo")
    assert len((await room.game()).prompts) == 2


async def test_accounts_joined_halfway_through_making_a_character_finish_it(room):
    await room.say("Old", "/roll d6")
    [classes] = await room.say("New", "/join Cy")
    [question] = await room.say("New", "/iam Old")
    await room.press("Old", question, "Yes")
    [scores] = await room.press("New", classes, "Hacker")
    await room.press("Old", scores, "As suggested")
    assert "Cy · Spout Lore" in (await room.say("New", "spout lore"))[0].text
