"""`ghostdice play`."""

import pytest

from tests.adapters.cli.process import ghostdice, objects

pytestmark = pytest.mark.usefixtures("bare_machine")


def test_play_prints_one_object_for_each_line():
    script = (
        "gm: /start en\n하루: /join 하루 9 9 16 9 9 9\n\nno speaker\n@dice 5\n하루: shoot\n하루: [safe]\n하루: [2]\n"
    )
    status, printed, _ = ghostdice("play", "--json", typed=script.encode())
    steps = objects(printed)
    assert status == 0
    assert [step["refused"] for step in steps] == [False, False, False, True, False, False, True, False]
    assert steps[5]["roll"] | {"number": 1} == {
        "who": "하루", "move": "shoot", "stat": "dex", "total": 7, "outcome": "weak", "number": 1
    }  # fmt: skip
    assert [(each["for"], each["choices"]) for each in steps[5]["prompts"]] == [("하루", ["exposed", "weak", "ammo"])]
    assert steps[7]["prompts"] == []


@pytest.mark.parametrize(("language", "invitation"), [("en", "Your turn"), ("ko", "직접 해 보세요")])
def test_the_demo_plays_its_scene_and_hands_over(language, invitation):
    status, printed, errors = ghostdice("play", "--demo", "--lang", language, typed=b"/roll d1+40\n")
    scene, _, after = printed.partition(invitation)
    assert (status, errors) == (0, "")
    assert "⚠" not in scene
    assert all(f"#{number} " in scene for number in range(1, 6))
    assert "= 41" in after
