"""Finds where a sync waits for what may never come, and where it does not wait although it seems to."""

import re
from collections.abc import Iterator

from cmp.argocd.annotations import HELM_HOOK, HOOK, WAVE
from cmp.argocd.timeline import Timeline, describe
from cmp.fields import FieldPath, sequence, text, texts
from cmp.model.dependency import Strength
from cmp.model.finding import Code, Finding, Severity
from cmp.model.graph import Graph
from cmp.model.naming import first_of
from cmp.model.resource import Resource, Role
from cmp.model.step import Phase
from cmp.plan.safety import why_unsafe_gate

_MIGRATES = re.compile(r"migrat|db.?(upgrade|init|sync)|(upgrade|init).?db|flyway|liquibase|alembic")
_WAITS = re.compile(r"wait|until|check")


def wait_findings(graph: Graph, timeline: Timeline) -> Iterator[Finding]:
    yield from _fragile_gates(graph, timeline)
    yield from _child_applications(graph, timeline)
    yield from _late_migrations(graph)


def _fragile_gates(graph: Graph, timeline: Timeline) -> Iterator[Finding]:
    for resource in graph.resources:
        # A Job is put in an early wave in order to be awaited, and a budget is healthy without pods.
        is_sound = resource.traits.gate and (
            resource.traits.role is Role.JOB or resource.kind == "PodDisruptionBudget"
        )
        if resource in timeline.gates and not is_sound and (why := why_unsafe_gate(resource, graph)):
            if resource.traits.role is Role.FOLLOWER:
                why = "turns healthy only if a controller gives it an address, a status or metrics"
            yield Finding(
                Code.FRAGILE_GATE,
                Severity.WARNING,
                f"the sync waits for {resource.ref} ({describe(timeline.steps[resource])}), which {why}",
                resource.locate(("metadata", "annotations", WAVE)),
                "move it to the last wave, which is not awaited unless a hook shares or follows it",
                (resource,),
            )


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


def _late_migrations(graph: Graph) -> Iterator[Finding]:
    # A need across phases is an error of its own.
    known = {
        (dependency.consumer, dependency.prerequisite)
        for dependency in graph.dependencies
        if dependency.strength is Strength.REQUIRED
    }
    for job in filter(_is_late_migration, graph.resources):
        waiting = {
            resource: path
            for resource in graph.resources
            if resource.runs_pods and resource.step.phase < Phase.PostSync and (resource, job) not in known
            for path in _waiting_containers(resource, job)
        }
        if waiting:
            first = next(iter(waiting))
            yield Finding(
                Code.LATE_MIGRATION,
                Severity.WARNING,
                f"{job.ref} runs only once all pods are healthy, but an init container of "
                f"{first_of(waiting)} appears to wait for it ({first.locate(waiting[first])})",
                job.locate(("metadata", "annotations", HOOK if HOOK in job.annotations else HELM_HOOK)),
                "make the Job a Sync hook; or declare that the pods depend on it, and set hooks to inline",
                (job, *waiting),
            )


def _is_late_migration(resource: Resource) -> bool:
    if resource.step.phase is not Phase.PostSync or resource.traits.role is not Role.JOB:
        return False
    containers = [found for pod in resource.pods for found in sequence(pod.spec, "containers")]
    return any(map(_MIGRATES.search, [resource.name, *map(_words, containers)]))


def _waiting_containers(resource: Resource, job: Resource) -> Iterator[FieldPath]:
    for pod in resource.pods:
        for index, container in enumerate(sequence(pod.spec, "initContainers")):
            words = _words(container)
            if _WAITS.search(words) and (_MIGRATES.search(words) or job.name in words):
                yield (*pod.path, "initContainers", index)


def _words(container: object) -> str:
    return " ".join(
        [text(container, "name"), *texts(container, "command"), *texts(container, "args")]
    ).lower()
