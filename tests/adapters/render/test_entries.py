"""A result, as a player reads it."""

from tests.adapters.render.replies import reply


async def test_an_npcs_numbers_are_behind_a_button_for_the_gm_alone(room):
    [hit] = await room.say("gm", "/damage guard 4")
    assert "▰▰▰▰▱" in hit.text
    assert "33" not in hit.text
    await room.press("Ada", hit, "Peek")
    assert (room.receipt.refused, "33" in room.receipt.aside) == (True, False)
    await room.press("gm", hit, "Peek")
    assert "guard HP 37 → 33" in room.receipt.aside
    assert "33" not in await reply(room, "gm", "/party") + await reply(room, "Ada", "/sheet guard")


async def test_every_part_of_a_result_is_named(venue):
    room = await venue.game(language="ko")
    for name, text in [
        ("Ada", "/장비 도끼: 한걸음, 피해 +1"),
        ("gm", "/설정 guard 장갑 1"),
        ("gm", "/다음 Ada +1"),
        ("gm", "/약화 Ada 근력 약화"),
    ]:
        await room.say(name, text)
    venue.dice(6, 3)
    assert (await reply(room, "Ada", "근거리 공격 +근 +1")).splitlines() == [
        "🎲 #4 Ada · 근거리 공격 (도끼) → guard",
        "d10 [6] +1 근 −1 근력 약화 +1 다음 판정 +1 직접 입력 = 8 · 부분 성공",
        "피해 d4 [3] +1 도끼 − 장갑 1 = 3 · guard ▰▰▰▰▱",
        "마스터: Ada에게 어떤 불리한 상황이 생기나요?",
    ]
