"""Help, rules, odds and refusals, as a player reads them."""

import pytest

from adapters.render.catalogue import LANGUAGES
from adapters.table.commands import COMMANDS
from engine.pack import bundled_pack


async def reply(room, name, text):
    return "\n".join(each.text for each in await room.say(name, text))


async def test_help_fits_the_askers_role(venue, room):
    assert "/damage" in await reply(room, "gm", "/help")
    for_a_player = await reply(room, "Ada", "/help")
    assert "/sheet" in for_a_player
    assert "/damage" not in for_a_player
    assert "First make a character" in await reply(room, "Visitor", "/help")
    assert "no campaign yet" in await reply(venue.room("bare"), "Visitor", "/help")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_page_of_help_and_rules_shows(venue, language):
    room, pack = await venue.game(language=language), bundled_pack()
    topics = [each.name[language] for each in (*pack.moves.values(), *pack.topics.values())]
    pages = [
        *(f"/help {name}" for name in COMMANDS.by_name),
        *(f"/rules {each}" for each in (*topics, "", "classes", "enemies")),
    ]
    for page in pages:
        assert len(await reply(room, "Ada", page)) > 20, page
        assert not room.receipt.refused, page


async def test_rules_say_where_each_comes_from(room):
    assert "house rules" in await reply(room, "Ada", "/rules hack")
    assert "Dungeon World" in await reply(room, "Ada", "/rules defend")


async def test_odds_count_the_characters_bonuses_and_spend_none(room):
    await room.say("gm", "/forward Ada +1 shoot")
    await room.say("gm", "/debility Ada shaky")
    await room.say("gm", "/ongoing Ada +2")
    for _ in range(2):
        odds = await reply(room, "Ada", "/odds shoot")
        assert "d10 +2 DEX −1 Shaky +1 forward +2 ongoing" in odds
        assert "strong hit 50% · weak hit 30% · miss 20%" in odds
    assert "Shoot +DEX: 30% / 30% / 40%" in await reply(room, "Bo", "/odds")


async def test_a_mistake_gets_its_cause_the_nearest_name_and_an_example(room):
    cause, nearest, example = (await reply(room, "gm", "/damage gaurd 3")).splitlines()
    assert "gaurd" in cause
    assert "guard" in nearest
    await room.say("gm", example.removeprefix("For example: "))
    assert (await room.game()).results == 1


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


@pytest.mark.parametrize(("word", "page"), [("piercing", "damage"), ("렉", "debilities"), ("hold", "rolling")])
async def test_a_term_finds_the_page_that_explains_it(room, word, page):
    assert await reply(room, "Ada", f"/rules {word}") == await reply(room, "Ada", f"/rules {page}")


async def test_help_and_refusals_name_what_the_pack_in_use_has(room):
    await room.say("gm", "/pack dungeon_world")
    assert "/npc goblin x3" in await reply(room, "gm", "/help npc")
    assert "hack" not in (await reply(room, "gm", "/help forward")).lower()
    assert (await reply(room, "Ada", "/use")).endswith("/use healing potion Bo")
