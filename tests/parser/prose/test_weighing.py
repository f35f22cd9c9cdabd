"""What the model may do to a frame's finding, shown with a model that sees no move in anything."""

import pytest

from parser.prose.model import NO_MOVE, Model
from parser.vocabulary import Lesson, Scene
from tests.support.prose import outcome, reading


@pytest.fixture(autouse=True)
def unbelieving_model(monkeypatch):
    model = Model({NO_MOVE: 10, "shoot": 0, "parley": 0}, {})
    monkeypatch.setattr("parser.prose.model.load_model", lambda _: model)


def test_a_far_fetched_question_is_dropped_and_the_explanation_says_so():
    found = reading("문지기를 설득한다")
    assert (found.action, found.steps[-1].stage) == ("quiet", "model")


@pytest.mark.parametrize("text", ["또 쏩니다", "용병에게 사격합니다"])
def test_a_bare_verb_or_a_named_move_still_asks(text):
    assert outcome(text) == "ask shoot"


def test_a_tag_a_name_from_the_scene_or_a_lesson_needs_no_second_opinion():
    assert outcome("용병을 쏜다 +민") == "roll shoot"
    assert outcome("용병을 쏜다", Scene(npcs=("용병",))) == "roll shoot"
    assert outcome("용병을 쏜다", lessons=(Lesson("쏜다", "shoot"),)) == "roll shoot"
