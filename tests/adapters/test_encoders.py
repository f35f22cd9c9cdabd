"""The real pretrained model, which the first run fetches from its hub."""

import shutil
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download

from adapters.encoders import EncoderMissing, check_encoders, encoders_for, load_encoder
from adapters.findings import Health
from adapters.settings import Settings
from parser.context import Context, Remark
from parser.prose.scorers.encoder import PRETRAINED, TOKENIZER_FILE, WEIGHTS_FILE
from parser.vocabulary import Scene
from tools.training.player_lines import GAMES, game_lines

SCENE = Scene(speaker=("Mika",), allies=("Ren",))


@pytest.fixture(scope="module")
def encoder():
    return load_encoder("en", Settings())


@pytest.fixture
def folder(tmp_path):
    for file in (TOKENIZER_FILE, WEIGHTS_FILE):
        shutil.copy(Path(hf_hub_download(PRETRAINED["en"].name, file)), tmp_path / file)
    return tmp_path


def after(narration):
    return Context((Remark(None, narration),))


def test_it_tells_moves_apart_and_from_chatter(encoder):
    def scores(text):
        return encoder.score(text, SCENE, after("The warehouse is dark."))

    shot = scores("Mika squeezes off two rounds at the sentry")
    assert max(shot, key=shot.get) == "shoot"
    assert sum(scores("brb, the kettle is on").values()) < 0.1


def test_what_came_before_raises_the_chance_of_danger(encoder):
    lines = [each for each in game_lines([GAMES / "held_out/en_b07.tsv"]) if each.moves[:1] == ("defy_danger",)]
    calm = after("The cafe has just opened, and the owner brings your tea.")

    def danger(line, context):
        return encoder.score(line.text, line.scene, context)["defy_danger"]

    assert sum(danger(each, each.context) > danger(each, calm) for each in lines) > len(lines) / 2


def test_a_folder_takes_the_place_of_the_hub(encoder, folder):
    local = load_encoder("en", Settings(encoder_dir=folder))
    assert local.score("I duck", SCENE, Context()) == encoder.score("I duck", SCENE, Context())


def test_other_weights_are_refused(folder):
    with (folder / WEIGHTS_FILE).open("ab") as weights:
        weights.write(b" ")
    with pytest.raises(EncoderMissing, match="is not the file"):
        load_encoder("en", Settings(encoder_dir=folder))


def test_play_goes_on_without_it_and_says_what_it_lacks(tmp_path, caplog):
    settings = Settings(encoder_dir=tmp_path)
    assert encoders_for(settings)("en") is None
    assert PRETRAINED["en"].name in caplog.text
    assert [finding.health for finding in check_encoders(settings)] == [Health.WARNING]
