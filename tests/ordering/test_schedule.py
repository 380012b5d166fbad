"""The scheduler against Bellman-Ford, on random constraints."""

import random

import networkx
import pytest

from cmp.solver import System, dependency_order, strict_cycles

SIZE = 7
ZERO = "zero"


def is_feasible(constraints):
    graph = networkx.MultiDiGraph()
    graph.add_weighted_edges_from((then, first, -gap) for first, then, gap in constraints)
    return not networkx.negative_edge_cycle(graph)


@pytest.mark.parametrize("seed", range(60))
def test_a_constraint_is_taken_exactly_if_it_fits(seed):
    dice, system, taken = random.Random(seed), System(SIZE), []
    for _ in range(25):
        (one, other), gap, bound = dice.sample(range(SIZE), 2), dice.randint(0, 1), dice.randint(-3, 3)
        constraint, add, arguments = dice.choice(
            [
                *[((one, other, gap), system.require, (one, other, gap))] * 4,
                ((ZERO, one, bound), system.at_least, (one, bound)),
                ((one, ZERO, -bound), system.at_most, (one, bound)),
            ]
        )
        fits = is_feasible([*taken, constraint])
        assert add(*arguments, "label") == fits
        taken += [constraint] * fits
    values = {ZERO: 0, **dict(enumerate(system.solve([0] * SIZE)[0]))}
    assert all(values[first] + gap <= values[then] for first, then, gap in taken)


def test_prerequisites_move_rather_than_consumers():
    system = System(3)
    system.require(0, 1, 1, "edge")
    assert system.solve([0, 0, 0]) == ([-1, 0, 0], ["edge", None, None])


def test_dependency_order():
    assert dependency_order(4, [(3, 0), (2, 3)]) == [2, 3, 0, 1]


def test_only_a_cycle_with_a_gap_is_reported():
    assert strict_cycles([(0, 1, 0), (1, 0, 0), (1, 2, 1), (2, 3, 1), (3, 2, 0)]) == [[3, 4]]
