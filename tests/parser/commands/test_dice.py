import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.commands import RollDice
from engine.dice import Formula, check, terms
from engine.errors import Fault, Refused
from parser.commands import Mistake, Slip, read_command
from parser.dice import read_formula
from tests.parser.commands.table import PLAYER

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
        ("2d6 문 +1", "2d6", "문 +1"),
    ],
)
def test_a_label_is_never_part_of_the_sum(typed, formula, label):
    assert read_command(f"/roll {typed}", PLAYER) == RollDice(formula, label)


@pytest.mark.parametrize("typed", ["2d6*2", "2d6 x 3", "4d6kh3", "2d6+", "2d6+1d", "2d6+1.5", "2d6 +dx", "d6!+1"])
def test_a_sum_that_we_cannot_do_is_not_passed_off_as_a_label(typed):
    with pytest.raises(Mistake) as caught:
        read_command(f"/roll {typed}", PLAYER)
    assert caught.value.fault is Slip.BAD_DICE


def test_a_stat_and_secrecy():
    assert read_command("/굴림 d10+근+1 철문", PLAYER) == RollDice("d10+1", "철문", "str")
    assert read_command("/secret +wis", PLAYER) == RollDice("d10", stat="wis", secret=True)


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("99999999d6", Fault.TOO_MANY_DICE),
        ("9" * 5000 + "d6", Fault.OUT_OF_RANGE),
        ("d" + "9" * 5000, Fault.OUT_OF_RANGE),
        ("d6" + "+d6" * 13_000, Fault.TOO_MANY),
    ],
    ids=["many dice", "long count", "long sides", "many terms"],
)
def test_huge_dice_are_refused_unrolled(typed, fault):
    with pytest.raises(Refused) as caught:
        check(read_command(f"/roll {typed}", PLAYER).formula)
    assert caught.value.fault is fault


@given(
    st.lists(st.tuples(st.sampled_from([1, -1]), st.integers(1, 99), st.none() | st.integers(1, 999)), min_size=1),
    st.sampled_from(["", " "]),
)
def test_every_term_keeps_its_own_sign(wanted, gap):
    wanted = wanted[:20]
    typed = gap.join(f"{'+-'[sign < 0]}{gap}{count}{f'd{sides}' if sides else ''}" for sign, count, sides in wanted)
    assert list(terms(read_formula(typed).formula)) == wanted


@given(st.text("0123456789dᄋ%+-. x가") | st.text())
def test_any_text_gives_a_formula_or_nothing_or_a_refusal(text):
    try:
        found = read_formula(text)
    except Refused:
        return
    assert found is None or (FORMULA.match(found.formula) and 0 < found.end <= len(text))
