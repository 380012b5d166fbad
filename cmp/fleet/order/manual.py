"""An app that needs one which a person syncs is not Healthy until that is done, so it is no gate either.

Among siblings, the constraint that the provider goes no later sees to that.
Under another parent, nothing does.
"""

from collections import defaultdict

from cmp.fleet.order.needs import Edge, Need
from cmp.fleet.order.summary.values import Hazard, Likelihood
from cmp.fleet.order.tree import DEFAULT_STEP, Node, Risk, Tree


def add_risks_of_manual_providers(tree: Tree, needs: list[Need]) -> None:
    waiting = {
        node: member.id
        for member in tree.fleet.applications
        if tree.is_synced_by_hand(member)
        for node in tree.nodes[member.id].walk()
    }
    layout = dict.fromkeys(tree.walk(), DEFAULT_STEP)
    edges: dict[Node, list[Edge]] = defaultdict(list)
    for need in needs if waiting else ():
        if need.blocks_health and need.likelihood >= Likelihood.LIKELY and (edge := need.edge(layout)):
            edges[edge.provider.node].append(edge)
    pending = list(waiting)
    for provider in pending:
        for need, _, meeting in edges[provider]:
            if meeting.then is not need.node:
                why = f"it is not Healthy before a person has synced {waiting[provider]}"
                remedy = f"give {waiting[provider]} syncPolicy.automated"
                hazard = Hazard(need.requirement.evidence.item, why, remedy, is_grave=True)
                need.node.add_risk(Risk(need.member, hazard, is_known=False), below=meeting.then)
            if need.node not in waiting:
                waiting[need.node] = waiting[provider]
                pending.append(need.node)
