"""Which resources are unsafe to move earlier, because they could hang the sync as gates."""

from cmp.model.graph import Graph, Unmet
from cmp.model.resource import Resource, Role


def why_unsafe_gate(resource: Resource, graph: Graph) -> str:
    """Why a resource may never turn Healthy, whatever comes before it; else empty."""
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


def unmet_requirements(
    graph: Graph, resources: list[Resource], pins: dict[Resource, int]
) -> dict[Resource, list[Unmet]]:
    """The graph's, and the setup by Jobs of wave 0. A Job that is pinned elsewhere has its side settled."""
    unmet = dict(graph.unmet)
    at_zero = {resource for resource in resources if not pins.get(resource)}
    # Many resources share one list of Jobs.
    jobs_at_zero: dict[int, list[Resource]] = {}
    for resource, setups in graph.setups.items():
        for what, path, jobs in setups:
            if id(jobs) not in jobs_at_zero:
                jobs_at_zero[id(jobs)] = [job for job in jobs if job in at_zero]
            if found := jobs_at_zero[id(jobs)]:
                setup = Unmet(f"may need {found[0].ref} {what}", path, found)
                unmet[resource] = [*unmet.get(resource, ()), setup]
    return unmet


def unsafe_to_move(
    graph: Graph, resources: list[Resource], pins: dict[Resource, int], unmet: dict[Resource, list[Unmet]]
) -> dict[Resource, str]:
    """The resources that no preferred dependency may move earlier, each with the reason."""
    opaque = [resource for resource in resources if resource.traits.opaque and not pins.get(resource)]
    without_operator = [resource for resource in opaque if resource not in graph.operators]
    operators = {operator for found in graph.operators.values() for operator in found}
    found = {}
    for resource in resources:
        # An operator may go ahead of the custom resources that operators here act on.
        may_need = without_operator if resource in operators else opaque
        is_server = resource.traits.role in (Role.WORKLOAD, Role.DATA_STORE) and not resource.traits.opaque
        if why := why_unsafe_gate(resource, graph):
            found[resource] = why
        elif not resource.traits.known:
            found[resource] = "is of a kind whose needs no rule knows"
        elif resource in unmet:
            found[resource] = unmet[resource][0].why
        elif is_server and may_need:
            found[resource] = f"may need whatever {may_need[0].ref} provides"
    return found
