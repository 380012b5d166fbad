"""Puts conflicts into words."""

from collections.abc import Mapping, Sequence

from cmp._argo import WAVE, Phase, Step, parse_wave
from cmp._findings import Code, Finding, Severity, location_of
from cmp._infer.model import Edge, Node
from cmp._plan.demands import need_gap
from cmp._rules.model import Relation, Role


def order_finding(chain: Sequence[Edge], steps: Mapping[Node, Step], severity: Severity) -> Finding:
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


def _rewave(node: Node, wave: int, direction: str) -> str:
    written = node.annotations.get(WAVE)
    if node.left_alone:
        return f"stop leaving the {node.kind} alone, or set its sync-wave to {wave} or {direction}"
    if node.pin is None or parse_wave(str(written)) != node.pin:
        return f"set the {node.kind}'s sync-wave to {wave} or {direction}"
    return f"remove the {node.kind}'s sync-wave, or set it to {wave} or {direction}"


def phase_finding(edge: Edge, steps: Mapping[Node, Step], severity: Severity) -> Finding:
    consumer, prerequisite = edge.consumer, edge.prerequisite
    early, late = steps[consumer].phase, steps[prerequisite].phase
    hooks = [node for node in (consumer, prerequisite) if steps[node].phase is not Phase.Sync]
    if all(may_inline(hook) for hook in hooks):
        names = " and ".join(hook.ref for hook in hooks)
        remedy = f"set hooks=inline, which moves {names} into the Sync phase"
        if early is Phase.PreSync:
            remedy += f", or make the {prerequisite.kind} a PreSync hook too"
    else:
        remedy = f"run the {prerequisite.kind} in {early.name}, or the {consumer.kind} only in {late.name}"
    message = f"{consumer.ref} ({early.name}) needs {prerequisite.ref} ({late.name}), and no wave can help"
    return Finding(
        Code.PHASE_ORDER, severity, message, location_of(edge), remedy, (consumer, prerequisite), (edge,)
    )


def may_inline(node: Node) -> bool:
    return node.phases in ((Phase.PreSync,), (Phase.PostSync,)) and not node.left_alone
