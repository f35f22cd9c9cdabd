"""The geometry of the replay's drawings. The templates turn it into SVG."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

Point = tuple[float, float]

WIDTH, HEIGHT = 300, 56
_MAP_WIDTH, _MAP_MARGIN = 320, 50
_NODE_RADIUS = 21
_BOW = 20
"""How far an arrow bends, so that two people's arrows to each other lie apart."""


@dataclass(frozen=True, slots=True)
class StepChart:
    line: str
    """An SVG path."""
    zero: float
    """The height of the axis."""


def steps(points: Sequence[Point], least: float, most: float) -> StepChart:
    """A value that holds until its next change. Time runs from 0 to 1."""

    def height(value: float) -> float:
        return round(HEIGHT * (most - value) / (most - least), 1)

    changes = "".join(f"H{WIDTH * time:.1f}V{height(value)}" for time, value in points[1:])
    return StepChart(f"M0 {height(points[0][1])}{changes}H{WIDTH}", height(0))


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    colour: int


@dataclass(frozen=True, slots=True)
class Node:
    person: Person
    at: Point
    name_above: bool


@dataclass(frozen=True, slots=True)
class Arrow:
    path: str
    colour: int
    weight: int


@dataclass(frozen=True, slots=True)
class BondGraph:
    nodes: list[Node]
    arrows: list[Arrow]
    box: str
    radius: int = _NODE_RADIUS


def web(bond_rows: Sequence[tuple[Person, Person]]) -> BondGraph:
    """People in a ring, which grows with their number, and an arrow from each to those they are tied to."""
    people = sorted({person for row in bond_rows for person in row}, key=lambda person: person.id)
    ring = max(90, 16 * len(people))
    start = math.pi if len(people) == 2 else -math.pi / 2
    angles = {person: start + math.tau * place / len(people) for place, person in enumerate(people)}
    places = {
        person: (round(ring * math.cos(angle), 1), round(ring * math.sin(angle), 1)) for person, angle in angles.items()
    }
    arrows = [
        Arrow(_bow(places[holder], places[other]), holder.colour, count)
        for (holder, other), count in Counter(bond_rows).items()
    ]
    heights = [y for _, y in places.values()]
    width, top = max(_MAP_WIDTH, 2 * (ring + _MAP_MARGIN)), min(heights) - _MAP_MARGIN
    box = f"{-width / 2:g} {top:g} {width} {max(heights) + _MAP_MARGIN - top:g}"
    return BondGraph([Node(person, at, name_above=at[1] < 0) for person, at in places.items()], arrows, box)


def _bow(start: Point, end: Point) -> str:
    origin, target = complex(*start), complex(*end)
    bend = (origin + target) / 2 + _BOW * _towards(origin, target) * -1j
    tail, head = (each + (_NODE_RADIUS + 5) * _towards(each, bend) for each in (origin, target))
    return "M{} Q{} {}".format(*(f"{each.real:.1f} {each.imag:.1f}" for each in (tail, bend, head)))


def _towards(origin: complex, target: complex) -> complex:
    return (target - origin) / abs(target - origin)
