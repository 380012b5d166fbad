"""An app's webhooks, and what the webhooks of other apps would see of it."""

from collections.abc import Iterator

from cmp.fields import at, dig, labels, sequence, text, texts
from cmp.fleet.order.summary.facts import Facts
from cmp.fleet.order.summary.requirements import ARGO_CD_KINDS
from cmp.fleet.order.summary.values import Evidence, Key, Subject, Webhook, WebhookRule
from cmp.infer.admission import ADMISSION_GROUP
from cmp.infer.resources import plural_of
from cmp.infer.selectors import parse_selector
from cmp.model.resource import CRD, Resource

_MUTATING = f"MutatingWebhookConfiguration.{ADMISSION_GROUP}"
_VALIDATING = f"ValidatingWebhookConfiguration.{ADMISSION_GROUP}"


def webhooks_of(facts: Facts) -> Iterator[Webhook]:
    """Those that a Service answers; one with a URL is served from outside the cluster."""
    for configuration in facts.of(_MUTATING, _VALIDATING):
        for position, body in enumerate(sequence(configuration.body, "webhooks")):
            if text(body, "clientConfig", "service", "name"):
                evidence = facts.evidence(configuration, ("webhooks", position))
                yield _admission_webhook(body, evidence, configuration.type == _MUTATING)
    for crd in facts.of(CRD):
        service = _service(dig(crd.body, "spec", "conversion", "webhook"))
        if text(crd.body, "spec", "conversion", "strategy") == "Webhook" and not facts.has(service):
            rule = WebhookRule(text(crd.body, "spec", "group"), text(crd.body, "spec", "names", "plural"), "")
            # Only a version that is not the stored one passes through it.
            yield Webhook(crd.name, facts.evidence(crd), service, (rule,), has_conditions=True)


def _admission_webhook(body: object, evidence: Evidence, is_mutating: bool) -> Webhook:
    rules = (
        WebhookRule(group, plural.removesuffix("/*"), text(rule, "scope"))
        for rule in sequence(body, "rules")
        if {"CREATE", "*"}.intersection(texts(rule, "operations"))
        for group in texts(rule, "apiGroups")
        for plural in texts(rule, "resources")
    )
    return Webhook(
        text(body, "name"),
        evidence,
        _service(body),
        tuple(dict.fromkeys(rules)),
        namespaces=tuple(parse_selector(dig(body, "namespaceSelector"))),
        objects=tuple(parse_selector(dig(body, "objectSelector"))),
        is_mutating=is_mutating,
        fails_closed=dig(body, "failurePolicy") != "Ignore",
        has_conditions=bool(sequence(body, "matchConditions")),
    )


def _service(webhook: object) -> Key:
    service = dig(webhook, "clientConfig", "service")
    return Key("Service", text(service, "namespace"), text(service, "name"))


def subjects_of(facts: Facts) -> list[Subject]:
    """One for all the resources that no webhook could tell apart."""
    found: dict[tuple[object, ...], Subject] = {}
    for resource in facts.resources:
        if resource.group != ADMISSION_GROUP and resource.type not in ARGO_CD_KINDS:
            for subject in _subjects(facts, resource):
                looks = (*subject.labels.items(), *(subject.annotations or {}).items())
                found.setdefault((subject.group, subject.plural, resource.namespace, looks), subject)
    return list(found.values())


def _subjects(facts: Facts, resource: Resource) -> Iterator[Subject]:
    item = facts.items[resource]
    if resource.type != "Pod":
        yield Subject(item, resource.group, plural_of(resource), resource.labels, resource.is_custom)
    for pod in resource.pods if resource.runs_pods else ():
        annotations = labels(at(resource.body, pod.path[:-1]), "metadata", "annotations")
        # A request is one word; a longer value is a checksum or a template.
        requests = {key: value[:16] for key, value in annotations.items()}
        yield Subject(item, "", "pods", pod.labels, annotations=requests)
