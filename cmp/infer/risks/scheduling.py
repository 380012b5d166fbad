"""A pod stays Pending without its scheduler, the pods that it must run beside, and its volumes' drivers."""

from collections.abc import Iterator
from functools import cache

from cmp.fields import FieldPath, dig, sequence, text
from cmp.infer.context import Context
from cmp.infer.pod_text import host_paths
from cmp.infer.selectors import ANY_NAMESPACE, Requirement, matches, parse_selector
from cmp.model.dependency import Rule
from cmp.model.graph import PossibleWait
from cmp.model.resource import Pod, Resource
from cmp.rules.catalogue import POD_SPEC

AFFINITY = Rule("safety/pod-affinity", "A pod is not scheduled before the pods that it must run beside.")
SCHEDULER = Rule("safety/scheduler", "A pod that names a scheduler is not scheduled without it.")
CSI_DRIVER = Rule("safety/csi-driver", "An inline CSI volume is not mounted until its driver runs.")

_AFFINITY = ("affinity", "podAffinity", "requiredDuringSchedulingIgnoredDuringExecution")


def find_scheduling_waits(context: Context) -> None:
    workloads = [resource for resource in context.graph.resources if resource.runs_pods]
    drivers = [one for one in context.index.of("DaemonSet.apps") if _registers_with_kubelet(one)]

    @cache
    def selected(namespace: str, selector: tuple[Requirement, ...]) -> list[Resource]:
        return context.index.select(POD_SPEC, namespace, list(selector))

    @cache
    def schedulers(name: str) -> list[Resource]:
        return [one for one in workloads if not one.is_job and (name in one.name or "scheduler" in one.name)]

    def waits_of(pod: Pod, namespace: str) -> Iterator[tuple[Rule, FieldPath, list[Resource]]]:
        for position, term in enumerate(sequence(pod.spec, *_AFFINITY)):
            selector = parse_selector(dig(term, "labelSelector"))
            is_elsewhere = dig(term, "namespaces") or dig(term, "namespaceSelector") is not None
            # The first pod of a group that selects itself is scheduled anywhere.
            if not matches(selector, pod.labels):
                beside = selected(ANY_NAMESPACE if is_elsewhere else namespace, tuple(selector))
                yield AFFINITY, (*_AFFINITY, position), beside
        if (name := text(pod.spec, "schedulerName")) not in ("", "default-scheduler"):
            yield SCHEDULER, ("schedulerName",), schedulers(name)
        if drivers and any(dig(volume, "csi") for volume in sequence(pod.spec, "volumes")):
            yield CSI_DRIVER, ("volumes",), drivers

    for workload in workloads:
        for pod in workload.pods:
            for rule, path, candidates in waits_of(pod, workload.namespace):
                wait = PossibleWait(rule, (*pod.path, *path), candidates, is_specific=True)
                context.add_possible_wait(workload, wait)


def _registers_with_kubelet(daemon_set: Resource) -> bool:
    return any(path.endswith("plugins_registry") for path in host_paths(daemon_set))
