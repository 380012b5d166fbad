"""Whatever moves takes along all that it may wait for, or stays."""

import pytest

from cmp.config.overrides import Config, DroppedEdge, Selector
from tests.ordering.objects import (
    client,
    database,
    forcing,
    init,
    obj,
    operator,
    rights,
    server,
    service,
    validated,
    workload,
)
from tests.ordering.ordering import order

PROBE = {"name": "side", "readinessProbe": {"exec": {"command": ["ping", "auth"]}}}


def dropping(rule="*", prerequisite="*", consumer="*"):
    entry = DroppedEdge(Selector(name=prerequisite), Selector(name=consumer), rule, lambda: None)
    return Config(drop_edges=(entry,))


@pytest.mark.parametrize(
    "mention",
    [
        {"env": {"MODE": "auth"}},
        {"env": {"MODE": "AUTH"}},
        {"env": {"PEER": "auth-0"}},
        {"env": {"PEER": "first.auth"}},
        {"env": {"PEER": "auth.in.some.domain"}},
        {"args": ["$(AUTH_SERVICE_HOST)"]},
        {"pod": {"initContainers": [PROBE]}},
        {"uses": ["ConfigMap/settings"]},
    ],
)
def test_a_workload_that_is_mentioned_in_any_form_comes_along(mention):
    settings = obj("ConfigMap/settings", data={"mode": "auth", "size": "big"})
    result = order(database(**mention), settings, server("auth"), server("other"), client())
    result.expect("Deployment/auth = StatefulSet/db < Deployment/api = Deployment/other")


def test_a_mention_in_the_annotations_of_a_pod_counts():
    store, address = database()
    store["spec"]["template"]["metadata"]["annotations"] = {"inject-from": "auth"}
    order(store, address, server("auth"), client()).expect("Deployment/auth = StatefulSet/db < 0")


def test_the_variable_of_a_service_has_underscores_for_its_dashes():
    result = order(database(args=["$(MY_AUTH_SERVICE_HOST)"]), server("my-auth"), client())
    result.expect("Deployment/my-auth = StatefulSet/db < 0")


@pytest.mark.parametrize(
    "variable",
    [
        {"value": "www.example.auth"},
        {"valueFrom": {"secretKeyRef": {"name": "auth", "key": "a", "optional": True}}},
    ],
)
def test_the_end_of_a_domain_or_the_name_of_a_secret_is_no_mention(variable):
    store = database(pod={"initContainers": [{"name": "init", "env": [{"name": "MODE", **variable}]}]})
    order(store, server("auth"), client()).expect("StatefulSet/db < Deployment/auth")


def test_a_workload_that_starts_no_pod_waits_for_nothing_that_it_mentions():
    idle = workload("Deployment/idle", env={"MODE": "auth"}, spec={"replicas": 0})
    assert order(idle, server("auth"), forcing("Deployment/idle")).moved_earlier() == {"Deployment/idle"}


def test_a_mention_means_the_service_in_its_own_namespace():
    twin = workload("StatefulSet/twin", namespace="other")
    twins = twin, service("auth", namespace="other", spec={"selector": {"app": "twin"}})
    result = order(database(env={"MODE": "auth"}), server("auth"), *twins, client())
    assert result.moved_earlier() == {"StatefulSet/db", "Deployment/auth"}


@pytest.mark.parametrize(
    ("spec", "along"), [({"url": "http://auth"}, {"Deployment/auth"}), ({"mode": "auth"}, set())]
)
def test_in_a_custom_resource_only_a_host_name_mentions_a_workload(spec, along):
    result = order(obj("Widget/w", spec=spec), server("auth"), forcing("Widget/w"))
    assert result.moved_earlier() == {"Widget/w", *along}


@pytest.mark.parametrize(
    ("holder", "named", "sign"),
    [
        ("Widget/a", obj("Issuer/monitor"), "="),
        ("Issuer/a", obj("Gadget/monitor"), "="),
        ("Issuer/a", obj("Certificate/monitor"), "<"),
        ("Widget/a", obj("Gadget/g", notes={"crossplane.io/external-name": "monitor"}), "="),
    ],
)
def test_a_shared_name_counts_unless_the_rules_know_both_kinds(holder, named, sign):
    result = order(obj(holder, spec={"anything": "monitor"}), named, forcing(holder))
    result.expect(f"{holder} {sign} {named['kind']}/{named['metadata']['name']}")


