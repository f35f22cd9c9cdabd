import pytest

from parser.languages import LANGUAGES
from parser.lexicon import load_lexicon
from parser.prose.model import NO_MOVE, load_model
from tools.training.corpus import vocabulary

MOVES = {move.id for move in vocabulary().moves}


@pytest.mark.parametrize("language", LANGUAGES)
def test_frames_name_only_real_moves_and_stats(language):
    frames = load_lexicon(language).frames
    assert {move for frame in frames for move in frame.moves} == {*MOVES, "@move"}
    assert {frame.approach for frame in frames} <= {None, *(stat.id for stat in vocabulary().stats)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_model_is_trained_on_every_move(language):
    assert load_model(language).bias.keys() == {*MOVES, NO_MOVE}
