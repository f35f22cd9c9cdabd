"""The exact chance of each outcome of a roll."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb

from engine.dice import Edge, Formula, with_edge
from engine.dice.reading import parse
from engine.dice.tree import ByRank, Number, Pool
from engine.pack import Pack
from engine.pack.model import Outcome


def _pool_ways(pool: Pool) -> Counter[int]:
    """Deals the faces out from the lowest, so that each die's rank, and so whether it is kept, is known."""
    kept = range(pool.count)
    for operation in pool.operations:
        assert isinstance(operation, ByRank)
        kept = kept[operation.survivors(len(kept))]
    ways = Counter({(0, 0): 1})
    for face in pool.faces:
        before, ways = ways, Counter()
        for (dealt, total), count in before.items():
            for after in range(dealt, pool.count + 1):
                counted = len(range(max(dealt, kept.start), min(after, kept.stop)))
                ways[after, total + face * counted] += count * comb(pool.count - dealt, after - dealt)
    return Counter({total: count for (dealt, total), count in ways.items() if dealt == pool.count})


@lru_cache(maxsize=256)
def _ways(formula: Formula) -> Counter[int]:
    """How many ways there are to roll each total. A move's dice are always a formula that has `terms`."""
    ways = Counter({0: 1})
    for sign, node in parse(formula).addends:
        assert isinstance(node, Number | Pool)
        values = _pool_ways(node) if isinstance(node, Pool) else {node.value: 1}
        before, ways = ways, Counter()
        for (total, count), (value, times) in product(before.items(), values.items()):
            ways[total + sign * value] += count * times
    return ways


def odds(pack: Pack, move: str, modifier: int, edge: Edge | None = None) -> dict[Outcome, Fraction]:
    dice = pack.dice_of(pack.moves[move])
    ways = _ways(with_edge(dice, edge) if edge else dice)
    chances = dict.fromkeys(Outcome, Fraction())
    for total, count in ways.items():
        chances[pack.rolling.outcome(total + modifier)] += Fraction(count, ways.total())
    return chances
