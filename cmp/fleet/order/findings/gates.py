"""The waves and steps that do not do what they seem to: they wait for nothing, or may wait for ever."""

from collections.abc import Iterator

from cmp.fleet.order.findings.wording import finding, listed, position, why_unsafe
from cmp.fleet.order.model import FleetFinding
from cmp.fleet.order.survey import Survey
from cmp.fleet.order.tree import Layout, Means, Node, Risk, Tree
from cmp.model.finding import Code


def gates_of(tree: Tree, layout: Layout) -> list[Node]:
    """All that their parent waits for before it goes on."""
    gates: list[Node] = []
    for group in tree.groups():
        last = max(layout[child] for child in group.children)
        gates += (child for child in group.children if layout[child] < last)
    return gates


def gate_findings(survey: Survey, layout: Layout) -> Iterator[FleetFinding]:
    gates = gates_of(survey.tree, layout)
    reported = set()
    for gate in gates:
        if gate.risk and gate.is_unsafe and gate.risk.is_known and gate.risk.member.id not in reported:
            reported.add(gate.risk.member.id)
            yield risky_gate(gate, gate.risk, layout)
    yield from _without_health_checks(survey, gates)
    yield from _ignored_waves(survey.tree, layout)
    for node in survey.tree.never_synced:
        if node.parent:
            message = f"no RollingSync step of {node.parent.name} selects {node.name}, so it is never synced"
            remedy = "end the steps with one whose NotIn expression takes all the rest"
            yield finding(Code.NEVER_SYNCED, message, remedy, at=node.location, applications=[node.name])


def risky_gate(gate: Node, risk: Risk, layout: Layout) -> FleetFinding:
    parent = gate.parent.name if gate.parent else ""
    item = risk.hazard.item
    return finding(
        Code.FRAGILE_GATE,
        f"{parent} awaits {gate.name} in {position(gate, layout)}, but {why_unsafe(risk)}",
        f"for {risk.member.id}, {risk.hazard.remedy}",
        at=item.location if item else risk.member.origin.location,
        applications=[risk.member.id],
        objects=[item.key.ref] if item else [],
    )


def _without_health_checks(survey: Survey, gates: list[Node]) -> Iterator[FleetFinding]:
    unawaited = [
        gate.member
        for gate in gates
        if gate.member and not gate.item and gate.parent and gate.parent.means is Means.WAVES
        if gate.member.kind not in survey.fleet.health_checks
    ]
    if unawaited:
        kinds = listed(sorted(member.kind.value for member in unawaited))
        yield finding(
            Code.CHILD_APP_WAVE,
            f"no health check for {kinds} was found in the fleet; without it, a later wave does not wait for "
            f"{unawaited[0].id} or any other child. The order is judged as if it were there",
            "install deploy/app-health, or declare yours under health-checks in the fleet's config file",
            at=unawaited[0].origin.location,
            applications=[unawaited[0].id],
        )


def _ignored_waves(tree: Tree, layout: Layout) -> Iterator[FleetFinding]:
    for group in tree.groups():
        members = [child.member for child in group.children if child.member and not child.item]
        waved = [member for member in members if member.pin]
        names = listed(member.id for member in waved)
        if group.means is Means.WAVES and group.member is None:
            if len({layout[child] for child in group.children}) == 1:
                continue
            waved = members
            message = f"no Application of the fleet syncs {group.name}, and its waves count only if one does"
            remedy = "name that Application's file as the root"
        elif group.means is Means.WAVES or not waved or (group.member is None and len(members) == 1):
            continue
        elif group.member:
            message = (
                f"Argo CD ignores the wave of {names}: the set {group.name} creates it, and no sync does"
            )
            remedy = "put the wave on the set itself, or order its Applications with --rolling-sync"
        else:
            message = f"Argo CD ignores the wave of {names}, unless an Application syncs {group.name}"
            remedy = "name that Application's file as the root, or add one"
        ids = (member.id for member in waved)
        yield finding(Code.IGNORED_WAVE, message, remedy, at=waved[0].origin.location, applications=ids)
