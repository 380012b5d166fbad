"""Argo CD deletes a hook before it runs it again, or once it has succeeded. Not all may be deleted."""

from collections.abc import Iterator

from cmp.argocd.annotations import HELM_HOOK, HOOK
from cmp.argocd.hooks import Deletion, deletion_of
from cmp.model.dependency import Dependency, Strength
from cmp.model.finding import Code, Finding, Severity
from cmp.model.graph import Graph
from cmp.model.naming import first_of
from cmp.model.resource import CLAIM, Resource
from cmp.plan.messages import must_last


def hook_findings(graph: Graph) -> Iterator[Finding]:
    uses: dict[Resource, list[Dependency]] = {}
    for dependency in graph.dependencies:
        if dependency.prerequisite.is_hook and _is_lasting_use(dependency):
            uses.setdefault(dependency.prerequisite, []).append(dependency)
    for hook in graph.resources:
        deletion = deletion_of(hook.annotations) if hook.is_hook else None
        if deletion is None:
            continue
        users = uses.get(hook, [])
        if users and (deletion is Deletion.ON_SUCCESS or hook.type == CLAIM):
            yield _finding(hook, deletion, users)
        elif must_last(hook):
            yield _finding(hook, deletion, [])


def _is_lasting_use(dependency: Dependency) -> bool:
    """A pod that outlives the sync needs the prerequisite itself, rather than something that it created."""
    pod_owner = dependency.consumer
    is_lasting = bool(pod_owner.pods) and not pod_owner.is_hook and not pod_owner.is_job
    is_direct = dependency.holder is pod_owner and not dependency.provided_by and not dependency.declared
    return is_lasting and is_direct and dependency.strength is Strength.REQUIRED


def _finding(hook: Resource, deletion: Deletion, uses: list[Dependency]) -> Finding:
    users = list(dict.fromkeys(use.consumer for use in uses))
    harm = "and all that it holds goes with it"
    if users and hook.type == CLAIM:
        harm = f"which dooms its data, and hangs while {first_of(users)} mounts it"
    elif users:
        harm = f"and then the pods of {first_of(users)} cannot start"
    return Finding(
        Code.DELETED_HOOK,
        Severity.ERROR if users else Severity.WARNING,
        f"{hook.ref} is a hook, so Argo CD deletes it {deletion.value}, {harm}",
        hook.locate(("metadata", "annotations", HOOK if HOOK in hook.annotations else HELM_HOOK)),
        "remove its hook annotations; if a hook needs it, set hooks=inline",
        (hook, *users),
        tuple(uses[:1]),
    )
