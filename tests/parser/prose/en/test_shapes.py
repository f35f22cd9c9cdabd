"""The turns of speech of grammars/en/shapes.yaml."""

import pytest

from parser.prose import read_lesson
from tests.support.prose import outcome


@pytest.mark.parametrize(
    "text",
    [
        "Tell me who sent you, or I cut your throat.",
        "If you lend us the boat, we'll wipe out your debt.",
        "Would forty gold change your mind?",
        "Drop the sword and you live.",
        '"Sign it, or your shareholders hear about Osaka."',
        '"A seat on the board. All you have to do is look away."',
    ],
)
def test_a_bargain_made_wholly_in_speech_asks(text):
    assert outcome(text) == "ask parley"


@pytest.mark.parametrize(
    "text",
    [
        "Do you want tea, or do you want coffee?",
        "If you're cold, I have a spare coat.",
        "open a terminal and you should see the error",
        '"Call me when you land."',
        "Are you lying to me?",
        "are you familiar with vim?",
    ],
)
def test_other_speech_does_not(text):
    assert outcome(text) == "quiet"


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Is she bluffing?", "discern"),
        ("Is there anything odd about the altar?", "discern"),
        ("Does that crest ring any bells?", "spout_lore"),
        ("Am I familiar with this dialect?", "spout_lore"),
    ],
)
def test_a_question_that_only_a_move_can_answer_asks(text, move):
    assert outcome(text) == f"ask {move}"


def test_quoted_terms_with_plain_leverage_roll():
    assert outcome('"Open the vault, or this recording goes to your board."') == "roll parley"


def test_a_bargain_does_not_hide_a_sure_move():
    assert outcome("I stab the merc. Tell me where she is, or I kill you.") == "roll melee"


def test_a_shape_is_no_part_of_a_lesson():
    assert read_lesson("ring a bell") == "ring bell"
