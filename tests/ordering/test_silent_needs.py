"""A gate must not be left without something that it needs but has no reference to."""

import pytest

from tests.ordering.objects import (
    ADMISSION,
    client,
    crd,
    database,
    obj,
    operator,
    rights,
    server,
    service,
    validated,
    webhook,
    workload,
)
from tests.ordering.ordering import order

CHART = {"helm.sh/chart": "widgets-1.0.0"}
CONFIGURATION = "ValidatingWebhookConfiguration/hook"


def with_volume(resource, **volume):
    resource["spec"]["template"]["spec"]["volumes"].append(volume)
    return resource


def network_plugin(**more):
    plugin = workload("DaemonSet/network", pod={"hostNetwork": True}, **more)
    return with_volume(plugin, hostPath={"path": "/etc/cni/net.d"})


@pytest.mark.parametrize(
    ("provider", "ref"),
    [
        (network_plugin(), "DaemonSet/network"),
        ([workload("Deployment/dns"), service("dns", labels={"k8s-app": "kube-dns"})], "Deployment/dns"),
        (workload("Deployment/cloud-controller-manager"), "Deployment/cloud-controller-manager"),
        (obj("Installation/default", api="operator.tigera.io/v1"), "Installation/default"),
    ],
)
def test_a_webhook_server_takes_along_what_every_pod_needs(provider, ref):
    order(validated(), provider).expect(f"{ref} <= Deployment/hook < Widget/w")


def test_a_server_on_the_host_network_goes_ahead_of_the_network_plugin():
    order(validated(pod={"hostNetwork": True}), network_plugin()).expect(
        "Deployment/hook < DaemonSet/network"
    )


def test_the_store_of_a_network_plugin_does_not_go_ahead_of_it():
    order(database(), network_plugin(env={"DB_HOST": "db"})).expect("StatefulSet/db = DaemonSet/network")


@pytest.mark.parametrize(("beside", "sign"), [("api", "="), ("db", "<")])
def test_a_store_stays_with_the_pods_that_it_must_run_beside(beside, sign):
    terms = [{"labelSelector": {"matchLabels": {"app": beside}}, "topologyKey": "kubernetes.io/hostname"}]
    pod = {"affinity": {"podAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": terms}}}
    order(database(pod=pod), client()).expect(f"StatefulSet/db {sign} Deployment/api")


def test_a_store_takes_its_scheduler_along():
    app = [database(pod={"schedulerName": "gang"}), client(), workload("Deployment/gang-scheduler")]
    order(app).expect("Deployment/gang-scheduler <= StatefulSet/db < Deployment/api")


def test_a_store_takes_along_the_driver_of_its_inline_volume():
    store, address = database()
    driver = with_volume(
        workload("DaemonSet/driver"), hostPath={"path": "/var/lib/kubelet/plugins_registry/"}
    )
    app = [with_volume(store, csi={"driver": "csi.example.com"}), address, client(), driver]
    order(app).expect("DaemonSet/driver <= StatefulSet/db < Deployment/api")


def test_an_operator_stays_with_a_custom_resource_that_it_is_told_to_read():
    order(operator(args=["--config=w"])).expect("Deployment/operator = Widget/w")


def test_that_outranks_its_webhook():
    result = order(validated(args=["--config=w"])).expect("Deployment/hook = Widget/w")
    assert result.codes == ["gate-needs-later"]


def test_a_name_that_its_service_has_too_is_no_evidence():
    order(operator(args=["--service=w"]), service("w")).expect("Deployment/operator < Widget/w")


@pytest.mark.parametrize(
    ("labels", "sign"),
    [(CHART, "="), (None, "="), ({"release": "shop"}, "="), ({"helm.sh/chart": "shop-1"}, "<")],
)
def test_an_operator_stays_with_the_custom_resources_of_its_own_chart(labels, sign):
    app = [*operator(labels=CHART)[:-1], obj("Widget/w", labels=labels)]
    order(app).expect(f"Deployment/operator {sign} Widget/w")


def test_a_webhook_outranks_that_suspicion():
    order(validated(labels=CHART)).expect("Deployment/hook < Widget/w")


