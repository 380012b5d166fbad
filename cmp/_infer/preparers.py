"""Finds the servers that may not turn ready until a Job in their own wave has run."""

from collections import defaultdict

from cmp._argo import Phase, Step
from cmp._infer.addresses import STORE, UNREADY_PODS
from cmp._infer.context import Context
from cmp._infer.model import Gap, Node
from cmp._infer.rbac import CREATE, Rights
from cmp._infer.stores import JOB_STORE
from cmp._rules.model import Role


def find_preparers(app: Context, rights: Rights) -> None:
    writers: dict[Node, list[Node]] = defaultdict(list)
    for edge in app.graph.edges:
        if edge.rule is JOB_STORE and _is_unordered_job(edge.consumer):
            writers[edge.prerequisite].append(edge.consumer)
        elif edge.rule is UNREADY_PODS and _is_unordered_job(edge.consumer):
            app.add_gap(
                edge.prerequisite, Gap(f"may need what {edge.consumer.ref} does to it", (), [edge.consumer])
            )
    for edge in app.graph.edges if writers else ():
        # A schema, a topic or a user, which no field names.
        if edge.consumer.runs_pods and edge.consumer.traits.role is not Role.JOB:
            jobs = writers.get(edge.prerequisite) if edge.rule is STORE or edge.made_by else None
            if jobs:
                why = f"may need what {jobs[0].ref} writes to {edge.prerequisite.ref}"
                app.add_gap(edge.consumer, Gap(why, edge.path, jobs))
    for node in app.index.of("StatefulSet.apps"):
        grants = rights.granted(CREATE, "", "pods/exec", node.namespace)
        if jobs := [grant.workload for grant in grants if _is_unordered_job(grant.workload)]:
            app.add_gap(node, Gap(f"may need what {jobs[0].ref} runs in its pods", (), jobs))


def _is_unordered_job(node: Node) -> bool:
    """A pin or a phase already says on which side of the servers a Job runs."""
    return node.traits.role is Role.JOB and node.step == Step(Phase.Sync, 0)
