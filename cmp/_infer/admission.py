"""Matches a webhook against objects as the API server does (k8s.io/apiserver, admission/plugin/webhook)."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from cmp._infer.context import Context
from cmp._infer.model import NAMESPACE, Node
from cmp._infer.nodes import plural_of
from cmp._infer.selectors import matches, parse_selector
from cmp._shapes import dig, sequence, texts

ADMISSION_GROUP = "admissionregistration.k8s.io"


class Admission:
    """One item of a configuration's `webhooks`."""

    def __init__(self, app: Context, webhook: object) -> None:
        self._app = app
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
    def objects(self) -> list[Node]:
        """Those that it sees as they are created."""
        return [node for node in self._candidates() if self._selects(node, node.labels)]

    @cached_property
    def pod_owners(self) -> list[Node]:
        """Those whose pods it sees."""
        if not any(self._covers(rule, "", "v1", "pods", cluster_scoped=False) for rule in self._rules):
            return []
        return [
            node
            for node in self._app.graph.nodes
            if node.runs_pods and any(self._selects(node, pod.labels) for pod in node.pods)
        ]

    def _candidates(self) -> Iterator[Node]:
        for nodes in self._app.index.by_type.values():
            first = nodes[0]
            if first.group == ADMISSION_GROUP:
                continue
            if self._rules_come_later:
                if any(requirement.operator in ("In", "Exists") for requirement in self._objects):
                    yield from (node for node in nodes if not node.is_active)
                continue
            for version in sorted({node.version for node in nodes}) if self._exact else [""]:
                facts = first.group, version, plural_of(first), first.traits.cluster_scoped
                if any(self._covers(rule, *facts) for rule in self._rules):
                    yield from (node for node in nodes if not self._exact or node.version == version)

    def _covers(self, rule: object, group: str, version: str, plural: str, cluster_scoped: bool) -> bool:
        return (
            dig(rule, "scope") != ("Namespaced" if cluster_scoped else "Cluster")
            and not {group, "*"}.isdisjoint(texts(rule, "apiGroups"))
            and not (self._exact and {version, "*"}.isdisjoint(texts(rule, "apiVersions")))
            and not {plural, f"{plural}/*", "*", "*/*"}.isdisjoint(texts(rule, "resources"))
        )

    def _selects(self, node: Node, labels: Mapping[str, str]) -> bool:
        if not matches(self._objects, labels):
            return False
        if not self._namespaces or (node.traits.cluster_scoped and node.type != NAMESPACE):
            return True
        name = node.name if node.type == NAMESPACE else node.namespace
        # The labels of a namespace outside the app are unknown, but for the one that they all have.
        known = {
            key: value
            for found in self._app.index.find(NAMESPACE, "", name)
            for key, value in found.labels.items()
        }
        return matches(self._namespaces, {**known, "kubernetes.io/metadata.name": name})
