"""Finds where a sync waits for what may never come, and where it does not wait although it seems to."""

import re
from collections.abc import Iterator

from cmp._argo import HELM_HOOK, HOOK, WAVE, Phase
from cmp._findings import Code, Finding, Severity
from cmp._infer.model import Graph, Node
from cmp._inspect.naming import first_of
from cmp._inspect.timeline import Timeline, describe
from cmp._model import FieldPath
from cmp._plan.safety import fragility
from cmp._rules.model import Role, Strength
from cmp._shapes import sequence, text, texts

_MIGRATES = re.compile(r"migrat|db.?(upgrade|init|sync)|(upgrade|init).?db|flyway|liquibase|alembic")
_WAITS = re.compile(r"wait|until|check")


def wait_findings(graph: Graph, timeline: Timeline) -> Iterator[Finding]:
    yield from _fragile_gates(graph, timeline)
    yield from _child_applications(graph, timeline)
    yield from _late_migrations(graph)


def _fragile_gates(graph: Graph, timeline: Timeline) -> Iterator[Finding]:
    for node in graph.nodes:
        # A Job is put in an early wave in order to be awaited, and a budget is healthy without pods.
        is_sound = node.traits.gate and (node.traits.role is Role.JOB or node.kind == "PodDisruptionBudget")
        if node in timeline.gates and not is_sound and (why := fragility(node, graph)):
            if node.traits.role is Role.FOLLOWER:
                why = "turns healthy only if a controller gives it an address, a status or metrics"
            yield Finding(
                Code.FRAGILE_GATE,
                Severity.WARNING,
                f"the sync waits for {node.ref} ({describe(timeline.steps[node])}), which {why}",
                node.locate(("metadata", "annotations", WAVE)),
                "move it to the last wave, which is not awaited unless a hook shares or follows it",
                (node,),
            )


def _child_applications(graph: Graph, timeline: Timeline) -> Iterator[Finding]:
    children = [node for node in graph.nodes if node.type == "Application.argoproj.io"]
    last = max(timeline.steps.values(), default=None)
    has_waves = any(WAVE in node.annotations for node in children)
    early = [
        node for node in children if timeline.steps[node] != last and timeline.steps[node].phase <= Phase.Sync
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
    known = {(edge.consumer, edge.prerequisite) for edge in graph.edges if edge.strength is Strength.NEED}
    for job in filter(_is_late_migration, graph.nodes):
        waiting = {
            node: path
            for node in graph.nodes
            if node.runs_pods and node.step.phase < Phase.PostSync and (node, job) not in known
            for path in _waiting_containers(node, job)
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


def _is_late_migration(node: Node) -> bool:
    if node.step.phase is not Phase.PostSync or node.traits.role is not Role.JOB:
        return False
    containers = [found for pod in node.pods for found in sequence(pod.spec, "containers")]
    return any(map(_MIGRATES.search, [node.name, *map(_words, containers)]))


def _waiting_containers(node: Node, job: Node) -> Iterator[FieldPath]:
    for pod in node.pods:
        for index, container in enumerate(sequence(pod.spec, "initContainers")):
            words = _words(container)
            if _WAITS.search(words) and (_MIGRATES.search(words) or job.name in words):
                yield (*pod.path, "initContainers", index)


def _words(container: object) -> str:
    return " ".join(
        [text(container, "name"), *texts(container, "command"), *texts(container, "args")]
    ).lower()
