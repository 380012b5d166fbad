"""Finds a kind's operator by its RBAC."""

from functools import cache

from cmp.infer.context import Context
from cmp.infer.resources import plural_of
from cmp.infer.rights import UPDATE, Grant, Rights
from cmp.model.dependency import Dependency, Relation, Rule, Strength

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
            if found := {grant.workload: grant for grant in reversed(grants) if not grant.workload.is_job}:
                return rule, [found[workload] for workload in context.stand_in(list(reversed(found)))]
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
    _link_ingress_controllers(context, rights)
    for dependency in dependencies:
        context.add(dependency)
        context.add_operators(dependency.consumer, [dependency.prerequisite])


def _link_ingress_controllers(context: Context, rights: Rights) -> None:
    """The controller gives an Ingress its address, and on deletion takes its cloud load balancer away."""
    for ingress in context.index.of("Ingress.networking.k8s.io"):
        for workload, binding, path in rights.granted(
            UPDATE, ingress.group, "ingresses/status", ingress.namespace
        ):
            if not workload.is_job:
                context.add(
                    Dependency(workload, ingress, Relation.FOLLOWED, Strength.HINT, BY_STATUS, binding, path)
                )
