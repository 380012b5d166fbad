"""What the Application itself shows: its Namespace, project and repositories, and the charts not seen."""

from collections.abc import Iterator

from cmp.argocd.application import Application
from cmp.fields import dig
from cmp.fleet.model import Member
from cmp.fleet.order.summary import facilities
from cmp.fleet.order.summary.requirements import declared_keys
from cmp.fleet.order.summary.values import (
    APPLICATION,
    APPLICATION_SET,
    CLUSTER,
    GROUP,
    KIND,
    OPERATOR,
    PROJECT,
    REPOSITORY,
    Effect,
    Evidence,
    Key,
    Likelihood,
    NamespaceMetadata,
    Offer,
    Requirement,
    Summary,
)
from cmp.infer.finders.declared import DECLARED, DEPENDS_ON
from cmp.infer.finders.definitions import IN_NAMESPACE
from cmp.infer.resources import guess_plural
from cmp.infer.selectors import ANY_NAMESPACE
from cmp.model.dependency import Rule
from cmp.model.resource import NAMESPACE
from cmp.rules.catalogue import Catalogue
from cmp.sources import without_credentials

IN_PROJECT = Rule("fleet/project", "An Application is not synced until its project exists.")
CREDENTIALS = Rule("fleet/repository", "A private repository is not read until Argo CD has its credentials.")
KNOWN_CLUSTER = Rule(
    "fleet/cluster", "An Application is not generated or synced until Argo CD knows its cluster."
)
CAPABILITY = Rule("fleet/capability", "The chart refuses to render until the cluster serves this API.")

# Words in the values of a chart that was not seen, and what they suggest that it needs.
_TELLING_WORDS = (
    (("ingress",), facilities.INGRESS, (facilities.DEFAULT_INGRESS, facilities.INGRESS_CONTROLLER)),
    (
        ("persistence", "storageclass"),
        facilities.STORAGE,
        (facilities.DEFAULT_STORAGE, facilities.PROVISIONER),
    ),
    (("loadbalancer",), facilities.ADDRESS, (facilities.ADDRESS_POOL, facilities.LOAD_BALANCERS)),
)


def add_application(member: Member, catalogue: Catalogue, summary: Summary) -> None:
    application = Application.from_manifest(member.manifest)
    policy, namespace = application.sync_policy, application.destination.namespace
    if "CreateNamespace=true" in policy.options and namespace and namespace not in summary.namespaces:
        # OpenShift comes with most of the Namespaces that bear its name.
        likelihood = Likelihood.LIKELY if namespace.startswith("openshift") else Likelihood.CERTAIN
        summary.offers.append(
            Offer(Key(NAMESPACE, "", namespace), None, f"Namespace/{namespace}", likelihood)
        )
        summary.namespaces[namespace] = NamespaceMetadata(
            policy.namespace_labels, policy.namespace_annotations
        )
    summary.requirements += _requirements(member, application)
    charts = [chart for spot in member.blind_spots for chart in spot.charts]
    known = [
        chart for chart in charts if catalogue.kinds_of_chart(chart) or facilities.facilities_of_chart(chart)
    ]
    skips_crds = any(dig(source.blocks, "helm", "skipCrds") is True for source in application.sources)
    for chart in known:
        # A chart's values may switch off what it usually installs, so none of this is certain.
        keys = _keys_of_chart(chart, catalogue, skips_crds)
        summary.offers += (Offer(key, None, f"the chart {chart}", Likelihood.LIKELY) for key in keys)
    if known:
        summary.requirements += _guessed_requirements(member, application)
    summary.is_unknown = bool(member.blind_spots) and not known


def _at(member: Member, field: str) -> Evidence:
    return Evidence(None, field, member.origin.location)


def _requirements(member: Member, application: Application) -> Iterator[Requirement]:
    if application.project != "default":
        project = Key(PROJECT, ANY_NAMESPACE, application.project)
        yield Requirement(
            (project,), Effect.WAITS, Likelihood.CERTAIN, IN_PROJECT, _at(member, "spec.project")
        )
    cluster = Key(CLUSTER, "", application.destination.name or application.destination.server)
    evidence = _at(member, "spec.destination")
    yield Requirement((cluster,), Effect.UNHEALTHY, Likelihood.CERTAIN, KNOWN_CLUSTER, evidence)
    for source in application.sources:
        repository = Key(REPOSITORY, "", without_credentials(source.repo_url))
        evidence = _at(member, "spec.source.repoURL")
        yield Requirement((repository,), Effect.UNHEALTHY, Likelihood.POSSIBLE, CREDENTIALS, evidence)
    for api in member.required_api_versions:
        group, _, kind = (*api.split("/"), "", "")[:3]
        key = Key(KIND, "", f"{kind}.{group}") if kind else Key(GROUP, "", group)
        evidence = _at(member, "spec.source")
        yield Requirement((key,), Effect.REFUSED, Likelihood.CERTAIN, CAPABILITY, evidence, is_named=True)
    for key in declared_keys(application.annotations, application.namespace):
        if key.type in (APPLICATION, APPLICATION_SET):
            evidence = _at(member, f'metadata.annotations["{DEPENDS_ON}"]')
            yield Requirement((key,), Effect.REFUSED, Likelihood.CERTAIN, DECLARED, evidence, is_named=True)


def _keys_of_chart(chart: str, catalogue: Catalogue, skips_crds: bool) -> Iterator[Key]:
    for pattern in sorted(catalogue.kinds_of_chart(chart)):
        kind, _, group = pattern.partition(".")
        if not skips_crds:
            yield Key(KIND, "", pattern)
        if "crd" not in chart and not chart.endswith("base"):
            yield Key(OPERATOR, ANY_NAMESPACE, f"{kind if '*' in kind else guess_plural(kind)}.{group}")
    yield from facilities.facilities_of_chart(chart)


def _guessed_requirements(member: Member, application: Application) -> Iterator[Requirement]:
    """A known chart may become a gate unseen, and must then take along what it may wait for."""
    evidence = _at(member, "spec.source")
    for key in (facilities.POD_NETWORK, facilities.DNS, facilities.NODES):
        yield Requirement((key,), Effect.UNHEALTHY, Likelihood.POSSIBLE, facilities.NETWORK, evidence)
    values = str([source.blocks for source in application.sources]).lower()
    for words, rule, keys in _TELLING_WORDS:
        if any(word in values for word in words):
            yield Requirement(keys[:1], Effect.UNHEALTHY, Likelihood.POSSIBLE, rule, evidence, keys[1:])
    namespace = Key(NAMESPACE, "", application.destination.namespace)
    evidence = _at(member, "spec.destination.namespace")
    yield Requirement((namespace,), Effect.REFUSED, Likelihood.LIKELY, IN_NAMESPACE, evidence)
