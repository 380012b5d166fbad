"""Settles the edges that cross phases: inlines their hooks on request, and reports the rest."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from cmp.argocd.wave_order import is_lifted
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.finding import Finding, Severity
from cmp.model.graph import Graph
from cmp.model.resource import Resource
from cmp.model.step import Phase, Step
from cmp.plan.interception import is_void
from cmp.plan.messages import may_inline, phase_finding
from cmp.solver import reach

SIDE = Rule("hook/side", "An inlined hook stays on the same side of the other workloads as before.")
WEIGHT = Rule("hook/weight", "Inlined hooks keep the order of their weights.")
_PATH = ("metadata", "annotations")


@dataclass(slots=True)
class Phases:
    of: dict[Resource, Phase]
    inlined: list[Resource] = field(default_factory=list)
    added_dependencies: list[Dependency] = field(default_factory=list)


def settle_phases(graph: Graph, inline: bool) -> Phases:
    phases = Phases({resource: resource.step.phase for resource in graph.resources})
    while inline and (hooks := _hooks_to_inline(graph, phases.of)):
        phases.inlined += hooks
        phases.of.update(dict.fromkeys(hooks, Phase.Sync))
    if phases.inlined:
        phases.added_dependencies = [*_weight_edges(phases.inlined), *_side_edges(graph, phases)]
    return phases


def crossing_findings(graph: Graph, phase_of: Mapping[Resource, Phase], fail: bool) -> list[Finding]:
    dependencies: dict[tuple[Resource, Resource], Dependency] = {}
    for dependency in sorted(_crossing(graph, phase_of), key=lambda dependency: dependency.strength):
        dependencies.setdefault((dependency.prerequisite, dependency.consumer), dependency)
    steps = {resource: Step(phase_of[resource], 0) for pair in dependencies for resource in pair}
    return [
        phase_finding(
            dependency,
            steps,
            Severity.ERROR if fail and dependency.strength is Strength.NEED else Severity.WARNING,
        )
        for dependency in dependencies.values()
    ]


def _crossing(graph: Graph, phase_of: Mapping[Resource, Phase]) -> list[Dependency]:
    return [
        dependency
        for dependency in graph.dependencies
        if phase_of[dependency.prerequisite] > phase_of[dependency.consumer]
        and (dependency.strength is Strength.NEED or _is_job_store(dependency))
        and not is_lifted(dependency)
        and not is_void(dependency, phase_of, {})
    ]


def _is_job_store(dependency: Dependency) -> bool:
    return dependency.relation is Relation.READY and dependency.strength is Strength.WANT


def _hooks_to_inline(graph: Graph, phase_of: dict[Resource, Phase]) -> list[Resource]:
    hooks: set[Resource] = set()
    for dependency in _crossing(graph, phase_of):
        ends = [
            resource
            for resource in (dependency.prerequisite, dependency.consumer)
            if phase_of[resource] is not Phase.Sync
        ]
        if all(map(may_inline, ends)):
            hooks.update(ends)
    # Weights hold knowledge that we lack: hooks that ran between one of these and the Sync phase come too.
    farthest: dict[Phase, int] = {}
    for hook in hooks:
        if hook.is_active:
            farthest[phase_of[hook]] = max(_distance(hook), farthest.get(phase_of[hook], _distance(hook)))
    return [
        resource
        for resource in graph.resources
        if resource in hooks
        or (
            resource.is_active
            and may_inline(resource)
            and _distance(resource) < farthest.get(phase_of[resource], _distance(resource))
        )
    ]


def _distance(hook: Resource) -> int:
    """Grows with the time between a hook and the Sync phase."""
    return hook.step.wave * hook.step.phase


def _weight_edges(inlined: list[Resource]) -> Iterable[Dependency]:
    active = sorted((hook for hook in inlined if hook.is_active), key=lambda hook: hook.step)
    groups = [list(group) for _, group in groupby(active, key=lambda hook: hook.step)]
    for firsts, thens in pairwise(groups):
        for then in thens:
            yield from (
                Dependency(first, then, Relation.READY, Strength.FIRM, WEIGHT, then, _PATH)
                for first in firsts
            )


def _side_edges(graph: Graph, phases: Phases) -> Iterable[Dependency]:
    hooks = [hook for hook in phases.inlined if hook.is_active]
    dependencies = [dependency for dependency in graph.dependencies if dependency.strength < Strength.HINT]
    # Moving the hook was for its data store's sake, so that must not give way now.
    yield from (
        dependency._replace(strength=Strength.FIRM)
        for dependency in dependencies
        if _is_job_store(dependency) and dependency.consumer in hooks
    )
    early = [hook for hook in hooks if hook.step.phase is Phase.PreSync]
    late = [hook for hook in hooks if hook.step.phase is Phase.PostSync]
    needed = _reach(early, ((dependency.consumer, dependency.prerequisite) for dependency in dependencies))
    waiting = _reach(late, ((dependency.prerequisite, dependency.consumer) for dependency in dependencies))
    for resource in graph.resources:
        if resource.causes_pods and resource.step.phase is Phase.Sync:
            for hook in early if resource not in needed else ():
                yield Dependency(hook, resource, Relation.READY, Strength.FIRM, SIDE, hook, _PATH)
            for hook in late if resource not in waiting else ():
                yield Dependency(resource, hook, Relation.READY, Strength.FIRM, SIDE, hook, _PATH)


def _reach(starts: list[Resource], arcs: Iterable[tuple[Resource, Resource]]) -> set[Resource]:
    onward: dict[Resource, list[Resource]] = defaultdict(list)
    for here, there in arcs:
        onward[here].append(there)
    return reach(starts, onward.__getitem__)
