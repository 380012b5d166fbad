"""Settles the edges that cross phases: inlines their hooks on request, and reports the rest."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from cmp._argo import Phase, Step
from cmp._findings import Finding, Severity
from cmp._infer.model import Edge, Graph, Node
from cmp._plan.demands import is_lifted
from cmp._plan.interception import is_void
from cmp._plan.messages import may_inline, phase_finding
from cmp._rules.model import Relation, Rule, Strength
from cmp._schedule import reach

SIDE = Rule("hook/side", "An inlined hook stays on the same side of the other workloads as before.")
WEIGHT = Rule("hook/weight", "Inlined hooks keep the order of their weights.")
_PATH = ("metadata", "annotations")


@dataclass(slots=True)
class Phases:
    of: dict[Node, Phase]
    inlined: list[Node] = field(default_factory=list)
    added_edges: list[Edge] = field(default_factory=list)


def settle_phases(graph: Graph, inline: bool) -> Phases:
    phases = Phases({node: node.step.phase for node in graph.nodes})
    while inline and (hooks := _hooks_to_inline(graph, phases.of)):
        phases.inlined += hooks
        phases.of.update(dict.fromkeys(hooks, Phase.Sync))
    if phases.inlined:
        phases.added_edges = [*_weight_edges(phases.inlined), *_side_edges(graph, phases)]
    return phases


def crossing_findings(graph: Graph, phase_of: Mapping[Node, Phase], fail: bool) -> list[Finding]:
    edges: dict[tuple[Node, Node], Edge] = {}
    for edge in sorted(_crossing(graph, phase_of), key=lambda edge: edge.strength):
        edges.setdefault((edge.prerequisite, edge.consumer), edge)
    steps = {node: Step(phase_of[node], 0) for pair in edges for node in pair}
    return [
        phase_finding(
            edge, steps, Severity.ERROR if fail and edge.strength is Strength.NEED else Severity.WARNING
        )
        for edge in edges.values()
    ]


def _crossing(graph: Graph, phase_of: Mapping[Node, Phase]) -> list[Edge]:
    return [
        edge
        for edge in graph.edges
        if phase_of[edge.prerequisite] > phase_of[edge.consumer]
        and (edge.strength is Strength.NEED or _is_job_store(edge))
        and not is_lifted(edge)
        and not is_void(edge, phase_of, {})
    ]


def _is_job_store(edge: Edge) -> bool:
    return edge.relation is Relation.READY and edge.strength is Strength.WANT


def _hooks_to_inline(graph: Graph, phase_of: dict[Node, Phase]) -> list[Node]:
    hooks: set[Node] = set()
    for edge in _crossing(graph, phase_of):
        ends = [node for node in (edge.prerequisite, edge.consumer) if phase_of[node] is not Phase.Sync]
        if all(map(may_inline, ends)):
            hooks.update(ends)
    # Weights hold knowledge that we lack: hooks that ran between one of these and the Sync phase come too.
    farthest: dict[Phase, int] = {}
    for hook in hooks:
        if hook.is_active:
            farthest[phase_of[hook]] = max(_distance(hook), farthest.get(phase_of[hook], _distance(hook)))
    return [
        node
        for node in graph.nodes
        if node in hooks
        or (
            node.is_active
            and may_inline(node)
            and _distance(node) < farthest.get(phase_of[node], _distance(node))
        )
    ]


def _distance(hook: Node) -> int:
    """Grows with the time between a hook and the Sync phase."""
    return hook.step.wave * hook.step.phase


def _weight_edges(inlined: list[Node]) -> Iterable[Edge]:
    active = sorted((hook for hook in inlined if hook.is_active), key=lambda hook: hook.step)
    groups = [list(group) for _, group in groupby(active, key=lambda hook: hook.step)]
    for firsts, thens in pairwise(groups):
        for then in thens:
            yield from (
                Edge(first, then, Relation.READY, Strength.FIRM, WEIGHT, then, _PATH) for first in firsts
            )


def _side_edges(graph: Graph, phases: Phases) -> Iterable[Edge]:
    hooks = [hook for hook in phases.inlined if hook.is_active]
    edges = [edge for edge in graph.edges if edge.strength < Strength.HINT]
    # Moving the hook was for its data store's sake, so that must not give way now.
    yield from (
        edge._replace(strength=Strength.FIRM)
        for edge in edges
        if _is_job_store(edge) and edge.consumer in hooks
    )
    early = [hook for hook in hooks if hook.step.phase is Phase.PreSync]
    late = [hook for hook in hooks if hook.step.phase is Phase.PostSync]
    needed = _reach(early, ((edge.consumer, edge.prerequisite) for edge in edges))
    waiting = _reach(late, ((edge.prerequisite, edge.consumer) for edge in edges))
    for node in graph.nodes:
        if node.causes_pods and node.step.phase is Phase.Sync:
            for hook in early if node not in needed else ():
                yield Edge(hook, node, Relation.READY, Strength.FIRM, SIDE, hook, _PATH)
            for hook in late if node not in waiting else ():
                yield Edge(node, hook, Relation.READY, Strength.FIRM, SIDE, hook, _PATH)


def _reach(starts: list[Node], arcs: Iterable[tuple[Node, Node]]) -> set[Node]:
    onward: dict[Node, list[Node]] = defaultdict(list)
    for here, there in arcs:
        onward[here].append(there)
    return reach(starts, onward.__getitem__)
