"""When Argo CD deletes a hook. Mirrors gitops-engine's pkg/sync/hook/delete_policy.go."""

from collections.abc import Mapping
from enum import Enum

from cmp.argocd.annotations import comma_list

_OWN_POLICIES = {"HookSucceeded", "HookFailed", "BeforeHookCreation"}
_HELM_POLICIES = {
    "hook-succeeded": "HookSucceeded",
    "hook-failed": "HookFailed",
    "before-hook-creation": "BeforeHookCreation",
}


class Deletion(Enum):
    ON_SUCCESS = "once the sync has succeeded"
    BEFORE_NEXT_RUN = "at the start of every sync"


def deletion_of(annotations: Mapping[str, object]) -> Deletion | None:
    """None if a hook is deleted only when it fails."""
    policies = _OWN_POLICIES.intersection(comma_list(annotations, "argocd.argoproj.io/hook-delete-policy"))
    helm = comma_list(annotations, "helm.sh/hook-delete-policy")
    policies.update(_HELM_POLICIES[policy] for policy in helm if policy in _HELM_POLICIES)
    if "HookSucceeded" in policies:
        return Deletion.ON_SUCCESS
    if not policies or "BeforeHookCreation" in policies:
        return Deletion.BEFORE_NEXT_RUN
    return None
