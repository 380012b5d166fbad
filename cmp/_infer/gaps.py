"""Finds the needs that nothing in the app is known to meet, and who might meet them."""

from functools import cache

from cmp._argo import SKIP_DRY_RUN, SYNC_OPTIONS, comma_list
from cmp._infer.claims import STORAGE_CLASS
from cmp._infer.context import Context
from cmp._infer.model import CLAIM, NAMESPACE, Gap, Node
from cmp._infer.nodes import guess_plural, plural_of
from cmp._infer.rbac import CREATE, UPDATE, Rights, has_own_account
from cmp._model import FieldPath
from cmp._rules.model import Role
from cmp._shapes import sequence, text

_AWAITED_KINDS = {"Secret", "ConfigMap", CLAIM, "ServiceAccount"}
_MADE_BY_THE_CLUSTER = {
    ("ServiceAccount", "default"),
    ("ConfigMap", "kube-root-ca.crt"),
    ("ConfigMap", "openshift-service-ca.crt"),
}


def find_gaps(app: Context, rights: Rights) -> None:
    nodes = app.graph.nodes
    opaque = [node for node in nodes if node.traits.opaque]
    # Their rights may come from outside the app.
    jobs: dict[str, list[Node]] = {}
    for node in nodes:
        if node.traits.role is Role.JOB and node.runs_pods and has_own_account(node):
            jobs.setdefault(node.namespace, []).append(node)

    @cache
    def possible_makers(kind: str, namespace: str) -> list[Node]:
        allowed = rights.allowed(CREATE, "", guess_plural(kind), namespace)
        return [*(allowed or jobs.get(namespace, [])), *opaque]

    for node, path, kind, namespace, name in app.unresolved:
        if kind in _AWAITED_KINDS and (kind, name) not in _MADE_BY_THE_CLUSTER:
            # With no possible maker, another source of the Application may provide it at wave 0.
            app.add_gap(node, _missing(f"{kind}/{name}", path, possible_makers(kind, namespace)))
        elif kind == NAMESPACE and (makers := possible_makers(kind, "")) and makers != [node]:
            app.add_gap(node, _missing(f"{kind}/{name}", path, makers))
    _find_storage_gaps(app, rights, opaque)
    _find_operator_gaps(app, rights)


def _missing(what: str, path: FieldPath, makers: list[Node]) -> Gap:
    return Gap(f"needs {what}, which nothing in the app is known to provide", path, makers)


def _find_storage_gaps(app: Context, rights: Rights, opaque: list[Node]) -> None:
    """A storage class works only once its provisioner runs, and no field names that."""
    provisioners = [grant.workload for grant in rights.granted(CREATE, "", "persistentvolumes", "")]
    has_classes = STORAGE_CLASS in app.index.by_type
    names_class = {found.node for found in app.unresolved if found.kind == STORAGE_CLASS}
    if provisioners or "CSIDriver.storage.k8s.io" in app.index.by_type:
        provisioners += app.index.of("DaemonSet.apps")
    makers = [*provisioners, *opaque]
    for node in app.graph.nodes if makers else ():
        stores = (
            (node.type == CLAIM and not text(node.body, "spec", "volumeName"))
            or sequence(node.body, "spec", "volumeClaimTemplates")
            or (node.traits.role is Role.DATA_STORE and not node.traits.opaque)
        )
        if stores and node not in provisioners and (provisioners or has_classes or node in names_class):
            app.add_gap(node, _missing("a provisioner for its storage", ("spec",), makers))


def _find_operator_gaps(app: Context, rights: Rights) -> None:
    """An operator may be in the app unseen: behind wildcard rights, or yet to be installed."""
    installers = [made.maker for made in app.index.installers]
    allowed = cache(rights.allowed)
    for node in app.graph.nodes:
        if not node.is_custom or node in app.graph.operators:
            continue
        is_new = node.type in app.definitions or SKIP_DRY_RUN in comma_list(node.annotations, SYNC_OPTIONS)
        makers = allowed(UPDATE, node.group, plural_of(node), node.namespace) if is_new else []
        if node.type not in app.definitions and all(node.group != other.group for other in installers):
            makers = [*makers, *installers]
        if makers := [maker for maker in makers if not maker.is_hook]:
            app.add_gap(node, _missing("its operator", ("kind",), makers))
