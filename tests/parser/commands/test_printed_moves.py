"""The shapes that rulebooks give their moves, and moves that are only for some."""

import pytest
from msgspec.structs import replace

from engine.pack.model import Perk
from engine.rules.effects.damage import DealDamage
from engine.rules.effects.forward import GiveForward
from engine.rules.effects.hold import GainHold
from engine.rules.effects.suffer import SufferDamage
from tests.parser.commands.table import GM, REN, read_command

ROLL = "When you dare, roll+INT. "


def written(text):
    return read_command(f"/move Gambit | {text}", GM).move


def test_each_clause_that_is_only_read_out_is_named():
    move = written(
        "When you dare, pay 5 credits and roll+INT. "
        "On a 10+, take +1 forward and the door opens. On a 7-9, if it rains, heal 2."
    )
    assert move.read_out == ("When you dare, pay 5 credits and roll+INT", "the door opens", "if it rains, heal 2")


@pytest.mark.parametrize(
    ("tiers", "best"),
    [
        ("On a 12+, hold 3. On a 10+, hold 2. On a 7-9, hold 1.", [GainHold(3)]),
        ("On a 7+, hold 2. On a 12+, you also take +1 forward.", [GainHold(2), GiveForward(1)]),
        ("On a 12+, take +1 forward. On a 10-11, hold 2. On a 7-9, hold 1.", [GiveForward(1)]),
        ("On a 7+, hold 2. On a 12+, they surrender instead.", []),
        ("7+이면 예비 2점을 받습니다. 12+이면 더불어 다음 판정에 +1을 받습니다.", [GainHold(2), GiveForward(1)]),
    ],
)
def test_a_12_plus_builds_on_a_strong_hit_or_takes_its_place(tiers, best):
    move = written(f"{ROLL}{tiers} Spend your hold as you go to open one lock.")
    assert (move.best.least, list(move.best.effects), len(move.hold)) == (12, best, 1)


def test_what_they_choose_is_the_gms_to_press_and_is_not_done_to_you():
    (choice,) = written(f"{ROLL}On a 7+, they choose one: | - Take 3 damage | - You take 1 damage").weak.effects
    assert (choice.by, [each.effects for each in choice.options.values()]) == ("gm", [(), (SufferDamage("1"),)])


def test_options_in_the_sentence_are_not_carried_out_before_the_pick():
    (choice,) = written(f"{ROLL}On a 7+, pick one: take 2 damage, drop your gun, or run.").weak.effects
    assert [each.effects for each in choice.options.values()] == [(SufferDamage("2"),), (), ()]


def test_either_way_speaks_of_both_hits_and_a_later_paragraph_of_neither():
    move = written(f"{ROLL}On a 10+, good. On a 7-9, fair. Either way, take +1 forward. | Take 2 damage.")
    assert (move.strong.effects, move.weak.effects) == ((GiveForward(1),), (GiveForward(1),))
    assert move.note == {"": "Take 2 damage."}


def test_a_line_broken_at_the_margin_keeps_its_condition():
    assert written(f"{ROLL}On a 7+, you slip away and take 2 damage\nif anyone is watching.").weak.effects == ()


def test_a_weak_hit_may_be_the_same_with_a_cost():
    move = written("도울 때 인연 판정을 합니다. 10+이면 2 피해를 줍니다. 7~9여도 같지만, 들킵니다.")
    assert (move.adds_bonds, move.weak.effects) == (True, (DealDamage(amount="2"),))


def test_a_miss_gives_its_xp_once():
    assert written(f"{ROLL}On a 7+, good. On a miss, mark XP.").miss.effects == ()


def test_options_may_have_tiers_of_their_own():
    move = written(f"{ROLL}| • Eye ✴10+: As 7-9, plus your damage ✴7-9: It is blind. | • Rotor: 7+: It falls.")
    (strong,), (weak,) = move.strong.effects, move.weak.effects
    assert [each.effects for each in (*strong.options.values(), *weak.options.values())] == [
        (DealDamage(),),
        (),
        (),
        (),
    ]


@pytest.mark.parametrize(
    ("perk", "text"),
    [
        (perk, text)
        for perk, *texts in [
            (
                Perk(damage="+1d4"),
                "When you deal damage, deal +1d4 damage.",
                "You deal an extra 1d4 damage.",
                "피해를 줄 때 피해 +1d4",
                "피해에 +1d4를 더합니다.",
            ),
            (
                Perk(moves=("shoot",), damage="+2"),
                "When you shoot, deal +2 damage.",
                "사격을 할 때 피해를 2 더 줍니다.",
            ),
            (Perk(armor=1), "You have +1 armour.", "장갑에 +1을 받습니다."),
            (
                Perk(moves=("parley",), bonus=1),
                "Take +1 to parley.",
                "When you parley, take +1.",
                "협상 판정에 +1을 받습니다.",
            ),
            (
                Perk(moves=("parley",), stat="str", instead_of="cha"),
                "When you parley, you may roll +STR instead of +CHA.",
                "You can use STR instead of CHA to parley.",
                "협상을 할 때 +매 대신 +근을 쓸 수 있습니다.",
            ),
            (
                Perk(moves=("hack",), stat="wis", instead_of="int", use="if_named"),
                "When you hack a friend, use WIS instead of INT.",
            ),
        ]
        for text in texts
    ],
)
def test_a_standing_move_works_by_itself(perk, text):
    move = written(text)
    assert (move.standing, move.learned, move.perks) == (True, True, (perk,))


@pytest.mark.parametrize(
    "text",
    [
        "While it rains, you have +1 armor.",
        "When you attack from above, deal +1d4 damage.",
        "비가 오는 동안 장갑에 +1을 받습니다.",
        "You never sleep.",
    ],
)
def test_a_condition_that_the_bot_cannot_see_is_left_to_the_gm(text):
    move = written(text)
    assert (move.standing, move.perks, bool(move.read_out)) == (True, (), True)


@pytest.mark.parametrize(
    "text",
    [
        "When you hack, on a 12+ take +1 forward.",
        "When you hack on a 12+, take +1 forward.",
        "해킹 판정이 12+이면 다음 판정에 +1을 받습니다.",
        "해킹을 할 때 12+이면 다음 판정에 +1을 받습니다.",
    ],
)
def test_a_standing_move_adds_a_result_to_another(text):
    (perk,) = written(text).perks
    assert (replace(perk, result=None), perk.result.effects) == (Perk(moves=("hack",), least=12), (GiveForward(1),))


@pytest.mark.parametrize(
    ("terms", "fields"),
    [
        ("Hacker only.", {"classes": ("hacker",), "learned": False}),
        ("Snipers and soldiers only, level 3+.", {"classes": ("sniper", "soldier"), "level": 3}),
        ("해커 전용. 3레벨 이상. 고급 액션.", {"classes": ("hacker",), "level": 3, "learned": True}),
        ("Replaces: Heavy Hands | Cost: 2 tech points |", {"replaces": "heavy_hands", "tech_points": 2}),
        ("Bard only.", {"learned": True, "read_out": ("Bard only",)}),
    ],
)
def test_a_move_says_who_has_it(terms, fields):
    move = written(f"{terms} {ROLL}On a 7+, heal 1.")
    assert {name: getattr(move, name) for name in fields} == fields
    assert move.trigger == {"": ROLL.strip()}


def test_a_move_may_be_one_characters():
    saved = read_command(f"/move Gambit | Ren only. {ROLL}On a 7+, good.", GM)
    assert (saved.owners, saved.move.learned) == ((REN,), True)
