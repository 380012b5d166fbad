"""References in kinds that no rule knows in full, found by the usual names of their fields."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from cmp.argocd.health import has_health_check
from cmp.fields import FieldPath, dig, text
from cmp.infer.context import Context, Target
from cmp.infer.finders.addresses import STORE
from cmp.infer.pod_text import strings_in
from cmp.infer.resources import qualified
from cmp.infer.selectors import ANY_NAMESPACE
from cmp.infer.stores import is_data_store
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource
from cmp.rules.fields import stated_group
from cmp.rules.kinds import domain
from cmp.rules.paths import PathTree

NAMED_FIELD = Rule("convention/field-name", "The field is named as references to this kind usually are.")
KIND_AND_NAME = Rule("convention/kind-and-name", "A kind beside a name usually refers to a resource.")
SIBLING_KIND = Rule("convention/sibling-kind", "The field is named after another kind of the same product.")

_KIND_BY_SUFFIX = {
    "Secret": ("secretref", "secretrefs", "secretkeyref", "secretname", "existingsecret", "pullsecrets"),
    "ConfigMap": ("configmapref", "configmaprefs", "configmapkeyref", "configmapname", "configmap"),
    "ServiceAccount": ("serviceaccountname", "serviceaccountref"),
    "PersistentVolumeClaim": ("claimname",),
}
# Too loose for a Secret that is there anyway, but enough for one that something in the app must create first.
_MAY_NAME_SECRET = re.compile(r"secret|cert|tls|credential|password|token")
# As in `clusterRef`, `subnetIdRefs` (Crossplane), `roleARNRef` (ACK) and `databaseName`.
_SIBLING_FIELD = re.compile(
    r"(?P<noun>[a-z0-9]{3,64}?)(?:ids?|arns?|names?)?(?P<explicit>refs?|references?)?"
)
_EVERY_COLLECTION = PathTree.of([("**", None)])


def link_conventions(context: Context) -> None:
    conventions = _Conventions(context)
    for resource in context.graph.resources:
        if resource.is_fully_known:
            continue
        for path, fields in _mappings(resource):
            conventions.link_kind_and_name(resource, path, fields)
            for key, value in fields.items():
                for item in value if isinstance(value, list) else [value]:
                    conventions.link_field(resource, (*path, key), key.lower(), item)
        _link_stores(context, resource)


def _mappings(resource: Resource) -> Iterator[tuple[FieldPath, dict[str, Any]]]:
    """All but the resource's own metadata and status, and the pod specs, which have rules."""
    skipped = {("metadata",), ("status",), *(pod.path for pod in resource.pods)}
    lengths = {len(path) for path in skipped}
    for _, path, value in _EVERY_COLLECTION.find(resource.body):
        if isinstance(value, dict) and not any(path[:length] in skipped for length in lengths):
            yield path, value


class _Conventions:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._types_by_kind: dict[str, list[str]] = defaultdict(list)
        self._types_by_domain: dict[str, list[str]] = defaultdict(list)
        for kind, resources in context.index.by_type.items():
            self._types_by_kind[resources[0].kind].append(kind)
            if resources[0].is_custom:
                self._types_by_domain[domain(kind)].append(kind)
        self._types_named_by = cache(self._sibling_types)

    def link_kind_and_name(self, resource: Resource, path: FieldPath, fields: dict[str, Any]) -> None:
        if kind := text(fields, "kind"):
            group = stated_group(fields)
            kinds = [qualified(kind, group)] if group else self._types_by_kind.get(kind, [])
            self._link(resource, path, KIND_AND_NAME, self._resolve(kinds, fields, resource.namespace))

    def link_field(self, resource: Resource, path: FieldPath, key: str, value: object) -> None:
        namespace = resource.namespace
        if kinds := [kind for kind, suffixes in _KIND_BY_SUFFIX.items() if key.endswith(suffixes)]:
            self._link(resource, path, NAMED_FIELD, self._resolve(kinds, value, namespace))
        elif _MAY_NAME_SECRET.search(key):
            # An operator often reads it in a namespace of its own.
            found = self._resolve(["Secret"], value, namespace) or self._resolve(
                ["Secret"], value, ANY_NAMESPACE
            )
            self._link(resource, path, NAMED_FIELD, [target for target in found if target.provided_by])
        if (siblings := self._types_named_by(key, domain(resource.type))) and not text(value, "kind"):
            self._link(resource, path, SIBLING_KIND, self._resolve(siblings, value, namespace))

    def _sibling_types(self, key: str, of_domain: str) -> list[str]:
        """`IAMServiceAccount` for `serviceAccountRef`, and `VPC` for `peerVpcIdRef`."""
        match = _SIBLING_FIELD.fullmatch(key)
        if match is None or key in ("name", "namespace", "kind"):
            return []
        noun = match["noun"]
        words = {kind: kind.partition(".")[0].lower() for kind in self._types_by_domain.get(of_domain, ())}
        return [
            kind
            for kind, word in words.items()
            if word.endswith(noun) or (match["explicit"] and noun.endswith(word))
        ]

    def _resolve(self, kinds: list[str], value: object, default_namespace: str) -> list[Target]:
        # ACK writes `{from: {name: …}}`.
        reference = dig(value, "from") or value
        name = reference if isinstance(reference, str) else text(reference, "name")
        namespace = text(reference, "namespace") or default_namespace
        return [found for kind in kinds if name for found in self._context.resolve(kind, namespace, name)]

    def _link(self, resource: Resource, path: FieldPath, rule: Rule, targets: list[Target]) -> None:
        for target in targets:
            relation, strength = _demand(resource, path, target, is_sure=len(targets) == 1)
            self._context.add(
                Dependency(
                    target.resource, resource, relation, strength, rule, resource, path, target.provided_by
                )
            )


def _demand(resource: Resource, path: FieldPath, target: Target, is_sure: bool) -> tuple[Relation, Strength]:
    named = target.resource
    if target.provided_by:
        return Relation.AWAITED, Strength.PREFERRED
    if named.type in ("Secret", "ConfigMap"):
        return Relation.EXISTS, Strength.PREFERRED
    if not named.is_custom or domain(named.type) != domain(resource.type):
        # The field may as well name a thing to manage, so it makes no gate.
        return Relation.SUPPORTS, Strength.PREFERRED
    # Where the rules vouch for a product's convention, its controller waits for what a `…Ref` names.
    is_required = is_sure and resource.traits.partial and str(path[-1]).endswith(("Ref", "Refs"))
    # A lower wave also outlives its consumer when the app is deleted. Only `tiered` pays a gate for that.
    relation = Relation.FOLLOWED if has_health_check(named) else Relation.AWAITED
    return relation, Strength.REQUIRED if is_required else Strength.PREFERRED


def _link_stores(context: Context, resource: Resource) -> None:
    for path, key, value in strings_in(resource.body.get("spec"), ("spec",)):
        for service in context.services_at(context.hosts.find(key, value), resource.namespace):
            for server in context.servers(service):
                if is_data_store(server, None if service.provided_by else service.resource):
                    context.add(
                        Dependency(
                            server,
                            resource,
                            Relation.AWAITED,
                            Strength.PREFERRED,
                            STORE,
                            resource,
                            path,
                            service.provided_by,
                        )
                    )
