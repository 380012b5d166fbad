"""A gate must not be left without what the app sets up around it: on its node, on a volume, or outside."""

import pytest

from tests.ordering.objects import client, database, ingress, obj, rights, service, workload
from tests.ordering.ordering import order

SECRET = obj("ExternalSecret/login", spec={"secretStoreRef": {"kind": "ClusterSecretStore", "name": "cloud"}})
READER = workload("Deployment/api", uses=["Secret/login"])
STACK = "infra.contrib.fluxcd.io/v1alpha2"


@pytest.mark.parametrize(
    ("ref", "api", "spec"),
    [
        ("Terraform/infra", STACK, {}),
        ("Workspace/infra", "app.terraform.io/v1alpha2", {}),
        ("TerraformLayer/infra", "config.terraform.padok.cloud/v1alpha1", {}),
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


@pytest.mark.parametrize(("command", "sign"), [("vault kv put secret/login", "="), ("migrate", "<")])
def test_an_external_secret_stays_with_a_job_that_may_write_its_value(command, sign):
    order(SECRET, READER, workload("Job/seed", args=[command])).expect(
        f"ExternalSecret/login {sign} Job/seed"
    )


def test_a_store_of_the_clusters_own_secrets_stays_with_a_job_that_may_create_them():
    provider = {"provider": {"kubernetes": {"remoteNamespace": "demo"}}}
    store = obj("ClusterSecretStore/cloud", api="external-secrets.io/v1", spec=provider)
    job = workload("Job/seed", account="seed")
    order(store, SECRET, READER, job, rights("seed", "", "secrets")).expect(
        "Job/seed <= ExternalSecret/login"
    )


@pytest.mark.parametrize(("host", "sign"), [("shop.example", "="), ("other.example", "<")])
def test_a_certificate_stays_with_the_route_that_publishes_its_name(host, sign):
    issuer = {"kind": "ClusterIssuer", "name": "letsencrypt"}
    order(
        obj("Certificate/web", spec={"secretName": "tls", "dnsNames": [host], "issuerRef": issuer}),
        workload("Deployment/web", uses=["Secret/tls"]),
        service("web"),
        ingress("web", "web", spec={"rules": [{"host": "shop.example"}]}),
    ).expect(f"Certificate/web {sign} Ingress/web")


@pytest.mark.parametrize(("backend", "sign"), [("login", "="), ("db", "<"), ("api", "<")])
def test_a_store_stays_with_a_public_host_that_it_names_unless_that_is_its_own_or_its_clients(backend, sign):
    order(
        database(env={"ISSUER": "https://sso.example/realm"}),
        [client(), service("api"), workload("Deployment/login"), service("login")],
        ingress("sso", backend, spec={"rules": [{"host": "sso.example"}]}),
    ).expect(f"StatefulSet/db {sign} Ingress/sso")


def test_a_store_takes_along_the_workload_that_shares_its_volume():
    data = ["PersistentVolumeClaim/data"]
    result = order(database(uses=data), client(), workload("Deployment/writer", uses=data), obj(data[0]))
    result.expect("Deployment/writer <= StatefulSet/db < Deployment/api")


def test_a_store_takes_along_its_file_server_and_its_registry():
    store, its_service = database(uses=["PersistentVolumeClaim/data"])
    store["spec"]["template"]["spec"]["containers"][0]["image"] = "registry.demo.svc:5000/postgres"
    order(
        [store, its_service, client(), obj("PersistentVolumeClaim/data", spec={"volumeName": "share"})],
        obj("PersistentVolume/share", spec={"nfs": {"server": "files.demo.svc.cluster.local"}}),
        [[workload(f"Deployment/{name}"), service(name)] for name in ("files", "registry")],
    ).expect("Deployment/files <= StatefulSet/db < Deployment/api", "Deployment/registry <= StatefulSet/db")
