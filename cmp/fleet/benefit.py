"""Whether the plugin would help an Application, by a render with it and one without."""

from typing import NamedTuple

from cmp.adopt.results import State, Switch
from cmp.check.outcome import Outcome
from cmp.config.options import OnConflict
from cmp.fleet.model import Fleet, Member, Producer, Sight
from cmp.fleet.order import propose
from cmp.model.finding import Code, Severity
from cmp.model.records import Record

_MOST_GATES_NAMED = 3


class Advice(NamedTuple):
    """What should become of an Application, were it defined on its own."""

    state: State
    reason: str = ""


def advice_for(fleet: Fleet, switch: Switch) -> dict[str, Advice]:
    if switch.undo:
        return {member.id: _advice_to_leave(member) for member in fleet.applications}
    parents = _parents_with_an_order_to_store(fleet)
    return {member.id: _advice(member, member.id in parents) for member in fleet.applications}


def _advice_to_leave(member: Member) -> Advice:
    if member.uses_plugin:
        return Advice(State.SWITCHED, "it used the plugin")
    return Advice(State.DONE)


def _advice(member: Member, has_order_to_store: bool) -> Advice:
    if member.sight is Sight.LEFT_OUT:
        return Advice(State.REFUSED, "the config file leaves it out")
    if member.trial is None and member.uses_plugin:
        return Advice(State.DONE)
    for spot in (member.trial or member).blind_spots:
        return Advice(State.REFUSED, "; ".join(filter(None, (spot.reason, spot.remedy))))
    if not (member.outcome and member.trial and member.trial.outcome):
        return Advice(State.REFUSED, "it was not seen")
    before, after = member.outcome, member.trial.outcome
    for error in _errors_only_in(after, before):
        return Advice(State.REFUSED, f"with the plugin, {error.message}")
    if member.uses_plugin:
        return Advice(State.SWITCHED, "it uses the plugin, and gets these settings too")
    reasons = _benefits(before, after)
    if has_order_to_store:
        reasons.append("only the plugin can apply the order of its Applications")
    if reasons:
        return Advice(State.SWITCHED, "; ".join(reasons))
    if after.count(Severity.ERROR):
        return Advice(State.NOT_HELPED, "no wave mends its errors; `cmp fleet check` lists them")
    return Advice(State.NOT_HELPED, "its order is right, and the plugin would wait for nothing more")


def _benefits(before: Outcome, after: Outcome) -> list[str]:
    reasons = []
    if mended := _errors_only_in(before, after):
        others = f" (and {len(mended) - 1} more)" * (len(mended) > 1)
        reasons.append(f"it mends this error{others}: {mended[0].message}")
    assert before.shape and after.shape
    # Argo CD waits for a new CRD by itself.
    new = (gate for gate in after.shape.gates if not gate.startswith("CustomResourceDefinition/"))
    if gates := [gate for gate in new if gate not in before.shape.gates]:
        others = f" and {len(gates) - _MOST_GATES_NAMED} more" * (len(gates) > _MOST_GATES_NAMED)
        reasons.append(f"its sync will first wait for {', '.join(gates[:_MOST_GATES_NAMED])}{others}")
    return reasons


def _errors_only_in(outcome: Outcome, other: Outcome) -> list[Record]:
    """A message may name a wave, so errors are told apart by their code and their resources."""
    known = {(found.code, name) for found in other.findings for name in found.objects[:1]}
    errors = (found for found in outcome.findings if found.severity == Severity.ERROR.value)
    return [found for found in errors if (found.code, next(iter(found.objects), "")) not in known]


def _parents_with_an_order_to_store(fleet: Fleet) -> set[str | None]:
    findings = propose(fleet, OnConflict.FIX, starts_rolling_sync=False).findings
    unwritten = (found for found in findings if found.code == Code.UNWRITTEN_ORDER.value)
    children = (fleet.members[name] for found in unwritten for name in found.applications)
    return {
        child.parent
        for child in children
        if child.origin.producer in (Producer.HELM, Producer.JSONNET) and child.origin.is_in_checkout
    }
