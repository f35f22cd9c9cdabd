import pytest

from engine.commands import RollDice
from engine.dice import Threshold
from engine.errors import Refused, RuleProblem
from parser.commands import CommandProblem
from parser.commands.inline import inline_rolls


def test_each_pair_of_brackets_is_a_roll():
    post = "I find [[1D6]] chips,\nswing for [[ b[2d8]+1[Edge]]] and 숨는다 [[2d6>=7 은신]] [[adv d20]] [[2#d4]]."
    assert inline_rolls(post) == [
        RollDice("1d6"),
        RollDice("2d8kh1+1[Edge]"),
        RollDice("2d6", "은신", goal=Threshold(">=", 7)),
        RollDice("2d20kh1"),
        RollDice("d4", others=(RollDice("d4"),)),
    ]


@pytest.mark.parametrize(
    "words", ["Section 9", "공안 9과", "2029", "3D printer", "D4 구역", "D4 Wing", "Sector D4", "R2D2", "dfg", ""]
)
def test_a_wiki_link_is_only_words(words):
    assert inline_rolls(f"See [[{words}]], and 2d6 [more].") == []


@pytest.mark.parametrize(
    ("post", "fault"),
    [
        ("[[d6]] [[2d6+]]", CommandProblem.BAD_DICE),
        ("[[2d6^2]]", CommandProblem.BAD_DICE),
        ("[[2d]]", CommandProblem.UNKNOWN),
        ("[[attack 2d6]]", CommandProblem.UNKNOWN),
        ("[[d6]]" * 21, RuleProblem.TOO_MANY_ROLLS),
        ("[[11#d6]] [[10#d6]]", RuleProblem.TOO_MANY_ROLLS),
    ],
)
def test_what_looks_like_dice_and_is_not_is_refused(post, fault):
    with pytest.raises(Refused) as caught:
        inline_rolls(post)
    assert caught.value.problem is fault
