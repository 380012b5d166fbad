"""The engine: applies the rules' references to each resource, and to each pod spec in it."""

from cmp.argocd.health import has_health_check
from cmp.fields import FieldPath, sequence, text
from cmp.infer.context import Context, Selection, Target, relation_to_provider
from cmp.infer.index import POD_CAUSE
from cmp.infer.selectors import ANY_NAMESPACE, parse_selector
from cmp.infer.stores import JOB_STORE, fails_without_store
from cmp.model.dependency import Dependency, Relation, Strength
from cmp.model.graph import Unresolved
from cmp.model.groups import MOST_APART
from cmp.model.resource import CLAIM, Resource, Role
from cmp.rules.catalogue import POD_SPEC
from cmp.rules.fields import kinds_named, name_and_namespace
from cmp.rules.model import Reference
from cmp.rules.paths import fill, holds


def link_references(context: Context) -> None:
    for resource in context.graph.resources:
        for rule, path, value in context.index.profiles[resource].references.find(resource.body):
            _apply(context, resource, rule, path, value, rule.relation, rule.strength)
        for pod in resource.pods:
            for rule, path, value in context.catalogue.profile(POD_SPEC, pod.spec).references.find(
                pod.spec, pod.path
            ):
                # A controller tries a refused pod again; only a bare Pod fails the sync.
                retried = rule.relation is Relation.PRECEDES and resource.type != "Pod"
                relation = Relation.SUPPORTS if retried else rule.relation
                strength = max(rule.strength, Strength.PREFERRED) if resource.traits.idle else rule.strength
                _apply(context, resource, rule, path, value, relation, strength)


def _apply(
    context: Context,
    resource: Resource,
    rule: Reference,
    path: FieldPath,
    value: object,
    relation: Relation,
    strength: Strength,
) -> None:
    if rule.when and not holds(rule.when, value, resource.body):
        return
    if isinstance(value, dict) and value.get("optional") is True:
        strength = Strength.HINT
    name, namespace = name_and_namespace(rule, value, resource.body)
    namespace = namespace or _default_namespace(resource)
    kinds = kinds_named(rule, value)
    if rule.by == "name":
        kind, targets = _named(context, kinds, namespace, name)
        is_missing = name and kinds and not targets and not _is_claim_template(resource, kinds[0], name)
        if is_missing and strength is Strength.REQUIRED and not rule.reverse:
            context.graph.unresolved.append(Unresolved(resource, path, kinds[0], namespace, name))
    elif rule.by == "address":
        address = fill(rule.name, value, resource.body) if rule.name else value
        kind, targets = "", _addressed(context, _default_namespace(resource), address, relation)
    else:
        kind, targets = "", _selected(context, resource, rule, namespace, value)
    for target, provided_by, _ in targets:
        if provided_by is None and not holds(rule.target_when, target.body, target.body):
            continue
        if rule.reverse:
            context.add(
                Dependency(resource, target, relation, strength, rule.rule, resource, path, provided_by)
            )
            continue
        asked = relation_to_provider(kind, relation) if provided_by else relation
        _link(context, Dependency(target, resource, asked, strength, rule.rule, resource, path, provided_by))


def _default_namespace(resource: Resource) -> str:
    return ANY_NAMESPACE if resource.traits.cluster_scoped else resource.namespace


def _named(context: Context, kinds: tuple[str, ...], namespace: str, name: str) -> tuple[str, list[Target]]:
    for kind in kinds if name else ():
        if targets := context.resolve(kind, namespace, name):
            return kind, targets
    return "", []


def _selected(
    context: Context, resource: Resource, rule: Reference, namespace: str, value: object
) -> list[Target]:
    if rule.by == "selector" and not isinstance(value, dict):
        return []
    selector = tuple(parse_selector(value)) if rule.by == "selector" else ()
    scope = ANY_NAMESPACE if rule.by == "app" else namespace
    key = id(rule), scope, selector
    if key not in context.selections:
        # What holds for every pod also holds for those that an operator starts.
        kinds = [POD_CAUSE if kind == POD_SPEC and rule.by != "selector" else kind for kind in rule.to]
        found = (one for kind in kinds for one in context.index.select(kind, scope, list(selector)))
        context.selections[key] = Selection(
            [one for one in found if holds(rule.target_when, one.body, one.body)]
        )
    selection = context.selections[key]
    selection.uses += 1
    if rule.reverse and context.joins_its_like(resource, key, len(selection.resources)):
        return []
    if not rule.reverse and selection.uses == MOST_APART + 1:
        selection.resources = context.stand_ins(selection.resources, selection.uses, rule.strength)
    return list(map(Target, selection.resources))


def _addressed(context: Context, namespace: str, value: object, relation: Relation) -> list[Target]:
    """What answers at the hosts in a text. A follower follows the Service, and so its backends."""
    hosts = context.hosts.find("host", value) if isinstance(value, str) else []
    services = context.services_at(hosts, namespace)
    if relation is Relation.FOLLOWED:
        return services
    return [
        Target(server, service.provided_by) for service in services for server in context.servers(service)
    ]


def _is_claim_template(resource: Resource, kind: str, name: str) -> bool:
    """A StatefulSet replaces a volume that has the name of one of its claim templates."""
    templates = sequence(resource.body, "spec", "volumeClaimTemplates")
    return kind == CLAIM and any(text(template, "metadata", "name") == name for template in templates)


def _link(context: Context, dependency: Dependency) -> None:
    target, consumer = dependency.prerequisite, dependency.consumer
    if consumer.traits.idle and consumer.pods and target.is_active and has_health_check(target):
        # No pod starts during the sync, so nothing is worth a gate.
        if target.traits.role is not Role.CLAIM:
            context.add(dependency._replace(relation=Relation.SUPPORTS, strength=Strength.HINT))
        return
    if _is_token_of_later_account(context, target) or _gets_address_without_backend(dependency):
        dependency = _at_most_preferred(dependency)
    context.add(dependency)
    if dependency.relation is Relation.FOLLOWED and not dependency.provided_by:
        # An Ingress gets its address whether or not its Service has pods. An APIService needs them to answer.
        on_pods = dependency if consumer.kind == "APIService" else dependency._replace(strength=Strength.HINT)
        for backend in context.backends.get(target, ()):
            context.add(on_pods._replace(prerequisite=backend))
    if dependency.provided_by and target.traits.role is Role.DATA_STORE and fails_without_store(consumer):
        # A database often writes its credentials well before it takes connections.
        context.add(_at_most_preferred(dependency)._replace(relation=Relation.READY, rule=JOB_STORE))


def _is_token_of_later_account(context: Context, secret: Resource) -> bool:
    """A token is deleted if it comes before its ServiceAccount, so a pin that holds it back may be right."""
    account = text(secret.annotations, "kubernetes.io/service-account.name")
    return bool(account) and not context.index.find("ServiceAccount", secret.namespace, account)


def _gets_address_without_backend(dependency: Dependency) -> bool:
    """ingress-nginx publishes its own address on every Ingress. A cloud's controller needs the Service."""
    ingress = dependency.consumer
    if ingress.kind != "Ingress" or dependency.relation is not Relation.FOLLOWED:
        return False
    named_class = text(ingress.body, "spec", "ingressClassName") or text(
        ingress.annotations, "kubernetes.io/ingress.class"
    )
    return "nginx" in named_class


def _at_most_preferred(dependency: Dependency) -> Dependency:
    return dependency._replace(strength=max(dependency.strength, Strength.PREFERRED))
