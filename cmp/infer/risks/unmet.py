"""Finds the requirements that nothing in the app is known to meet, and what might meet them."""

from functools import cache

from cmp.argocd.annotations import SKIP_DRY_RUN, SYNC_OPTIONS, comma_list
from cmp.fields import FieldPath, sequence, text
from cmp.infer.context import Context
from cmp.infer.finders.claims import STORAGE_CLASS
from cmp.infer.resources import guess_plural, plural_of
from cmp.infer.rights import CREATE, UPDATE, Rights, has_own_account
from cmp.model.graph import Unmet
from cmp.model.groups import MOST_APART
from cmp.model.resource import CLAIM, NAMESPACE, Resource, Role

_AWAITED_KINDS = {"Secret", "ConfigMap", CLAIM, "ServiceAccount"}
_MADE_BY_THE_CLUSTER = {
    ("ServiceAccount", "default"),
    ("ConfigMap", "kube-root-ca.crt"),
    ("ConfigMap", "openshift-service-ca.crt"),
}


def find_unmet(context: Context, rights: Rights) -> None:
    resources = context.graph.resources
    opaque = [resource for resource in resources if resource.traits.opaque]
    # Their rights may come from outside the app.
    jobs: dict[str, list[Resource]] = {}
    for resource in resources:
        if resource.traits.role is Role.JOB and resource.runs_pods and has_own_account(resource):
            jobs.setdefault(resource.namespace, []).append(resource)

    @cache
    def possible_providers(kind: str, namespace: str) -> list[Resource]:
        allowed = rights.allowed(CREATE, "", guess_plural(kind), namespace)
        return [*(allowed or jobs.get(namespace, [])), *opaque]

    @cache
    def possible_creators(namespace: str) -> list[Resource]:
        """What lives in a namespace, or requires something in it, cannot be what creates it."""
        candidates = possible_providers(NAMESPACE, "")
        if len(candidates) > MOST_APART:
            return candidates if any(one.namespace != namespace for one in candidates) else []
        return [one for one in candidates if namespace not in required_namespaces(one)]

    @cache
    def required_namespaces(resource: Resource) -> set[str]:
        return {needed.namespace for needed in context.with_prerequisites([resource])}

    for resource, path, kind, namespace, name in context.graph.unresolved:
        if kind in _AWAITED_KINDS and (kind, name) not in _MADE_BY_THE_CLUSTER:
            # With no possible provider, another source of the Application may provide it at wave 0.
            context.add_unmet(resource, _missing(f"{kind}/{name}", path, possible_providers(kind, namespace)))
        elif kind == NAMESPACE and (providers := possible_creators(name)):
            context.add_unmet(resource, _missing(f"{kind}/{name}", path, providers))
    _find_unmet_storage(context, rights, opaque)
    _find_unmet_operators(context, rights)


def _missing(what: str, path: FieldPath, providers: list[Resource]) -> Unmet:
    return Unmet(f"needs {what}, which nothing in the app is known to provide", path, providers)


def _find_unmet_storage(context: Context, rights: Rights, opaque: list[Resource]) -> None:
    """A storage class works only once its provisioner runs, and no field names that."""
    provisioners = [grant.workload for grant in rights.granted(CREATE, "", "persistentvolumes", "")]
    has_classes = STORAGE_CLASS in context.index.by_type
    names_class = {found.resource for found in context.graph.unresolved if found.kind == STORAGE_CLASS}
    if provisioners or "CSIDriver.storage.k8s.io" in context.index.by_type:
        provisioners += context.index.of("DaemonSet.apps")
    providers = [*provisioners, *opaque]
    for resource in context.graph.resources if providers else ():
        stores = (
            (resource.type == CLAIM and not text(resource.body, "spec", "volumeName"))
            or sequence(resource.body, "spec", "volumeClaimTemplates")
            or (resource.traits.role is Role.DATA_STORE and not resource.traits.opaque)
        )
        if (
            stores
            and resource not in provisioners
            and (provisioners or has_classes or resource in names_class)
        ):
            context.add_unmet(resource, _missing("a provisioner for its storage", ("spec",), providers))


def _find_unmet_operators(context: Context, rights: Rights) -> None:
    """An operator may be there unseen: behind wildcard rights, yet to be installed, or in another source."""
    graph, catalogue = context.graph, context.catalogue
    # An OLM package that the rules know brings only its own kinds.
    installers = [
        installer
        for installer, _ in context.index.installers
        if not catalogue.kinds_of_package(text(installer.body, "spec", "name"))
    ]

    @cache
    def possible_operators(kind: str, namespace: str, is_new: bool) -> list[Resource]:
        first = context.index.by_type[kind][0]
        providers = rights.allowed(UPDATE, first.group, plural_of(first), namespace) if is_new else []
        if kind not in context.definitions and all(first.group != other.group for other in installers):
            providers += installers
        return [provider for provider in providers if not provider.is_hook]

    for resource in graph.resources:
        is_served = resource in graph.operators or resource in graph.run_time_kinds
        if not resource.is_custom or is_served or catalogue.platform_of(resource.type):
            continue
        is_defined = resource.type in context.definitions
        # Its author expects the CRD to be missing as the sync starts, so something may bring it in wave 0.
        awaits_crd = not is_defined and SKIP_DRY_RUN in comma_list(resource.annotations, SYNC_OPTIONS)
        providers = possible_operators(resource.type, resource.namespace, is_defined or awaits_crd)
        if providers or awaits_crd:
            context.add_unmet(resource, _missing("its operator", ("kind",), providers))
