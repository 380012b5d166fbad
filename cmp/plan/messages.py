"""Puts a broken dependency into words: what will break, and how to mend it."""

from collections.abc import Mapping, Sequence

from cmp.argocd.annotations import WAVE, parse_wave
from cmp.argocd.timeline import describe
from cmp.model.dependency import Dependency, Relation
from cmp.model.finding import Code, Finding, Severity, location_of
from cmp.model.resource import Resource, Role
from cmp.model.step import Phase, Step
from cmp.plan.distances import required_distance


def order_finding(chain: Sequence[Dependency], steps: Mapping[Resource, Step], severity: Severity) -> Finding:
    """The chain leads from a consumer to a prerequisite that is in too late a wave."""
    consumer, prerequisite = chain[0].consumer, chain[-1].prerequisite
    early, late = steps[consumer], steps[prerequisite]
    distance = sum(map(required_distance, chain))
    first, second = f"{consumer.ref} ({describe(early)})", f"{prerequisite.ref} ({describe(late)})"
    if chain[0].relation is not Relation.FOLLOWED:
        code, remedy = Code.NEED_ORDER, _move(prerequisite, early.wave - distance, "lower")
        message = f"{first} needs {second}"
        if late <= early:
            message = f"{first} needs {second} to be ready first"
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
    if all(may_inline(hook) for hook in hooks):
        names = " and ".join(hook.ref for hook in hooks)
        remedy = f"set hooks=inline, which moves {names} into the Sync phase"
        if early is Phase.PreSync:
            remedy += f", or make the {prerequisite.kind} a PreSync hook too"
    else:
        remedy = f"run the {prerequisite.kind} in {early.name}, or the {consumer.kind} only in {late.name}"
    message = f"{consumer.ref} ({early.name}) needs {prerequisite.ref} ({late.name}), and no wave can help"
    resources = (consumer, prerequisite)
    return Finding(
        Code.PHASE_ORDER, severity, message, location_of(dependency), remedy, resources, (dependency,)
    )


def may_inline(resource: Resource) -> bool:
    return resource.phases in ((Phase.PreSync,), (Phase.PostSync,)) and not resource.left_alone
