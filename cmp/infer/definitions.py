"""Edges from the Namespace that holds an object, and from the CRD that defines it."""

from functools import cache

from cmp.infer.context import Context, Target, Unresolved
from cmp.infer.index import Made
from cmp.infer.resources import defined_type, plural_of
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import CRD, NAMESPACE, Resource

IN_NAMESPACE = Rule("object/namespace", "An object is refused while its namespace is missing.")
OF_KIND = Rule("object/definition", "A custom resource is refused until its kind is registered.")
OF_GUESSED_KIND = Rule(
    "object/guessed-definition", "No rule knows the kind and no CRD defines it, so an installer may bring it."
)
_ALWAYS_THERE = {"", "default", "kube-node-lease", "kube-public", "kube-system"}


def link_definitions(app: Context) -> None:
    app.definitions.update((defined_type(crd.body), crd) for crd in app.index.of(CRD))
    resolve = cache(app.resolve)
    for resource in app.graph.resources:
        _link_namespace(
            app, resource, resolve(NAMESPACE, "", resource.namespace) if resource.namespace else []
        )
        if crd := app.definitions.get(resource.type):
            # Argo CD lifts a late CRD to its first user, so no pin conflicts with this.
            app.add(
                Dependency(crd, resource, Relation.REGISTERED, Strength.WANT, OF_KIND, resource, ("kind",))
            )
        elif resource.is_custom:
            _link_late_kind(app, resource)


def _link_namespace(app: Context, resource: Resource, targets: list[Target]) -> None:
    path = ("metadata", "namespace")
    is_there = resource.namespace in _ALWAYS_THERE or resource.namespace == app.destination
    if not targets and not is_there:
        app.unresolved.append(Unresolved(resource, path, NAMESPACE, "", resource.namespace))
    for target, made_by in targets:
        # Argo CD lifts a late Namespace too, but not the maker of one.
        relation, strength = (Relation.READY, Strength.NEED) if made_by else (Relation.EXISTS, Strength.HINT)
        if not (made_by and target.namespace == resource.namespace):
            app.add(Dependency(target, resource, relation, strength, IN_NAMESPACE, resource, path, made_by))


def _link_late_kind(app: Context, resource: Resource) -> None:
    names = (f"{plural}.{resource.group}" for plural in (plural_of(resource), resource.kind))
    makers = next(filter(None, (app.index.makers(CRD, "", name) for name in names)), [])
    _link_makers(app, resource, makers, OF_KIND, Strength.NEED)
    if not makers and not resource.traits.known:
        _link_makers(app, resource, app.index.installers, OF_GUESSED_KIND, Strength.FIRM)


def _link_makers(
    app: Context, resource: Resource, makers: list[Made], rule: Rule, strength: Strength
) -> None:
    for maker, made_by in makers:
        dependency = Dependency(maker, resource, Relation.READY, strength, rule, resource, ("kind",), made_by)
        app.graph.late_kinds.setdefault(resource, dependency)
        app.add(dependency)
