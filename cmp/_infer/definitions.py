"""Edges from the Namespace that holds an object, and from the CRD that defines it."""

from functools import cache

from cmp._infer.context import Context, Target, Unresolved
from cmp._infer.index import Made
from cmp._infer.model import CRD, NAMESPACE, Edge, Node
from cmp._infer.nodes import defined_type, plural_of
from cmp._rules.model import Relation, Rule, Strength

IN_NAMESPACE = Rule("object/namespace", "An object is refused while its namespace is missing.")
OF_KIND = Rule("object/definition", "A custom resource is refused until its kind is registered.")
OF_GUESSED_KIND = Rule(
    "object/guessed-definition", "No rule knows the kind and no CRD defines it, so an installer may bring it."
)
_ALWAYS_THERE = {"", "default", "kube-node-lease", "kube-public", "kube-system"}


def link_definitions(app: Context) -> None:
    app.definitions.update((defined_type(crd.body), crd) for crd in app.index.of(CRD))
    resolve = cache(app.resolve)
    for node in app.graph.nodes:
        _link_namespace(app, node, resolve(NAMESPACE, "", node.namespace) if node.namespace else [])
        if crd := app.definitions.get(node.type):
            # Argo CD lifts a late CRD to its first user, so no pin conflicts with this.
            app.add(Edge(crd, node, Relation.REGISTERED, Strength.WANT, OF_KIND, node, ("kind",)))
        elif node.is_custom:
            _link_late_kind(app, node)


def _link_namespace(app: Context, node: Node, targets: list[Target]) -> None:
    path = ("metadata", "namespace")
    is_there = node.namespace in _ALWAYS_THERE or node.namespace == app.destination
    if not targets and not is_there:
        app.unresolved.append(Unresolved(node, path, NAMESPACE, "", node.namespace))
    for target, made_by in targets:
        # Argo CD lifts a late Namespace too, but not the maker of one.
        relation, strength = (Relation.READY, Strength.NEED) if made_by else (Relation.EXISTS, Strength.HINT)
        if not (made_by and target.namespace == node.namespace):
            app.add(Edge(target, node, relation, strength, IN_NAMESPACE, node, path, made_by))


def _link_late_kind(app: Context, node: Node) -> None:
    names = (f"{plural}.{node.group}" for plural in (plural_of(node), node.kind))
    makers = next(filter(None, (app.index.makers(CRD, "", name) for name in names)), [])
    _link_makers(app, node, makers, OF_KIND, Strength.NEED)
    if not makers and not node.traits.known:
        _link_makers(app, node, app.index.installers, OF_GUESSED_KIND, Strength.FIRM)


def _link_makers(app: Context, node: Node, makers: list[Made], rule: Rule, strength: Strength) -> None:
    for maker, made_by in makers:
        edge = Edge(maker, node, Relation.READY, strength, rule, node, ("kind",), made_by)
        app.graph.late_kinds.setdefault(node, edge)
        app.add(edge)
