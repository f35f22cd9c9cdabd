from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parser.prose import read_lesson
from parser.reading import Action
from parser.vocabulary import Gear, Scene
from tests.support.prose import outcome, reading
from tools.training.corpus import files_of, load

WORDS = "쏜다 쏘면 안 세온은 용병을 해킹 하다 위험 돌파 +민 +1 3일 는 고 어 요 이 ㅋㅋ ㄷㅏ I shoot the guard ooc:"
PIECES = [*WORDS.split(), *"()[]\"'*?!.,/\n \ud800\x00İ①٣"]
TEXTS = st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=20).map("".join)
NAMES = st.lists(st.text(max_size=4) | st.sampled_from(PIECES), max_size=2).map(tuple)
SCENES = st.builds(Scene, NAMES, NAMES, NAMES, st.tuples(st.builds(Gear, TEXTS, covers=NAMES)), st.just("shoot"))


@settings(max_examples=300)
@given(TEXTS, SCENES, st.booleans())
def test_any_text_in_any_scene_gives_a_coherent_reading(text, scene, emote):
    found = reading(text, scene, emote=emote)
    moves = [candidate.move for candidate in found.candidates]
    assert len(moves) == len(set(moves))
    assert bool(moves) == (found.action is not Action.QUIET)
    assert bool(found.reason) == (found.action is Action.ASK)
    assert found.action is not Action.ROLL or len(moves) == 1


@given(TEXTS)
def test_any_wording_gives_a_form_or_none(text):
    assert read_lesson(text) != ""


@pytest.mark.parametrize("filler", ["비가 내린다. ", "걷고 ", "(", "“", "가"])
def test_a_move_is_found_at_the_end_of_the_longest_post(filler):
    assert outcome((filler * 40_000)[:39_980] + "\n세온은 용병을 쏘았다.") == "roll shoot"


def test_threads_read_as_one_does():
    texts = [line.text for language in ("ko", "en") for line in load(files_of(language))[::40]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(reading, texts)) == [reading(text) for text in texts]
