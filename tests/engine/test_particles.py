import unicodedata

import pytest

from engine.particles import particle

PAIRS = ("이/가", "을/를", "은/는", "으로/로")


def particles(word):
    return " ".join(particle(word, pair) for pair in PAIRS)


@pytest.mark.parametrize("word", ["미카", "Mika", "K2", "4", "9", "SMG", "Alex", "Kate", "도윤 (예비)의 개", "", "★"])
def test_after_a_vowel(word):
    assert particles(word) == "가 를 는 로"


@pytest.mark.parametrize(
    "word",
    [
        "도윤",
        "용병3",
        "10",
        "Jin",
        "Jane",
        "King",
        "Jack",
        "ATM",
        "도윤!",
        "도윤 (복제)",
        unicodedata.normalize("NFD", "도윤"),
    ],
)
def test_after_a_consonant(word):
    assert particles(word) == "이 을 은 으로"


@pytest.mark.parametrize("word", ["한별", "드론1", "7", "Paul", "Kyle", "HAL"])
def test_a_final_rieul_is_a_consonant_except_before_ro(word):
    assert particles(word) == "이 을 은 로"
