"""How many waves a dependency puts between its two ends: 1 for "earlier", 0 for "no later"."""

from cmp.argocd.wave_order import goes_first_in_wave
from cmp.config.options import Policy
from cmp.model.dependency import Dependency, Relation

_MINIMAL = (Relation.REGISTERED, Relation.READY)
_LAYERED = (*_MINIMAL, Relation.EXISTS, Relation.AWAITED)
_EARLIER_UNDER = {
    Policy.MINIMAL: _MINIMAL,
    Policy.LAYERED: _LAYERED,
    Policy.TIERED: (*_LAYERED, Relation.FOLLOWED),
}


def required_distance(dependency: Dependency) -> int:
    """The least distance at which the dependency holds, whatever its strength and the policy."""
    if dependency.relation is Relation.PRECEDES:
        return int(not goes_first_in_wave(dependency.prerequisite, dependency.consumer))
    return int(dependency.relation is Relation.READY)


def preferred_distance(dependency: Dependency, policy: Policy) -> int:
    """The distance that the policy asks for, which a dependency of any strength gets only if it fits."""
    if dependency.relation in _EARLIER_UNDER[policy]:
        return 1
    if dependency.relation is Relation.PRECEDES and dependency.prerequisite.is_custom:
        # Custom resources go by name within a wave, which is luck rather than order.
        return 1 if policy is not Policy.MINIMAL else required_distance(dependency)
    return required_distance(dependency)
