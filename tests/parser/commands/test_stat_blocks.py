import pytest

from engine.behaviour import Behaviour
from tests.parser.commands.table import GM, read_command

BLOCK = """Drain Eel\tGroup, Stealthy
Jolt (w[2d8]+1 damage, 1 piercing)\t7 HP\t2 Armor
Close, Messy
Special Qualities: Swims
It has 40 hp of bad temper, and bites for 9 damage. Instinct: To feed on current
• Short out a panel
• Burst for d6 damage"""


@pytest.mark.parametrize("text", [BLOCK, BLOCK.replace("\t", " "), BLOCK.replace("\n", " | "), BLOCK.replace("• ", "")])
def test_a_whole_block_is_kept(text):
    npc = read_command(f"/npc {text}", GM)
    assert (npc.name, npc.hp, npc.armor, npc.damage) == ("Drain Eel", 7, 2, "2d8kl1+1")
    assert (npc.tags.piercing, npc.tags.ranges, npc.tags.notes) == (
        1,
        ("close",),
        ("Group", "Stealthy", "Jolt", "Messy"),
    )
    description = "It has 40 hp of bad temper, and bites for 9 damage."
    moves = ("Short out a panel", "Burst for d6 damage")
    assert npc.behaviour == Behaviour("To feed on current", moves, "Swims", description)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("eel 7 HP 2 armor d8 damage 1 piercing", "eel"),
        ("eel 1 piercing, d8 damage, 2 armor, 7 hp", "eel"),
        ("eel 2 hp 7 armor 2 d8 piercing 1", "eel 2"),
        ("Drain Eel Bite (d8 damage 1 piercing) 7 HP 2 Armor", "Drain Eel"),
        ("Drain Eel (d8 damage, 1 piercing) HP: 7, Armor: 2", "Drain Eel"),
        ("하수구 장어 소집단, 은밀\n물기 (피해 d8 관통 1) HP 7 장갑 2\n한걸음\n본능: 전기를 먹는다", "하수구 장어"),
        ("하수구 장어 물기 (d8 피해, 관통 1) 7 HP 장갑 2", "하수구 장어"),
    ],
)
def test_figures_come_in_any_order(text, name):
    npc = read_command(f"/npc {text}", GM)
    assert (npc.name, npc.hp, npc.armor, npc.damage, npc.tags.piercing) == (name, 7, 2, "d8", 1)


def test_a_typed_npc_may_have_an_instinct_and_moves():
    npc = read_command("/npc courier hp 6 d6 x2 Instinct: to deliver Moves: bolt, eat the note", GM)
    assert (npc.name, npc.count, npc.behaviour) == ("courier", 2, Behaviour("to deliver", ("bolt", "eat the note")))
