"""The order in which Argo CD applies the resources of one wave, and those that it moves by itself."""

from collections.abc import Mapping

from cmp.model.dependency import Dependency, Relation
from cmp.model.resource import CRD, NAMESPACE, Resource
from cmp.model.step import Step

_KIND_ORDER = """
    Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget ServiceAccount
    Secret SecretList ConfigMap StorageClass PersistentVolume PersistentVolumeClaim CustomResourceDefinition
    ClusterRole ClusterRoleList ClusterRoleBinding ClusterRoleBindingList Role RoleList RoleBinding
    RoleBindingList Service DaemonSet Pod ReplicationController ReplicaSet Deployment HorizontalPodAutoscaler
    StatefulSet Job CronJob IngressClass Ingress APIService
"""


_KIND_RANK = {kind: rank for rank, kind in enumerate(_KIND_ORDER.split())}


def is_ranked(kind: str) -> bool:
    return kind in _KIND_RANK


def place_in_wave(kind: str, name: str) -> tuple[int, str]:
    """Sorts resources as they are applied within one wave. The API group plays no part."""
    return _KIND_RANK.get(kind, len(_KIND_RANK)), name


def goes_first_in_wave(first: Resource, then: Resource) -> bool:
    return place_in_wave(first.kind, first.name) < place_in_wave(then.kind, then.name)


def is_applied_before(first: Resource, then: Resource, steps: Mapping[Resource, Step]) -> bool:
    if steps[first] == steps[then]:
        return goes_first_in_wave(first, then)
    return steps[first] < steps[then]


def is_lifted(dependency: Dependency) -> bool:
    """Argo CD moves a Namespace or a CRD to the wave and phase of its first user."""
    if dependency.declared:
        return False
    first, then = dependency.prerequisite, dependency.consumer
    if first.type == NAMESPACE:
        return first.name == then.namespace
    return first.type == CRD and dependency.relation is Relation.REGISTERED
