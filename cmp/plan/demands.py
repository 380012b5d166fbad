"""What an edge costs: the gap in waves that it needs, and the one that a policy wants."""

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


def need_gap(dependency: Dependency) -> int:
    """1 for "earlier", 0 for "no later"."""
    if dependency.relation is Relation.PRECEDES:
        return int(not goes_first_in_wave(dependency.prerequisite, dependency.consumer))
    return int(dependency.relation is Relation.READY)


def want_gap(dependency: Dependency, policy: Policy) -> int:
    return 1 if dependency.relation in _EARLIER_UNDER[policy] else need_gap(dependency)
