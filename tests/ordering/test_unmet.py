"""A resource that lacks something stays in the default wave, or takes along whatever might provide it."""

import pytest

from cmp.model.groups import MOST_APART
from tests.ordering.objects import OPTIONS, client, crd, database, forcing, obj, rights, workload
from tests.ordering.ordering import order

CLAIM = "PersistentVolumeClaim/data"
TEMPLATES = {"volumeClaimTemplates": [{"metadata": {"name": "data"}}]}
PROVISIONER = [workload("Deployment/csi", account="csi"), rights("csi", "", "persistentvolumes")]
DRIVER = obj("CSIDriver/disks", api="storage.k8s.io/v1")
SKIP = {OPTIONS: "SkipDryRunOnMissingResource=true"}


def subscription(package, **more):
    return obj("Subscription/s", spec={"name": package}, **more)


def possible_providers(result, ref):
    """None where the resource lacks nothing."""
    for resource, unmet in result.graph.unmet.items():
        if resource.ref == ref:
            return {provider.ref for one in unmet for provider in one.possible_providers}
    return None


@pytest.mark.parametrize(
    ("others", "along"),
    [
        ([workload("Job/a", account="outside"), workload("Job/b")], {"Job/a"}),
        ([workload("Deployment/a", account="outside")], set()),
        (
            [
                workload("Job/a", account="outside"),
                [workload("Deployment/keys", account="keys"), rights("keys", "", "secrets")],
            ],
            {"Deployment/keys"},
        ),
    ],
)
def test_a_secret_may_come_from_what_may_create_it_or_else_from_a_job_with_unknown_rights(others, along):
    result = order(database(uses=["Secret/absent"]), others, forcing("StatefulSet/db"))
    assert result.moved_earlier() == {"StatefulSet/db", *along}


@pytest.mark.parametrize("count", [1, MOST_APART + 1])
@pytest.mark.parametrize(("namespace", "lacks"), [("other", True), ("new", False)])
def test_a_namespace_may_come_from_an_unknown_kind_that_is_not_in_it(namespace, lacks, count):
    widgets = [obj(f"Widget/w{number}", namespace=namespace) for number in range(count)]
    result = order(widgets, obj("Issuer/i", namespace="new"))
    assert bool(possible_providers(result, "Issuer/i")) == lacks


@pytest.mark.parametrize(
    ("store", "sign"),
    [
        (database(spec=TEMPLATES), "="),
        ([database(uses=[CLAIM]), obj(CLAIM)], "="),
        ([database(uses=[CLAIM]), obj(CLAIM, spec={"volumeName": "disk"})], "<"),
        (database(), "<"),
    ],
)
def test_a_store_that_needs_a_new_volume_stays_with_the_provisioner(store, sign):
    order(store, client(), PROVISIONER).expect(f"StatefulSet/db {sign} Deployment/csi = 0")


def test_the_cluster_of_an_operator_needs_a_new_volume_too():
    result = order(obj("Cluster/pg", api="postgresql.cnpg.io/v1"), client(host="pg-rw"), PROVISIONER)
    result.expect("Cluster/pg = Deployment/csi = 0")


@pytest.mark.parametrize(
    ("others", "along"),
    [(PROVISIONER, {"Deployment/csi", "DaemonSet/node"}), (DRIVER, {"DaemonSet/node"}), ([], set())],
)
def test_a_required_move_takes_along_the_provisioner_and_its_node_plugin(others, along):
    result = order(database(spec=TEMPLATES), others, workload("DaemonSet/node"), forcing("StatefulSet/db"))
    assert result.moved_earlier() == {"StatefulSet/db", *along}


@pytest.mark.parametrize(
    ("spec", "others", "providers"),
    [
        ({"storageClassName": "absent"}, [], {"Widget/w"}),
        ({}, obj("StorageClass/fast"), {"Widget/w"}),
        ({}, [], None),
    ],
)
def test_an_unknown_kind_may_bring_a_storage_class_to_life(spec, others, providers):
    assert possible_providers(order(obj(CLAIM, spec=spec), others, obj("Widget/w")), CLAIM) == providers


@pytest.mark.parametrize(
    ("others", "notes", "providers"),
    [
        ([], {}, None),
        ([], SKIP, set()),
        (crd("Issuer"), SKIP, None),
        (subscription("acme"), {}, {"Subscription/s"}),
        (subscription("acme", hook="Sync"), {}, None),
        (subscription("strimzi-kafka-operator"), {}, None),
        (subscription("cert-manager"), SKIP, None),
        ([subscription("acme"), crd("Issuer")], {}, None),
    ],
)
def test_an_operator_may_be_yet_to_come(others, notes, providers):
    result = order(obj("ConfigMap/c"), obj("Issuer/i", notes=notes), others)
    assert possible_providers(result, "Issuer/i") == providers


@pytest.mark.parametrize(
    ("others", "notes", "along"),
    [
        (crd("Issuer"), {}, {"Deployment/admin"}),
        (subscription("acme"), SKIP, {"Deployment/admin", "Subscription/s"}),
        ([], {}, set()),
    ],
)
def test_a_workload_with_every_right_may_be_the_operator_of_a_new_kind(others, notes, along):
    admin = workload("Deployment/admin", account="admin"), rights("admin", "*", "*", verbs=["update"])
    result = order(*admin, others, obj("Issuer/i", notes=notes), forcing("Issuer/i"))
    assert result.moved_earlier() == {"Issuer/i", *along}
