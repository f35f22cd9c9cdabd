import pytest

from parser.syntax.languages import load_language
from parser.syntax.words import Kind, Mark, Sentence


@pytest.mark.parametrize("text", ["유나.렌 ", "유나피해()렌", "유나(ㅋㅋ,,!렌"])
def test_a_name_that_ends_the_text_does_not_abort_the_process(text):
    marks = (Mark(0, 2, Kind.MOVE), Mark(text.index("렌"), text.index("렌") + 1, Kind.MOVE))
    last = load_language("ko").analyser.morphemes(Sentence(text, marks))[-1]
    assert (last.form, last.mark) == ("렌", marks[-1])
