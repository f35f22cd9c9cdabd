"""Telling unmarked table talk from the story."""

import pytest

from parser.text import segment
from parser.text.table_talk import is_narration, is_table_talk, opens_play


@pytest.mark.parametrize(
    "text",
    [
        "잠만 치킨옴",
        "ㅋㅋㅋㅋ",
        "아 화장실 좀 ㅈㅅ",
        "배달왔어요ㅋㅋ",
        "brb",
        "sorry, pizza's here",
        "lol nice roll",
        "afk 5 min",
    ],
)  # fmt: skip
def test_sure_table_talk(text):
    assert is_table_talk(segment(text))


@pytest.mark.parametrize(
    "text",
    [
        "wait", "Yes.", "잠깐만요", '"Pizza is here."', "I knock and shout that the pizza's here", "lol I shoot him",
        "치킨 배달원인 척 문을 두드린다", "ㅋㅋ 문 열어요", "“배달 왔습니다”",
        "화장실 좀 살펴볼게요", "*lol*", "> brb\nok",
    ],
)  # fmt: skip
def test_what_could_be_the_story_is_kept(text):
    assert not is_table_talk(segment(text))


def test_a_korean_gm_opens_play_and_narrates_but_not_by_making_plans():
    assert opens_play(segment("자, 그럼 시작하겠습니다!"))
    assert not opens_play(segment("내일 여덟 시에 시작합니다"))
    assert is_narration(segment("부두에는 안개가 짙게 깔려 있고, 멀리서 엔진 소리가 들려옵니다."))
    assert not is_narration(segment("다들 이번 주 토요일 저녁에 괜찮으신가요? 저는 여덟 시 이후면 됩니다."))
