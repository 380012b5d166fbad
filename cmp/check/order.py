"""Finds the dependencies that a sync would break, and tells which of them stop it."""

from collections import deque
from collections.abc import Iterator, Mapping

from cmp.argocd.annotations import WAVE
from cmp.argocd.timeline import Timeline
from cmp.argocd.wave_order import is_applied_before, is_lifted
from cmp.infer.finders.webhooks import INJECTION
from cmp.model.dependency import Dependency, Relation, Strength
from cmp.model.finding import Code, Finding, Severity, location_of
from cmp.model.graph import Binding, Graph
from cmp.model.naming import first_of
from cmp.model.resource import Resource
from cmp.plan.claims import on_first_pod
from cmp.plan.cycles import declared_cycles
from cmp.plan.distances import required_distance
from cmp.plan.interception import is_refusal
from cmp.plan.messages import order_finding, phase_finding


def order_findings(graph: Graph, timeline: Timeline) -> list[Finding]:
    cycles = declared_cycles(graph)
    # No order mends a cycle, so its dependencies are not reported one by one.
    cyclic = {resource for cycle in cycles for resource in cycle.resources}
    dependencies = [
        dependency
        for dependency in graph.dependencies
        if not is_lifted(dependency)
        and not (dependency.declared and dependency.consumer in cyclic and dependency.prerequisite in cyclic)
        and _is_in_force(dependency, timeline)
    ]
    needs = [dependency for dependency in dependencies if _is_need(dependency)]
    return [
        *cycles,
        *_broken_needs(needs, timeline),
        *_early_claims(graph, timeline),
        *_risks(dependencies, timeline),
    ]


def _is_need(dependency: Dependency) -> bool:
    return is_refusal(dependency) or (
        dependency.strength is Strength.REQUIRED and dependency.rule is not INJECTION
    )


def _is_refused(need: Dependency) -> bool:
    """Whether its consumer fails at once, rather than waiting. A controller retries a refused pod."""
    is_retried = bool(need.consumer.pods) and need.consumer.type != "Pod"
    is_checked_at_once = need.relation is Relation.PRECEDES and not is_retried
    return need.relation is Relation.READY or need.webhook is not None or is_checked_at_once


def _is_in_force(dependency: Dependency, timeline: Timeline) -> bool:
    """A webhook refuses nothing until its configuration has been applied."""
    if dependency.webhook is None or dependency.rule is INJECTION:
        return True
    return not is_applied_before(dependency.consumer, dependency.webhook, timeline.steps)


def _is_broken(dependency: Dependency, gap: int, timeline: Timeline) -> bool:
    first, second = timeline.steps[dependency.prerequisite], timeline.steps[dependency.consumer]
    return first > second or (first == second and gap > 0)


def _broken_needs(needs: list[Dependency], timeline: Timeline) -> Iterator[Finding]:
    waiters: dict[Resource, list[Dependency]] = {}
    for dependency in needs:
        if dependency.relation in (Relation.AWAITED, Relation.READY):
            waiters.setdefault(dependency.prerequisite, []).append(dependency)
    found: dict[tuple[Resource, Resource], Finding] = {}
    for dependency in needs:
        pair = dependency.consumer, dependency.prerequisite
        is_known = pair in found and found[pair].severity is Severity.ERROR
        if is_known or not _is_broken(
            dependency, required_distance(dependency) if _is_refused(dependency) else 0, timeline
        ):
            continue
        if chain := _fatal_chain(dependency, waiters, timeline):
            found[pair] = _finding(chain, timeline, Severity.ERROR)
        elif dependency.consumer.is_custom and pair not in found:
            # Argo CD's own checks let it pass, but a cluster may have more in argocd-cm.
            finding = _finding([dependency], timeline, Severity.WARNING)
            proviso = f"the sync goes on unless you give {dependency.consumer.kind} a health check"
            found[pair] = finding._replace(message=f"{finding.message}; {proviso}")
    yield from found.values()


def _fatal_chain(
    broken: Dependency, waiters: Mapping[Resource, list[Dependency]], timeline: Timeline
) -> list[Dependency]:
    """The dependencies from what stops the sync down to the broken one; none if everything merely waits."""
    if _is_refused(broken):
        return [broken]
    arrival = timeline.steps[broken.prerequisite]
    pending, seen = deque([[broken]]), {broken.consumer}
    while pending:
        chain = pending.popleft()
        stuck = chain[0].consumer
        if timeline.steps[stuck] < arrival and (
            stuck in timeline.gates or chain[0].relation is Relation.READY
        ):
            return chain
        for dependency in waiters.get(stuck, ()):
            if dependency.consumer not in seen:
                seen.add(dependency.consumer)
                pending.append([dependency, *chain])
    return []


def _finding(chain: list[Dependency], timeline: Timeline, severity: Severity) -> Finding:
    steps, broken = timeline.steps, chain[-1]
    if steps[broken.prerequisite].phase > steps[broken.consumer].phase:
        return phase_finding(broken, steps, severity)._replace(chain=tuple(chain))
    return order_finding(chain, steps, severity)


def _early_claims(graph: Graph, timeline: Timeline) -> Iterator[Finding]:
    for claim, (binding, mounts) in graph.claims.items():
        if binding is Binding.AT_ONCE or not mounts or claim not in timeline.gates:
            continue
        first = min(mounts, key=lambda dependency: timeline.steps[dependency.consumer])
        early, late = timeline.steps[claim], timeline.steps[first.consumer]
        if early >= late:
            continue
        severity = Severity.ERROR if binding is Binding.WITH_FIRST_POD else Severity.WARNING
        finding = order_finding([on_first_pod(first)], timeline.steps, severity)
        yield finding._replace(location=claim.locate(("metadata", "annotations", WAVE)), chain=(first,))


def _risks(dependencies: list[Dependency], timeline: Timeline) -> Iterator[Finding]:
    """Broken dependencies that harm without failing the sync, or that are only probable."""
    risks: dict[Resource, list[Dependency]] = {}
    for dependency in dependencies:
        # An injection of lesser strength is from a webhook that only validates, or that has conditions.
        is_risk = dependency.strength is (
            Strength.REQUIRED if dependency.rule is INJECTION else Strength.PREFERRED
        )
        if is_risk and dependency.relation is Relation.READY and _is_broken(dependency, 1, timeline):
            risks.setdefault(dependency.webhook or dependency.prerequisite, []).append(dependency)
    for broken in risks.values():
        first, consumers = broken[0], list(dict.fromkeys(dependency.consumer for dependency in broken))
        if first.rule is INJECTION:
            code, harm = Code.MISSED_INJECTOR, "the pods would run without what it injects"
        else:
            code, harm = Code.PROBABLE_ORDER, first.rule.why[0].lower() + first.rule.why[1:].rstrip(".")
        remedy = f"give {first.prerequisite.ref} an earlier wave, or let the plugin order the app"
        if timeline.steps[first.consumer].phase < timeline.steps[first.prerequisite].phase:
            remedy = "no wave helps across phases: make the hook a Sync hook, or set hooks to inline"
        message = f"{first_of(consumers)} may start before {first.prerequisite.ref} is ready; {harm}"
        resources = (*consumers, first.prerequisite)
        yield Finding(code, Severity.WARNING, message, location_of(first), remedy, resources, (first,))
