"""A resource depends on the Namespace that holds it, and on the CRD that defines it."""

from functools import cache

from cmp.infer.context import Context, Target
from cmp.infer.resources import defined_type
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.graph import Unresolved
from cmp.model.resource import CRD, NAMESPACE, Resource

IN_NAMESPACE = Rule("object/namespace", "A resource is refused while its namespace is missing.")
OF_KIND = Rule("object/definition", "A custom resource is refused until its kind is registered.")
_OF_OPENSHIFT = (
    "config",
    "ingress",
    "ingress-operator",
    "machine-api",
    "marketplace",
    "monitoring",
    "operators",
)
_ALWAYS_THERE = {
    *("", "default", "kube-node-lease", "kube-public", "kube-system", "openshift"),
    *(f"openshift-{name}" for name in _OF_OPENSHIFT),
}


def link_definitions(context: Context) -> None:
    context.definitions.update((defined_type(crd.body), crd) for crd in context.index.of(CRD))
    resolve = cache(context.resolve)
    for resource in context.graph.resources:
        _link_namespace(
            context, resource, resolve(NAMESPACE, "", resource.namespace) if resource.namespace else []
        )
        if crd := context.definitions.get(resource.type):
            # Argo CD lifts a late CRD to its first user, so no pin conflicts with this.
            context.add(
                Dependency(
                    crd, resource, Relation.REGISTERED, Strength.PREFERRED, OF_KIND, resource, ("kind",)
                )
            )


def _link_namespace(context: Context, resource: Resource, targets: list[Target]) -> None:
    path = ("metadata", "namespace")
    is_there = resource.namespace in _ALWAYS_THERE or resource.namespace == context.destination
    if not targets and not is_there:
        context.graph.unresolved.append(Unresolved(resource, path, NAMESPACE, "", resource.namespace))
    for target, provided_by, _ in targets:
        # Argo CD lifts a late Namespace too, but not the provider of one.
        relation, strength = (
            (Relation.READY, Strength.REQUIRED) if provided_by else (Relation.EXISTS, Strength.HINT)
        )
        if not (provided_by and target.namespace == resource.namespace):
            context.add(
                Dependency(target, resource, relation, strength, IN_NAMESPACE, resource, path, provided_by)
            )
