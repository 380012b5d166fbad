"""Matches a webhook against resources as the API server does (k8s.io/apiserver, admission/plugin/webhook)."""

from collections.abc import Iterator
from functools import cached_property

from cmp.fields import at, dig, mapping, sequence, text, texts
from cmp.infer.context import Context
from cmp.infer.resources import plural_of
from cmp.infer.rights import accounts_of
from cmp.infer.selectors import ANY_NAMESPACE, Requirement, matches, parse_selector
from cmp.model.resource import NAMESPACE, Resource
from cmp.rules.catalogue import POD_SPEC
from cmp.rules.kinds import domain

ADMISSION_GROUP = "admissionregistration.k8s.io"
_NAME_LABEL = "kubernetes.io/metadata.name"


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
        self._domain = domain(text(webhook, "name"))
        self.names_pods = any("pods" in texts(rule, "resources") for rule in self._rules)

    @cached_property
    def objects(self) -> list[Resource]:
        """Those that it sees as they are created."""
        return [resource for resource in self._candidates() if self._selects_namespace_of(resource)]

    @cached_property
    def pod_owners(self) -> list[Resource]:
        """Those whose pods it sees."""
        if not any(self._covers(rule, "", "v1", "pods", cluster_scoped=False) for rule in self._rules):
            return []
        selected = self._context.index.select(POD_SPEC, ANY_NAMESPACE, self._objects)
        return [resource for resource in selected if self._selects_namespace_of(resource)]

    def is_asked_for_by(self, resource: Resource) -> bool:
        """An injector that sees every pod acts only on those that ask for it, by a label or an annotation."""
        if _opts_in(self._objects) or _opts_in(self._namespaces):
            return True
        find, namespace = self._context.index.find, resource.namespace
        accounts = (one for name in accounts_of(resource) for one in find("ServiceAccount", namespace, name))
        metadata = [mapping(at(resource.body, pod.path[:-1]), "metadata") for pod in resource.pods]
        metadata += [mapping(one.body, "metadata") for one in (*accounts, *find(NAMESPACE, "", namespace))]
        return any(asks_for_injection(one, self._domain) for one in metadata)

    def may_be_opted_out_by(self, resource: Resource) -> bool:
        """Its Namespace is not in the app, and may have a label that the selector excludes."""
        reads_labels = any(requirement.key != _NAME_LABEL for requirement in self._namespaces)
        return reads_labels and not self._context.index.find(NAMESPACE, "", resource.namespace)

    def _candidates(self) -> Iterator[Resource]:
        index = self._context.index
        for kind, resources in index.by_type.items():
            if resources[0].group == ADMISSION_GROUP:
                continue
            if self._rules_come_later and _opts_in(self._objects):
                yield from (
                    one for one in index.select(kind, ANY_NAMESPACE, self._objects) if not one.is_active
                )
            elif self._covers_kind(resources[0], version=""):
                selected = index.select(kind, ANY_NAMESPACE, self._objects)
                yield from (one for one in selected if not self._exact or self._covers_kind(one, one.version))

    def _covers_kind(self, resource: Resource, version: str) -> bool:
        """An empty version stands for any."""
        facts = resource.group, version, plural_of(resource), resource.traits.cluster_scoped
        return any(self._covers(rule, *facts) for rule in self._rules)

    def _covers(self, rule: object, group: str, version: str, plural: str, cluster_scoped: bool) -> bool:
        return (
            dig(rule, "scope") != ("Namespaced" if cluster_scoped else "Cluster")
            and not {group, "*"}.isdisjoint(texts(rule, "apiGroups"))
            and not (self._exact and version and {version, "*"}.isdisjoint(texts(rule, "apiVersions")))
            and not {plural, f"{plural}/*", "*", "*/*"}.isdisjoint(texts(rule, "resources"))
        )

    def _selects_namespace_of(self, resource: Resource) -> bool:
        if not self._namespaces or (resource.traits.cluster_scoped and resource.type != NAMESPACE):
            return True
        name = resource.name if resource.type == NAMESPACE else resource.namespace
        # The labels of a namespace outside the app are unknown, but for the one that they all have.
        known = {
            key: value
            for found in self._context.index.find(NAMESPACE, "", name)
            for key, value in found.labels.items()
        }
        return matches(self._namespaces, {**known, _NAME_LABEL: name})


def asks_for_injection(metadata: object, webhook_domain: str) -> bool:
    """As `dapr.io/enabled` does of the webhook `sidecar-injector.dapr.io`, and `…/inject` of any."""
    for key, value in (*mapping(metadata, "labels").items(), *mapping(metadata, "annotations").items()):
        prefix, _, name = key.rpartition("/")
        is_request = "inject" in name or (bool(prefix) and domain(prefix) == webhook_domain)
        if is_request and str(value).lower() not in ("false", "disabled"):
            return True
    return False


def _opts_in(selector: list[Requirement]) -> bool:
    return any(requirement.operator in ("In", "Exists") for requirement in selector)
