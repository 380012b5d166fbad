"""Which objects a want may turn into gates."""

from cmp.model.graph import Gap, Graph
from cmp.model.resource import Resource, Role


def fragility(resource: Resource, graph: Graph) -> str:
    """Why an object may never turn healthy, whatever comes before it; else empty."""
    role = resource.traits.role
    if not resource.traits.gate:
        return "may stay unhealthy by design"
    if role is Role.JOB and not resource.is_hook:
        return "is a Job, which may fail or run for long"
    if role is Role.FOLLOWER:
        return "follows its target, and may never turn healthy"
    if role is Role.CLAIM and not graph.claims[resource].mounts:
        return "is a claim that no pod binds during the sync"
    return ""


def open_gaps(
    graph: Graph, resources: list[Resource], pins: dict[Resource, int]
) -> dict[Resource, list[Gap]]:
    """A Job's part counts only at wave 0 of this phase: elsewhere its side of the others is settled."""
    gaps = dict(graph.gaps)
    at_zero = {resource for resource in resources if not pins.get(resource)} if graph.preparations else set()
    # Many objects share one list of Jobs.
    unsettled: dict[int, list[Resource]] = {}
    for resource, preparations in graph.preparations.items():
        for what, path, jobs in preparations:
            if id(jobs) not in unsettled:
                unsettled[id(jobs)] = [job for job in jobs if job in at_zero]
            if found := unsettled[id(jobs)]:
                gaps[resource] = [
                    *gaps.get(resource, ()),
                    Gap(f"may need {found[0].ref} {what}", path, found),
                ]
    return gaps


def anchors(
    graph: Graph, resources: list[Resource], pins: dict[Resource, int], gaps: dict[Resource, list[Gap]]
) -> dict[Resource, str]:
    """The objects that no want may move earlier, each with the reason."""
    opaque = [resource for resource in resources if resource.traits.opaque and not pins.get(resource)]
    unattended = [resource for resource in opaque if resource not in graph.operators]
    operators = {operator for found in graph.operators.values() for operator in found}
    found = {}
    for resource in resources:
        ahead_of = unattended if resource in operators else opaque
        if why := fragility(resource, graph):
            found[resource] = why
        elif not resource.traits.known:
            found[resource] = "is of a kind whose needs no rule knows"
        elif resource in gaps:
            found[resource] = gaps[resource][0].why
        elif (
            ahead_of
            and resource.traits.role in (Role.WORKLOAD, Role.DATA_STORE)
            and not resource.traits.opaque
        ):
            found[resource] = f"may need whatever {ahead_of[0].ref} provides"
    return found
