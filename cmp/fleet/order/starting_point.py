"""What is there before the fleet comes, since Argo CD is running and has synced the root."""

from cmp.fields import dig, sequence
from cmp.fleet.model import IN_CLUSTER, Fleet, Member
from cmp.fleet.order.summary.facilities import NETWORK
from cmp.fleet.order.summary.values import CLUSTER, PROJECT, REPOSITORY, Key, Requirement
from cmp.fleet.order.tree import summary_of
from cmp.model.resource import NAMESPACE

# These live beside Argo CD, wherever an Application deploys to.
BESIDE_ARGO_CD = (PROJECT, REPOSITORY, CLUSTER)
_OWN_CLUSTER = (IN_CLUSTER, "https://kubernetes.default.svc")


class StartingPoint:
    def __init__(self, fleet: Fleet) -> None:
        parents = [member for member in fleet.applications if fleet.children(member.id)]
        self._clusters = {IN_CLUSTER, *(parent.cluster for parent in parents)}
        self._namespaces = {member.namespace for member in fleet.members.values()}
        self._of_roots = {
            requirement.keys[0]
            for root in parents
            for requirement in (summary_of(root).requirements if root.parent is None else ())
            if requirement.keys[0].type in BESIDE_ARGO_CD
        }
        self._sets_by_cluster = {
            member.id
            for member in fleet.members.values()
            if member.is_set and _selects_clusters(sequence(member.manifest, "spec", "generators"))
        }

    def has(self, key: Key, member: Member) -> bool:
        if key.type == NAMESPACE:
            return member.cluster in self._clusters and key.name in self._namespaces
        if key.type == CLUSTER and member.parent in self._sets_by_cluster:
            # Its set selects clusters by the labels of their Secrets, Argo CD's own too.
            return False
        return key in self._of_roots or (key.type == CLUSTER and key.name in _OWN_CLUSTER)

    def has_a_network(self, requirement: Requirement, member: Member) -> bool:
        """Where Argo CD's own pods run, others can too."""
        return requirement.rule == NETWORK and member.cluster in self._clusters


def _selects_clusters(generators: list[object]) -> bool:
    return any(
        dig(generator, "clusters") is not None
        or any(_selects_clusters(sequence(generator, kind, "generators")) for kind in ("matrix", "merge"))
        for generator in generators
    )
