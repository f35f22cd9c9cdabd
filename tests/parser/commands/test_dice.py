import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.commands import RollDice
from engine.dice import Formula, Threshold, check, terms
from engine.dice.reading import parse
from engine.dice.writing import write
from engine.errors import Refused, RuleProblem
from parser.commands import CommandProblem, CommandRefused
from parser.dice import read_formula
from tests.parser.commands.table import PLAYER, read_command

FORMULA = re.compile(Formula.__metadata__[0].pattern)


@pytest.mark.parametrize(
    ("typed", "formula", "label"),
    [
        ("", "d10", ""),
        ("+2", "d10+2", ""),
        ("2d6+3-1d4", "2d6+3-1d4", ""),
        ("2D6 + 3 − 1d4", "2d6+3-1d4", ""),
        ("３＋２ｄ６", "3+2d6", ""),
        ("2ㅇ6", "2d6", ""),
        ("d%", "d100", ""),
        ("2d6 - for the door", "2d6", "for the door"),
        ("2d6 + cover fire", "2d6", "cover fire"),
        ("2d6 + 지난번 빚", "2d6", "지난번 빚"),
        ("d20 d-day", "d20", "d-day"),
        ("d20 Dex save", "d20", "Dex save"),
        ("d20 D4 구역", "d20", "D4 구역"),
        ("d20 x-ray", "d20", "x-ray"),
        ("d20 *sneaking*", "d20", "*sneaking*"),
        ("2d6 3번째", "2d6", "3번째"),
        ("2d6 - 3번째 문", "2d6", "3번째 문"),
        ("2d6 - 2nd try", "2d6", "2nd try"),
        ("2d6+1공격", "2d6+1", "공격"),
        ("2d6 # 문 +1", "2d6", "문 +1"),
        ('2d6 "sword +1"', "2d6", "sword +1"),
        ("2d6 (3rd try)", "2d6", "(3rd try)"),
        ("d20 disarm the trap", "d20", "disarm the trap"),
        ("d20 유리창 깨기", "d20", "유리창 깨기"),
        ("d20 R2-D2 in room 101!", "d20", "R2-D2 in room 101!"),
        ("d20 khaki", "d20", "khaki"),
        ("2d6 kh1 luck", "2d6kh1", "luck"),
        ("2d6 + -1", "2d6-1", ""),
        ("d6+1,000 credits", "d6+1000", "credits"),
        ("4d6-L", "4d6dl1", ""),
        ("4D6 - H", "4d6dh1", ""),
        ("4d6k3", "4d6kh3", ""),
        ("4d6q3", "4d6kl3", ""),
        ("4d6pl1ph1", "4d6dl1dh1", ""),
        ("2d6 x 3", "2d6*3", ""),
        ("(2d6+6)×5", "(2d6+6)*5", ""),
        ("1D6/2U", "1d6/2u", ""),
        ("d20 -1d4kh1", "d20-1d4kh1", ""),
        ("d6!+1", "d6!+1", ""),
        ("4dF", "4df", ""),
        ("5B6>=4", "5b6>=4", ""),
        ("2d6+1[Aid]+2 [Red Dot] shot", "2d6+1[Aid]+2[Red Dot]", "shot"),
        ("B[2d8]+1", "2d8kh1+1", ""),
        ("저[2d8]", "2d8kl1", ""),
        ("1d20+5 adv Stealth", "2d20kh1+5", "Stealth"),
        ("1d20 dis +5", "2d20kl1+5", ""),
        ("2d6 with disadvantage", "3d6kl2", ""),
        ("d20유리", "2d20kh1", ""),
        ("유리하게 d20", "2d20kh1", ""),
        ("2d6 -1엄폐", "2d6-1", "엄폐"),
        ("adv", "2d10kh1", ""),
    ],
)
def test_a_label_is_never_part_of_the_sum(typed, formula, label):
    assert read_command(f"/roll {typed}", PLAYER) == RollDice(formula, label)


@pytest.mark.parametrize(
    "typed",
    [
        "2d6+", "2d6+1d", "2d6+1.5", "2d6 +dx", "2d6*", "2d6^2", "2d6 ^ 2", "2d6%2", "2d6 * 1.5", "2d6)", "2d6+(1",
        "2d6 + (1", "2d6!!", "2d6 !", "4d6ra6", "4d6 ra6", "2d6 3", "2d6+1,00", "2d6+1[aid", "2d6 [+1]", "2d6+1 kh1",
        "2d6 문 +1", "2d6 smoke -2", "d20 hit 2d6", "d20 stealth adv", "d20 adv dis", "2d6 door >=7", "2d6>=7>=8",
        "2d6 -dex", "4d6 drop lowest", "4d6 최저 제외",
    ],
)  # fmt: skip
def test_a_sum_that_we_cannot_do_is_not_passed_off_as_a_label(typed):
    with pytest.raises(CommandRefused) as caught:
        read_command(f"/roll {typed}", PLAYER)
    assert caught.value.problem is CommandProblem.BAD_DICE


