import pytest

from engine.pack import bundled_pack
from parser.quantities import quantities


def found(text):
    return [(each.value, each.is_money) for each in quantities(text, bundled_pack())]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1,250,000 yen", 1_250_000),
        ("$40", 40),
        ("2.5k credits", 2_500),
        ("two hundred fifty bucks", 250),
        ("twenty-five coins", 25),
        ("3만 5천 엔", 35_000),
        ("삼천오백원을", 3_500),
        ("천오백만 원", 15_000_000),
        ("만 엔", 10_000),
    ],
)
def test_a_sum_is_read_as_people_write_it(text, value):
    assert found(text) == [(value, True)]


@pytest.mark.parametrize("text", ["이만 가볼게요", "천 조각", "a 9mm", "someone often", "1.5 yen", "ok then"])
def test_other_words_are_no_numbers(text):
    assert found(text) == []
