"""Finds the objects that may not turn ready until a Job has run."""

import re
from collections import defaultdict
from functools import cache

from cmp.infer.addresses import PEER, STORE, UNREADY_PODS
from cmp.infer.context import Context
from cmp.infer.pod_text import written_text
from cmp.infer.rbac import CREATE, UPDATE, Rights
from cmp.infer.stores import JOB_STORE
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.graph import Preparation
from cmp.model.resource import Resource, Role

AWAITED_JOB = Rule("job/awaited", "An init container that names a Job probably waits for it.")
# As in `kubectl wait job/migrate`, and k8s-wait-for's `job-wr migrate`.
_NAMED_JOB = re.compile(r"\bjob(?:s|-w[er])?(?:\.batch)?[/ ]([a-z0-9.-]{1,63})")


def link_awaited_jobs(app: Context) -> None:
    for resource in app.graph.resources if "Job.batch" in app.index.by_type else ():
        texts = (found for pod in resource.pods if resource.runs_pods for found in written_text(pod))
        for path, _, value in texts:
            for name in _NAMED_JOB.findall(value) if "initContainers" in path else ():
                for job in app.index.find("Job.batch", resource.namespace, name):
                    app.add(
                        Dependency(
                            job, resource, Relation.SUPPORTS, Strength.FIRM, AWAITED_JOB, resource, path
                        )
                    )


def find_preparers(app: Context, rights: Rights) -> None:
    if not any(map(_is_job, app.graph.resources)):
        return
    _find_writers(app)

    @cache
    def fillers(namespace: str) -> list[Resource]:
        return list(filter(_is_job, rights.allowed(UPDATE, "", "secrets", namespace)))

    @cache
    def visitors(namespace: str) -> list[Resource]:
        grants = rights.granted(CREATE, "", "pods/exec", namespace)
        return [grant.workload for grant in grants if _is_job(grant.workload)]

    for dependency in app.graph.dependencies:
        first, then = dependency.prerequisite, dependency.consumer
        if dependency.rule is UNREADY_PODS:
            _add(app, first, Preparation("to make its pods ready", (), [then]))
        elif (
            dependency.strength is Strength.NEED
            and first.is_placeholder
            and (jobs := fillers(first.namespace))
        ):
            _add(app, then, Preparation(f"to fill in {first.ref}", dependency.path, jobs))
    for resource in app.index.of("StatefulSet.apps"):
        if jobs := visitors(resource.namespace):
            _add(app, resource, Preparation("to run commands in its pods", (), jobs))


def _add(app: Context, resource: Resource, preparation: Preparation) -> None:
    app.graph.preparations.setdefault(resource, []).append(preparation)


def _find_writers(app: Context) -> None:
    """A Job may give a server a schema, a topic or a login, which its other clients do not name."""
    writers: dict[Resource, list[Resource]] = defaultdict(list)
    for dependency in app.graph.dependencies:
        if dependency.rule in (JOB_STORE, PEER) and _is_job(dependency.consumer):
            writers[dependency.prerequisite].append(dependency.consumer)
    for dependency in app.graph.dependencies:
        if (jobs := writers.get(dependency.prerequisite)) and _is_lasting_client(dependency):
            _add(
                app,
                dependency.consumer,
                Preparation(f"to write to {dependency.prerequisite.ref}", dependency.path, jobs),
            )


def _is_lasting_client(dependency: Dependency) -> bool:
    client = dependency.consumer
    if client.runs_pods:
        return client.traits.role is not Role.JOB and (
            dependency.rule is STORE or dependency.made_by is not None
        )
    # Such as a secret store, whose own field holds the address of a Vault.
    return client.is_custom and dependency.holder is client and dependency.prerequisite.runs_pods


def _is_job(resource: Resource) -> bool:
    return resource.traits.role is Role.JOB
