"""Finds Applications under different parents that wait for each other.

Two parents in one wave sync side by side. Each one's waves may be right, and yet a gate of the first may need
something behind a gate of the second, which needs something behind the gate of the first.
"""

from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import NamedTuple

import networkx

from cmp.fleet.order.needs import Edge
from cmp.fleet.order.summary.values import Effect
from cmp.fleet.order.tree import Layout, Node, Tree

# What happens to a node, in this order. A wave ends when all in it are Healthy.
_APPLIED, _WORKS, _HEALTHY, _WAVE_ENDS = range(4)
_Event = tuple[Node, int]


class Deadlock(NamedTuple):
    edges: list[Edge]
    # The gates that never turn Healthy.
    gates: list[Node]


def deadlocks(tree: Tree, layout: Layout, edges: Iterable[Edge], in_turn: bool) -> list[Deadlock]:
    """With `in_turn`, a provider is taken not to work until all of its own needs are met."""
    side_by_side = [edge for edge in edges if edge.lead(layout) == 0]
    if all(edge.meeting.first is edge.provider.node for edge in side_by_side):
        return []
    events = _events(tree, layout)
    for edge in side_by_side:
        # A CRD or a Namespace serves as soon as it is there.
        is_enough = (
            edge.need.effect is Effect.REFUSED and (item := edge.provider.offer.item) and item.is_passive
        )
        provided = edge.provider.node, _WORKS if in_turn and not is_enough else _APPLIED
        events.add_edge(provided, (edge.need.node, _WORKS), edge=edge)
    knots = (knot for knot in networkx.strongly_connected_components(events) if len(knot) > 1)
    found = []
    for knot in knots:
        if ends := sorted((node for node, event in knot if event == _WAVE_ENDS), key=lambda node: node.name):
            found.append(_deadlock(events, knot, (ends[0], _WAVE_ENDS)))
    return sorted(found, key=lambda deadlock: deadlock.gates[0].name)


def _events(tree: Tree, layout: Layout) -> "networkx.DiGraph[_Event]":
    """An arc leads from an event to one that waits for it."""
    events: networkx.DiGraph[_Event] = networkx.DiGraph()
    for group in tree.groups():
        for node in group.children:
            life = [(node, _APPLIED), (node, _WORKS), (node, _HEALTHY)]
            networkx.add_path(events, [(group, _APPLIED), *life, (group, _HEALTHY)])
        ordered = sorted(group.children, key=layout.__getitem__)
        for wave, following in pairwise(list(wave) for _, wave in groupby(ordered, layout.__getitem__)):
            end = wave[0], _WAVE_ENDS
            events.add_edges_from(((node, _HEALTHY), end) for node in wave)
            events.add_edges_from((end, (node, _APPLIED)) for node in following)
    return events


def _deadlock(events: "networkx.DiGraph[_Event]", knot: set[_Event], end: _Event) -> Deadlock:
    onward = next(event for event in events.successors(end) if event in knot)
    arcs = list(pairwise([end, *networkx.shortest_path(events, onward, end)]))
    return Deadlock(
        [events.edges[arc]["edge"] for arc in arcs if "edge" in events.edges[arc]],
        [before[0] for before, after in arcs if after[1] == _WAVE_ENDS],
    )
