"""Finds the objects that may not turn ready until a Job has run."""

import re
from collections import defaultdict
from functools import cache

from cmp._infer.addresses import PEER, STORE, UNREADY_PODS
from cmp._infer.context import Context
from cmp._infer.model import Edge, Node, Preparation
from cmp._infer.pod_text import written_text
from cmp._infer.rbac import CREATE, UPDATE, Rights
from cmp._infer.stores import JOB_STORE
from cmp._rules.model import Relation, Role, Rule, Strength

AWAITED_JOB = Rule("job/awaited", "An init container that names a Job probably waits for it.")
# As in `kubectl wait job/migrate`, and k8s-wait-for's `job-wr migrate`.
_NAMED_JOB = re.compile(r"\bjob(?:s|-w[er])?(?:\.batch)?[/ ]([a-z0-9.-]{1,63})")


def link_awaited_jobs(app: Context) -> None:
    for node in app.graph.nodes if "Job.batch" in app.index.by_type else ():
        texts = (found for pod in node.pods if node.runs_pods for found in written_text(pod))
        for path, _, value in texts:
            for name in _NAMED_JOB.findall(value) if "initContainers" in path else ():
                for job in app.index.find("Job.batch", node.namespace, name):
                    app.add(Edge(job, node, Relation.SUPPORTS, Strength.FIRM, AWAITED_JOB, node, path))


def find_preparers(app: Context, rights: Rights) -> None:
    if not any(map(_is_job, app.graph.nodes)):
        return
    _find_writers(app)

    @cache
    def fillers(namespace: str) -> list[Node]:
        return list(filter(_is_job, rights.allowed(UPDATE, "", "secrets", namespace)))

    @cache
    def visitors(namespace: str) -> list[Node]:
        grants = rights.granted(CREATE, "", "pods/exec", namespace)
        return [grant.workload for grant in grants if _is_job(grant.workload)]

    for edge in app.graph.edges:
        first, then = edge.prerequisite, edge.consumer
        if edge.rule is UNREADY_PODS:
            _add(app, first, Preparation("to make its pods ready", (), [then]))
        elif edge.strength is Strength.NEED and first.is_placeholder and (jobs := fillers(first.namespace)):
            _add(app, then, Preparation(f"to fill in {first.ref}", edge.path, jobs))
    for node in app.index.of("StatefulSet.apps"):
        if jobs := visitors(node.namespace):
            _add(app, node, Preparation("to run commands in its pods", (), jobs))


def _add(app: Context, node: Node, preparation: Preparation) -> None:
    app.graph.preparations.setdefault(node, []).append(preparation)


def _find_writers(app: Context) -> None:
    """A Job may give a server a schema, a topic or a login, which its other clients do not name."""
    writers: dict[Node, list[Node]] = defaultdict(list)
    for edge in app.graph.edges:
        if edge.rule in (JOB_STORE, PEER) and _is_job(edge.consumer):
            writers[edge.prerequisite].append(edge.consumer)
    for edge in app.graph.edges:
        if (jobs := writers.get(edge.prerequisite)) and _is_lasting_client(edge):
            _add(app, edge.consumer, Preparation(f"to write to {edge.prerequisite.ref}", edge.path, jobs))


def _is_lasting_client(edge: Edge) -> bool:
    client = edge.consumer
    if client.runs_pods:
        return client.traits.role is not Role.JOB and (edge.rule is STORE or edge.made_by is not None)
    # Such as a secret store, whose own field holds the address of a Vault.
    return client.is_custom and edge.holder is client and edge.prerequisite.runs_pods


def _is_job(node: Node) -> bool:
    return node.traits.role is Role.JOB
