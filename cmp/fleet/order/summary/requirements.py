"""What an app requires and does not hold: kinds, Namespaces, and the resources that its fields name."""

from collections.abc import Iterator

from cmp.argocd.annotations import SKIP_DRY_RUN, SYNC_OPTIONS, comma_list
from cmp.fields import FieldPath, Json, dig, sequence, text
from cmp.fleet.order.summary.facts import Facts, Field, scope_of
from cmp.fleet.order.summary.values import (
    APPLICATION,
    APPLICATION_SET,
    KIND,
    OPERATOR,
    PROJECT,
    RIGHTS,
    WRITER,
    Effect,
    Key,
    Likelihood,
    Requirement,
)
from cmp.infer.finders.bindings import BINDING
from cmp.infer.finders.declared import DECLARED, DEPENDS_ON
from cmp.infer.finders.definitions import IN_NAMESPACE, OF_KIND
from cmp.infer.finders.operators import BY_STATUS
from cmp.infer.resources import defined_type, guess_plural, plural_of, qualified
from cmp.model.dependency import Relation, Rule, Strength
from cmp.model.resource import CRD, NAMESPACE, Resource, Role
from cmp.rules.fields import kinds_named, name_and_namespace

WATCHED_KIND = Rule(
    "fleet/watched-kind", "An operator usually does not start without the kinds that it serves."
)

# Argo CD is running, so its kinds are there, even where one of the fleet's apps installs it.
ARGO_CD_KINDS = (APPLICATION, APPLICATION_SET, PROJECT)
_IN_EVERY_CLUSTER = {
    *((NAMESPACE, name) for name in ("default", "kube-node-lease", "kube-public", "kube-system")),
    ("ServiceAccount", "default"),
    ("ConfigMap", "kube-root-ca.crt"),
    ("ConfigMap", "openshift-service-ca.crt"),
    ("PriorityClass.scheduling.k8s.io", "system-cluster-critical"),
    ("PriorityClass.scheduling.k8s.io", "system-node-critical"),
}


def requirements_of(facts: Facts) -> Iterator[Requirement]:
    defined = {defined_type(crd.body) for crd in facts.of(CRD)}
    for resource in facts.resources:
        yield from _namespace(facts, resource)
        if resource.type in (APPLICATION, APPLICATION_SET):
            # A child is a member of the fleet, with requirements of its own.
            continue
        if resource.is_custom and resource.type not in ARGO_CD_KINDS:
            if resource.type not in defined:
                yield _kind(facts, resource)
            if resource not in facts.graph.operators:
                yield _operator(facts, resource)
        for field in facts.references(resource):
            yield from _reference(facts, resource, field)
        yield from _declared(facts, resource)
        yield from _bindings(facts, resource)
    yield from _watched_kinds(facts)


def declared_keys(annotations: Json, namespace: str) -> Iterator[Key]:
    """What a depends-on annotation names. Inference has refused a malformed one."""
    for entry in comma_list(annotations, DEPENDS_ON):
        match entry.split("/"):
            case [group, kind, name]:
                yield Key(qualified(kind, group), namespace, name)
            case [group, "namespaces", stated, kind, name]:
                yield Key(qualified(kind, group), stated, name)


def failure_without_store(resource: Resource) -> Likelihood | None:
    """A Job with an init container is taken to wait there."""
    if resource.traits.role is not Role.JOB or resource.traits.idle:
        return None
    if any(sequence(pod.spec, "initContainers") for pod in resource.pods):
        return None
    return Likelihood.CERTAIN if dig(resource.body, "spec", "backoffLimit") == 0 else Likelihood.LIKELY


def _namespace(facts: Facts, resource: Resource) -> Iterator[Requirement]:
    key = Key(NAMESPACE, "", resource.namespace)
    if resource.namespace and (NAMESPACE, key.name) not in _IN_EVERY_CLUSTER and not facts.has(key):
        evidence = facts.evidence(resource, ("metadata", "namespace"))
        yield Requirement((key,), Effect.REFUSED, Likelihood.CERTAIN, IN_NAMESPACE, evidence, is_named=True)


