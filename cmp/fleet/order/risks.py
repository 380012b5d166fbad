"""Why a parent should not wait for a child. Its ancestors share the risk, since their health includes it."""

from collections import defaultdict
from collections.abc import Iterator

from cmp.argocd.annotations import LEAVE_ALONE
from cmp.fleet.model import Member, Sight
from cmp.fleet.order.needs import Edge, Lack, Need
from cmp.fleet.order.summary.values import Effect, Hazard, Likelihood
from cmp.fleet.order.tree import DEFAULT_STEP, Node, Risk, Tree, is_left_alone, is_listing_of, summary_of
from cmp.model.finding import Severity

# Without one of these, a pod does not start.
POD_INPUTS = ("Secret", "ConfigMap", "ServiceAccount", "PersistentVolumeClaim")


def add_own_risks(tree: Tree) -> None:
    for member in tree.fleet.members.values():
        for risk in _risks_of(tree, member):
            tree.node_of(member, risk.hazard.item).add_risk(risk)
        for child in tree.nodes[member.id].children:
            _add_risk_of_a_listing(tree, member, child)


def add_risks_of_needs(tree: Tree, needs: list[Need], lacks: list[Lack]) -> None:
    _add_risks_of_lacks(tree, lacks)
    _add_risks_of_manual_providers(tree, needs)
    for group in tree.groups():
        _add_risk_of_a_sync_hook(group)


def _risks_of(tree: Tree, member: Member) -> Iterator[Risk]:
    summary = summary_of(member)
    yield from (Risk(member, hazard) for hazard in summary.hazards)
    if tree.is_synced_by_hand(member):
        yield Risk(member, Hazard(None, "a person syncs it", "give it syncPolicy.automated", is_grave=True))
    if is_left_alone(member):
        yield _presumed(member, "it is to be left alone", f"remove {LEAVE_ALONE}")
    if member.outcome and member.outcome.count(Severity.ERROR):
        yield _presumed(member, "its own sync fails or hangs", "mend what `cmp fleet check` reports of it")
    if member.sight is not Sight.SEEN:
        why = "it was seen only in part" if member.sight is Sight.PARTLY_SEEN else "it was not seen"
        remedy = next((spot.remedy for spot in member.blind_spots if spot.remedy), "let it be rendered")
        is_grave = member.is_set or summary.is_unknown or member.sight in (Sight.FAILED, Sight.LEFT_OUT)
        yield Risk(member, Hazard(None, why, remedy, is_grave), is_known=False)


def _presumed(member: Member, why: str, remedy: str) -> Risk:
    return Risk(member, Hazard(None, why, remedy, is_grave=True), is_known=False)


def _add_risk_of_a_listing(tree: Tree, parent: Member, child: Node) -> None:
    """An Application is not Healthy while it syncs. Only in its own health does Argo CD pass over it."""
    for listed in (parent, *tree.fleet.ancestors(parent)) if child.item else ():
        if child.item and is_listing_of(listed, child.item):
            why = f"it lists {listed.id}, which is not Healthy before its own sync has ended"
            hazard = Hazard(child.item, why, "keep that in the last wave", is_grave=True)
            child.add_risk(Risk(parent, hazard), below=tree.nodes[listed.id])


def _add_risks_of_lacks(tree: Tree, lacks: list[Lack]) -> None:
    """A kind that nobody provides is taken to be installed. A named resource may be anybody's doing."""
    applications = reversed(tree.fleet.applications)
    unknown = {member.cluster: member for member in applications if summary_of(member).is_unknown}
    for lack in lacks:
        member, requirement, item = lack.member, lack.requirement, lack.requirement.evidence.item
        if item is None or requirement.effect is Effect.REFUSED:
            continue
        why = f"{item.key.ref} needs {lack.what}, which no Application is seen to provide"
        if other := unknown.get(member.cluster):
            hazard = Hazard(item, f"{why}, and {other.id} might", f"let {other.id} be seen", is_grave=True)
        elif requirement.keys[0].type in POD_INPUTS:
            hazard = Hazard(item, why, "create it before the first sync", is_grave=False)
        else:
            continue
        tree.node_of(member, item).add_risk(Risk(member, hazard, is_known=False))


def _add_risks_of_manual_providers(tree: Tree, needs: list[Need]) -> None:
    """What needs an app that a person syncs is not Healthy until that is done.

    Between siblings, the constraint that the provider goes no later keeps the consumer from being a gate.
    Further down, nothing does.
    """
    manual = filter(tree.is_synced_by_hand, tree.fleet.applications)
    held_up_by = {node: member.id for member in manual for node in tree.nodes[member.id].walk()}
    layout = dict.fromkeys(tree.walk(), DEFAULT_STEP)
    edges: dict[Node, list[Edge]] = defaultdict(list)
    for need in needs if held_up_by else ():
        if need.blocks_health and need.likelihood >= Likelihood.LIKELY and (edge := need.edge(layout)):
            edges[edge.provider.node].append(edge)
    pending = list(held_up_by)
    for provider in pending:
        name = held_up_by[provider]
        for need, _, meeting in edges[provider]:
            why = f"it is not Healthy before a person has synced {name}"
            need.node.add_risk(
                _presumed(need.member, why, f"automate the sync of {name}"), below=meeting.then
            )
            if need.node not in held_up_by:
                held_up_by[need.node] = name
                pending.append(need.node)


def _add_risk_of_a_sync_hook(group: Node) -> None:
    """A sync of one wave awaits only its hook. With a second wave it awaits everything, the last wave too."""
    hook = next((child for child in group.children if child.item and child.item.is_hook), None)
    unsafe = next((child.risk for child in group.children if child.is_unsafe), None)
    held = {child.step for child in group.children if child.is_pinned or child.is_fixed}
    if hook and unsafe and held == {DEFAULT_STEP}:
        why = f"{unsafe.hazard.why}, and with its hook {hook.name}, {group.name} would await every wave"
        risk = Risk(unsafe.member, unsafe.hazard._replace(why=why), is_known=False)
        for child in group.children:
            child.add_risk(risk, below=group)
