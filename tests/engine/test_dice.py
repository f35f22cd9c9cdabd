import pytest

from engine.dice import check, terms
from engine.errors import Fault, Refused


def test_each_term_keeps_its_own_sign():
    assert list(terms("-d8+12-3d4")) == [(-1, 1, 8), (1, 12, None), (-1, 3, 4)]


@pytest.mark.parametrize(
    ("largest", "too_large", "fault"),
    [
        ("100d6", "101d6", Fault.TOO_MANY_DICE),
        ("50d6-50d4", "50d6-51d4", Fault.TOO_MANY_DICE),
        ("d1000", "d1001", Fault.BAD_SIDES),
        ("d1", "d0", Fault.BAD_SIDES),
        ("1d6", "0d6", Fault.OUT_OF_RANGE),
        ("100000", "100001", Fault.OUT_OF_RANGE),
        ("+1" * 30, "+1" * 31, Fault.TOO_MANY),
    ],
)
def test_a_formula_is_refused_just_past_each_limit(largest, too_large, fault):
    check(largest)
    with pytest.raises(Refused) as refusal:
        check(too_large)
    assert refusal.value.fault is fault
