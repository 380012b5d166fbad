"""Why an app may never turn Healthy, whatever comes before it."""

from collections.abc import Iterator

from cmp.argocd.health import has_health_check
from cmp.fleet.order.summary.facts import Facts
from cmp.fleet.order.summary.requirements import ARGO_CD_KINDS
from cmp.fleet.order.summary.values import Hazard
from cmp.infer.stores import starts_sealed
from cmp.model.graph import Binding
from cmp.model.resource import Resource, Role

_ELSEWHERE = "move it to an Application of its own"


def hazards_of(facts: Facts) -> Iterator[Hazard]:
    for resource in facts.resources:
        is_ignored = resource.annotations.get("argocd.argoproj.io/ignore-healthcheck") == "true"
        if resource.type not in ARGO_CD_KINDS and has_health_check(resource) and not is_ignored:
            yield from _hazards(facts, resource)


def _hazards(facts: Facts, resource: Resource) -> Iterator[Hazard]:
    item, traits = facts.items[resource], resource.traits
    if traits.unhealthy_as_configured:
        yield Hazard(item, f"{item.key.ref} is set not to turn Healthy by itself", _ELSEWHERE, is_grave=True)
    elif not traits.gate and not traits.idle and traits.role is not Role.FOLLOWER:
        yield Hazard(item, f"{item.key.ref} may stay unhealthy by design", _ELSEWHERE, is_grave=False)
    elif traits.role is Role.JOB and not resource.is_hook:
        yield Hazard(item, f"{item.key.ref} may fail or run for long", _ELSEWHERE, is_grave=False)
    elif traits.role is Role.CLAIM and not facts.graph.claims[resource].mounts:
        binding = facts.graph.claims[resource].binding
        if binding is not Binding.AT_ONCE:
            why = f"no pod mounts {item.key.ref}, which may then stay Pending"
            yield Hazard(item, why, _ELSEWHERE, is_grave=binding is Binding.WITH_FIRST_POD)
    elif starts_sealed(resource):
        yield Hazard(item, f"{item.key.ref} is not ready until it is unsealed", "unseal it", is_grave=False)
