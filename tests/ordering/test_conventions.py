"""References in kinds that no rule knows in full, found by the names of their fields."""

import pytest

from tests.ordering.objects import database, obj, secret, service, workload
from tests.ordering.ordering import order

TARGETS = [
    *map(
        obj, ["ConfigMap/x", "ServiceAccount/x", "PersistentVolumeClaim/x", "Gadget/x", "ExternalSecret/made"]
    ),
    secret("x", key="value"),
    workload("Deployment/x"),
]


@pytest.mark.parametrize(
    ("spec", "target", "demand"),
    [
        ({"tlsSecretName": "x"}, "Secret/x", "exists"),
        ({"imagePullSecrets": [{"name": "x"}]}, "Secret/x", "exists"),
        ({"deep": [{"configMapRef": {"name": "x"}}]}, "ConfigMap/x", "exists"),
        ({"serviceAccountName": "x"}, "ServiceAccount/x", "supports"),
        ({"claimName": "x"}, "PersistentVolumeClaim/x", "supports"),
        ({"secretName": "made"}, "ExternalSecret/made", "awaited"),
        ({"credentials": "made"}, "ExternalSecret/made", "awaited"),
        ({"target": {"kind": "Deployment", "name": "x"}}, "Deployment/x", "supports"),
        ({"target": {"kind": "Gadget", "apiVersion": "example.com/v1", "name": "x"}}, "Gadget/x", "awaited"),
        ({"gadgetName": "x"}, "Gadget/x", "awaited"),
        ({"peerGadgetIdRefs": [{"name": "x"}]}, "Gadget/x", "awaited"),
        ({"gadgetRef": {"from": {"name": "x"}}}, "Gadget/x", "awaited"),
        ({"gadgetRef": {"kind": "ConfigMap", "name": "x"}}, "ConfigMap/x", "exists"),
    ],
)
def test_a_field_that_names_a_resource(spec, target, demand):
    result = order(TARGETS, obj("Widget/w", spec=spec))
    assert result.found_by("convention/*") == {f"{target} -> Widget/w": f"{demand} preferred"}


@pytest.mark.parametrize(
    "fields",
    [
        {"spec": {"credentials": "x"}},
        {"spec": {"name": "x"}},
        {"spec": {"peerGadget": "x"}},
        {"spec": {"secretRef": {"name": "x", "namespace": "other"}}},
        {"spec": {"target": {"kind": "Gadget", "apiVersion": "other.io/v1", "name": "x"}}},
        {"spec": {"gadgetRef": "x"}, "api": "other.io/v1"},
        {"status": {"secretName": "x"}},
        {"labels": {"secretName": "x"}},
    ],
)
def test_other_fields_give_no_dependency(fields):
    assert order(TARGETS, obj("Widget/w", **fields)).found_by("convention/*") == {}


def test_an_operator_may_read_a_secret_in_its_own_namespace():
    result = order(obj("ExternalSecret/made", namespace="system"), obj("Widget/w", spec={"token": "made"}))
    assert list(result.found_by("convention/*")) == ["ExternalSecret/made -> Widget/w"]


@pytest.mark.parametrize(
    ("field", "kinds", "strength"),
    [
        ("networkRef", ["ComputeNetwork"], "required"),
        ("networkRefs", ["ComputeNetwork"], "required"),
        ("network", ["ComputeNetwork"], "preferred"),
        ("networkRef", ["ComputeNetwork", "ComputeSubnetwork"], "preferred"),
    ],
)
def test_where_the_rules_vouch_for_a_product_a_sure_ref_is_required(field, kinds, strength):
    api = "compute.cnrm.cloud.google.com/v1beta1"
    networks = [obj(f"{kind}/x", api=api) for kind in kinds]
    result = order(networks, obj("ComputeFirewall/f", api=api, spec={"deep": {field: {"name": "x"}}}))
    assert result.found_by("convention/*") == {
        f"{kind}/x -> ComputeFirewall/f": f"followed {strength}" for kind in kinds
    }


@pytest.mark.parametrize("store", [database(), [workload("StatefulSet/db"), service("db", 5432)]])
def test_an_unknown_kind_follows_the_store_at_its_address(store):
    result = order(store, obj("Widget/w", spec={"url": "postgres://db:5432/app"}))
    assert result.found_by("address/store") == {"StatefulSet/db -> Widget/w": "awaited preferred"}


def test_a_resource_of_another_product_is_made_no_gate():
    result = order(obj("Issuer/x"), obj("Widget/w", spec={"target": {"kind": "Issuer", "name": "x"}}))
    assert result.found_by("convention/*") == {"Issuer/x -> Widget/w": "supports preferred"}


@pytest.mark.parametrize(
    ("field", "kind"), [("name", "Hostname"), ("namespace", "TopicNamespace"), ("kind", "NodeKind")]
)
def test_the_fields_of_every_reference_name_no_kind_that_ends_like_them(field, kind):
    result = order(obj(f"{kind}/x", api="example.com/v1"), obj("Widget/w", spec={field: "x"}))
    assert result.found_by("convention/*") == {}
