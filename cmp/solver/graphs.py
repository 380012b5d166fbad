"""Reach, orders and cycles of plain graphs."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import TypeVar

Vertex = TypeVar("Vertex")


def reach(starts: Iterable[Vertex], onward: Callable[[Vertex], Iterable[Vertex]]) -> set[Vertex]:
    """The starts, and all that they lead to."""
    pending = list(starts)
    found = set(pending)
    while pending:
        fresh = set(onward(pending.pop())) - found
        found |= fresh
        pending += fresh
    return found


def dependency_order(size: int, arcs: Iterable[tuple[int, int]]) -> list[int]:
    """The vertices, each after those with an arc to it, as far as cycles allow."""
    # A depth-first walk; networkx has one, but importing it costs more than a small app does.
    sources: list[list[int]] = [[] for _ in range(size)]
    for first, then in arcs:
        sources[then].append(first)
    order, seen = [], [False] * size
    stack = [(-1, iter(range(size)))]
    while stack:
        vertex, remaining = stack[-1]
        for source in remaining:
            if not seen[source]:
                seen[source] = True
                stack.append((source, iter(sources[source])))
                break
        else:
            order.append(vertex)
            stack.pop()
    return order[:-1]


def ancestor_masks(size: int, arcs: Sequence[tuple[int, int]], marked: Container[int]) -> list[int]:
    """For each vertex, the marked ones that lead to it, as bits. An arc that closes a cycle is left out."""
    sources: list[list[int]] = [[] for _ in range(size)]
    for first, then in arcs:
        sources[then].append(first)
    masks, done = [0] * size, [False] * size
    for vertex in dependency_order(size, arcs):
        for source in sources[vertex]:
            if done[source]:
                masks[vertex] |= masks[source] | (source in marked) << source
        done[vertex] = True
    return masks


def knots(onward: Sequence[Iterable[int]]) -> list[int]:
    """For each vertex, a number that it shares with those on a cycle with it (Kosaraju's algorithm)."""
    size = len(onward)
    knot_of = [-1] * size
    arcs = ((first, then) for first in range(size) for then in onward[first])
    for root in reversed(dependency_order(size, arcs)):
        pending = [root]
        while pending:
            if knot_of[vertex := pending.pop()] < 0:
                knot_of[vertex] = root
                pending += onward[vertex]
    return knot_of


def strict_cycles(arcs: Sequence[tuple[int, int, int]]) -> list[list[int]]:
    """For each knot with an arc of some length, its shortest cycle through one, as positions in `arcs`."""
    size = 1 + max((max(first, then) for first, then, _ in arcs), default=0)
    order = dependency_order(size, ((first, then) for first, then, _ in arcs))
    rank = {vertex: position for position, vertex in enumerate(order)}
    if all(rank[first] < rank[then] for first, then, _ in arcs):
        return []

    import networkx

    graph: networkx.DiGraph[int] = networkx.DiGraph()
    for position, (first, then, _) in reversed(list(enumerate(arcs))):
        graph.add_edge(first, then, position=position)
    components = list(networkx.strongly_connected_components(graph))
    knot_of = {vertex: number for number, knot in enumerate(components) for vertex in knot}
    cycles: dict[int, list[int]] = {}
    for position, (first, then, distance) in enumerate(arcs):
        if distance and knot_of[first] == knot_of[then] and knot_of[first] not in cycles:
            back = networkx.shortest_path(graph.subgraph(components[knot_of[first]]), then, first)
            steps = networkx.utils.pairwise(back)
            cycles[knot_of[first]] = [position, *(graph.edges[step]["position"] for step in steps)]
    return list(cycles.values())
