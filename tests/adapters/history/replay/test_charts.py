from itertools import combinations, permutations
from math import dist

import pytest

from adapters.history.replay import charts


def test_a_value_holds_until_it_changes():
    chart = charts.steps([(0, 20), (0.5, 10), (0.75, 0)], 0, 20)
    assert (chart.line, chart.zero) == ("M0 0.0H150.0V28.0H225.0V56.0H300", 56)


@pytest.mark.parametrize("size", [2, 3, 4, 7, 30])
def test_everyone_on_the_map_is_in_view_and_clear_of_the_others(size):
    people = [charts.Person(number, f"P{number}", 1) for number in range(size)]
    web = charts.web(list(permutations(people, 2)))
    left, top, width, height = map(float, web.box.split())
    places = [node.at for node in web.nodes]
    assert all(left + web.radius < x < left + width - web.radius for x, _ in places)
    assert all(top + web.radius < y < top + height - web.radius for _, y in places)
    assert all(dist(*pair) > 3 * web.radius for pair in combinations(places, 2))
    assert len({arrow.path for arrow in web.arrows}) == size * (size - 1)