def rolls_of(command):
    return [(each.formula, each.label) for each in (command, *command.others)]


@pytest.mark.parametrize(
    ("typed", "rolls"),
    [
        ("/r 3#2d6", [("2d6", "")] * 3),
        ("/주사위 x2 d6+1 행운", [("d6+1", "행운")] * 2),
        ("/r rep2 4d6-L", [("4d6dl1", "")] * 2),
        ("/r2#d6", [("d6", "")] * 2),
        ("/굴림고[2d8]", [("2d8kh1", "")]),
        ("/r2d6", [("2d6", "")]),
        ("/r d20+5 2d6+3", [("d20+5", ""), ("2d6+3", "")]),
        ("/r d20 adv to hit, 2#d8 damage; d4", [("2d20kh1", "to hit"), ("d8", "damage"), ("d8", "damage"), ("d4", "")]),
    ],
)
def test_one_command_makes_several_rolls(typed, rolls):
    assert rolls_of(read_command(typed, PLAYER)) == rolls


@pytest.mark.parametrize(
    ("typed", "roll"),
    [
        ("2d6>=7", RollDice("2d6", goal=Threshold(">=", 7))),
        ("1D100<=(12*5) 관찰", RollDice("1d100", "관찰", goal=Threshold("<=", 60))),
        ("d100 <= 50 adv", RollDice("2d100kl1", goal=Threshold("<=", 50))),
        ("2d6!=7", RollDice("2d6", goal=Threshold("!=", 7))),
        ("2d6+dex+1 > 6", RollDice("2d6+1", stat="dex", goal=Threshold(">", 6))),
        ("+dex with advantage", RollDice("2d10kh1", stat="dex")),
    ],
)
def test_a_roll_takes_a_goal_and_an_edge(typed, roll):
    assert read_command(f"/roll {typed}", PLAYER) == roll


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("2d6>=", CommandProblem.BAD_GOAL),
        ("2d6>=d8", CommandProblem.BAD_GOAL),
        ("(2d6", CommandProblem.UNKNOWN),
        ("5b6", CommandProblem.UNKNOWN),
        ("b[d8+d6]", RuleProblem.BEST_OF_WHAT),
        ("21#d6", RuleProblem.TOO_MANY_ROLLS),
        ("0#d6", RuleProblem.TOO_MANY_ROLLS),
        ("999999999#d6", RuleProblem.TOO_MANY_ROLLS),
        ("d6, " * 21, RuleProblem.TOO_MANY_ROLLS),
        ("(" * 6 + "d6" + ")" * 6, RuleProblem.NESTED_TOO_DEEP),
    ],
)
def test_a_roll_is_refused_with_its_cause(typed, fault):
    with pytest.raises(Refused) as caught:
        read_command(f"/roll {typed}", PLAYER)
    assert caught.value.problem is fault


def test_a_stat_and_secrecy():
    assert read_command("/굴림 d10+근+1 철문", PLAYER) == RollDice("d10+1", "철문", "str")
    assert read_command("/secret +wis", PLAYER) == RollDice("d10", stat="wis", secret=True)


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("99999999d6", RuleProblem.TOO_MANY_DICE),
        ("9" * 5000 + "d6", RuleProblem.OUT_OF_RANGE),
        ("d" + "9" * 5000, RuleProblem.OUT_OF_RANGE),
        ("d6" + "+d6" * 13_000, RuleProblem.TOO_MANY),
    ],
    ids=["many dice", "long count", "long sides", "many terms"],
)
def test_huge_dice_are_refused_unrolled(typed, fault):
    with pytest.raises(Refused) as caught:
        check(read_command(f"/roll {typed}", PLAYER).formula)
    assert caught.value.problem is fault


@given(
    st.lists(st.tuples(st.sampled_from([1, -1]), st.integers(1, 99), st.none() | st.integers(1, 999)), min_size=1),
    st.sampled_from(["", " "]),
)
def test_every_term_keeps_its_own_sign(wanted, gap):
    wanted = wanted[:20]
    typed = gap.join(f"{'+-'[sign < 0]}{gap}{count}{f'd{sides}' if sides else ''}" for sign, count, sides in wanted)
    assert list(terms(read_formula(typed).formula)) == wanted


@given(st.text("0123456789dᄋ%+-. x가()[]!*/bkhlfu<=") | st.text())
def test_any_text_gives_a_formula_or_nothing_or_a_refusal(text):
    try:
        found = read_formula(text)
    except Refused:
        return
    assert found is None or (FORMULA.match(found.formula) and 0 < found.end <= len(text))
    assert found is None or write(parse(found.formula)) == found.formula
