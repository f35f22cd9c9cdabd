import pytest

from parser.commands.spellings import Spellings

WORDS = Spellings([("Defy Danger", "defy"), ("defy", "short"), ("위험 돌파", "defy"), ("B7", "robot")])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("defy danger now", [(11, "defy"), (4, "short")]),
        ("defydanger", [(10, "defy")]),
        ("de fy", []),
        ("defying", []),
        ("위 험돌파로", [(5, "defy")]),
        ("b 7 d6", [(3, "robot")]),
        ("b77", []),
        ("b7d6", []),
        ("", []),
    ],
)
def test_spacing_is_free_but_words_and_numbers_stay_whole(text, found):
    assert WORDS.at(text, 0) == found


def test_one_word_is_found_among_thousands_that_begin_alike():
    many = Spellings((f"alias {number}", str(number)) for number in range(9000))
    assert many.at("/call alias 812", 6) == [(15, "812")]
