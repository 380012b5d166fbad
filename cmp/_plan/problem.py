"""One phase of a sync, ready to be placed: its objects in dependency order, and its edges by strength."""

from dataclasses import dataclass, field

from cmp._argo import Phase
from cmp._findings import Finding
from cmp._infer.model import Edge, Gap, Graph, Node
from cmp._plan.cycles import without_cycles
from cmp._plan.model import Policy
from cmp._plan.safety import anchors, open_gaps
from cmp._rules.model import Relation, Strength
from cmp._schedule import dependency_order


@dataclass(slots=True)
class Problem:
    graph: Graph
    phase: Phase
    policy: Policy
    nodes: list[Node]
    position: dict[Node, int]
    pins: dict[Node, int]
    edges: dict[Strength, list[Edge]]
    gaps: dict[Node, list[Gap]]
    anchors: dict[Node, str]
    # The pins that `fix` took away.
    freed: dict[Node, int] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    def ends(self, edge: Edge) -> tuple[int, int]:
        return self.position[edge.prerequisite], self.position[edge.consumer]

    def mounts(self, node: Node) -> list[Edge]:
        """The edges from a claim to the pods of this phase that bind it."""
        claim = self.graph.claims.get(node)
        return [edge for edge in claim.mounts if edge.consumer in self.position] if claim else []


def pose(
    graph: Graph, phase: Phase, policy: Policy, nodes: list[Node], edges: list[Edge], pins: dict[Node, int]
) -> Problem:
    number = {node: index for index, node in enumerate(nodes)}
    arcs = ((number[e.prerequisite], number[e.consumer]) for e in edges if e.strength < Strength.HINT)
    ordered = [nodes[index] for index in dependency_order(len(nodes), arcs)]
    position = {node: index for index, node in enumerate(ordered)}
    pins = {node: pins[node] for node in ordered if node in pins}

    by_strength: dict[Strength, list[Edge]] = {strength: [] for strength in Strength}
    for edge in sorted(_spare_claims(graph, edges), key=lambda edge: position[edge.consumer]):
        by_strength[edge.strength].append(edge)
    gaps = open_gaps(graph, nodes, pins)
    unsafe = anchors(graph, nodes, pins, gaps)
    problem = Problem(graph, phase, policy, ordered, position, pins, by_strength, gaps, unsafe)
    needs = by_strength[Strength.NEED]
    if any(position[edge.prerequisite] >= position[edge.consumer] for edge in needs):
        by_strength[Strength.NEED], problem.findings = without_cycles(needs, position)
    return problem


def _spare_claims(graph: Graph, edges: list[Edge]) -> list[Edge]:
    """A claim binds only with a pod, so nothing may ask for it ahead of that pod."""
    if not graph.claims:
        return edges
    mounts = {(claim, edge.consumer) for claim, found in graph.claims.items() for edge in found.mounts}
    spared = []
    for edge in edges:
        claim = graph.claims.get(edge.prerequisite)
        if claim is None or not claim.mounts:
            spared.append(edge)
        elif (edge.prerequisite, edge.consumer) in mounts:
            spared.append(edge._replace(relation=Relation.SUPPORTS))
        elif edge.strength is Strength.NEED:
            spared.append(edge)
    return spared
