"""The exact chance of each outcome of a roll."""

from collections import Counter
from fractions import Fraction

from engine.dice import Formula, terms
from engine.pack import Pack
from engine.pack.model import Outcome


def _ways(formula: Formula) -> Counter[int]:
    """How many ways there are to roll each total."""
    ways = Counter({0: 1})
    for sign, amount, sides in terms(formula):
        for faces in [range(1, sides + 1)] * amount if sides else [range(amount, amount + 1)]:
            before, ways = ways, Counter()
            for total, count in before.items():
                for face in faces:
                    ways[total + sign * face] += count
    return ways


def odds(pack: Pack, move: str, modifier: int) -> dict[Outcome, Fraction]:
    ways = _ways(pack.dice_of(pack.moves[move]))
    chances = dict.fromkeys(Outcome, Fraction())
    for total, count in ways.items():
        chances[pack.rolling.outcome(total + modifier)] += Fraction(count, ways.total())
    return chances
