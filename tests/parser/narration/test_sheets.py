import pytest

from engine.assets import Boost
from engine.commands import AwardXp, Debilitate, GrantBonus, TakeItem
from engine.pack.model import Outcome
from tests.parser.narration.table import JOEL, PARTY, SORA, heard, read, rolled, table, table_for


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Good job, 2 XP each.", AwardXp(PARTY, 2)),
        ("수고했어요, 경험치 3씩 챙기세요.", AwardXp(PARTY, 3)),
        ("The flash goes off and Sora is now Confused.", Debilitate((SORA,), "wis")),
        ("Joel, add the brass key to your gear.", TakeItem(JOEL, "brass key")),
        ("조엘 소지품에 출입증 적어 두세요.", TakeItem(JOEL, "출입증")),
    ],
)
def test_sheets_are_kept_in_talk(text, wanted):
    assert heard(read(text, game=table_for(text))) == [wanted]


def test_an_unnamed_bonus_goes_to_whoever_has_just_rolled():
    narration = read("Take +1 forward.", rolled("Sora", "parley", Outcome.STRONG), game=table())
    assert heard(narration) == [GrantBonus((SORA,), Boost(1))]


def test_the_xp_for_a_miss_is_not_given_twice():
    assert not heard(read("Joel, mark XP.", rolled("Joel", "hack"), game=table()))
    assert heard(read("Joel, mark XP.", rolled("Joel", "hack", Outcome.WEAK), game=table())) == [AwardXp((JOEL,), 1)]
