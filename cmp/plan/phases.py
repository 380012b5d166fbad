"""No wave helps a prerequisite in a later phase. Inlines such hooks on request, and reports the rest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from cmp.argocd.wave_order import is_lifted
from cmp.infer.finders.late_jobs import LATE_JOB_RULES
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.finding import Finding, Severity
from cmp.model.graph import Graph
from cmp.model.groups import first_for_all, last_for_all
from cmp.model.resource import Resource
from cmp.model.step import Phase, Step
from cmp.plan.interception import avoids_webhook
from cmp.plan.messages import late_job_finding, may_inline, phase_finding
from cmp.solver import reach

SIDE = Rule("hook/side", "An inlined hook stays on the same side of the other workloads as before.")
WEIGHT = Rule("hook/weight", "Inlined hooks keep the order of their weights.")


@dataclass(slots=True)
class Phases:
    of: dict[Resource, Phase]
    # The PreSync and PostSync hooks that become Sync hooks.
    inlined: list[Resource] = field(default_factory=list)
    # These keep the order that their old phases gave them.
    added_dependencies: list[Dependency] = field(default_factory=list)


def assign_phases(graph: Graph, inline: bool) -> Phases:
    phases = Phases({resource: resource.step.phase for resource in graph.resources})
    while inline and (hooks := _hooks_to_inline(graph, phases.of)):
        phases.inlined += hooks
        phases.of.update(dict.fromkeys(hooks, Phase.Sync))
    if hooks := [hook for hook in phases.inlined if hook.is_active]:
        phases.added_dependencies = [
            *_keep_weights(hooks),
            *_keep_reasons_for_inlining(graph, hooks),
            *_keep_sides(graph, hooks),
        ]
    return phases


def cross_phase_findings(graph: Graph, phase_of: Mapping[Resource, Phase], fail: bool) -> list[Finding]:
    strongest: dict[tuple[Resource, Resource], Dependency] = {}
    for dependency in sorted(_on_later_phases(graph, phase_of), key=lambda one: one.strength):
        strongest.setdefault((dependency.prerequisite, dependency.consumer), dependency)
    steps = {resource: Step(phase_of[resource], 0) for pair in strongest for resource in pair}
    findings = []
    for dependency in strongest.values():
        if dependency.rule in LATE_JOB_RULES:
            findings.append(late_job_finding(dependency))
            continue
        is_error = fail and dependency.strength is Strength.REQUIRED
        findings.append(phase_finding(dependency, steps, Severity.ERROR if is_error else Severity.WARNING))
    return findings


def _on_later_phases(graph: Graph, phase_of: Mapping[Resource, Phase]) -> list[Dependency]:
    return [
        dependency
        for dependency in graph.dependencies
        if phase_of[dependency.prerequisite] > phase_of[dependency.consumer]
        and (
            dependency.strength is Strength.REQUIRED
            or dependency.probably_fails
            or dependency.rule in LATE_JOB_RULES
        )
        and not is_lifted(dependency)
        and not avoids_webhook(dependency, phase_of, {})
    ]


def _hooks_to_inline(graph: Graph, phase_of: dict[Resource, Phase]) -> list[Resource]:
    hooks: set[Resource] = set()
    for dependency in _on_later_phases(graph, phase_of):
        ends = [
            end for end in (dependency.prerequisite, dependency.consumer) if phase_of[end] is not Phase.Sync
        ]
        if all(map(may_inline, ends)):
            hooks.update(ends)
    # Weights hold knowledge that we lack: hooks that ran between one of these and the Sync phase come too.
    for phase in (Phase.PreSync, Phase.PostSync):
        active = [
            resource for resource in graph.resources if phase_of[resource] is phase and resource.is_active
        ]
        if remoteness := [_remoteness(hook) for hook in active if hook in hooks]:
            farthest = max(remoteness)
            hooks.update(hook for hook in active if may_inline(hook) and _remoteness(hook) < farthest)
    return [resource for resource in graph.resources if resource in hooks]


def _remoteness(hook: Resource) -> int:
    """Grows with the time between a hook and the Sync phase."""
    return -hook.step.wave if hook.step.phase is Phase.PreSync else hook.step.wave


def _keep_weights(hooks: list[Resource]) -> Iterator[Dependency]:
    by_step = groupby(sorted(hooks, key=lambda hook: hook.step), key=lambda hook: hook.step)
    for earlier, later in pairwise(list(group) for _, group in by_step):
        firsts, within_group = last_for_all(earlier, len(later), Strength.UNLESS_PINNED)
        yield from within_group
        yield from (_ordered(first, then, WEIGHT, hook=then) for then in later for first in firsts)


def _keep_reasons_for_inlining(graph: Graph, hooks: list[Resource]) -> Iterator[Dependency]:
    """A hook that was inlined to follow its data store must not lose that dependency as unsafe."""
    inlined = set(hooks)
    for dependency in graph.dependencies:
        if dependency.probably_fails and dependency.consumer in inlined:
            yield dependency._replace(strength=Strength.UNLESS_PINNED)


def _keep_sides(graph: Graph, hooks: list[Resource]) -> Iterator[Dependency]:
    """A PreSync hook stays ahead of the workloads that it does not need, and a PostSync hook behind."""
    pairs = [(one.prerequisite, one.consumer) for one in graph.dependencies if one.strength < Strength.HINT]
    early = [hook for hook in hooks if hook.step.phase is Phase.PreSync]
    late = [hook for hook in hooks if hook.step.phase is Phase.PostSync]
    needed_by_early = _reach(early, ((then, first) for first, then in pairs))
    waiting_for_late = _reach(late, ((one.prerequisite, one.consumer) for one in graph.dependencies))
    workloads = [one for one in graph.resources if one.causes_pods and one.step.phase is Phase.Sync]
    last_early, within_early = last_for_all(early, len(workloads), Strength.UNLESS_PINNED)
    first_late, within_late = first_for_all(late, len(workloads), Strength.UNLESS_PINNED)
    yield from (*within_early, *within_late)
    for workload in workloads:
        if workload not in needed_by_early:
            yield from (_ordered(hook, workload, SIDE, hook) for hook in last_early)
        if workload not in waiting_for_late:
            yield from (_ordered(workload, hook, SIDE, hook) for hook in first_late)


def _ordered(first: Resource, then: Resource, rule: Rule, hook: Resource) -> Dependency:
    return Dependency(
        first, then, Relation.READY, Strength.UNLESS_PINNED, rule, hook, ("metadata", "annotations")
    )


def _reach(starts: list[Resource], pairs: Iterable[tuple[Resource, Resource]]) -> set[Resource]:
    onward: dict[Resource, list[Resource]] = defaultdict(list)
    for here, there in pairs:
        onward[here].append(there)
    return reach(starts, onward.__getitem__)