def test_a_mention_moves_nothing_by_itself():
    result = order(database(), client(), server("auth"), workload("Deployment/web", env={"MODE": "auth"}))
    result.expect("Deployment/auth = Deployment/web = 0")


@pytest.mark.parametrize(("namespaces", "sign"), [(["a"], "="), (["a", "b"], "<")])
def test_a_name_in_another_namespace_counts_if_it_is_the_only_one(namespaces, sign):
    others = [
        [workload("Deployment/auth", namespace=one), service("auth", namespace=one)] for one in namespaces
    ]
    result = order(database(env={"MODE": "auth"}), others, client())
    result.expect(f"StatefulSet/db {sign} Deployment/auth")


def test_a_stateful_set_needs_no_service_to_be_mentioned():
    result = order(database(env={"MODE": "ledger"}), workload("StatefulSet/ledger"), client())
    result.expect("StatefulSet/ledger = StatefulSet/db < 0")


def test_a_mentioned_consumer_stays_behind():
    result = order(database(env={"OWNER": "api"}), client(), service("api"))
    result.expect("StatefulSet/db < Deployment/api")


def test_a_mentioned_workload_that_is_unsafe_holds_the_move_back():
    result = order(database(env={"MODE": "auth"}), server("auth", spec={"paused": True}), client())
    result.expect("Deployment/auth = StatefulSet/db = 0")
    assert result.codes == []


def test_one_that_its_author_pinned_later_holds_nothing_back():
    result = order(database(env={"MODE": "auth"}), server("auth", wave=3), client())
    result.expect("StatefulSet/db < Deployment/api = 0")


@pytest.mark.parametrize(
    ("value", "sign"),
    [
        ("monitor", "="),
        ("arn:aws:iam::1:role/monitor", "="),
        ("arn:aws:sqs:eu:1:monitor", "="),
        ("other", "<"),
    ],
)
def test_a_custom_resource_takes_along_one_whose_name_it_holds(value, sign):
    result = order(
        obj("Widget/w", spec={"anything": value}),
        obj("Gadget/monitor"),
        workload("Deployment/web", after=["Widget/w"]),
    )
    result.expect("Widget/w < Deployment/web", f"Widget/w {sign} Gadget/monitor")


@pytest.mark.parametrize(("resource", "sign"), [("apiservices", "="), ("other", "<")])
def test_a_server_that_may_read_its_api_service_takes_it_along(resource, sign):
    group = "apiregistration.k8s.io"
    order(
        server("metrics", account="metrics"),
        rights("metrics", group, resource, verbs=["get"]),
        obj("APIService/v1.m", api=f"{group}/v1", spec={"service": {"name": "metrics", "namespace": "demo"}}),
        workload("Deployment/web", after=["Deployment/metrics"]),
    ).expect("Deployment/metrics < Deployment/web", f"Deployment/metrics {sign} APIService/v1.m")


def balanced(resource, **more):
    outside = service("outside", spec={"type": "LoadBalancer", "selector": {"app": "db"}})
    return [database(account="db", **more), rights("db", "", resource, verbs=["get"]), outside]


@pytest.mark.parametrize("pod", [{}, init("auto-discovery")])
@pytest.mark.parametrize(("resource", "sign"), [("services", "="), ("pods", "<")])
def test_a_server_that_may_read_its_load_balancer_stays_with_it(resource, sign, pod):
    result = order(balanced(resource, pod=pod), client())
    result.expect(f"StatefulSet/db {sign} Service/outside = 0")


@pytest.mark.parametrize(
    ("command", "sign"),
    [("auto-discovery", "="), ("get loadbalancer", "="), ("external-ip", "="), ("chown", "<")],
)
def test_a_load_balancer_becomes_a_gate_only_for_a_server_that_looks_up_its_address(command, sign):
    result = order(balanced("services", pod=init(command)), client(after=["StatefulSet/db"]))
    result.expect("StatefulSet/db < Deployment/api", f"StatefulSet/db {sign} Service/outside")


def test_a_job_that_may_update_one_kind_of_a_product_may_set_up_the_others():
    job = workload("Job/setup", account="a"), rights("a", "cert-manager.io", "certificates")
    assert order(*job, obj("Issuer/i"), forcing("Issuer/i")).moved_earlier() == {"Issuer/i", "Job/setup"}


def test_a_server_that_may_update_a_resource_is_no_companion():
    controller = workload("Deployment/reloader", account="a"), rights("a", "apps", "statefulsets")
    assert order(database(), client(), *controller, workload("Job/other")).moved_earlier() == {
        "StatefulSet/db"
    }


