import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import Refused
from engine.rules.effects.clock import TickClock
from engine.rules.effects.damage import DealDamage
from engine.rules.effects.debility import SufferDebility
from engine.rules.effects.forward import GiveForward
from engine.rules.effects.heal import RegainHp
from engine.rules.effects.ongoing import GiveOngoing
from engine.rules.effects.suffer import SufferDamage
from engine.rules.effects.xp import MarkXp
from parser.commands import CommandRefused
from tests.parser.commands.table import GM, PACK, read_command


def written(text):
    return read_command(f"/move {text}", GM).move


def words(text):
    return text[""]


@pytest.mark.parametrize(
    ("effects", "text"),
    [
        (effects, text)
        for effects, *texts in [
            ([GiveForward(1)], "Take +1 forward.", "다음 판정에 +1", "들키지 않고 다음 판정에 +1을 받습니다."),
            ([GiveForward(-2, "ally")], "an ally takes −2 forward", "동료가 다음 판정에 -2를 받습니다"),
            ([DealDamage()], "Deal your damage, but you slip.", "피해를 주지만 넘어집니다"),
            ([DealDamage(extra="+1d4")], "deal +1d4 damage", "deal your damage +1d4", "피해 +1d4"),
            (
                [DealDamage(amount="2d6")],
                "They take 2d6 damage",
                "상대에게 2d6 피해를 줍니다",
                "적은 2d6 피해를 입는다",
            ),
            (
                [SufferDamage("3")],
                "It works, but you take 3 damage",
                "You trip and take 3 damage",
                "피해 3을 입습니다",
            ),
            (
                [SufferDamage("d6", True)],
                "take d6 damage (ignores armor)",
                "lose d6 HP",
                "장갑 무시 d6 피해를 받아요",
            ),
            ([RegainHp(amount="1d8")], "Heal 1d8.", "you regain 1d8 HP", "HP를 1d8 회복합니다"),
            ([RegainHp(amount="4", to="ally")], "heal an ally for 4", "they heal 4", "동료를 4 치유합니다"),
            ([SufferDebility("dex")], "take the Shaky debility", "경련에 걸립니다"),
            ([GiveForward(-1, against=True)], "take -1 forward against them", "상대에 대한 다음 판정에 -1을 받습니다"),
            ([GiveForward(damage="+1d4")], "Take +1d4 forward to damage.", "다음 피해에 +1d4를 받습니다"),
            ([GiveOngoing(-1)], "take -1 ongoing", "You shiver and take −1 ongoing.", "판정에 계속 -1을 받습니다"),
            (
                [GiveOngoing(1, "hack", until_hurt=True)],
                "Take +1 ongoing to hack until you take damage.",
                "피해를 입을 때까지 해킹 판정에 계속 +1",
            ),
            (
                [GiveOngoing(-1, "gambit", {"": "you sleep"})],
                "take -1 ongoing to Gambit until you sleep",
                "Until you sleep, take -1 ongoing to gambit.",
            ),
            (
                [GiveOngoing(-2, until={"": "the chase ends"})],
                "You limp and consequently take -2 ongoing throughout the chase.",
            ),
            ([GiveOngoing(-2, until={"": "추격 종료"})], "다리를 절고, 추격 동안 판정에 계속 -2를 받습니다."),
            ([TickClock({"": "경보"}, 4)], "Tick 경보.", "경보 시계를 한 칸 채웁니다"),
            (
                [TickClock({"": "Red Alert"}, 6, 2)],
                "Advance the Red Alert clock (6) by 2.",
                "The Red Alert clock (6) ticks two segments",
            ),
            (
                [GiveOngoing(-1, until={"": "the next time you eat"})],
                "It hurts—take -1 ongoing until the next time you eat.",
            ),
            ([MarkXp()], "Mark XP.", "경험치를 얻습니다"),
            ([DealDamage(), GiveForward(1)], "deal damage and take +1 forward", "피해를 주고 다음 판정에 +1"),
            (
                [],
                "Take +1 forward against the undead.",
                "The enemy takes -1 forward.",
                "The guards flinch and deal damage.",
                "Take 1d6 damage, minus your level.",
                "You don't slip and take 3 damage.",
                "Advance a clock.",
                "If they resist, deal your damage.",
                "Deal your damage or back away.",
                "You take no damage.",
                "Ask the GM 2 questions.",
                "You don't take 3 damage.",
                "They flinch and take 3 damage.",
                "Run, 2-3 guards follow.",
                "원하면 HP를 3 회복합니다",
                "피해를 주거나 물러납니다",
                "3 피해를 입지 않습니다",
                "적이 비틀거리고 3 피해를 입습니다",
            ),
        ]
        for text in texts
    ],
)
def test_a_clause_is_carried_out_or_stays_text(effects, text):
    result = written(f"Gambit\nWhen you dare, roll +INT.\n10+: {text}\n7-9: Nothing.").strong
    assert (list(result.effects), words(result.text)) == (effects, text)


@pytest.mark.parametrize(
    "tiers",
    [
        "On a 10+, good. On a 7–9, fair. On a miss, bad.",
        "✴On a 10+, good ✴On a 7-9, fair ✴On a 6-, bad",
        "- **10+**: good\r\n- **7-9** - fair\r\n- **6−**: bad",
        "Strong hit: good | Weak hit: fair | 6 or less: bad",
        "10+이면 good, 7~9가 나오면 fair, 6 이하이면 bad",
        "１０＋： good\n부분 성공: fair\n실패하면 bad",
    ],
)
def test_tiers_are_found_however_they_are_headed(tiers):
    move = written(f"Gambit\nWhen you dare, roll +INT. {tiers}" if tiers[0] != "-" else f"Gambit +INT\nDare.\n{tiers}")
    assert [words(each.rule).strip(".") for each in (move.strong, move.weak, move.miss)] == ["good", "fair", "bad"]


