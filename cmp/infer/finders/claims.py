"""Which pods bind each claim, and whether it binds without one."""

from collections import defaultdict

from cmp.fields import dig, sequence, text
from cmp.infer.context import Context
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.graph import Binding, Claim
from cmp.model.resource import CLAIM, Resource, Role

PRE_MADE = Rule(
    "stateful-set/claim", "A StatefulSet makes a claim of its own unless this one is there first."
)
STORAGE_CLASS = "StorageClass.storage.k8s.io"


def link_claims(context: Context) -> None:
    _link_pre_made(context)
    claims = context.graph.claims
    for resource in context.graph.resources:
        if resource.traits.role is Role.CLAIM:
            claims[resource] = Claim(_binding(context, resource), [])
    for dependency in context.graph.dependencies if claims else ():
        if dependency.prerequisite in claims and dependency.consumer.causes_pods:
            claims[dependency.prerequisite].mounts.append(dependency)


def _link_pre_made(context: Context) -> None:
    by_stem: dict[tuple[str, str], list[tuple[int, Resource]]] = defaultdict(list)
    for claim in context.index.of(CLAIM):
        stem, _, digits = claim.name.rpartition("-")
        if digits.isascii() and digits.isdigit() and len(digits) < 10:
            by_stem[claim.namespace, stem].append((int(digits), claim))
    for resource in context.index.of("StatefulSet.apps") if by_stem else ():
        first = _number(dig(resource.body, "spec", "ordinals", "start"), 0)
        running = range(first, first + _number(dig(resource.body, "spec", "replicas"), 1))
        for position, template in enumerate(sequence(resource.body, "spec", "volumeClaimTemplates")):
            path = ("spec", "volumeClaimTemplates", position)
            for ordinal, claim in by_stem[
                resource.namespace, f"{text(template, 'metadata', 'name')}-{resource.name}"
            ]:
                if ordinal in running:
                    context.add(
                        Dependency(
                            claim, resource, Relation.SUPPORTS, Strength.REQUIRED, PRE_MADE, resource, path
                        )
                    )


def _number(value: object, default: int) -> int:
    return value if isinstance(value, int) else default


def _binding(context: Context, claim: Resource) -> Binding:
    class_name = dig(claim.body, "spec", "storageClassName")
    if text(claim.body, "spec", "volumeName") or class_name == "":
        return Binding.AT_ONCE
    if class_name is None:
        default = "storageclass.kubernetes.io/is-default-class"
        classes = [
            resource
            for resource in context.index.of(STORAGE_CLASS)
            if resource.annotations.get(default) == "true"
        ]
    else:
        classes = context.index.find(STORAGE_CLASS, "", str(class_name))
    if not classes:
        return Binding.UNKNOWN
    waits = any(resource.body.get("volumeBindingMode") == "WaitForFirstConsumer" for resource in classes)
    return Binding.WITH_FIRST_POD if waits else Binding.AT_ONCE