def _kind(facts: Facts, resource: Resource) -> Requirement:
    return Requirement(
        (Key(KIND, "", resource.type),),
        Effect.REFUSED,
        Likelihood.CERTAIN,
        OF_KIND,
        facts.evidence(resource, ("kind",)),
        # The name by which a rule knows a CRD that is created at run time.
        fallbacks=(Key(KIND, "", f"{plural_of(resource)}.{resource.group}"),),
        is_named=not facts.catalogue.platform_of(resource.type),
        is_known_kind=resource.traits.known and not resource.traits.partial,
        skips_dry_run=SKIP_DRY_RUN in comma_list(resource.annotations, SYNC_OPTIONS),
    )


def _operator(facts: Facts, resource: Resource) -> Requirement:
    key = Key(OPERATOR, resource.namespace, f"{plural_of(resource)}.{resource.group}")
    evidence = facts.evidence(resource, ("kind",))
    likelihood = facts.holds_up_the_app(resource)
    return Requirement((key,), Effect.WAITS, likelihood, BY_STATUS, evidence, (key._replace(type=WRITER),))


def _watched_kinds(facts: Facts) -> Iterator[Requirement]:
    for name, workload in facts.served_kinds():
        key = Key(CRD, "", name)
        yield Requirement((key,), Effect.WAITS, Likelihood.LIKELY, WATCHED_KIND, facts.evidence(workload))


def _bindings(facts: Facts, resource: Resource) -> Iterator[Requirement]:
    for pod in resource.pods if resource.runs_pods else ():
        key = Key(RIGHTS, resource.namespace, text(pod.spec, "serviceAccountName") or "default")
        yield Requirement((key,), Effect.UNHEALTHY, Likelihood.POSSIBLE, BINDING, facts.evidence(resource))


def _reference(facts: Facts, resource: Resource, field: Field) -> Iterator[Requirement]:
    rule, path, value = field
    if rule.by != "name" or rule.reverse or rule.strength is Strength.HINT or dig(value, "optional") is True:
        return
    name, namespace = name_and_namespace(rule, value, resource.body)
    keys = tuple(facts.key(kind, namespace or scope_of(resource), name) for kind in kinds_named(rule, value))
    if not name or not keys or (keys[0].type, name) in _IN_EVERY_CLUSTER or any(map(facts.has, keys)):
        return
    effect, likelihood = _effect(resource, rule.relation), Likelihood.CERTAIN
    if effect is not Effect.REFUSED:
        likelihood = facts.holds_up_the_app(resource)
    if rule.strength is not Strength.REQUIRED or rule.target_when:
        likelihood = Likelihood.POSSIBLE
    is_named = likelihood is not Likelihood.POSSIBLE
    if _may_be_created_here(facts, resource, keys[0]):
        likelihood, is_named = Likelihood.POSSIBLE, False
    if likelihood is Likelihood.POSSIBLE:
        effect = Effect.UNHEALTHY
    yield Requirement(
        keys,
        effect,
        likelihood,
        rule.rule,
        facts.evidence(resource, path),
        is_named=is_named,
        fails_without_store=failure_without_store(resource),
    )


def _effect(resource: Resource, relation: Relation) -> Effect:
    # A controller tries a refused pod again; only a bare Pod fails the sync.
    if relation is Relation.READY or (relation is Relation.PRECEDES and resource.type == "Pod"):
        return Effect.REFUSED
    if relation in (Relation.SUPPORTS, Relation.FOLLOWED):
        return Effect.UNHEALTHY
    return Effect.WAITS


def _may_be_created_here(facts: Facts, resource: Resource, key: Key) -> bool:
    """Charts often have a hook Job write the certificate that their server mounts."""
    if key.type not in ("Secret", "ConfigMap"):
        return False
    creators = facts.may_create(guess_plural(key.type), key.namespace)
    return any(creator is not resource and creator.traits.role is Role.JOB for creator in creators)


def _declared(facts: Facts, resource: Resource) -> Iterator[Requirement]:
    path: FieldPath = ("metadata", "annotations", DEPENDS_ON)
    for key in declared_keys(resource.annotations, resource.namespace):
        if not facts.has(key):
            evidence = facts.evidence(resource, path)
            yield Requirement((key,), Effect.REFUSED, Likelihood.CERTAIN, DECLARED, evidence, is_named=True)
