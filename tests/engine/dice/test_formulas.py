import pytest

from engine.dice import Edge, check, terms, with_edge
from engine.dice.reading import parse
from engine.dice.throwing import OtherDice, Throw, rethrow
from engine.errors import Refused, RuleProblem


def test_each_term_keeps_its_own_sign():
    assert list(terms("-d8+12-3d4")) == [(-1, 1, 8), (1, 12, None), (-1, 3, 4)]


@pytest.mark.parametrize(
    ("largest", "too_large", "fault"),
    [
        ("100d6", "101d6", RuleProblem.TOO_MANY_DICE),
        ("50d6-50d4", "50d6-51d4", RuleProblem.TOO_MANY_DICE),
        ("d1000", "d1001", RuleProblem.BAD_SIDES),
        ("d1", "d0", RuleProblem.BAD_SIDES),
        ("1d6", "0d6", RuleProblem.OUT_OF_RANGE),
        ("100000", "100001", RuleProblem.OUT_OF_RANGE),
        ("2d6kh2", "2d6kh3", RuleProblem.BAD_KEEP),
        ("2d6dl1", "2d6dl2", RuleProblem.BAD_KEEP),
        ("d2!", "d1!", RuleProblem.ENDLESS_DICE),
        ("d6rr<6", "d6rr<7", RuleProblem.ENDLESS_DICE),
        ("d6/(2-1)", "d6/(2-2)", RuleProblem.DIVISION_BY_ZERO),
        ("d10*1000*100000", "d11*1000*100000", RuleProblem.TOTAL_TOO_LARGE),
        ("(((((d6)))))", "((((((d6))))))", RuleProblem.NESTED_TOO_DEEP),
        ("d6" + "ro1" * 6, "d6" + "ro1" * 7, RuleProblem.TOO_MANY_OPERATIONS),
        (f"d6[{'a' * 596}]", f"d6[{'a' * 597}]", RuleProblem.TOO_LONG),
        ("d6+1", "d6+", RuleProblem.BAD_FORMULA),
        ("+1" * 30, "+1" * 31, RuleProblem.TOO_MANY),
    ],
)
def test_a_formula_is_refused_just_past_each_limit(largest, too_large, fault):
    check(largest)
    with pytest.raises(Refused) as refusal:
        check(too_large)
    assert refusal.value.problem is fault


@pytest.mark.parametrize(
    ("formula", "faces", "total"),
    [
        ("4d6kh3", [1, 4, 4, 6], 14),
        ("4d6kl1", [3, 2, 2, 6], 2),
        ("5d6dl1dh1", [1, 6, 2, 3, 4], 9),
        ("w[2d8+2]", [7, 3], 5),
        ("4d6k>3", [1, 4, 3, 6], 10),
        ("4d6p1", [1, 1, 3, 6], 9),
        ("2d6!", [6, 1, 6, 2], 15),
        ("2d6e>4kh2", [5, 1, 4], 9),
        ("2d6rr1", [1, 3, 1, 2], 5),
        ("2d6ro1", [1, 3, 1], 4),
        ("3d6mi2ma5", [1, 3, 6], 10),
        ("4df", [1, 2, 3, 3], 1),
        ("4b6!>=5", [6, 5, 4, 1, 5], 3),
        ("1+2*d6-(d4-3)*2", [5, 1], 15),
        ("d8/3+d8/3u+d8/3r+d8/2r", [5, 4, 4, 5], 1 + 2 + 1 + 3),
    ],
)
def test_a_formula_draws_just_these_dice_and_comes_to_this(formula, faces, total):
    left = iter(faces)
    assert Throw(lambda _: next(left)).value(parse(formula)) == total
    assert not list(left)


def test_dice_that_keep_exploding_are_refused():
    with pytest.raises(Refused) as refusal:
        Throw(lambda sides: sides).value(parse("d6!"))
    assert refusal.value.problem is RuleProblem.ENDLESS_DICE


@pytest.mark.parametrize("dice", [[(6, 6)], [(6, 2), (6, 2)], [(8, 2)]], ids=["too few", "too many", "other sides"])
def test_a_roll_is_not_worked_out_again_on_other_dice(dice):
    with pytest.raises(OtherDice):
        rethrow(parse("d6!"), dice)


@pytest.mark.parametrize(
    ("formula", "better", "worse"),
    [
        ("d10", "2d10kh1", "2d10kl1"),
        ("1+2d6+d4", "1+3d6kh2+d4", "1+3d6kl2+d4"),
        ("9-d4", "9-2d4kl1", "9-2d4kh1"),
        ("2*(d6![fire]+1)", "2*(2d6kh1![fire]+1)", "2*(2d6kl1![fire]+1)"),
    ],
)
def test_an_edge_widens_the_first_dice(formula, better, worse):
    assert [with_edge(formula, edge) for edge in (Edge.ADVANTAGE, Edge.DISADVANTAGE)] == [better, worse]
