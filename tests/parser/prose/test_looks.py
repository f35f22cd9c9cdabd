import pytest

from parser.vocabulary import Gear, Scene
from tests.support.prose import reading

SCENE = Scene(
    npcs=("thug1", "thug2", "thug3", "용병", "용병2"),
    gear=(Gear("pistol", ("shoot",)), Gear("단검", ("melee",))),
    looks=(("thug1", "with an SMG"), ("thug2", "holding a machete"), ("용병", "칼을 든"), ("용병2", "키 큰 저격수")),
    wounded=("thug3", "용병2"),
)


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("I shoot the one with the SMG", "thug1"),
        ("I shoot the thug with the machete", "thug2"),
        ("I shoot the guy holding a machete", "thug2"),
        ("I shoot the wounded thug", "thug3"),
        ("I shoot the thug with my SMG", None),
        ("I shoot the thug", None),
        ("칼 든 놈을 쏜다", "용병"),
        ("다친 용병부터 쏜다", "용병2"),
        ("멀쩡한 용병을 쏜다", "용병"),
        ("저격수를 쏜다", "용병2"),
        ("칼로 용병2를 찌른다", "용병2"),
    ],
)
def test_a_description_picks_the_target(text, target):
    assert reading(text, SCENE).candidates[0].target == target


def test_the_targets_weapon_is_not_the_speakers():
    shot = reading("I shoot the one with the SMG", SCENE).candidates[0]
    assert (shot.weapon, shot.other_weapon) == (None, "")
