"""Matches a webhook against resources as the API server does (k8s.io/apiserver, admission/plugin/webhook)."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from cmp.fields import dig, sequence, texts
from cmp.infer.context import Context
from cmp.infer.resources import plural_of
from cmp.infer.selectors import matches, parse_selector
from cmp.model.resource import NAMESPACE, Resource

ADMISSION_GROUP = "admissionregistration.k8s.io"


class Admission:
    """One item of a configuration's `webhooks`."""

    def __init__(self, context: Context, webhook: object) -> None:
        self._context = context
        self._rules = [
            rule for rule in sequence(webhook, "rules") if {"CREATE", "*"} & set(texts(rule, "operations"))
        ]
        # Some servers fill in their rules as they start.
        self._rules_come_later = not sequence(webhook, "rules")
        self._exact = dig(webhook, "matchPolicy") == "Exact"
        self._namespaces = parse_selector(dig(webhook, "namespaceSelector"))
        self._objects = parse_selector(dig(webhook, "objectSelector"))
        self.fails_closed = dig(webhook, "failurePolicy") != "Ignore"
        # CEL is not evaluated, so such a webhook may match less than its rules say.
        self.has_conditions = bool(sequence(webhook, "matchConditions"))
        self.names_pods = any("pods" in texts(rule, "resources") for rule in self._rules)

    @cached_property
    def objects(self) -> list[Resource]:
        """Those that it sees as they are created."""
        return [resource for resource in self._candidates() if self._selects(resource, resource.labels)]

    @cached_property
    def pod_owners(self) -> list[Resource]:
        """Those whose pods it sees."""
        if not any(self._covers(rule, "", "v1", "pods", cluster_scoped=False) for rule in self._rules):
            return []
        return [
            resource
            for resource in self._context.graph.resources
            if resource.runs_pods and any(self._selects(resource, pod.labels) for pod in resource.pods)
        ]

    def _candidates(self) -> Iterator[Resource]:
        for resources in self._context.index.by_type.values():
            first = resources[0]
            if first.group == ADMISSION_GROUP:
                continue
            if self._rules_come_later:
                if any(requirement.operator in ("In", "Exists") for requirement in self._objects):
                    yield from (resource for resource in resources if not resource.is_active)
                continue
            for version in sorted({resource.version for resource in resources}) if self._exact else [""]:
                facts = first.group, version, plural_of(first), first.traits.cluster_scoped
                if any(self._covers(rule, *facts) for rule in self._rules):
                    yield from (
                        resource for resource in resources if not self._exact or resource.version == version
                    )

    def _covers(self, rule: object, group: str, version: str, plural: str, cluster_scoped: bool) -> bool:
        return (
            dig(rule, "scope") != ("Namespaced" if cluster_scoped else "Cluster")
            and not {group, "*"}.isdisjoint(texts(rule, "apiGroups"))
            and not (self._exact and {version, "*"}.isdisjoint(texts(rule, "apiVersions")))
            and not {plural, f"{plural}/*", "*", "*/*"}.isdisjoint(texts(rule, "resources"))
        )

    def _selects(self, resource: Resource, labels: Mapping[str, str]) -> bool:
        if not matches(self._objects, labels):
            return False
        if not self._namespaces or (resource.traits.cluster_scoped and resource.type != NAMESPACE):
            return True
        name = resource.name if resource.type == NAMESPACE else resource.namespace
        # The labels of a namespace outside the app are unknown, but for the one that they all have.
        known = {
            key: value
            for found in self._context.index.find(NAMESPACE, "", name)
            for key, value in found.labels.items()
        }
        return matches(self._namespaces, {**known, "kubernetes.io/metadata.name": name})
