"""Which objects a want may turn into gates."""

from cmp._infer.model import Gap, Graph, Node
from cmp._rules.model import Role


def fragility(node: Node, graph: Graph) -> str:
    """Why an object may never turn healthy, whatever comes before it; else empty."""
    role = node.traits.role
    if not node.traits.gate:
        return "may stay unhealthy by design"
    if role is Role.JOB and not node.is_hook:
        return "is a Job, which may fail or run for long"
    if role is Role.FOLLOWER:
        return "follows its target, and may never turn healthy"
    if role is Role.CLAIM and not graph.claims[node].mounts:
        return "is a claim that no pod binds during the sync"
    return ""


def open_gaps(graph: Graph, nodes: list[Node], pins: dict[Node, int]) -> dict[Node, list[Gap]]:
    """A Job's part counts only at wave 0 of this phase: elsewhere its side of the others is settled."""
    gaps = dict(graph.gaps)
    at_zero = {node for node in nodes if not pins.get(node)} if graph.preparations else set()
    # Many objects share one list of Jobs.
    unsettled: dict[int, list[Node]] = {}
    for node, preparations in graph.preparations.items():
        for what, path, jobs in preparations:
            if id(jobs) not in unsettled:
                unsettled[id(jobs)] = [job for job in jobs if job in at_zero]
            if found := unsettled[id(jobs)]:
                gaps[node] = [*gaps.get(node, ()), Gap(f"may need {found[0].ref} {what}", path, found)]
    return gaps


def anchors(
    graph: Graph, nodes: list[Node], pins: dict[Node, int], gaps: dict[Node, list[Gap]]
) -> dict[Node, str]:
    """The objects that no want may move earlier, each with the reason."""
    opaque = [node for node in nodes if node.traits.opaque and not pins.get(node)]
    unattended = [node for node in opaque if node not in graph.operators]
    operators = {operator for found in graph.operators.values() for operator in found}
    found = {}
    for node in nodes:
        ahead_of = unattended if node in operators else opaque
        if why := fragility(node, graph):
            found[node] = why
        elif not node.traits.known:
            found[node] = "is of a kind whose needs no rule knows"
        elif node in gaps:
            found[node] = gaps[node][0].why
        elif ahead_of and node.traits.role in (Role.WORKLOAD, Role.DATA_STORE) and not node.traits.opaque:
            found[node] = f"may need whatever {ahead_of[0].ref} provides"
    return found
