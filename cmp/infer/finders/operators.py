"""Finds a kind's operator by its RBAC."""

from functools import cache

from cmp.infer.context import Context
from cmp.infer.resources import plural_of
from cmp.infer.rights import UPDATE, Grant, Rights
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource, Role

BY_STATUS = Rule("operator/status", "The workload that may write a kind's status is its operator.")
BY_KIND = Rule("operator/kind", "The workload that may update a kind is probably its operator.")
BY_GROUP = Rule("operator/group", "The workload that may update a kind's group is probably its operator.")


def link_operators(context: Context, rights: Rights) -> None:
    written_in = cache(rights.written_in)

    @cache
    def operators(group: str, plural: str, namespace: str) -> tuple[Rule, list[Grant]]:
        for rule, plurals in (
            (BY_STATUS, [f"{plural}/status"]),
            (BY_KIND, [plural]),
            (BY_GROUP, written_in(group)),
        ):
            grants = [grant for name in plurals for grant in rights.granted(UPDATE, group, name, namespace)]
            if found := {grant.workload: grant for grant in reversed(grants) if _is_server(grant.workload)}:
                return rule, list(reversed(found.values()))
        return BY_GROUP, []

    needed_by = cache(lambda workload: context.with_prerequisites([workload]))
    dependencies = []
    for resource in context.graph.resources:
        if resource.is_custom:
            rule, grants = operators(resource.group, plural_of(resource), resource.namespace)
            # A workload that waits for a resource is not the one to act on it.
            dependencies += [
                Dependency(workload, resource, Relation.AWAITED, Strength.PREFERRED, rule, binding, path)
                for workload, binding, path in grants
                if resource not in needed_by(workload)
            ]
    for dependency in dependencies:
        context.add(dependency)
        context.add_operators(dependency.consumer, [dependency.prerequisite])


def _is_server(resource: Resource) -> bool:
    return resource.traits.role is not Role.JOB
