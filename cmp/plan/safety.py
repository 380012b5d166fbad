"""Which resources are unsafe to move earlier, because they could hang the sync as gates."""

from collections.abc import Iterator, Mapping

from cmp.argocd.health import has_health_check
from cmp.infer.stores import starts_sealed
from cmp.model.graph import Graph, Unmet
from cmp.model.resource import Resource, Role
from cmp.plan.consumers import Consumers

_POD_GATES = ("readinessGates", "schedulingGates")


def why_unsafe_gate(resource: Resource, graph: Graph) -> str:
    """Why a resource may never turn Healthy, whatever comes before it; else empty."""
    role = resource.traits.role
    if not resource.traits.gate and (resource.is_custom or has_health_check(resource)):
        return "may stay unhealthy while all is well"
    if starts_sealed(resource):
        return "is not ready until it is unsealed"
    if resource.runs_pods and any(pod.spec.get(key) for pod in resource.pods for key in _POD_GATES):
        return "has a readiness or scheduling gate, which something outside the pod must open"
    if role is Role.JOB and not resource.is_hook:
        return "is a Job, which may fail or run for long"
    if role is Role.FOLLOWER:
        return "follows its target, and may never turn Healthy"
    if role is Role.CLAIM and not graph.claims[resource].mounts:
        return "is a PersistentVolumeClaim that no pod binds during the sync"
    return ""


def unmet_requirements(
    graph: Graph, resources: list[Resource], pins: Mapping[Resource, int]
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
    graph: Graph,
    resources: list[Resource],
    pins: Mapping[Resource, int],
    unmet: Mapping[Resource, list[Unmet]],
    consumers: Consumers,
) -> dict[Resource, str]:
    """The resources that no preferred dependency may move earlier, each with the reason."""
    found = dict(_beside_opaque(graph, resources, pins, consumers))
    named_by_own_kin = {
        dependency.prerequisite
        for dependency in graph.dependencies
        if not dependency.prerequisite.traits.known
        and dependency.prerequisite.group == dependency.consumer.group
    }
    for resource in resources:
        if why := why_unsafe_gate(resource, graph):
            found[resource] = why
        elif not resource.traits.gate:
            # A built-in kind with no health check, such as a Service with a fixed node port.
            found[resource] = "holds something unique, so that a renamed one must be pruned in its wave"
        elif not resource.traits.known and (has_health_check(resource) or resource not in named_by_own_kin):
            found[resource] = "is of a kind whose needs no rule knows"
        elif resource in unmet:
            found[resource] = unmet[resource][0].why
    return found


def _beside_opaque(
    graph: Graph, resources: list[Resource], pins: Mapping[Resource, int], consumers: Consumers
) -> Iterator[tuple[Resource, str]]:
    """A workload may need whatever an opaque resource provides, unless that one waits for the workload."""
    opaque = [resource for resource in resources if resource.traits.opaque and not pins.get(resource)]
    if not opaque:
        return
    operators = {operator for found in graph.operators.values() for operator in found}
    for release in graph.releases:
        if not operators.isdisjoint(release.workloads):
            operators.update(release.workloads)
    servers = [
        resource
        for resource in resources
        if resource.traits.role in (Role.WORKLOAD, Role.DATA_STORE) and not resource.traits.opaque
    ]
    # An operator, with its release, starts before any of the custom resources that operators here act on.
    without_operator = [resource for resource in opaque if resource not in graph.operators]
    for is_operator, providers in ((True, without_operator), (False, opaque)):
        awaited_by_all = consumers.prerequisites_of_all(providers)
        for server in servers:
            if (server in operators) is is_operator and not consumers.contains(awaited_by_all, server):
                provider = next(
                    one
                    for one in providers
                    if not consumers.contains(consumers.prerequisites_of(one), server)
                )
                yield server, f"may need whatever {provider.ref} provides"
