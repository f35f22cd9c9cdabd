"""Whom a GM's post hands the turn to."""

import pytest

from parser.text import segment
from parser.text.turns import is_story, question_in

NAMES = ("Ada", "Bo Lin", "한도윤", "렌")


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Ada is bleeding. Bo, what do you do?", {"Bo Lin"}),
        ("The muzzle swings to Ada. What do you do?", {"Ada"}),
        ("what's ada doing", {"Ada"}),
        ("Ada, you're up.", {"Ada"}),
        ("Ada, how do you respond? And you, Bo?", {"Ada", "Bo Lin"}),
        ("Ada goes down. What do the rest of you do?", "everyone"),
        ("The boat is sinking. What now?", set()),
        ("렌이 쓰러집니다. 도윤 씨는 어떻게 하시겠어요?", {"한도윤"}),
        ("렌즈가 깨집니다. 어떻게 하나요?", set()),
        ("렌 차례입니다", {"렌"}),
        ("렌이 넘어집니다. 다들 뭐 할래요?", "everyone"),
        ('"What do you do for a living, Ada?" he asks.', None),
        ("Ada knows what the guards do at night.", None),
        ("((Ada, what do you do on Fridays?))", None),
        ("렌은 어떻게 해야 할지 몰라 서 있습니다.", None),
        ("경비원이 총을 세 차례 쏩니다.", None),
    ],
)
def test_who_is_asked(text, asked):
    question = question_in(segment(text), NAMES)
    assert (question and ("everyone" if question.is_to_everyone else question.names)) == asked


@pytest.mark.parametrize("text", ["ok brb", "Thanks, see you tomorrow!", "((lag))", "👍", "ㅋㅋㅋ 잠시만요", "네네"])
def test_small_talk_is_no_story(text):
    assert not is_story(segment(text))


@pytest.mark.parametrize("text", ["No alarm sounds.", '"Wait," she says.', "네, 문이 열립니다.", "와이어가 끊어진다"])
def test_a_short_post_may_be_story(text):
    assert is_story(segment(text))
