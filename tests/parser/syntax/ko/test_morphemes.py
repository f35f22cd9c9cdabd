"""Names that are written hard against what comes before them."""

import subprocess
import sys

import pytest

from parser.syntax.languages import load_language
from parser.syntax.words import Kind, Mark, Sentence

# Kiwi reads whatever an earlier text left in its array, so a text with large offsets goes first.
ANALYSE_EACH = """
import sys
from parser.syntax.languages import load_language
from parser.syntax.words import Kind, Mark, Sentence

analyser = load_language("ko").analyser
for before, name, after in (case.split("|") for case in sys.argv[1:]):
    analyser.morphemes(Sentence(" " * 400 + "a" * 60))
    mark = Mark(len(before), len(before + name), Kind.ALLY)
    morphemes = analyser.morphemes(Sentence(before + name + after, (mark,)))
    print(*(morpheme.form for morpheme in morphemes if morpheme.mark))
"""
CROWDED = [
    "공격!|유나|",
    "(|유나|",
    "...|유나| 쏜다",
    "rope-|1d6| ",
    "🎲|유나|",
    "http://a.b/|유나|",
    "번호 12|34 소대|",
]


def test_a_name_after_a_sign_does_not_kill_the_process():
    run = subprocess.run([sys.executable, "-c", ANALYSE_EACH, *CROWDED], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    assert run.stdout.splitlines() == [case.split("|")[1] for case in CROWDED]


@pytest.mark.parametrize("between", [",", "/", "🎲", ", "])
def test_morphemes_keep_their_places_in_the_text_as_typed(between):
    text = f"(유나{between}세온{between}미라가 문을 연다"
    marks = tuple(Mark(text.index(name), text.index(name) + 2, Kind.ALLY) for name in ("유나", "세온", "미라"))
    morphemes = load_language("ko").analyser.morphemes(Sentence(text, marks))
    assert tuple(morpheme.mark for morpheme in morphemes if morpheme.mark) == marks
    unchanged = [morpheme for morpheme in morphemes if morpheme.tag.startswith(("N", "J", "S"))]
    assert [text[morpheme.start : morpheme.end] for morpheme in unchanged] == [morpheme.form for morpheme in unchanged]
