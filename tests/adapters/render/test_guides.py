"""Help and rules, as a player reads them."""

import pytest

from adapters.render.catalogue import LANGUAGES
from adapters.table.commands import COMMANDS
from engine.pack import bundled_pack
from tests.adapters.render.replies import reply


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


@pytest.mark.parametrize(("word", "page"), [("piercing", "damage"), ("렉", "debilities"), ("hold", "rolling")])
async def test_a_term_finds_the_page_that_explains_it(room, word, page):
    assert await reply(room, "Ada", f"/rules {word}") == await reply(room, "Ada", f"/rules {page}")


async def test_help_and_refusals_name_what_the_pack_in_use_has(room):
    await room.say("gm", "/pack dungeon_world")
    assert "/npc goblin x3" in await reply(room, "gm", "/help npc")
    assert "hack" not in (await reply(room, "gm", "/help forward")).lower()
    assert (await reply(room, "Ada", "/use")).endswith("/use healing potion Bo")
