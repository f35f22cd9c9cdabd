"""A mood is stated once, so it must silence every kind of entry."""

import pytest

from tests.parser.narration.table import heard, korean_table, read, table

ENGLISH = [
    "Mina takes 3 damage",
    "Mina heals 3",
    "Mina marks XP",
    "Mina takes +1 forward",
    "Mina is now Shaky",
    "Mina rolls hack",
    "two gunmen burst through the door with rifles raised",
]
KOREAN = ["미나는 3 피해를 받", "미나는 경험치 1을 얻", "미나는 경련 약화를 얻", "미나는 다음 판정에 +1을 받"]


@pytest.mark.parametrize("entry", ENGLISH)
@pytest.mark.parametrize(
    "mood",
    [
        "If the wire trips, {}.",
        "{} unless the door holds.",
        "Last week {}.",
        "Rumour has it {}.",
        "For example, {}.",
        "{}. Just kidding.",
        'The note reads "{}."',
        "Does that mean {}?",
    ],
)
def test_english_that_is_only_mentioned(entry, mood):
    assert heard(read(entry, game=table()))
    assert not heard(read(mood.format(entry), game=table()))


@pytest.mark.parametrize("stem", KOREAN)
@pytest.mark.parametrize(
    "mood",
    [
        "선을 건드리면 {}습니다.",
        "{}지 않습니다.",
        "{}을 뻔했어요.",
        "{}을 수도 있어요.",
        "지난번에 {}았죠.",
        "{}는다고 합니다.",
        "예를 들어 {}습니다.",
        "{}나요?",
    ],
)
def test_korean_that_is_only_mentioned(stem, mood):
    assert not heard(read(mood.format(stem), game=korean_table()))


@pytest.mark.parametrize("stem", KOREAN)
@pytest.mark.parametrize("ending", ["습니다", "는다", "으세요", "음", "네요", "으시오"])
def test_every_speech_level_books_the_same(stem, ending):
    (command,) = read(stem + ending, game=korean_table()).commands
    assert (command,) == read(f"{stem}습니다.", game=korean_table()).commands
