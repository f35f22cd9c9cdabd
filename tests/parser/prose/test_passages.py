"""Speech, brackets, tags and several acts in one post."""

import pytest

from parser.reading import Reason
from parser.text import asides
from tests.support.prose import outcome, reading


@pytest.mark.parametrize(
    "text", ["((용병을 쏜다))", "// 용병을 쏜다", "ooc: 용병을 쏜다", "사담: 용병을 쏜다", "((용병을 쏜다"]
)
def test_marked_talk_is_out_of_character(text):
    assert (outcome(text), reading(text).out_of_character) == ("quiet", True)


def test_an_aside_leaves_the_rest_of_the_post_in_play():
    text = "용병을 쏜다 （（해킹한다））"
    assert (outcome(text), reading(text).out_of_character) == ("roll shoot", False)
    assert [text[start:end] for start, end in asides(text)] == ["（（해킹한다））"]


def test_a_link_is_no_aside():
    assert asides("https://example.org/map 용병을 쏜다") == []


@pytest.mark.parametrize("quotes", ['""', "“”", "「」", "''"])
def test_speech_does_nothing(quotes):
    assert outcome(f"{quotes[0]}용병을 쏜다{quotes[1]} 세온이 중얼거렸다") == "quiet"


@pytest.mark.parametrize("text", ["(용병을 쏜다)", "[용병을 쏜다]", "*용병을 쏜다*", '"잘 가." (용병을 쏜다)'])
def test_an_action_may_stand_in_brackets(text):
    assert outcome(text) == "roll shoot"


def test_a_name_in_brackets_outranks_the_prose():
    (candidate,) = reading("용병을 걷어차며 길을 연다. [위험 돌파 +근]").candidates
    assert (candidate.move, candidate.stat, candidate.named) == ("defy_danger", "str", True)


def test_the_quote_is_the_deciding_sentence():
    assert reading("비가 내린다. 세온은 용병을 쏘았다. 탄피가 굴렀다.").quote == "세온은 용병을 쏘았다."


def test_several_moves_are_offered_in_order():
    found = reading("용병을 쏘고 단말기를 해킹한다")
    assert (found.reason, found.acts) == (Reason.SEVERAL_ACTS, 2)
    assert [candidate.move for candidate in found.candidates[:2]] == ["shoot", "hack"]


def test_one_move_told_twice_is_one_roll():
    assert outcome("방아쇠를 당겨 용병을 쏜다") == "roll shoot"


def test_an_attack_with_no_weapon_offers_exactly_the_attacks():
    found = reading("용병을 공격한다")
    assert (found.reason, [each.move for each in found.candidates]) == (Reason.WHICH_ATTACK, ["melee", "shoot"])


@pytest.mark.parametrize(
    ("text", "expected", "stat", "bonus"),
    [
        ("용병을 공격한다 +근", "roll melee", "str", 0),
        ("냅다 도망친다 +민 +1", "roll defy_danger", "dex", 1),
        ("용병을 쏜다 +매", "ask shoot", "cha", 0),
        ("온 힘으로 용병을 쏜다", "roll shoot", None, 0),
        ("위험 돌파 할게요. 지혜입니다.", "roll defy_danger", "wis", 0),
    ],
)
def test_stats_in_prose(text, expected, stat, bonus):
    candidate = reading(text).candidates[0]
    assert (outcome(text), candidate.stat, candidate.bonus) == (expected, stat, bonus)
