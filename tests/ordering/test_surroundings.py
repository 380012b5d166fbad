"""A gate must not be left without what the app sets up on its node, or in the cloud."""

import pytest

from tests.ordering.objects import client, database, obj, workload
from tests.ordering.ordering import order

SECRET = obj("ExternalSecret/login", spec={"secretStoreRef": {"kind": "ClusterSecretStore", "name": "cloud"}})
READER = workload("Deployment/api", uses=["Secret/login"])
STACK = "infra.contrib.fluxcd.io/v1alpha2"


@pytest.mark.parametrize(
    ("ref", "api", "spec"),
    [
        ("Terraform/infra", STACK, {}),
        ("Workspace/infra", "app.terraform.io/v1alpha2", {}),
        ("Role/reader", "iam.services.k8s.aws/v1alpha1", {}),
        ("IAMPolicyMember/reader", "iam.cnrm.cloud.google.com/v1beta1", {}),
        ("SecretVersion/first", "secretsmanager.aws.upbound.io/v1beta1", {"forProvider": {"region": "a"}}),
        ("Database/orders", "platform.example.com/v1", {"compositionRef": {"name": "rds"}}),
    ],
)
def test_an_external_secret_goes_no_earlier_than_what_may_write_its_value(ref, api, spec):
    order(SECRET, READER, obj(ref, api=api, spec=spec)).expect(f"{ref} <= ExternalSecret/login")


def test_it_still_goes_ahead_of_a_stack_that_reads_it_and_of_other_unknown_kinds():
    stack = obj("Terraform/infra", api=STACK, spec={"varsFrom": [{"kind": "Secret", "name": "login"}]})
    order(SECRET, stack, obj("Widget/other")).expect("ExternalSecret/login < Terraform/infra = Widget/other")


@pytest.mark.parametrize(
    ("issuer", "chain"),
    [
        ({"acme": {}}, "DNSEndpoint/web <= Certificate/web"),
        ({"selfSigned": {}}, "Certificate/web < DNSEndpoint/web"),
    ],
)
def test_only_an_issuer_that_calls_out_waits_for_dns(issuer, chain):
    result = order(
        obj("Issuer/main", spec=issuer),
        obj("Certificate/web", spec={"secretName": "tls", "issuerRef": {"name": "main"}}),
        workload("Deployment/web", uses=["Secret/tls"]),
        obj("DNSEndpoint/web", api="externaldns.k8s.io/v1alpha1"),
    )
    result.expect(chain)


@pytest.mark.parametrize(
    ("command", "comes_along"), [("sysctl -w vm.max_map_count=1", True), ("tail", False)]
)
def test_a_store_takes_along_the_daemon_set_that_tunes_its_node(command, comes_along):
    steps = order(database(), client(), workload("DaemonSet/node", args=[command])).steps
    assert (steps["DaemonSet/node"] <= steps["StatefulSet/db"]) is comes_along


@pytest.mark.parametrize(("limit", "comes_along"), [("example.com/gpu", True), ("cpu", False)])
def test_a_store_takes_along_the_plugin_of_its_device(limit, comes_along):
    store, service = database()
    store["spec"]["template"]["spec"]["containers"][0]["resources"] = {"limits": {limit: 1}}
    volumes = [{"name": "socket", "hostPath": {"path": "/var/lib/kubelet/device-plugins"}}]
    plugin = workload("DaemonSet/plugin")
    plugin["spec"]["template"]["spec"]["volumes"] = volumes
    steps = order(store, service, client(), plugin).steps
    assert (steps["DaemonSet/plugin"] <= steps["StatefulSet/db"]) is comes_along


def test_a_store_with_a_readiness_gate_stays_in_the_last_wave():
    store = database(pod={"readinessGates": [{"conditionType": "example.com/registered"}]})
    order(store, client()).expect("StatefulSet/db = last")
