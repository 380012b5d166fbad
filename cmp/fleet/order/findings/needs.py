"""The needs that a layout does not meet: what will break, how sure that is, and the remedy."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from cmp.argocd.annotations import SKIP_DRY_RUN
from cmp.fleet.model import Kind
from cmp.fleet.order.cycles import Cycle
from cmp.fleet.order.deadlocks import Deadlock, deadlocks
from cmp.fleet.order.findings.wording import MOST_NAMES, claim, finding, listed, position, why_unsafe
from cmp.fleet.order.model import FleetFinding
from cmp.fleet.order.needs import Edge
from cmp.fleet.order.placement import Obstacle, Reason
from cmp.fleet.order.planner import Plan, can_order
from cmp.fleet.order.summary.values import Effect, Likelihood
from cmp.fleet.order.survey import Survey
from cmp.fleet.order.tree import Layout, Means, Risk
from cmp.model.finding import Code

_RETRY = f"set {SKIP_DRY_RUN} and a retry limit of -1 on"
_CONSEQUENCES = {
    Effect.REFUSED: ("so its first sync fails", "so its first sync may fail"),
    Effect.INTERCEPTED: (
        "so it is refused while that webhook starts",
        "so it may be refused while that webhook starts",
    ),
    Effect.FAILS: ("so the Job fails", "so the Job may fail"),
    Effect.NOT_INJECTED: ("so its pods start without it", "so its pods may start without it"),
}


class _Fault(NamedTuple):
    edge: Edge
    # The provider is applied only once the consumer is Healthy.
    is_behind: bool
    is_error: bool
    # Why no wave mends it. None if one does.
    obstacle: Reason | None


def need_findings(survey: Survey, layout: Layout, best: Plan) -> Iterator[FleetFinding]:
    needs = (need for need in survey.needs if need.likelihood >= Likelihood.LIKELY)
    edges = [edge for need in needs if (edge := need.edge(layout))]
    faults = [fault for edge in edges if (fault := _fault(survey, edge, layout, best))]
    faults.sort(key=lambda fault: (not fault.is_error, fault.edge.need.effect is not Effect.REFUSED))
    # The worst fault stands for all between two apps.
    worst = {(one.edge.need.member.id, one.edge.provider.member.id): one for one in reversed(faults)}
    by_cause: dict[Hashable, list[_Fault]] = defaultdict(list)
    for fault in faults:
        if worst[fault.edge.need.member.id, fault.edge.provider.member.id] is fault:
            by_cause[_cause(fault)].append(fault)
    for alike in by_cause.values():
        yield _finding(alike, survey, layout)
    certain = (
        edge for edge in edges if edge.need.blocks_health and edge.need.likelihood is Likelihood.CERTAIN
    )
    yield from map(_deadlock, deadlocks(survey.tree, layout, certain, in_turn=False))
    yield from _late_kinds(edges)


def _fault(survey: Survey, edge: Edge, layout: Layout, best: Plan) -> _Fault | None:
    need, lead = edge.need, edge.lead(layout)
    is_behind = lead < 0 and need.blocks_health
    is_too_soon = need.effect in _CONSEQUENCES and (
        lead == 0 or (lead < 0 and need.effect is Effect.NOT_INJECTED)
    )
    if not is_behind and not is_too_soon:
        return None
    planned = need.edge(best.layout)
    is_mended = planned is None or planned.lead(best.layout) > (0 if need.effect in _CONSEQUENCES else -1)
    obstacle = None if is_mended else best.dropped.get(need)
    is_certain = need.likelihood is Likelihood.CERTAIN
    if not is_mended and obstacle is None and can_order(edge.meeting.group):
        # It came ahead of a webhook, until other needs brought the two together.
        obstacle, is_certain = Obstacle.OTHER_NEEDS, is_certain and need.effect is not Effect.INTERCEPTED
    if need.effect is Effect.INTERCEPTED and need.likelihood is not Likelihood.CERTAIN:
        # Nearly everything passes such a webhook, and a race with it is worth a word only where waves help.
        return _Fault(edge, False, need.member.sync_policy.retries == 0, None) if is_mended else None
    is_by_hand = any(map(survey.tree.is_synced_by_hand, (need.member, edge.provider.member)))
    if is_behind:
        return _Fault(edge, True, is_certain and not is_by_hand, obstacle)
    is_excused = (
        is_by_hand
        or need.is_expected
        or isinstance(obstacle, Risk)
        or edge.meeting.group.means is Means.SEVERAL_ROOTS
        or (need.effect is Effect.FAILS and not is_mended)
    )
    return _Fault(edge, False, is_certain and not is_excused, obstacle)


def _cause(fault: _Fault) -> Hashable:
    """Faults that one change would mend have one cause."""
    edge, obstacle = fault.edge, fault.obstacle
    if isinstance(obstacle, Cycle):
        return obstacle
    if isinstance(obstacle, Risk) and not fault.is_behind:
        return Code.UNSAFE_PROVIDER, obstacle.member.id
    return edge.provider.member.id, edge.meeting.first, fault.is_behind, fault.is_error, obstacle is None


def _finding(faults: list[_Fault], survey: Survey, layout: Layout) -> FleetFinding:
    fault = faults[0]
    edge, obstacle = fault.edge, fault.obstacle
    if isinstance(obstacle, Cycle):
        return _cycle(obstacle, faults)
    # One resource stands for each consumer.
    edges = {one.edge.need.member.id: one.edge for one in reversed(faults)}
    consumer, *others = consumers = list(dict.fromkeys(one.edge.need.member.id for one in faults))
    if fault.is_behind:
        code, message = Code.APP_HANG, f"{claim(edge)}, {_how_it_hangs(edge, survey, layout)}"
    else:
        code = Code.UNSAFE_PROVIDER if isinstance(obstacle, Risk) else Code.APP_ORDER
        message = f"{claim(edge)}, but {consumer} does not wait for {edge.provider.member.id}, "
        message += _consequence(fault)
    if others:
        message += f". The same goes for {listed(others)}"
    if isinstance(obstacle, Risk):
        message += f". {why_unsafe(obstacle)}"
    providers = (one.edge.provider.member.id for one in faults)
    return finding(
        code,
        message,
        _remedy(fault, has_others=bool(others)),
        at=edge.need.requirement.evidence.location,
        applications=(consumer, edge.provider.member.id, *others, *providers),
        edges=[edges[name] for name in consumers[:MOST_NAMES]],
        is_error=fault.is_error,
    )


def _consequence(fault: _Fault) -> str:
    if fault.edge.need.is_expected:
        return "so its sync fails until one of its retries comes late enough"
    certain, uncertain = _CONSEQUENCES[fault.edge.need.effect]
    return certain if fault.is_error else uncertain


def _how_it_hangs(edge: Edge, survey: Survey, layout: Layout) -> str:
    group, first, then = edge.meeting
    verb = "hangs" if edge.need.likelihood is Likelihood.CERTAIN else "may hang"
    if then.item and edge.need.effect is Effect.REFUSED:
        verb = "fails"
    is_awaited = group.means is not Means.WAVES or then.item or Kind.APPLICATION in survey.fleet.health_checks
    return (
        f"but {group.name} has {then.name} in {position(then, layout)} and {first.name} only in "
        f"{position(first, layout)}, so the first sync {verb}"
        + ("" if is_awaited else ", given the health checks")
    )


def _remedy(fault: _Fault, has_others: bool) -> str:
    (group, first, then), obstacle = fault.edge.meeting, fault.obstacle
    consumers = f"{then.name} and the others" if has_others else then.name
    if isinstance(obstacle, Risk) and fault.is_behind:
        return f"give {consumers} the wave of {first.name}, or a later one"
    if isinstance(obstacle, Risk):
        is_refused = fault.edge.need.effect in (Effect.REFUSED, Effect.INTERCEPTED)
        return (
            f"for {obstacle.member.id}, {obstacle.hazard.remedy}"
            + f"; or {_RETRY} what needs it" * is_refused
        )
    if group.means is Means.SEVERAL_ROOTS:
        return f"apply {first.name} first, or put both roots under one Application"
    if group.means is Means.ONE_FILE:
        return f"nothing orders the Applications of {group.name}: put them under a parent Application"
    if not can_order(group):
        return f"give {first.name} a RollingSync step ahead of {consumers}, or a set of its own"
    if obstacle is Obstacle.DEADLOCK or obstacle is Obstacle.OTHER_NEEDS:
        return f"no wave helps, as {obstacle.value}: {_RETRY} {fault.edge.need.member.id}"
    by_hand = f"put {first.name} {'no later than' if _may_share(fault) else 'ahead of'} {consumers}"
    if obstacle:
        return f"{by_hand}; `cmp fleet order` overrides no pin on this evidence"
    flag = " --rolling-sync" * (group.means is Means.OUR_STEPS)
    return f"run `cmp fleet order --write{flag}`, or {by_hand} in {group.name}"


def _may_share(fault: _Fault) -> bool:
    return fault.edge.need.effect not in _CONSEQUENCES


def _cycle(cycle: Cycle, faults: list[_Fault]) -> FleetFinding:
    edges = [constraint.edge for constraint in cycle.constraints]
    names = [constraint.then.name for constraint in cycle.constraints]
    message = f"{listed(names)} need each other, so none can come first: {'; '.join(map(claim, edges))}"
    if others := [node.name for node in cycle.members if node.name not in names]:
        message += f". Further cycles take in {listed(others)}"
    edge = edges[0]
    ways = [f"move {edge.consumer} or {edge.provided} to an Application of its own"]
    if any(one.meeting.then.member is not one.need.member for one in edges):
        ways.append(f"give {listed(one.need.member.id for one in edges)} one parent")
    ways.append(f"{_RETRY} {listed(one.edge.need.member.id for one in cycle.constraints if one.distance)}")
    return finding(
        Code.APP_CYCLE,
        message,
        f"{'; or '.join(ways)}, in one wave",
        at=edge.need.requirement.evidence.location,
        applications=_ends([*edges, *(fault.edge for fault in faults)]),
        edges=edges,
        is_error=faults[0].is_error,
    )


def _ends(edges: list[Edge]) -> Iterator[str]:
    return (member.id for edge in edges for member in (edge.need.member, edge.provider.member))


def _deadlock(deadlock: Deadlock) -> FleetFinding:
    edges, gates = deadlock.edges, listed(gate.name for gate in deadlock.gates)
    return finding(
        Code.APP_HANG,
        f"{gates} are awaited by different parents, and each holds up what the other needs, "
        f"so the first sync hangs: {'; '.join(map(claim, edges))}",
        f"put {edges[0].provider.member.id} in the first wave of its parent, or give them all one parent",
        at=edges[0].need.requirement.evidence.location,
        applications=_ends(edges),
        edges=edges,
        is_error=True,
    )


def _late_kinds(edges: list[Edge]) -> Iterator[FleetFinding]:
    """A parent's dry run covers all its waves before any child is applied."""
    seen = set()
    for edge in edges:
        need, parent = edge.need, edge.meeting.group.member
        if (
            need.uses_a_kind
            and parent is need.member
            and not need.skips_dry_run
            and edge.consumer not in seen
        ):
            seen.add(edge.consumer)
            yield finding(
                Code.LATE_CRD,
                f"{claim(edge)}, which {need.member.id} itself syncs, so no wave gets it past the dry run",
                f"add {SKIP_DRY_RUN} to the sync-options of {edge.consumer}",
                at=need.requirement.evidence.location,
                applications=(need.member.id, edge.provider.member.id),
                edges=[edge],
                is_error=need.likelihood is Likelihood.CERTAIN,
            )
