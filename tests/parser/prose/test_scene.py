from dataclasses import replace

import pytest

from parser.reading import Reason
from parser.vocabulary import Gear, Scene
from tests.support.prose import outcome, reading

SCENE = Scene(
    speaker=("세온",),
    allies=("Ren", "하늘"),
    npcs=("붉은 여우", "전차", "경비원1", "경비원2"),
    gear=(Gear("무라마사", ("melee",)), Gear("세브로", ("shoot",)), Gear("갈고리", covers=("등반",))),
    last_move="shoot",
    last_target="전차",
)


@pytest.mark.parametrize(
    ("text", "move", "details"),
    [
        ("붉은 여우를 때린다", "melee", {"target": "붉은 여우"}),
        ("경비원2를 쏜다", "shoot", {"target": "경비원2"}),
        ("경비원을 쏜다", "shoot", {"target": None}),
        ("Ren에게 협조합니다", "aid", {"target": "Ren", "named": True}),
        ("하늘을 노리는 전차를 쏜다", "shoot", {"target": "전차", "named": False}),
        ("전차가 노리는 하늘을 감싼다", "defend", {"target": "하늘"}),
        ("그놈을 쏜다", "shoot", {"target": "전차"}),
        ("세브로를 꺼낸다. 붉은 여우를 쏜다.", "shoot", {"weapon": "세브로"}),
        ("무라마사로 전차를 공격한다", "melee", {"weapon": "무라마사", "bare_handed": False}),
        ("맨손으로 전차를 때린다", "melee", {"weapon": None, "bare_handed": True}),
        ("절벽을 기어오른다", "defy_danger", {"covered_by": "갈고리"}),
        ("벽을 기어오른다 위험 돌파", "defy_danger", {"covered_by": "갈고리", "named": True}),
        ("파편을 피한다", "defy_danger", {"covered_by": None}),
        ("은신처에서 일주일 요양한다", "recover", {"count": 7}),
    ],
)
def test_the_scene_fills_in_the_candidate(text, move, details):
    assert outcome(text, SCENE) == f"roll {move}"
    (candidate,) = reading(text, SCENE).candidates
    assert {name: getattr(candidate, name) for name in details} == details


def test_one_word_of_a_long_name_is_enough():
    scene = Scene(speaker=("쿠사나기 모토코",), allies=("Daisuke Aramaki",))
    assert outcome("모토코는 용병을 쏘았다", scene) == "roll shoot"
    assert reading("Aramaki에게 협조합니다", scene).candidates[0].target == "Daisuke Aramaki"


def test_an_ally_with_an_everyday_name_is_someone_else():
    assert outcome("하늘이 전차를 쏜다", SCENE) == "quiet"


@pytest.mark.parametrize("text", ["한 발 더", "한 번 더!", "다시", "계속 갑니다", "again"])
def test_a_follow_up_asks_to_repeat_the_last_move(text):
    found = reading(text, SCENE)
    assert (found.reason, found.candidates[0].move, found.candidates[0].target) == (Reason.FOLLOW_UP, "shoot", "전차")
    assert outcome(text, replace(SCENE, last_move=None)) == "quiet"


@pytest.mark.parametrize("text", ["다시 올게요", "다시 안 할게요", "커피 한 잔 더"])
def test_other_talk_of_again_is_no_follow_up(text):
    assert outcome(text, SCENE) == "quiet"
