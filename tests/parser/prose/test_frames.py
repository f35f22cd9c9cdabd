import re
from pathlib import Path

import pytest

from parser.grammar_files import GRAMMARS
from parser.vocabulary import Lesson
from tests.support.prose import reading


def frame_step(text, **changes):
    return next(step.detail for step in reading(text, **changes).steps if step.stage == "frame")


@pytest.mark.parametrize("text", ["I shoot the guard", "드론을 쏩니다"])
def test_the_explanation_gives_the_line_at_which_the_frame_begins(text):
    verb, path, line = re.fullmatch(r"verb: ([^\s,]+).* \((.+):(\d+)\)", frame_step(text)).groups()
    written = (Path(str(GRAMMARS)).parent / path).read_text("utf-8").splitlines()[int(line) - 1]
    assert written.lstrip().startswith("- ")
    assert verb in written


def test_a_lesson_is_in_no_file():
    assert frame_step("I tickle the guard", lessons=(Lesson("tickle", "melee"),)) == "lesson: tickle → melee"
