"""Verbs that take the noun before them."""

import pytest

from parser.syntax.languages import load_language
from parser.syntax.words import Sentence


@pytest.mark.parametrize("text", ["+ 한다", "그럼 + 할게요", "+ 했다"])
def test_a_plus_sign_is_no_deed(text):
    (words,) = load_language("ko").split(Sentence(text))
    assert "verb:하다" in [word.keys[0] for word in words]