@pytest.mark.parametrize(
    ("trigger", "stats", "bonds", "dice"),
    [
        ("When you dare, roll+WIS.", ("wis",), False, None),
        ("When you dare\nStat: STR, DEX or CON", ("str", "dex", "con"), False, None),
        ("When you dare, roll 2d6+cha", ("cha",), False, "2d6"),
        ("When you dare, roll +bonds", (), True, None),
        ("When you dare, roll with no stat.", (), False, None),
        ("덤빌 때 +지판정을 합니다", ("int",), False, None),
        ("덤빌 때 근력이나 민첩성으로 판정합니다.", ("str", "dex"), False, None),
        ("조건: 덤빌 때\n판정: 매력", ("cha",), False, None),
        ("덤빌 때 능력치 없이 판정", (), False, None),
    ],
)
def test_what_is_rolled(trigger, stats, bonds, dice):
    move = written(f"Gambit\n{trigger}\n7+: It works.")
    assert (move.stats, move.adds_bonds, move.dice, move.strong) == (stats, bonds, dice, move.weak)


def test_tiers_share_one_list_and_a_later_hold_replaces_an_earlier():
    move = written(
        """Case the Joint / 답사
        When you scout a place, roll +WIS.
        On a hit, hold 1. On a 10+, hold 2 and pick two. On a 7-9, the GM picks 1.
        1. A way in
        2. A weak guard: take +1 forward
        You may spend 1 hold to:
        • Slip away
        Examples: "case the joint", stake out"""
    )
    (strong_hold, strong), (weak_hold, weak) = move.strong.effects, move.weak.effects
    assert (strong_hold.amount, strong.picks, weak_hold.amount, weak.picks, weak.by) == (2, 2, 1, 1, "gm")
    assert [(words(each.name), each.effects) for each in weak.options.values()] == [
        ("A way in", ()),
        ("A weak guard", (GiveForward(1),)),
    ]
    assert [words(each.name) for each in move.hold.values()] == ["Slip away"]
    assert (move.spellings, move.examples) == (("Case the Joint", "답사"), ("case the joint", "stake out"))


@pytest.mark.parametrize(
    "text", ["choose only two", "ask 2 questions", "둘을 고르세요", "다음 중 2개 선택", "셋 중 둘", "택 2", "두 가지만"]
)
def test_ways_to_ask_for_a_pick(text):
    (choice,) = written(f"Gambit +INT\nDare.\n7+: {text}\n- a\n- b\n- c").weak.effects
    assert (choice.picks, len(choice.options)) == (2, 3)


def test_extra_damage_in_an_option_joins_the_one_blow():
    move = written("Smash|Roll +STR to smash.|7+: deal your damage and pick 1|- +1d6 damage|- heal 1")
    (choice,) = move.strong.effects
    assert [each.effects for each in choice.options.values()] == [
        (DealDamage(extra="+1d6"),),
        (DealDamage(), RegainHp(amount="1")),
    ]


@pytest.mark.parametrize("text", ["Nap\nWhen you doze, heal 2.", "Nap\nWhen you doze\nEffect: heal 2"])
def test_a_move_need_not_be_rolled(text):
    move = written(text)
    assert (words(move.trigger), move.always.effects) == ("When you doze", (RegainHp(amount="2"),))


def test_a_rewritten_move_keeps_its_id_names_and_weapons():
    saved = read_command("/move volley\nWhen you fire, roll +DEX.\n7+: deal your damage", GM)
    old = PACK.moves["shoot"]
    assert (saved.key, saved.move.spellings, saved.move.attack) == ("shoot", old.spellings, old.attack)


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        ("Gambit", 1, "only_a_name"),
        ("???\nDare, roll +INT\n7+: a", 1, "no_name"),
        ("Gambit +INT\n7+: a", 2, "no_trigger"),
        ("Gambit\nWhen you dare", 2, "no_result"),
        ("Gambit\nDare, roll +INT\n7+: a\nEffect: b", 4, "result_with_roll"),
        ("Gambit\nDare\n7+: a", 2, "no_stat"),
        ("\nGambit\n\nDare, roll +LUCK\n7+: a", 4, "unknown_stat"),
        ("Gambit\nDare, roll +INT\n10+: a", 3, "no_tier"),
        ("Gambit\nDare, roll +INT\n7+: a. On a 4-8, b", 3, "odd_tier"),
        ("Gambit\nDare, roll +INT\n10+:\n7-9: a", 3, "empty_tier"),
        ("Gambit\nDare, roll +INT\n7+: pick 1", 3, "no_list"),
        ("Gambit\nDare, roll +INT\n7+: pick 3\n- a\n- b", 3, "picks"),
        ("Gambit\nDare, roll +INT\n7+: pick 1\n- a\n-", 5, "empty_option"),
        ("Gambit\nDare, roll +INT\n10+: a\n7-9: hold 1", 4, "hold_buys_nothing"),
    ],
)
def test_a_mistake_names_its_line(text, line, why):
    with pytest.raises(CommandRefused) as raised:
        written(text)
    assert (raised.value.details["line"], raised.value.details["why"]) == (line, why)


PIECES = "10+ 7-9 6- 7+ : . , - | | | + INT roll pick 1 0 hold spend take 1d6 damage Examples 예비 피해 둘 선택"


@settings(max_examples=200)
@given(st.sampled_from(["", "A|b, roll +INT|7+: "]), st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=2)))
def test_any_text_gives_a_move_or_a_refusal(opening, pieces):
    try:
        move = written(f"Gambit {opening}{' '.join(pieces)}")
    except Refused:
        return
    assert move.standing or move.always or (move.strong and move.weak)
