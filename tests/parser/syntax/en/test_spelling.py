"""Slips of the keys."""

import pytest

from parser.syntax.en.inflection import ENDINGS
from parser.syntax.languages import load_language
from parser.syntax.words import Sentence


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_word_that_is_only_an_ending_is_left_as_it_is(ending):
    (words,) = load_language("en").split(Sentence(f"I shoot {ending}"))
    assert [word.text for word in words[1:3]] == ["shoot", ending]
