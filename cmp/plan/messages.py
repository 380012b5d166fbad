"""Puts conflicts into words."""

from collections.abc import Mapping, Sequence

from cmp.argocd.annotations import WAVE, parse_wave
from cmp.model.dependency import Dependency, Relation
from cmp.model.finding import Code, Finding, Severity, location_of
from cmp.model.resource import Resource, Role
from cmp.model.step import Phase, Step
from cmp.plan.demands import need_gap


def order_finding(chain: Sequence[Dependency], steps: Mapping[Resource, Step], severity: Severity) -> Finding:
    """The chain leads from a consumer to a prerequisite that is in too late a wave of the same phase."""
    consumer, prerequisite = chain[0].consumer, chain[-1].prerequisite
    early, late = steps[consumer].wave, steps[prerequisite].wave
    gap = sum(map(need_gap, chain))
    if chain[0].relation is Relation.FOLLOWED:
        is_claim = consumer.traits.role is Role.CLAIM
        code, verb = (Code.CLAIM_ORDER, "binds only with") if is_claim else (Code.FOLLOWER_ORDER, "follows")
        remedy = _rewave(consumer, late + gap, "higher")
    else:
        code, verb, remedy = Code.NEED_ORDER, "needs", _rewave(prerequisite, early - gap, "lower")
    when = " to be ready first" if gap and late <= early else ""
    message = f"{consumer.ref} (wave {early}) {verb} {prerequisite.ref} (wave {late}){when}"
    return Finding(
        code, severity, message, location_of(chain[0]), remedy, (consumer, prerequisite), tuple(chain)
    )


def _rewave(resource: Resource, wave: int, direction: str) -> str:
    written = resource.annotations.get(WAVE)
    if resource.left_alone:
        return f"stop leaving the {resource.kind} alone, or set its sync-wave to {wave} or {direction}"
    if resource.pin is None or parse_wave(str(written)) != resource.pin:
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
    return Finding(
        Code.PHASE_ORDER,
        severity,
        message,
        location_of(dependency),
        remedy,
        (consumer, prerequisite),
        (dependency,),
    )


def may_inline(resource: Resource) -> bool:
    return resource.phases in ((Phase.PreSync,), (Phase.PostSync,)) and not resource.left_alone
