"""Cycles of needs that no waves satisfy."""

from collections.abc import Sequence

from cmp._findings import Code, Finding, Severity, location_of
from cmp._infer.model import Edge, Graph, Node
from cmp._plan.demands import need_gap
from cmp._schedule import System, strict_cycles


def declared_cycles(graph: Graph) -> list[Finding]:
    return [
        _finding(Code.DECLARED_CYCLE, Severity.ERROR, cycle, "remove one of these dependencies")
        for cycle in _cycles([edge for edge in graph.edges if edge.declared])
    ]


def without_cycles(needs: list[Edge], position: dict[Node, int]) -> tuple[list[Edge], list[Finding]]:
    """Keeps the needs that fit together, the declared ones first, and warns of the rest."""
    system: System[Edge] = System(len(position))
    kept: list[Edge] = []
    dropped: list[Edge] = []
    for edge in sorted(needs, key=lambda edge: not edge.declared):
        fits = system.require(position[edge.prerequisite], position[edge.consumer], need_gap(edge), edge)
        (kept if fits else dropped).append(edge)
    if not dropped:
        return needs, []
    remedy = "an inferred edge gives way; choose which with drop-edges in the config file"
    cycles = _cycles([*dropped, *kept])
    return kept, [_finding(Code.INFERRED_CYCLE, Severity.WARNING, cycle, remedy) for cycle in cycles]


def _cycles(edges: Sequence[Edge]) -> list[list[Edge]]:
    numbers: dict[Node, int] = {}

    def number(node: Node) -> int:
        return numbers.setdefault(node, len(numbers))

    arcs = [(number(edge.consumer), number(edge.prerequisite), need_gap(edge)) for edge in edges]
    return [[edges[position] for position in cycle] for cycle in strict_cycles(arcs)]


def _finding(code: Code, severity: Severity, cycle: list[Edge], remedy: str) -> Finding:
    nodes = tuple(edge.consumer for edge in cycle)
    message = f"these depend on each other: {' -> '.join(node.ref for node in (*nodes, nodes[0]))}"
    return Finding(code, severity, message, location_of(cycle[0]), remedy, nodes, tuple(cycle))
