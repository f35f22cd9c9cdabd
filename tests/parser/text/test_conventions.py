import pytest

from parser.text.conventions import CONVENTIONS, Conventions, language_by_script


@pytest.mark.parametrize(("text", "language"), [("/start 안녕", "ko"), ("/start hello", None), ("", None)])
def test_a_script_shows_its_language(text, language):
    assert language_by_script(text) == language


@pytest.mark.parametrize(
    ("name", "given"), [("한도윤", "도윤"), ("남궁서연", "서연"), ("남궁민", None), ("드론병", None), ("한별", None)]
)
def test_a_full_name_gives_its_given_name(name, given):
    assert CONVENTIONS["ko"].given_name(name) == given


def test_a_language_that_lists_nothing_finds_nothing():
    assert Conventions().given_name("한도윤") is None
