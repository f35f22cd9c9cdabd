"""Moves and enemies with more to them, through a whole table."""

from msgspec.structs import replace

from adapters.console.game import throwaway_game
from adapters.console.report import report
from engine.pack import bundled_pack
from engine.pack.files import read_pack


async def play(game, *lines):
    for line in lines:
        printed = await report(game, await game.enter(line))
        assert not printed["refused"], printed["replies"]
    return printed


async def test_only_the_gm_is_reminded_of_an_enemys_moves_and_only_on_a_miss():
    async with throwaway_game() as game:
        await play(
            game, "gm: /start en", "Ada: /join Ada 12 12 12 12 12 12", "gm: /npc eel hp 5 Instinct: to feed Moves: dive"
        )
        await play(game, "@dice 10", "Ada: parley")
        hit = (await game.entries())[-1]
        told = await play(game, "@dice 1", "Ada: parley")
        miss = (await game.entries())[-1]
    assert "to feed" not in repr(hit) + repr(miss.seen_by()) + str(told["replies"])
    assert "to feed" in repr(miss.seen_by(is_gm=True))


async def test_a_newer_edition_keeps_the_sheets_and_the_house_moves():
    new = bundled_pack()
    old = replace(new, moves={key: move for key, move in new.moves.items() if move.is_basic})
    async with throwaway_game(old) as game:
        await play(game, "gm: /start en", "Ada: /join Ada soldier 12 12 12 12 12 12", "gm: /set Ada level 2")
        before = await play(game, "gm: /move 강철 주먹 | Ada only. You have +2 armor.")
        after = await play(game, "gm: /pack gits")
        picked = await play(game, "Ada: /learn human wall")
    ada = before["characters"]["Ada"]
    assert ada["armor"] == 2
    assert after["characters"]["Ada"] == ada | {"moves": ["squad_signal", "shock_trooper", "강철_주먹"]}
    assert "human_wall" in picked["characters"]["Ada"]["moves"]


async def test_a_sheet_may_hold_modifiers_with_no_scores():
    pack = read_pack(
        "extends: gits\nscores: {least: -1, most: 3, array: [2, 1, 1, 0, 0, -1], modifiers: null}\n"
        "body: {hp_stat: null}\nclasses: {drone: {base_hp: 3}}"
    ).pack
    async with throwaway_game(pack) as game:
        joined = await play(game, "gm: /start en", "Ada: /join Ada +2 1 1 0 0 -1")
        rolled = await play(game, "@dice 8", "Ada: parley")
    assert "STR +2 · CON +1" in joined["replies"][0]
    assert (rolled["roll"]["total"], rolled["characters"]["Ada"]["max_hp"]) == (7, 6)


async def test_a_bonus_against_a_target_waits_for_that_target():
    async with throwaway_game() as game:
        await play(game, "gm: /start en", "Ada: /join Ada 12 12 12 12 12 12", "gm: /npc eel hp 5", "gm: /npc crab hp 5")
        await play(game, "gm: /move Stare | When you stare, roll+CHA. On a 7+, take +2 forward against them.")
        await play(game, "@dice 8", "Ada: Stare", "Ada: [eel]")
        other = await play(game, "@dice 1", "Ada: I punch the crab.")
        same = await play(game, "@dice 1", "Ada: I punch the eel.")
    assert (other["roll"]["total"], same["roll"]["total"]) == (1, 3)
