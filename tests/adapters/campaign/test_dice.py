from collections import Counter
from itertools import pairwise

import pytest

from adapters.campaign import dice
from adapters.campaign.dice import SeededDice, face, source_of

SEED = bytes(range(32))


def chi_squared(draws, kinds):
    counts, expected = Counter(draws), len(draws) / len(kinds)
    assert set(counts) <= set(kinds)
    return sum((counts[kind] - expected) ** 2 / expected for kind in kinds)


def test_the_example_in_the_docs():
    assert face(bytes(32), "telegram:-100 7", 0, 10) == 9


# The limits are those that fair dice pass 999 times in 1,000.
@pytest.mark.parametrize(("sides", "limit"), [(4, 16.3), (6, 20.6), (10, 27.9), (20, 43.9), (1000, 1143)])
def test_no_face_is_favoured(sides, limit):
    draws = [face(SEED, f"room {message}", 0, sides) for message in range(20_000)]
    assert chi_squared(draws, range(1, sides + 1)) < limit


def test_one_die_says_nothing_of_the_next():
    hand = SeededDice(SEED, 1, "room 1")
    pairs = list(pairwise(hand.draw(6).face for _ in range(40_000)))[::2]
    assert chi_squared(pairs, [(first, second) for first in range(1, 7) for second in range(1, 7)]) < 66.7


def test_a_digest_that_would_favour_low_faces_is_passed_over(monkeypatch):
    last_fair = 2**256 - 2**256 % 10 - 1
    digests = iter([last_fair + 1, last_fair])
    monkeypatch.setattr(dice.hmac, "digest", lambda *_: next(digests).to_bytes(32))
    assert face(SEED, "room 1", 0, 10) == 10


def test_a_secret_die_owes_nothing_to_the_seed():
    hands = [SeededDice(SEED, 3, "room 1") for _ in range(20)]
    secrets = [hand.draw(1000, secret=True) for hand in hands]
    assert len({die.face for die in secrets}) > 1
    assert source_of(secrets[0]) is None
    assert source_of(hands[0].draw(6)) == (3, "room 1", 0)
