"""What an app provides: its resources, what they create at run time, its kinds and its operators."""

from collections.abc import Iterator

from cmp.fields import labels, text
from cmp.fleet.order.summary.facts import Facts
from cmp.fleet.order.summary.values import (
    APPLICATION,
    APPLICATION_SET,
    CLUSTER,
    GROUP,
    KIND,
    PUBLIC_HOST,
    REPOSITORY,
    RIGHTS,
    Definition,
    Key,
    Likelihood,
    NamespaceMetadata,
    Offer,
    Summary,
)
from cmp.infer.pod_text import stored_text
from cmp.infer.public_hosts import publishers_by_host
from cmp.infer.resources import defined_type
from cmp.infer.rights import CREATE
from cmp.infer.selectors import ANY_NAMESPACE
from cmp.infer.stores import is_data_store
from cmp.model.resource import CRD, NAMESPACE, Resource, Role
from cmp.sources import without_credentials

_CRD_GROUP = CRD.partition(".")[2]
_SECRET_TYPE = "argocd.argoproj.io/secret-type"
# Where a Secret's metadata and entries are written: in itself, a SealedSecret or an ExternalSecret.
_SECRET_TEMPLATES = ((), ("spec", "template"), ("spec", "target", "template"))
# They ask Reflector, kubernetes-replicator or kubed to copy a resource to other namespaces.
_COPY_ANNOTATIONS = frozenset(
    {
        "reflector.v1.k8s.emberstack.com/reflection-auto-enabled",
        "replicator.v1.mittwald.de/replicate-to",
        "replicator.v1.mittwald.de/replicate-to-matching",
        "kubed.appscode.com/sync",
    }
)


def add_offers(facts: Facts, summary: Summary) -> None:
    for resource in facts.resources:
        summary.offers += _resource_offers(facts, resource)
        summary.offers += _argo_cd_secrets(facts, resource)
    for crd in facts.of(CRD):
        item, kind = facts.items[crd], defined_type(crd.body)
        summary.offers.append(Offer(Key(KIND, "", kind), item))
        summary.offers.append(Offer(Key(GROUP, "", text(crd.body, "spec", "group")), item))
        summary.definitions[kind] = Definition(
            text(crd.body, "spec", "names", "plural"), text(crd.body, "spec", "scope") == "Cluster"
        )
    for namespace in facts.of(NAMESPACE):
        summary.namespaces[namespace.name] = NamespaceMetadata(
            namespace.labels, labels(namespace.annotations)
        )
    for host, routes in publishers_by_host(facts.resources).items():
        summary.offers.append(Offer(Key(PUBLIC_HOST, "", host), facts.items[routes[0]]))
    summary.offers += _offers_by_rights(facts)
    summary.offers += _possible_secrets(facts)


def _resource_offers(facts: Facts, resource: Resource) -> Iterator[Offer]:
    item = facts.items[resource]
    backends = facts.context.backends.get(resource, ())
    yield Offer(item.key, item, is_data_store=any(is_data_store(server, resource) for server in backends))
    keys = [item.key]
    for key in facts.products(resource):
        if key.type == CRD:
            yield Offer(Key(KIND, "", key.name), item, _installer(resource))
            continue
        keys.append(key)
        is_store = resource.traits.role is Role.DATA_STORE
        yield Offer(key, item, f"{key.ref} (made by {resource.ref})", is_data_store=is_store)
    for key in keys if is_copied(resource) else ():
        if key.type in ("Secret", "ConfigMap"):
            yield Offer(
                key._replace(namespace=ANY_NAMESPACE), item, f"a copy of {key.ref}", Likelihood.LIKELY
            )


def _installer(resource: Resource) -> str:
    package = text(resource.body, "spec", "name") or text(resource.body, "spec", "package")
    return f"{resource.ref} ({package})" if package not in ("", resource.name) else resource.ref


def is_copied(resource: Resource) -> bool:
    places = [(*template, "metadata") for template in _SECRET_TEMPLATES] + [("spec", "secretTemplate")]
    return any(_COPY_ANNOTATIONS.intersection(labels(resource.body, *at, "annotations")) for at in places)


def _argo_cd_secrets(facts: Facts, resource: Resource) -> Iterator[Offer]:
    """Argo CD syncs no Application before it has the Secrets of its cluster and of a private repository."""
    item = facts.items[resource]
    for template in _SECRET_TEMPLATES:
        purpose = text(resource.body, *template, "metadata", "labels", _SECRET_TYPE)
        if not purpose:
            continue
        entries = labels(resource.body, *template, "data") if template else stored_text(resource)
        # What is encrypted or templated may be anything.
        url, name, server = (entries.get(key, "").partition("{{")[0] for key in ("url", "name", "server"))
        if purpose in ("repository", "repo-creds"):
            yield Offer(Key(REPOSITORY, "", without_credentials(url)), item, likelihood=Likelihood.POSSIBLE)
        elif purpose == "cluster" and name and server:
            yield from (Offer(Key(CLUSTER, "", word), item) for word in (name, server))
        elif purpose == "cluster":
            yield Offer(Key(CLUSTER, "", "*"), item, likelihood=Likelihood.POSSIBLE)


def _offers_by_rights(facts: Facts) -> Iterator[Offer]:
    for key, workload in facts.writers():
        yield Offer(key, facts.items[workload])
    # Some operators register their own kinds as they start.
    registrars = {workload for _, workload in facts.granted(CREATE, _CRD_GROUP, "customresourcedefinitions")}
    for name, workload in facts.served_kinds() if registrars else ():
        if workload in registrars:
            yield Offer(Key(KIND, "", name), facts.items[workload], likelihood=Likelihood.LIKELY)
    for account, binding in facts.accounts_bound():
        if not facts.has(account):
            yield Offer(account._replace(type=RIGHTS), facts.items[binding])


def _possible_secrets(facts: Facts) -> Iterator[Offer]:
    """No field says which Secrets a Job or a resource of an unknown kind creates, but it is known where."""
    jobs = (found for found in facts.granted(CREATE, "", "secrets") if found[1].traits.role is Role.JOB)
    opaque = (
        (resource.namespace, resource)
        for resource in facts.resources
        if resource.traits.opaque
        and resource.namespace
        and resource.type not in (APPLICATION, APPLICATION_SET)
    )
    for namespace, maker in dict((*opaque, *jobs)).items():
        yield Offer(Key("Secret", namespace, "*"), facts.items[maker], likelihood=Likelihood.POSSIBLE)