def vault():
    return [
        workload("StatefulSet/vault", image="hashicorp/vault:1.20"),
        service("vault", 8200),
        client("Deployment/unsealer", host="vault:8200"),
    ]


def test_a_sealed_vault_does_not_go_ahead_of_its_secret_store():
    provider = {"vault": {"server": "http://vault.demo.svc:8200"}}
    store = obj("SecretStore/vault", api="external-secrets.io/v1", spec={"provider": provider})
    order(vault(), store).expect("StatefulSet/vault = Deployment/unsealer = last")


def test_a_sealed_vault_does_not_come_along_with_a_webhook_server():
    app = validated(env={"VAULT_ADDR": "http://vault:8200"})
    order(vault(), app).expect("StatefulSet/vault = Deployment/unsealer = last")


def late_patcher(name):
    return [
        rights("patch", ADMISSION, "validatingwebhookconfigurations", hook="PostSync"),
        workload("Job/patch", account="patch", hook="PostSync", args=[f"--webhook-name={name}"]),
    ]


@pytest.mark.parametrize(
    ("patched", "expected"),
    [("hook", f"Widget/w <= {CONFIGURATION}"), ("other", f"{CONFIGURATION} < Widget/w")],
)
def test_a_hook_patches_only_the_configuration_that_it_names(patched, expected):
    other = [server("other"), webhook(resource="gadgets", server="other")]
    order(validated(), other, late_patcher(patched)).expect(expected)


def test_a_post_sync_resource_need_not_precede_a_configuration_whose_ca_comes_late():
    late = obj("Widget/w", hook="PostSync", wave=1)
    assert order(crd(), late, server(), webhook(), late_patcher("hook")).codes == []


@pytest.mark.parametrize(("image", "sign"), [("unknown-broker", "="), ("mosquitto", "<")])
def test_a_store_that_only_its_port_shows_stays_with_a_client_that_it_mentions(image, sign):
    broker = [workload("StatefulSet/db", image=image, env={"AUTH_BACKEND": "api"}), service("db", 1883)]
    order(broker, client(), service("api")).expect(f"StatefulSet/db {sign} Deployment/api")


def search_cluster(leader_image="elasticsearch", **gateway):
    """The leader calls the gateway as any client does."""
    return [
        workload("Deployment/gateway", image="elasticsearch", labels=CHART, **gateway),
        service("gateway", 9200),
        client("StatefulSet/leader", host="gateway", image=leader_image, labels=CHART),
        service("leader", 9300),
        client("Deployment/dashboard", host="gateway"),
    ]


def test_a_store_takes_along_the_workloads_of_its_chart_that_run_its_image():
    order(search_cluster()).expect("StatefulSet/leader = Deployment/gateway < Deployment/dashboard")


def test_a_store_takes_along_a_client_of_its_own_chart_that_it_names():
    app = search_cluster("coordinator", env={"SEED_HOSTS": "leader:9300"})
    order(app).expect("StatefulSet/leader = Deployment/gateway < Deployment/dashboard")


@pytest.mark.parametrize(
    ("namespaces", "found"), [([], "unless_pinned"), ([obj("Namespace/demo")], "required")]
)
def test_a_namespace_outside_the_app_may_exempt_a_server_from_its_own_webhook(namespaces, found):
    selector = {"matchExpressions": [{"key": "example.com/webhook", "operator": "NotIn", "values": ["off"]}]}
    result = order(namespaces, server(), webhook("", "pods", item={"namespaceSelector": selector}))
    result.expect(f"Deployment/hook < {CONFIGURATION}")
    assert list(result.found_by("webhook/own-pods").values()) == [f"ready {found}"]


@pytest.mark.parametrize(
    ("store_image", "client_image"), [("elasticsearch", "elasticsearch"), ("unknown-broker", "proxy")]
)
def test_without_labels_a_store_stays_with_a_client_that_it_names(store_image, client_image):
    app = [
        workload("Deployment/gateway", image=store_image, env={"SEED_HOSTS": "leader:9300"}),
        service("gateway", 9200),
        client("StatefulSet/leader", host="gateway", image=client_image),
        service("leader", 9300),
    ]
    order(app).expect("StatefulSet/leader = Deployment/gateway")