@pytest.mark.parametrize(
    ("moved", "group", "resource"),
    [(workload("Job/a"), "batch", "jobs"), (obj("Widget/a"), "example.com", "widgets")],
)
def test_a_job_or_a_kind_without_a_health_check_waits_for_no_updating_job(moved, group, resource):
    ref = f"{moved['kind']}/a"
    result = order(moved, workload("Job/update", account="a"), rights("a", group, resource), forcing(ref))
    assert result.moved_earlier() == {ref}


def approver(resource):
    return [workload("Job/approve", account="approve"), rights("approve", "apps", resource)]


@pytest.mark.parametrize(("resource", "sign"), [("statefulsets", "="), ("*", "="), ("daemonsets", "<")])
def test_a_job_that_may_update_a_resource_holds_it_back(resource, sign):
    order(database(), client(), approver(resource)).expect(f"StatefulSet/db {sign} Job/approve = 0")


@pytest.mark.parametrize(("resource", "sign"), [("statefulsets", "="), ("*", "<")])
def test_an_updating_job_becomes_a_gate_only_if_its_role_names_the_kind(resource, sign):
    result = order(database(), client(after=["StatefulSet/db"]), approver(resource))
    result.expect("StatefulSet/db < Deployment/api", f"StatefulSet/db {sign} Job/approve")


@pytest.mark.parametrize(
    ("kind", "chart", "sign"), [("Config", "own", "="), ("Config", "other", "<"), ("Thing", "own", "<")]
)
def test_an_operator_takes_along_the_settings_of_its_own_chart(kind, chart, sign):
    order(
        validated(account="operator", labels={"chart": "own"}),
        rights("operator", "example.com", f"{kind.lower()}s/status"),
        obj(f"{kind}/c", api="example.com/v1", labels={"chart": chart}),
    ).expect("Deployment/hook < Widget/w", f"Deployment/hook {sign} {kind}/c")


def secrets_class():
    return obj(
        "SecretProviderClass/vault",
        api="secrets-store.csi.x-k8s.io/v1",
        spec={"secretObjects": [{"secretName": "login"}]},
    )


def mounting(ref, **more):
    pod_owner = workload(ref, **more)
    volume = {"driver": "secrets-store.csi.k8s.io", "volumeAttributes": {"secretProviderClass": "vault"}}
    pod_owner["spec"]["template"]["spec"]["volumes"].append({"csi": volume})
    return pod_owner


def test_one_pod_whose_mount_creates_the_secret_comes_along():
    mounters = [mounting("Job/a"), mounting("StatefulSet/b"), mounting("StatefulSet/c")]
    result = order(secrets_class(), mounters, database(uses=["Secret/login"]), client())
    assert result.found_by("secrets-store/mounted") == {
        "StatefulSet/b -> StatefulSet/db": "supports required"
    }
    result.expect("StatefulSet/b <= StatefulSet/db < StatefulSet/c = Job/a = 0")


@pytest.mark.parametrize("mounters", [[], [mounting("Deployment/a"), mounting("Deployment/b")]])
def test_no_other_pod_is_needed_by_one_that_mounts_the_class_itself(mounters):
    result = order(secrets_class(), mounters, mounting("Deployment/web", uses=["Secret/login"]))
    assert result.found_by("secrets-store/mounted") == {}


@pytest.mark.parametrize(
    ("config", "wave", "unused"),
    [
        (dropping("safety/mention"), -1, 0),
        (dropping(prerequisite="auth", consumer="db"), -1, 0),
        (dropping(prerequisite="auth", consumer="api"), 0, 1),
        (dropping("safety/same-name"), 0, 1),
    ],
)
def test_drop_edges_forgets_a_possible_wait(config, wave, unused):
    app = database(env={"MODE": "auth"}), server("auth", spec={"paused": True}), client()
    result = order(*app, config=config).expect(f"StatefulSet/db = {wave}")
    assert len(result.graph.unused_entries) == unused


def test_no_risk_is_derived_from_a_dropped_dependency():
    app = database(), client(), client("Job/seed"), workload("Deployment/web", env={"API_URL": "http://api"})
    order(*app, service("api"), policy="tiered").expect("Deployment/api = Job/seed")
    result = order(*app, service("api"), policy="tiered", config=dropping(consumer="seed"))
    result.expect("Deployment/api < Job/seed")


def test_a_dropped_operator_is_no_operator():
    result = order(operator(), config=dropping("operator/*")).expect("Deployment/operator = Widget/w")
    assert result.graph.operators == {}
