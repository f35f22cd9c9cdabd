import pytest

from parser.languages import LANGUAGES
from parser.prose.scorers import MOVES
from parser.prose.scorers.linear import NO_MOVE, LinearModel, load_model
from tools.training.corpus import vocabulary


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_model_is_trained_on_every_move(language):
    assert load_model(language).bias.keys() == {*MOVES, NO_MOVE}
    assert vocabulary().move_ids.issuperset(MOVES)


def test_a_feature_raises_its_move_and_the_rest_is_the_chance_of_none():
    model = LinearModel({NO_MOVE: 0, "shoot": 0, "hack": 0}, {"gun": {"shoot": 20}})
    assert model.rate(["tea"]) == pytest.approx({"shoot": 1 / 3, "hack": 1 / 3})
    assert model.rate(["gun"]) == pytest.approx({"shoot": 1, "hack": 0}, abs=1e-6)
