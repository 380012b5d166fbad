"""The Secrets Store CSI driver writes the Secrets of a SecretProviderClass only once some pod mounts it."""

from cmp.infer.context import Context
from cmp.model.dependency import Dependency, Relation, Rule
from cmp.model.resource import Resource

MOUNTED = Rule("secrets-store/mounted", "The driver writes the Secret only once a pod mounts its class.")
_CLASS = "SecretProviderClass.secrets-store.csi.x-k8s.io"


def link_mounted_secrets(context: Context) -> None:
    if _CLASS not in context.index.by_type:
        return
    mounters: dict[Resource, set[Resource]] = {}
    reads: list[Dependency] = []
    for dependency in context.graph.dependencies:
        if dependency.prerequisite.type != _CLASS:
            continue
        if dependency.provided_by:
            reads.append(dependency)
        elif dependency.consumer.runs_pods:
            mounters.setdefault(dependency.prerequisite, set()).add(dependency.consumer)
    # Any one mount will do.
    first = {
        found: min(pods, key=lambda one: (one.step, one.is_job, one.ref)) for found, pods in mounters.items()
    }
    for read in reads:
        if read.prerequisite in first and read.consumer not in mounters[read.prerequisite]:
            context.add(
                read._replace(prerequisite=first[read.prerequisite], relation=Relation.SUPPORTS, rule=MOUNTED)
            )
