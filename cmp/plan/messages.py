"""Puts a broken dependency into words: what will break, and how to mend it."""

from collections.abc import Mapping, Sequence

from cmp.argocd.annotations import HELM_HOOK, HOOK, WAVE, parse_wave
from cmp.argocd.timeline import describe
from cmp.infer.stores import is_data_store
from cmp.model.dependency import Dependency, Relation
from cmp.model.finding import Code, Finding, Severity, location_of
from cmp.model.resource import CLAIM, CRD, NAMESPACE, VOLUME, Resource, Role
from cmp.model.step import Phase, Step
from cmp.plan.distances import required_distance

# Argo CD deletes a hook before it runs it again. These lose nothing by that.
_SAFE_AS_HOOKS = (
    "ConfigMap",
    "Secret",
    *(
        f"{kind}.rbac.authorization.k8s.io"
        for kind in ("Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding")
    ),
)


def order_finding(chain: Sequence[Dependency], steps: Mapping[Resource, Step], severity: Severity) -> Finding:
    """The chain leads from a consumer to a prerequisite that is in too late a wave."""
    consumer, prerequisite = chain[0].consumer, chain[-1].prerequisite
    early, late = steps[consumer], steps[prerequisite]
    distance = sum(map(required_distance, chain))
    first, second = f"{consumer.ref} ({describe(early)})", f"{prerequisite.ref} ({describe(late)})"
    if chain[0].relation is not Relation.FOLLOWED:
        code, remedy = Code.NEED_ORDER, _move(prerequisite, early.wave - distance, "lower")
        message = f"{first} needs {second}, which comes too late"
        if late <= early:
            message = f"{first} needs {second} to be ready first, or it is refused"
    elif consumer.traits.role is Role.CLAIM:
        code, remedy = Code.CLAIM_ORDER, _move(consumer, late.wave + distance, "higher")
        message = f"{first} is awaited before {second}; the sync hangs if its class binds on first use"
        if early.phase != late.phase:
            remedy = f"put the {consumer.kind} in the phase and wave of that pod"
    else:
        code, remedy = Code.FOLLOWER_ORDER, _move(consumer, late.wave + distance, "higher")
        message = f"{first} is awaited before {second} exists, so the sync can hang"
    resources = (consumer, prerequisite)
    return Finding(code, severity, message, location_of(chain[0]), remedy, resources, tuple(chain))


def _move(resource: Resource, wave: int, direction: str) -> str:
    if resource.left_alone:
        return f"stop leaving the {resource.kind} alone, or set its sync-wave to {wave} or {direction}"
    if resource.pin is None or parse_wave(str(resource.annotations.get(WAVE))) != resource.pin:
        return f"set the {resource.kind}'s sync-wave to {wave} or {direction}"
    return f"remove the {resource.kind}'s sync-wave, or set it to {wave} or {direction}"


def phase_finding(dependency: Dependency, steps: Mapping[Resource, Step], severity: Severity) -> Finding:
    consumer, prerequisite = dependency.consumer, dependency.prerequisite
    early, late = steps[consumer].phase, steps[prerequisite].phase
    hooks = [resource for resource in (consumer, prerequisite) if steps[resource].phase is not Phase.Sync]
    remedies = [f"run the {consumer.kind} only in {late.name}"]
    if all(may_inline(hook) for hook in hooks):
        names = " and ".join(hook.ref for hook in hooks)
        remedies = [f"set hooks=inline, which moves {names} into the Sync phase"]
    if prerequisite.is_hook and must_last(prerequisite):
        remedies = [f"remove the hook annotations of {prerequisite.ref}"]
    elif prerequisite.is_hook:
        remedies.append(f"run the {prerequisite.kind} in {early.name}")
    elif prerequisite.type in _SAFE_AS_HOOKS:
        remedies.append(f"make the {prerequisite.kind} a {early.name} hook too")
    remedy = ", or ".join(remedies)
    first, second = f"{consumer.ref} ({early.name})", f"{prerequisite.ref} ({late.name})"
    message = f"{first} needs {second}, which comes too late in any wave"
    resources = (consumer, prerequisite)
    return Finding(
        Code.PHASE_ORDER, severity, message, location_of(dependency), remedy, resources, (dependency,)
    )


def late_job_finding(dependency: Dependency) -> Finding:
    job, workload = dependency.prerequisite, dependency.consumer
    return Finding(
        Code.LATE_MIGRATION,
        Severity.WARNING,
        f"{workload.ref} appears to wait for {job.ref}, but that PostSync hook waits for it, "
        "so the sync can hang",
        job.locate(("metadata", "annotations", HOOK if HOOK in job.annotations else HELM_HOOK)),
        "set hooks=inline, or make the Job a Sync hook",
        (job, workload),
        (dependency,),
    )


def must_last(resource: Resource) -> bool:
    """Whether deleting it takes data, or other resources, with it."""
    if resource.type in (CLAIM, VOLUME, NAMESPACE, CRD):
        return True
    return resource.causes_pods and not resource.is_job and is_data_store(resource, None)


def may_inline(resource: Resource) -> bool:
    return resource.phases in ((Phase.PreSync,), (Phase.PostSync,)) and not resource.left_alone
