"""Judges the order of a fleet as its repository stands."""

from cmp.fleet.model import Fleet
from cmp.fleet.order.cycles import Cycle
from cmp.fleet.order.findings import findings_of, in_order
from cmp.fleet.order.findings.fleet_wide import fleet_wide_findings
from cmp.fleet.order.findings.gates import gates_of
from cmp.fleet.order.findings.wording import listed, why_unsafe
from cmp.fleet.order.model import AppDependency, Judgement, Order, State, Unmet
from cmp.fleet.order.needs import Edge, Lack, link_of
from cmp.fleet.order.placement import Reason
from cmp.fleet.order.planner import Plan, make_plan
from cmp.fleet.order.stages import stages_of
from cmp.fleet.order.summary.values import Effect, Likelihood
from cmp.fleet.order.survey import Survey
from cmp.fleet.order.tree import Layout, Risk


def judge(fleet: Fleet) -> Judgement:
    survey = Survey(fleet)
    tree, layout, best = survey.tree, survey.tree.layout(), make_plan(survey)
    return Judgement(
        findings=in_order([*findings_of(survey, layout, best), *fleet_wide_findings(survey)]),
        stages=stages_of(tree, layout),
        dependencies=_dependencies(survey, layout, best),
        unmet=list({(lack.member.id, lack.what): _unmet(lack) for lack in reversed(survey.lacks)}.values())[
            ::-1
        ],
        planned_stages=stages_of(tree, best.layout),
        moved=frozenset(member for member, node in tree.nodes.items() if best.layout[node] != layout[node]),
    )


def _unmet(lack: Lack) -> Unmet:
    link = link_of(lack.member, lack.requirement, lack.what)
    return Unmet(lack.member.id, lack.what, link, tuple(member.id for member in lack.elsewhere))


def _dependencies(survey: Survey, layout: Layout, best: Plan) -> list[AppDependency]:
    gates = set(gates_of(survey.tree, best.layout))
    found: dict[tuple[str, str, str], AppDependency] = {}
    for need in sorted(survey.needs, key=lambda need: -need.likelihood):
        edge = need.edge(layout)
        if edge is None or edge.provider.member is need.member:
            continue
        # A mere possibility is shown only where it explains a wave.
        is_idle = need.likelihood is Likelihood.POSSIBLE and need.effect is Effect.UNHEALTHY
        if is_idle and (edge.meeting.then not in gates or edge.lead(best.layout) < 0):
            continue
        key = need.member.id, edge.provider.member.id, need.requirement.rule.id
        if key not in found:
            found[key] = _dependency(edge, layout, best)
    return [found[key] for key in sorted(found)]


def _dependency(edge: Edge, layout: Layout, best: Plan) -> AppDependency:
    need, provider = edge.need, edge.provider
    order = Order.NO_LATER if need.effect is Effect.UNHEALTHY else Order.EARLIER
    reason = best.dropped.get(need)
    state = _state(edge, order, layout, best)
    return AppDependency(
        provider.member.id,
        need.member.id,
        order,
        need.likelihood >= Likelihood.LIKELY and need.effect not in (Effect.UNCHECKED, Effect.NOT_INJECTED),
        state,
        edge.link,
        provider.offer.item.location if provider.offer.item else provider.member.origin.location,
        _in_words(reason) if reason and state is not State.HOLDS else "",
    )


def _state(edge: Edge, order: Order, layout: Layout, best: Plan) -> State:
    need, lead = edge.need, edge.lead(layout)
    least = int(order is Order.EARLIER)
    if lead >= least:
        return State.HOLDS
    if lead == 0 and need.effect in (Effect.WAITS, Effect.UNCHECKED):
        return State.SHARED
    planned = need.edge(best.layout)
    if planned is None or planned.lead(best.layout) > lead:
        return State.BROKEN
    return State.DROPPED


def _in_words(reason: Reason) -> str:
    if isinstance(reason, Cycle):
        return f"{listed(node.name for node in reason.members)} need each other"
    if isinstance(reason, Risk):
        return why_unsafe(reason)
    return reason.value
