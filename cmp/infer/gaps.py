"""Finds the needs that nothing in the app is known to meet, and who might meet them."""

from functools import cache

from cmp.argocd.annotations import SKIP_DRY_RUN, SYNC_OPTIONS, comma_list
from cmp.fields import FieldPath, sequence, text
from cmp.infer.claims import STORAGE_CLASS
from cmp.infer.context import Context
from cmp.infer.rbac import CREATE, UPDATE, Rights, has_own_account
from cmp.infer.resources import guess_plural, plural_of
from cmp.model.graph import Gap
from cmp.model.resource import CLAIM, NAMESPACE, Resource, Role

_AWAITED_KINDS = {"Secret", "ConfigMap", CLAIM, "ServiceAccount"}
_MADE_BY_THE_CLUSTER = {
    ("ServiceAccount", "default"),
    ("ConfigMap", "kube-root-ca.crt"),
    ("ConfigMap", "openshift-service-ca.crt"),
}


def find_gaps(app: Context, rights: Rights) -> None:
    resources = app.graph.resources
    opaque = [resource for resource in resources if resource.traits.opaque]
    # Their rights may come from outside the app.
    jobs: dict[str, list[Resource]] = {}
    for resource in resources:
        if resource.traits.role is Role.JOB and resource.runs_pods and has_own_account(resource):
            jobs.setdefault(resource.namespace, []).append(resource)

    @cache
    def possible_makers(kind: str, namespace: str) -> list[Resource]:
        allowed = rights.allowed(CREATE, "", guess_plural(kind), namespace)
        return [*(allowed or jobs.get(namespace, [])), *opaque]

    for resource, path, kind, namespace, name in app.unresolved:
        if kind in _AWAITED_KINDS and (kind, name) not in _MADE_BY_THE_CLUSTER:
            # With no possible maker, another source of the Application may provide it at wave 0.
            app.add_gap(resource, _missing(f"{kind}/{name}", path, possible_makers(kind, namespace)))
        elif kind == NAMESPACE and (makers := possible_makers(kind, "")) and makers != [resource]:
            app.add_gap(resource, _missing(f"{kind}/{name}", path, makers))
    _find_storage_gaps(app, rights, opaque)
    _find_operator_gaps(app, rights)


def _missing(what: str, path: FieldPath, makers: list[Resource]) -> Gap:
    return Gap(f"needs {what}, which nothing in the app is known to provide", path, makers)


def _find_storage_gaps(app: Context, rights: Rights, opaque: list[Resource]) -> None:
    """A storage class works only once its provisioner runs, and no field names that."""
    provisioners = [grant.workload for grant in rights.granted(CREATE, "", "persistentvolumes", "")]
    has_classes = STORAGE_CLASS in app.index.by_type
    names_class = {found.resource for found in app.unresolved if found.kind == STORAGE_CLASS}
    if provisioners or "CSIDriver.storage.k8s.io" in app.index.by_type:
        provisioners += app.index.of("DaemonSet.apps")
    makers = [*provisioners, *opaque]
    for resource in app.graph.resources if makers else ():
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
            app.add_gap(resource, _missing("a provisioner for its storage", ("spec",), makers))


def _find_operator_gaps(app: Context, rights: Rights) -> None:
    """An operator may be in the app unseen: behind wildcard rights, or yet to be installed."""
    installers = [made.maker for made in app.index.installers]
    allowed = cache(rights.allowed)
    for resource in app.graph.resources:
        if not resource.is_custom or resource in app.graph.operators:
            continue
        is_new = resource.type in app.definitions or SKIP_DRY_RUN in comma_list(
            resource.annotations, SYNC_OPTIONS
        )
        makers = allowed(UPDATE, resource.group, plural_of(resource), resource.namespace) if is_new else []
        if resource.type not in app.definitions and all(
            resource.group != other.group for other in installers
        ):
            makers = [*makers, *installers]
        if makers := [maker for maker in makers if not maker.is_hook]:
            app.add_gap(resource, _missing("its operator", ("kind",), makers))
