"""What an app provides: its resources, what they create at run time, its kinds and its operators."""

from collections.abc import Iterator

from cmp.fields import labels, text
from cmp.fleet.order.summary.facts import Facts
from cmp.fleet.order.summary.values import (
    GROUP,
    KIND,
    REPOSITORY,
    Definition,
    Key,
    Likelihood,
    NamespaceMetadata,
    Offer,
    Summary,
)
from cmp.infer.pod_text import stored_text
from cmp.infer.resources import defined_type
from cmp.infer.rights import CREATE
from cmp.infer.selectors import ANY_NAMESPACE
from cmp.infer.stores import is_data_store
from cmp.model.resource import CRD, NAMESPACE, Resource, Role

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
        summary.offers += _repository_offers(facts, resource)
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
    summary.offers += (Offer(key, facts.items[workload]) for key, workload in facts.status_writers())
    summary.offers += _jobs_that_create_secrets(facts)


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
    for key in keys if _is_copied(resource) else ():
        if key.type in ("Secret", "ConfigMap"):
            yield Offer(
                key._replace(namespace=ANY_NAMESPACE), item, f"a copy of {key.ref}", Likelihood.LIKELY
            )


def _installer(resource: Resource) -> str:
    package = text(resource.body, "spec", "name") or text(resource.body, "spec", "package")
    return f"{resource.ref} ({package})" if package not in ("", resource.name) else resource.ref


def _is_copied(resource: Resource) -> bool:
    places = [(*template, "metadata") for template in _SECRET_TEMPLATES] + [("spec", "secretTemplate")]
    return any(_COPY_ANNOTATIONS.intersection(labels(resource.body, *at, "annotations")) for at in places)


def _repository_offers(facts: Facts, resource: Resource) -> Iterator[Offer]:
    """Argo CD cannot render an Application before it has the credentials of its repository."""
    for template in _SECRET_TEMPLATES:
        if text(resource.body, *template, "metadata", "labels", _SECRET_TYPE) in ("repository", "repo-creds"):
            entries = labels(resource.body, *template, "data") if template else stored_text(resource)
            # An encrypted or templated URL may be any.
            url = entries.get("url", "").partition("{{")[0]
            yield Offer(Key(REPOSITORY, "", url), facts.items[resource], likelihood=Likelihood.POSSIBLE)


def _jobs_that_create_secrets(facts: Facts) -> Iterator[Offer]:
    """No field says which Secrets a Job creates, but its rights say where."""
    for namespace, job in facts.granted(CREATE, "", "secrets"):
        if job.traits.role is Role.JOB and namespace != ANY_NAMESPACE:
            yield Offer(Key("Secret", namespace, "*"), facts.items[job], likelihood=Likelihood.POSSIBLE)
