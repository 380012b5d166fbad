"""Finds the resources that may not turn ready until a Job has run."""

from collections import defaultdict
from functools import cache
from itertools import islice

from cmp.infer.context import Context
from cmp.infer.finders.addresses import PEER, STORE, UNREADY_PODS
from cmp.infer.pod_text import waiting_init_containers
from cmp.infer.rights import CREATE, UPDATE, Rights
from cmp.infer.stores import JOB_STORE
from cmp.model.dependency import Dependency, Strength
from cmp.model.graph import Setup
from cmp.model.resource import Resource


def find_setup_jobs(context: Context, rights: Rights) -> None:
    if not any(resource.is_job for resource in context.graph.resources):
        return
    _find_writers(context)
    _find_awaited(context)

    @cache
    def fillers(namespace: str) -> list[Resource]:
        return [one for one in rights.allowed(UPDATE, "", "secrets", namespace) if one.is_job]

    @cache
    def visitors(namespace: str) -> list[Resource]:
        grants = rights.granted(CREATE, "", "pods/exec", namespace)
        return [grant.workload for grant in grants if grant.workload.is_job]

    for dependency in context.graph.dependencies:
        first, then = dependency.prerequisite, dependency.consumer
        if dependency.rule is UNREADY_PODS:
            _add(context, first, Setup("to make its pods ready", (), [then]))
        elif (
            dependency.strength is Strength.REQUIRED
            and first.is_placeholder
            and (jobs := fillers(first.namespace))
        ):
            _add(context, then, Setup(f"to fill in {first.ref}", dependency.path, jobs))
    for resource in context.index.of("StatefulSet.apps"):
        if jobs := visitors(resource.namespace):
            _add(context, resource, Setup("to run commands in its pods", (), jobs))


def _add(context: Context, resource: Resource, setup: Setup) -> None:
    context.graph.setups.setdefault(resource, []).append(setup)


def _find_awaited(context: Context) -> None:
    """An init container may wait for what any Job does, such as a record in a registry outside the app."""
    jobs: dict[str, list[Resource]] = defaultdict(list)
    for resource in context.graph.resources:
        if resource.is_job:
            jobs[resource.namespace].append(resource)
    for resource in context.graph.resources:
        if resource.runs_pods and not resource.is_job and resource.namespace in jobs:
            for path, _ in islice(waiting_init_containers(resource), 1):
                _add(
                    context,
                    resource,
                    Setup("to do what its init container waits for", path, jobs[resource.namespace]),
                )


def _find_writers(context: Context) -> None:
    """A Job may give a server a schema, a topic or a login, which its other clients do not name."""
    writers: dict[Resource, list[Resource]] = defaultdict(list)
    for dependency in context.graph.dependencies:
        if dependency.rule in (JOB_STORE, STORE, PEER) and dependency.consumer.is_job:
            writers[dependency.prerequisite].append(dependency.consumer)
    for dependency in context.graph.dependencies:
        if (jobs := writers.get(dependency.prerequisite)) and _is_lasting_client(dependency):
            _add(
                context,
                dependency.consumer,
                Setup(f"to write to {dependency.prerequisite.ref}", dependency.path, jobs),
            )


def _is_lasting_client(dependency: Dependency) -> bool:
    client = dependency.consumer
    if client.runs_pods:
        return not client.is_job and (dependency.rule is STORE or dependency.provided_by is not None)
    # Such as a secret store, whose own field holds the address of a Vault.
    return client.is_custom and dependency.holder is client and dependency.prerequisite.runs_pods
