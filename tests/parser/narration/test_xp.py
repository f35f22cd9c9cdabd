import pytest

from parser.commands import CommandProblem, CommandRefused
from tests.parser.narration.table import read


@pytest.mark.parametrize("text", ["유나 경험치 -1d6", "Ren +1d6 xp"])
def test_xp_in_dice_is_refused(text):
    with pytest.raises(CommandRefused) as refusal:
        read(text)
    assert refusal.value.problem is CommandProblem.UNEXPECTED
