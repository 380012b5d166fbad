"""Finds where a sync waits for what may never come, and where it does not wait although it seems to."""

from collections.abc import Iterator

from cmp.argocd.annotations import WAVE
from cmp.argocd.timeline import Timeline, describe
from cmp.infer.finders.addresses import PEER, STORE
from cmp.infer.finders.late_jobs import LATE_JOB_RULES
from cmp.model.dependency import Dependency
from cmp.model.finding import Code, Finding, Severity, location_of
from cmp.model.graph import Binding, Graph
from cmp.model.naming import first_of
from cmp.model.resource import Resource
from cmp.model.step import Phase
from cmp.plan.messages import late_job_finding
from cmp.plan.second_opinion import named_behind_gates


def wait_findings(graph: Graph, timeline: Timeline) -> Iterator[Finding]:
    yield from _fragile_gates(graph, timeline)
    yield from _gates_that_name_later(graph, timeline)
    yield from _child_applications(graph, timeline)
    yield from _late_jobs(graph, timeline)


def _fragile_gates(graph: Graph, timeline: Timeline) -> Iterator[Finding]:
    """Only what the manifests themselves show. An Ingress as a gate works on any cluster that serves it."""
    for resource in graph.resources:
        if resource in timeline.gates and (why := _why_never_healthy(graph, resource)):
            yield Finding(
                Code.FRAGILE_GATE,
                Severity.WARNING,
                f"the sync waits for {resource.ref} ({describe(timeline.steps[resource])}), {why}",
                resource.locate(("metadata", "annotations", WAVE)),
                "move it to the last wave, which is not awaited unless a hook shares or follows it",
                (resource,),
            )


def _why_never_healthy(graph: Graph, resource: Resource) -> str:
    if resource.traits.unhealthy_as_configured:
        return f"which may stay unhealthy as it is configured. {resource.traits.health}".rstrip(". ")
    claim = graph.claims.get(resource)
    if claim and not claim.mounts and claim.binding is not Binding.AT_ONCE:
        return "which no pod uses during the sync, so it stays Pending if its class binds on first use"
    return ""


def _gates_that_name_later(graph: Graph, timeline: Timeline) -> Iterator[Finding]:
    for dependency in named_behind_gates(graph, timeline):
        if _probably_waits(graph, dependency):
            gate, later = dependency.consumer, dependency.prerequisite
            yield Finding(
                Code.GATE_NEEDS_LATER,
                Severity.WARNING,
                f"the sync waits for {gate.ref} ({describe(timeline.steps[gate])}), which may wait for "
                f"{later.ref} ({describe(timeline.steps[later])}), so it can hang",
                location_of(dependency),
                f"move {later.ref} no later than {gate.ref}",
                (gate, later),
                (dependency,),
            )


def _probably_waits(graph: Graph, dependency: Dependency) -> bool:
    """A server usually starts without its peers, so a person who put it ahead of them knows best."""
    if dependency.rule is PEER:
        return "initContainers" in dependency.path
    return dependency.rule is STORE or dependency.prerequisite in graph.operators.get(dependency.consumer, ())


def _child_applications(graph: Graph, timeline: Timeline) -> Iterator[Finding]:
    children = [resource for resource in graph.resources if resource.type == "Application.argoproj.io"]
    last = max(timeline.steps.values(), default=None)
    has_waves = any(WAVE in resource.annotations for resource in children)
    early = [
        resource
        for resource in children
        if timeline.steps[resource] != last and timeline.steps[resource].phase <= Phase.Sync
    ]
    if has_waves and early:
        yield Finding(
            Code.CHILD_APP_WAVE,
            Severity.WARNING,
            f"later waves do not wait for {first_of(early)}: Argo CD has no health check for Applications",
            early[0].locate(("metadata", "annotations", WAVE)),
            "add resource.customizations.health.argoproj.io_Application to argocd-cm, then silence this",
            tuple(early),
        )


def _late_jobs(graph: Graph, timeline: Timeline) -> Iterator[Finding]:
    for dependency in graph.dependencies:
        if (
            dependency.rule in LATE_JOB_RULES
            and timeline.steps[dependency.prerequisite].phase is Phase.PostSync
        ):
            yield late_job_finding(dependency)
