from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from engine.dice import Edge
from engine.odds import odds
from engine.pack import bundled_pack

PACK = bundled_pack()
THROWS = {
    "d10": list(range(1, 11)),
    "2d6": [a + b for a, b in product(range(1, 7), repeat=2)],
    "2d8+1-1d4": [a + b + 1 - c for a, b, c in product(range(1, 9), range(1, 9), range(1, 5))],
    "3d6kh2": [sum(sorted(dice)[1:]) for dice in product(range(1, 7), repeat=3)],
    "4d4dh1dl1+2df": [
        sum(sorted(dice[:4])[1:3]) + sum(dice[4:]) for dice in product(*[range(1, 5)] * 4, *[(-1, 0, 1)] * 2)
    ],
}


def test_an_edge_moves_the_chance_of_a_miss():
    assert [odds(PACK, "melee", 0, edge)["miss"] for edge in Edge] == [Fraction(36, 100), Fraction(84, 100)]


def test_a_bare_d10_mostly_misses():
    assert odds(PACK, "melee", 0) == {"strong": Fraction(1, 10), "weak": Fraction(3, 10), "miss": Fraction(6, 10)}


@pytest.mark.parametrize("dice", THROWS)
def test_odds_are_those_of_counting_every_throw(dice):
    pack = replace(PACK, moves={"leap": replace(PACK.moves["parley"], dice=dice)})
    for modifier in range(-12, 13):
        totals = [throw + modifier for throw in THROWS[dice]]
        counted = Counter("strong" if total >= 10 else "weak" if total >= 7 else "miss" for total in totals)
        expected = {outcome: Fraction(counted[outcome], len(totals)) for outcome in ("strong", "weak", "miss")}
        assert odds(pack, "leap", modifier) == expected
