"""Matches the webhooks of each app against what the other apps on its cluster create."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from cmp.fleet.model import Member
from cmp.fleet.order.needs import Need
from cmp.fleet.order.providers import Provider, Providers
from cmp.fleet.order.summary.values import (
    Effect,
    Evidence,
    Likelihood,
    NamespaceMetadata,
    Offer,
    Requirement,
    Subject,
    Webhook,
    WebhookRule,
)
from cmp.fleet.order.tree import Tree, summary_of
from cmp.infer.finders.webhooks import ADMISSION, INJECTION
from cmp.infer.selectors import matches
from cmp.model.dependency import Rule
from cmp.model.resource import NAMESPACE

CHECKED = Rule("fleet/checked", "What is created before a webhook serves is not checked or changed by it.")
LABELLED = Rule("fleet/namespace-labels", "A Namespace's labels and annotations decide how its pods start.")

_NAME_LABEL = "kubernetes.io/metadata.name"
_REFUSALS = ("false", "disabled", "off", "no")
# A label that a selector requires, or None for a webhook that requires none.
_Label = tuple[str, str] | None


class _Served(NamedTuple):
    webhook: Webhook
    rule: WebhookRule
    provider: Provider


class Intercepts:
    def __init__(self, tree: Tree, members: list[Member], providers: Providers) -> None:
        self._tree, self._providers = tree, providers
        self._index: dict[tuple[str, str], dict[_Label, list[_Served]]] = defaultdict(
            lambda: defaultdict(list)
        )
        self._metadata: dict[str, NamespaceMetadata] = {}
        for member in members:
            for webhook in summary_of(member).webhooks:
                provider = self._server(member, webhook)
                for rule in webhook.rules:
                    for label in _required_labels(webhook):
                        self._index[rule.group, rule.plural][label].append(_Served(webhook, rule, provider))

    def needs(self, member: Member) -> Iterator[Need]:
        """One for each provider and effect."""
        seen = set()
        for subject in summary_of(member).subjects:
            node = self._tree.node_of(member, subject.item)
            for provider, effect, likelihood, rule in self._effects(member, subject):
                key = provider.node, node, effect, likelihood
                if provider.member is not member and key not in seen:
                    seen.add(key)
                    evidence = Evidence(subject.item, "", subject.item.location)
                    requirement = Requirement((provider.offer.key,), effect, likelihood, rule, evidence)
                    yield Need(member, node, requirement, effect, likelihood, (provider,))

    def _server(self, member: Member, webhook: Webhook) -> Provider:
        item = webhook.evidence.item
        offer = Offer(webhook.service, item, f"the webhook {webhook.name}")
        if not self._providers.of(member, webhook.service):
            for elsewhere in self._providers.best(webhook.service):
                return replace(elsewhere, offer=offer._replace(item=elsewhere.offer.item))
        return Provider(member, self._tree.node_of(member, item), offer)

    def _effects(
        self, member: Member, subject: Subject
    ) -> Iterator[tuple[Provider, Effect, Likelihood, Rule]]:
        is_parent = bool(self._tree.fleet.children(member.id))
        namespace = self._namespace_of(subject)
        for served in self._matching(subject, namespace):
            if subject.annotations is None:
                found = _effect_on_resource(served, subject)
            else:
                found = _effect_on_pods(served, subject, namespace)
            # A parent's Namespaces and projects come ahead of its children, whatever these would check.
            if found and not (is_parent and subject.item.is_passive):
                yield served.provider, *found
                if found[0] is Effect.NOT_INJECTED:
                    yield from self._labeller(subject, Effect.NOT_INJECTED, Likelihood.LIKELY)
        if subject.annotations is not None:
            yield from self._labeller(subject, Effect.UNHEALTHY, Likelihood.POSSIBLE)

    def _labeller(
        self, subject: Subject, effect: Effect, likelihood: Likelihood
    ) -> Iterator[tuple[Provider, Effect, Likelihood, Rule]]:
        """An app that creates its own Namespace still depends on the one that labels it."""
        for provider, metadata in self._providers.namespaces.get(subject.item.key.namespace, [])[:2]:
            if any(
                word in key for key in (*metadata.labels, *metadata.annotations) for word in _TELLING[effect]
            ):
                yield provider, effect, likelihood, LABELLED

    def _namespace_of(self, subject: Subject) -> NamespaceMetadata | None:
        """None for a resource in no namespace, which every namespace selector lets through."""
        key = self._providers.true_key(subject.item.key)
        name = key.name if key.type == NAMESPACE else key.namespace
        if name and name not in self._metadata:
            written = [metadata for _, metadata in self._providers.namespaces.get(name, ())]
            self._metadata[name] = NamespaceMetadata(
                {key: value for one in written for key, value in one.labels.items()} | {_NAME_LABEL: name},
                {key: value for one in written for key, value in one.annotations.items()},
            )
        return self._metadata.get(name)

    def _matching(self, subject: Subject, namespace: NamespaceMetadata | None) -> Iterator[_Served]:
        definition = self._providers.definitions.get(subject.item.key.type) if subject.is_custom else None
        plural = definition.plural if definition else subject.plural
        is_namespaced = bool(self._providers.true_key(subject.item.key).namespace)
        for spelling in ((subject.group, plural), (subject.group, "*"), ("*", plural), ("*", "*")):
            by_label = self._index.get(spelling, {})
            labels = (
                [None, *subject.labels.items(), *namespace.labels.items()] if namespace else list(by_label)
            )
            for served in (served for label in labels for served in by_label.get(label, ())):
                if (
                    served.rule.scope != ("Cluster" if is_namespaced else "Namespaced")
                    and matches(served.webhook.objects, subject.labels)
                    and (namespace is None or matches(served.webhook.namespaces, namespace.labels))
                ):
                    yield served


_TELLING = {Effect.NOT_INJECTED: ("inject", "istio.io/rev"), Effect.UNHEALTHY: ("pod-security",)}


def _required_labels(webhook: Webhook) -> list[_Label]:
    for key, operator, values in (*webhook.objects, *webhook.namespaces):
        if operator == "In":
            return [(key, value) for value in values]
    return [None]


def _effect_on_resource(served: _Served, subject: Subject) -> tuple[Effect, Likelihood, Rule] | None:
    webhook, is_for_its_group = served.webhook, subject.is_custom and served.rule.group != "*"
    if webhook.fails_closed and not webhook.has_conditions:
        return Effect.INTERCEPTED, Likelihood.CERTAIN if is_for_its_group else Likelihood.LIKELY, ADMISSION
    if is_for_its_group or served.rule.plural == "*":
        return Effect.UNCHECKED, Likelihood.LIKELY, CHECKED
    return None


def _effect_on_pods(
    served: _Served, subject: Subject, namespace: NamespaceMetadata | None
) -> tuple[Effect, Likelihood, Rule] | None:
    webhook = served.webhook
    if not webhook.is_mutating or served.rule.plural != "pods":
        return Effect.UNCHECKED, Likelihood.LIKELY, CHECKED
    marks = {**(namespace.annotations if namespace else {}), **subject.labels, **(subject.annotations or {})}
    if _is_asked_for(webhook, marks):
        return Effect.NOT_INJECTED, Likelihood.LIKELY, INJECTION
    return None


def _is_asked_for(injector: Webhook, marks: Mapping[str, str]) -> bool:
    """By a label that its selectors require, or by an annotation in the domain of its name or Service."""
    selectors = (*injector.objects, *injector.namespaces)
    if any(selector.operator in ("In", "Exists") for selector in selectors):
        return True
    names = f"{injector.name} {injector.service.name}"
    for key, value in marks.items():
        domain, _, setting = key.partition("/")
        product = "".join(domain.split(".")[-2:-1])
        is_request = "inject" in setting or setting == "enabled"
        if is_request and product and product in names and value.lower() not in _REFUSALS:
            return True
    return False
