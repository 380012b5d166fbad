"""Finds the siblings that need each other, so that none of them can come first."""

from collections import defaultdict
from dataclasses import dataclass

import networkx

from cmp.fleet.order.constraints import Constraint
from cmp.fleet.order.tree import Node

# How many of a knot's constraints are tried in search of its shortest cycle.
_MOST_TRIES = 16


@dataclass(frozen=True, slots=True, eq=False)
class Cycle:
    # All that share a wave because of it.
    members: tuple[Node, ...]
    # The shortest way round, starting with one that asks for an earlier wave.
    constraints: tuple[Constraint, ...]


def cycles_of(constraints: list[Constraint]) -> dict[Constraint, Cycle]:
    """For each constraint inside a knot that asks for an earlier wave somewhere, that knot's cycle."""
    graph: networkx.DiGraph[Node] = networkx.DiGraph()
    for constraint in sorted(constraints, key=lambda one: (-one.distance, one.rank)):
        if not graph.has_edge(constraint.first, constraint.then):
            graph.add_edge(constraint.first, constraint.then, constraint=constraint)
    knots = [knot for knot in networkx.strongly_connected_components(graph) if len(knot) > 1]
    knot_of = {node: number for number, knot in enumerate(knots) for node in knot}
    inside: dict[int, list[Constraint]] = defaultdict(list)
    for constraint in constraints:
        if constraint.first in knot_of and knot_of[constraint.first] == knot_of.get(constraint.then):
            inside[knot_of[constraint.first]].append(constraint)
    found = {}
    for number, knotted in inside.items():
        strict = sorted((one for one in knotted if one.distance), key=lambda one: one.rank)
        if starts := [one for one in strict if one.rank == strict[0].rank][:_MOST_TRIES]:
            shortest = min((_cycle_through(graph, start) for start in starts), key=len)
            cycle = Cycle(tuple(sorted(knots[number], key=lambda node: node.name)), shortest)
            found.update(dict.fromkeys(knotted, cycle))
    return found


def _cycle_through(graph: "networkx.DiGraph[Node]", start: Constraint) -> tuple[Constraint, ...]:
    back = networkx.shortest_path(graph, start.then, start.first)
    return (start, *(graph.edges[pair]["constraint"] for pair in networkx.utils.pairwise(back)))
