"""What an edge costs: the gap in waves that it needs, and the one that a policy wants."""

from cmp._argo import place_in_wave
from cmp._infer.model import CRD, NAMESPACE, Edge, Node
from cmp._plan.model import Policy
from cmp._rules.model import Relation

_MINIMAL = (Relation.REGISTERED, Relation.READY)
_LAYERED = (*_MINIMAL, Relation.EXISTS, Relation.AWAITED)
_EARLIER_UNDER = {
    Policy.MINIMAL: _MINIMAL,
    Policy.LAYERED: _LAYERED,
    Policy.TIERED: (*_LAYERED, Relation.FOLLOWED),
}


def need_gap(edge: Edge) -> int:
    """1 for "earlier", 0 for "no later"."""
    if edge.relation is Relation.PRECEDES:
        return int(not goes_first_in_wave(edge.prerequisite, edge.consumer))
    return int(edge.relation is Relation.READY)


def want_gap(edge: Edge, policy: Policy) -> int:
    return 1 if edge.relation in _EARLIER_UNDER[policy] else need_gap(edge)


def goes_first_in_wave(first: Node, then: Node) -> bool:
    return place_in_wave(first.kind, first.name) < place_in_wave(then.kind, then.name)


def is_lifted(edge: Edge) -> bool:
    """Argo CD moves a Namespace or a CRD to the wave and phase of its first user."""
    if edge.declared:
        return False
    first, then = edge.prerequisite, edge.consumer
    if first.type == NAMESPACE:
        return first.name == then.namespace
    return first.type == CRD and edge.relation is Relation.REGISTERED
