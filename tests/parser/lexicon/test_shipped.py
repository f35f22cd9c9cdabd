"""The shipped lexicons agree with the bundled pack and with the code that reads them."""

import re
from pathlib import Path

import pytest

import parser
from parser.languages import LANGUAGES
from parser.lexicon import load_lexicon
from parser.prose import analyse
from parser.prose.frames import match_frames
from parser.prose.scorers import MOVES
from parser.text import segment
from tools.training.corpus import SCENE, vocabulary

ASKED_BY_NAME = re.compile(r'(?:\.members\(|\.among\(|\._has\([\w.]+, |"\$(?=[a-z]))"?(?<=["$])(\w*[a-z])"')


def classes_asked_for(language):
    """Give each class that is spelt out in shared code or in the language's own package, with its file and line."""
    for path in Path(parser.__file__).parent.rglob("*.py"):
        if path.parent.name == language or path.parent.name not in LANGUAGES:
            for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
                yield from ((name, f"{path}:{number}") for name in ASKED_BY_NAME.findall(line))


@pytest.mark.parametrize("language", LANGUAGES)
def test_frames_name_only_real_moves_and_stats(language):
    frames = load_lexicon(language).frames
    assert {move for frame in frames for move in frame.moves} == {*MOVES, "@move"}
    assert {frame.approach for frame in frames} <= {None, *(stat.id for stat in vocabulary().stats)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_class_that_code_asks_for_is_defined(language):
    asked = list(classes_asked_for(language))
    assert {"pronoun", "beside", "arm_body"} <= {name for name, _ in asked}
    assert [(name, where) for name, where in asked if name not in load_lexicon(language).classes] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_frame_decides_its_example(language):
    def decides(frame):
        analysis = analyse(segment(frame.example), vocabulary(), SCENE)
        return any(match.frame is frame for run in analysis.runs for match in match_frames(run, analysis, vocabulary()))

    assert [f"{frame.location}: {frame.example}" for frame in load_lexicon(language).frames if not decides(frame)] == []
