"""Turns a plan into changes to files, and says what is still wrong once they are made."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from cmp.config.options import OnConflict
from cmp.fleet.model import Fleet, Member
from cmp.fleet.order.constraints import Constraint
from cmp.fleet.order.findings import findings_of, in_order
from cmp.fleet.order.findings.gates import gates_of, risky_gate
from cmp.fleet.order.findings.wording import claim, finding, position
from cmp.fleet.order.model import FleetFinding
from cmp.fleet.order.planner import Plan, make_plan
from cmp.fleet.order.survey import Survey
from cmp.fleet.order.tree import Means, Node, next_of_their_steps
from cmp.fleet.write import AddedSteps, Changes, StepsChange, Target, Unwritable, WaveChange
from cmp.model.finding import Code, Severity


@dataclass(frozen=True, slots=True)
class Proposal:
    changes: Changes
    # What holds of the fleet once the changes are made.
    findings: list[FleetFinding]
    # The sets that it gives their first RollingSync steps.
    new_rollouts: list[str]
    # The repository's order is not the one that was worked out, whether or not that can be written.
    is_stale: bool

    @property
    def has_errors(self) -> bool:
        return any(found.severity == Severity.ERROR.value for found in self.findings)


def propose(fleet: Fleet, on_conflict: OnConflict, starts_rolling_sync: bool) -> Proposal:
    survey = Survey(fleet)
    best = make_plan(survey)
    plain_sets = [
        group for group in survey.tree.groups() if group.means is Means.OUR_STEPS and not group.has_steps
    ]
    locked = set() if starts_rolling_sync else set(plain_sets)
    may_override = on_conflict is not OnConflict.KEEP
    notes: list[FleetFinding] = []
    while True:
        is_unchanged = not locked and (may_override or not best.overridden)
        plan = best if is_unchanged else make_plan(survey, may_override, locked)
        steps = list(_steps_changes(survey, plan, locked))
        changes = survey.writer.prepare(_wave_changes(plan, locked), steps)
        if not changes.unwritable:
            break
        # Half an order can hang, so what cannot be written is planned as it stands.
        for node, unwritable in _refusals(survey, changes, steps).items():
            locked.add(node)
            notes += [] if node.item else [_unwritten(node, unwritable, plan)]
    if on_conflict is OnConflict.FAIL and plan.overridden:
        conflicts = [_conflict(node, cause, plan, is_error=True) for node, cause in plan.overridden.items()]
        return Proposal(Changes([], []), in_order(conflicts), [], is_stale=True)
    findings = findings_of(survey, plan.layout, best)
    if not may_override:
        findings = _kept_pins_only_warn(findings, best)
    is_stale = bool(notes) or not changes.is_empty
    notes += (_conflict(node, cause, plan, is_error=False) for node, cause in plan.overridden.items())
    notes += _doubtful_new_gates(survey, plan)
    started = [group.name for group in plain_sets if _has_moved(group, plan)]
    findings = [found for found in (*findings, *notes) if found.code not in fleet.silence]
    return Proposal(changes, in_order(findings), started, is_stale)


def _has_moved(group: Node, plan: Plan) -> bool:
    return any(plan.layout[child] != child.step for child in group.children)


def _wave_changes(plan: Plan, locked: set[Node]) -> Iterator[WaveChange]:
    prerequisites = {constraint.first for constraint in plan.kept}
    for node, step in plan.layout.items():
        target = node.target
        is_held = node.is_fixed or node.parent in locked or (node.item and node in locked)
        if target is None or is_held or (node.is_pinned and node not in plan.overridden):
            continue
        # Wave 0 needs no annotation, unless it has taken the place of a pin.
        replaces_a_pin = node in plan.overridden or (step == node.step and node in prerequisites)
        if step.wave == 0 and not replaces_a_pin and not (target.origin.uses_plugin and target.pin):
            yield WaveChange(target, None)
        elif step != node.step:
            yield WaveChange(target, step.wave)


def _steps_changes(survey: Survey, plan: Plan, locked: set[Node]) -> Iterator[StepsChange | AddedSteps]:
    for group in survey.tree.groups():
        if group.member is None or group in locked:
            continue
        if group.means is Means.OUR_STEPS:
            yield StepsChange(group.member, list(_by_wave(group.children, plan).values()))
        elif group.means is Means.THEIR_STEPS and _has_moved(group, plan):
            moved = [node for node in group.children if plan.layout[node].wave < node.default_wave]
            ahead_of = defaultdict(list)
            for wave, members in _by_wave(moved, plan).items():
                ahead_of[next_of_their_steps(wave)].append(members)
            yield AddedSteps(group.member, ahead_of)


def _by_wave(nodes: list[Node], plan: Plan) -> dict[int, list[Member]]:
    """The earliest first."""
    waves = groupby(sorted(nodes, key=plan.layout.__getitem__), plan.layout.__getitem__)
    return {step.wave: [node.member for node in wave if node.member] for step, wave in waves}


def _refusals(
    survey: Survey, changes: Changes, steps: list[StepsChange | AddedSteps]
) -> dict[Node, Unwritable]:
    """What must stay as it is: a set's steps, a parent's own resource, or else all children of a parent."""
    sets = {
        Target.of(change.application_set): survey.tree.nodes[change.application_set.id] for change in steps
    }
    if of_steps := survey.writer.prepare([], steps).unwritable:
        return {sets[refusal.target]: refusal for refusal in of_steps}
    nodes = {node.target: node for node in survey.tree.walk() if node.target}
    found: dict[Node, Unwritable] = {}
    for refusal in changes.unwritable:
        node = nodes[refusal.target]
        found.setdefault(node if node.item else node.parent or node, refusal)
    return found


def _unwritten(group: Node, unwritable: Unwritable, plan: Plan) -> FleetFinding:
    moved = [child for child in group.children if plan.layout[child] != child.step]
    order = ", ".join(f"{child.name} in {position(child, plan.layout)}" for child in moved)
    return finding(
        Code.UNWRITTEN_ORDER,
        f"the order of {group.name} cannot be written: {unwritable.reason}. It would put {order}",
        unwritable.remedy,
        at=unwritable.target.origin.location,
        applications=[child.member.id for child in moved if child.member],
    )


def _conflict(node: Node, cause: Constraint, plan: Plan, is_error: bool) -> FleetFinding:
    outcome = "--on-conflict=fix would put it" if is_error else "it is put"
    return finding(
        Code.APP_ORDER,
        f"{claim(cause.edge)}, which the pin of {node.name} to {position(node, {node: node.step})} "
        f"contradicts; {outcome} in {position(node, plan.layout)}",
        "correct the pin, or keep it with --on-conflict=keep",
        at=node.location,
        applications=(cause.edge.need.member.id, cause.edge.provider.member.id),
        edges=[cause.edge],
        is_error=is_error,
    )


def _kept_pins_only_warn(findings: list[FleetFinding], best: Plan) -> list[FleetFinding]:
    """The faults that an overridden pin would have mended."""
    groups = {node.parent for node in best.overridden}
    mended = {
        (one.edge.need.member.id, one.edge.provider.member.id)
        for one in best.kept
        if one.first.parent in groups
    }
    return [
        replace(found, severity=Severity.WARNING.value)
        if found.code != Code.APP_CYCLE.value and found.applications[:2] in mended
        else found
        for found in findings
    ]


def _doubtful_new_gates(survey: Survey, plan: Plan) -> Iterator[FleetFinding]:
    before = set(gates_of(survey.tree, survey.tree.layout()))
    for gate in gates_of(survey.tree, plan.layout):
        if gate.risk and gate not in before:
            yield risky_gate(gate, gate.risk, plan.layout)
