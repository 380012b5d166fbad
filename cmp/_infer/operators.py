"""Finds a kind's operator by its RBAC."""

from functools import cache

from cmp._infer.context import Context
from cmp._infer.model import Edge, Node
from cmp._infer.nodes import plural_of
from cmp._infer.rbac import UPDATE, Grant, Rights
from cmp._rules.model import Relation, Role, Rule, Strength

BY_STATUS = Rule("operator/status", "The workload that may write a kind's status is its operator.")
BY_KIND = Rule("operator/kind", "The workload that may update a kind is probably its operator.")
BY_GROUP = Rule("operator/group", "The workload that may update a kind's group is probably its operator.")


def link_operators(app: Context, rights: Rights) -> None:
    written_in = cache(rights.written_in)

    @cache
    def operators(group: str, plural: str, namespace: str) -> tuple[Rule, list[Grant]]:
        for rule, resources in (
            (BY_STATUS, [f"{plural}/status"]),
            (BY_KIND, [plural]),
            (BY_GROUP, written_in(group)),
        ):
            grants = [grant for name in resources for grant in rights.granted(UPDATE, group, name, namespace)]
            if found := {grant.workload: grant for grant in reversed(grants) if _is_server(grant.workload)}:
                return rule, list(reversed(found.values()))
        return BY_GROUP, []

    needed_by = cache(lambda workload: app.ancestors([workload]))
    edges = []
    for node in app.graph.nodes:
        if node.is_custom:
            rule, grants = operators(node.group, plural_of(node), node.namespace)
            # A workload that waits for an object is not the one to act on it.
            edges += [
                Edge(workload, node, Relation.AWAITED, Strength.WANT, rule, binding, path)
                for workload, binding, path in grants
                if node not in needed_by(workload)
            ]
    for edge in edges:
        app.add(edge)
        app.graph.operators.setdefault(edge.consumer, []).append(edge.prerequisite)


def _is_server(node: Node) -> bool:
    return node.traits.role is not Role.JOB
