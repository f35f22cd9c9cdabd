import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.platform.views import Button
from adapters.telegram.keyboard import keyboard


def rows(labels):
    markup = keyboard([Button(label, "token") for label in labels], None)
    return [[button.text for button in row] for row in markup.inline_keyboard]


@pytest.mark.parametrize(
    "layout",
    [
        [["yes", "no"]],
        [["16", "15", "13"], ["12", "9", "8"]],
        [["근거리 공격", "사격"], ["위험 돌파", "다른 액션"], ["아님"]],
        [["Melee", "Shoot"], ["Hack", "None"]],
        [["You have to move into harm's way"], ["Less damage", "Spend ammo"]],
    ],
)
def test_layouts(layout):
    assert rows([label for row in layout for label in row]) == layout


@given(st.lists(st.text("a가", min_size=1, max_size=30), min_size=1, max_size=40))
def test_every_button_keeps_its_place_within_telegrams_limit(labels):
    laid = rows(labels)
    assert [label for row in laid for label in row] == labels
    assert all(1 <= len(row) <= 8 for row in laid)
