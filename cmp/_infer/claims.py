"""Which pods bind each claim, and whether it binds without one."""

from collections import defaultdict

from cmp._infer.context import Context
from cmp._infer.model import CLAIM, Binding, Claim, Edge, Node
from cmp._rules.model import Relation, Role, Rule, Strength
from cmp._shapes import dig, sequence, text

PRE_MADE = Rule(
    "stateful-set/claim", "A StatefulSet makes a claim of its own unless this one is there first."
)
STORAGE_CLASS = "StorageClass.storage.k8s.io"


def link_claims(app: Context) -> None:
    _link_pre_made(app)
    claims = app.graph.claims
    for node in app.graph.nodes:
        if node.traits.role is Role.CLAIM:
            claims[node] = Claim(_binding(app, node), [])
    for edge in app.graph.edges if claims else ():
        if edge.prerequisite in claims and edge.consumer.causes_pods:
            claims[edge.prerequisite].mounts.append(edge)


def _link_pre_made(app: Context) -> None:
    by_stem: dict[tuple[str, str], list[tuple[int, Node]]] = defaultdict(list)
    for claim in app.index.of(CLAIM):
        stem, _, digits = claim.name.rpartition("-")
        if digits.isascii() and digits.isdigit() and len(digits) < 10:
            by_stem[claim.namespace, stem].append((int(digits), claim))
    for node in app.index.of("StatefulSet.apps") if by_stem else ():
        first = _number(dig(node.body, "spec", "ordinals", "start"), 0)
        running = range(first, first + _number(dig(node.body, "spec", "replicas"), 1))
        for position, template in enumerate(sequence(node.body, "spec", "volumeClaimTemplates")):
            path = ("spec", "volumeClaimTemplates", position)
            for ordinal, claim in by_stem[
                node.namespace, f"{text(template, 'metadata', 'name')}-{node.name}"
            ]:
                if ordinal in running:
                    app.add(Edge(claim, node, Relation.SUPPORTS, Strength.NEED, PRE_MADE, node, path))


def _number(value: object, default: int) -> int:
    return value if isinstance(value, int) else default


def _binding(app: Context, claim: Node) -> Binding:
    class_name = dig(claim.body, "spec", "storageClassName")
    if text(claim.body, "spec", "volumeName") or class_name == "":
        return Binding.AT_ONCE
    if class_name is None:
        default = "storageclass.kubernetes.io/is-default-class"
        classes = [node for node in app.index.of(STORAGE_CLASS) if node.annotations.get(default) == "true"]
    else:
        classes = app.index.find(STORAGE_CLASS, "", str(class_name))
    if not classes:
        return Binding.UNKNOWN
    waits = any(node.body.get("volumeBindingMode") == "WaitForFirstConsumer" for node in classes)
    return Binding.WITH_FIRST_POD if waits else Binding.AT_ONCE
