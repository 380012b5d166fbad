"""References in kinds that no rule knows, found by the usual names of their fields."""

from collections.abc import Iterator
from typing import Any

from cmp.fields import FieldPath, text
from cmp.infer.context import Context, Target
from cmp.infer.resources import qualified
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource
from cmp.rules.fields import stated_group
from cmp.rules.paths import PathTree

NAMED_FIELD = Rule("convention/field-name", "The field is named as references to this kind usually are.")
KIND_AND_NAME = Rule("convention/kind-and-name", "A kind beside a name usually refers to a resource.")

_KIND_BY_SUFFIX = {
    "Secret": ("secretref", "secretrefs", "secretkeyref", "secretname", "existingsecret", "pullsecrets"),
    "ConfigMap": ("configmapref", "configmaprefs", "configmapkeyref", "configmapname", "configmap"),
    "ServiceAccount": ("serviceaccountname", "serviceaccountref"),
    "PersistentVolumeClaim": ("claimname",),
}
_EVERY_COLLECTION = PathTree.of([("**", None)])


def link_conventions(context: Context) -> None:
    types_by_kind: dict[str, list[str]] = {}
    for kind in context.index.by_type:
        types_by_kind.setdefault(kind.partition(".")[0], []).append(kind)
    for resource in context.graph.resources:
        if resource.traits.known:
            continue
        for path, value in _mappings(resource):
            for key, kind, reference in _named_fields(value):
                _link(context, resource, (*path, key), NAMED_FIELD, [kind], reference)
            if kind := text(value, "kind"):
                group = stated_group(value)
                kinds = [qualified(kind, group)] if group else types_by_kind.get(kind, [])
                _link(context, resource, path, KIND_AND_NAME, kinds, value)


def _mappings(resource: Resource) -> Iterator[tuple[FieldPath, dict[str, Any]]]:
    """All but the resource's own metadata and status, and the pod specs, which have rules."""
    skipped = {("metadata",), ("status",), *(pod.path for pod in resource.pods)}
    lengths = {len(path) for path in skipped}
    for _, path, value in _EVERY_COLLECTION.find(resource.body):
        if isinstance(value, dict) and not any(path[:length] in skipped for length in lengths):
            yield path, value


def _named_fields(fields: dict[str, Any]) -> Iterator[tuple[str, str, object]]:
    for key, value in fields.items():
        for kind, suffixes in _KIND_BY_SUFFIX.items():
            if key.lower().endswith(suffixes):
                yield from ((key, kind, item) for item in (value if isinstance(value, list) else [value]))


def _link(
    context: Context, resource: Resource, path: FieldPath, rule: Rule, kinds: list[str], value: object
) -> None:
    name = value if isinstance(value, str) else text(value, "name")
    namespace = text(value, "namespace") or resource.namespace
    targets: list[Target] = [found for kind in kinds for found in context.resolve(kind, namespace, name)]
    for target, provided_by in targets if name else ():
        # The field may as well name an output or a thing to manage, so it never makes a gate.
        relation = Relation.EXISTS if target.type in ("Secret", "ConfigMap") else Relation.SUPPORTS
        context.add(
            Dependency(target, resource, relation, Strength.PREFERRED, rule, resource, path, provided_by)
        )
