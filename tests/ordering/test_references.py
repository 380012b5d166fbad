"""How strongly a reference binds, and the references that ask for nothing."""

import pytest

from cmp.errors import InputError
from tests.ordering.objects import client, database, ingress, init, obj, rights, server, service, workload
from tests.ordering.ordering import order

DEPENDS_ON = "config.kubernetes.io/depends-on"
CLAIM = "PersistentVolumeClaim/data"
BINDING = "ClusterRoleBinding/a"


def demand(result, pair):
    return result.found_by("*").get(pair)


@pytest.mark.parametrize(
    ("more", "strength"),
    [
        ({}, "required"),
        ({"spec": {"ingressClassName": "alb"}}, "required"),
        ({"spec": {"ingressClassName": "nginx"}}, "preferred"),
        ({"notes": {"kubernetes.io/ingress.class": "internal-nginx"}}, "preferred"),
    ],
)
def test_an_ingress_requires_its_service_unless_nginx_serves_it_and_never_its_pods(more, strength):
    result = order(ingress("i", "web", **more), server("web"))
    assert demand(result, "Service/web -> Ingress/i") == f"followed {strength}"
    assert demand(result, "Deployment/web -> Ingress/i") == "followed hint"


def test_an_api_service_requires_the_pods_behind_its_service():
    spec = {"service": {"name": "metrics", "namespace": "demo"}}
    result = order(obj("APIService/v1.m", api="apiregistration.k8s.io/v1", spec=spec), server("metrics"))
    assert demand(result, "Deployment/metrics -> APIService/v1.m") == "followed required"


@pytest.mark.parametrize(("template", "sign"), [("data", "<"), ("logs", "=")])
def test_a_volume_that_a_claim_template_replaces_is_not_missing(template, sign):
    store = database(uses=[CLAIM], spec={"volumeClaimTemplates": [{"metadata": {"name": template}}]})
    order(store, client()).expect(f"StatefulSet/db {sign} Deployment/api")


def test_a_workload_that_starts_no_pod_makes_no_gate_and_binds_no_claim():
    idle = workload("CronJob/backup", uses=[CLAIM, "Secret/made"])
    result = order(idle, obj(CLAIM), obj("ExternalSecret/made"))
    assert result.found_by("*") == {"ExternalSecret/made -> CronJob/backup": "supports hint"}


@pytest.mark.parametrize(
    ("accounts", "strength"), [([obj("ServiceAccount/a")], "required"), ([], "preferred")]
)
def test_a_token_of_an_account_outside_the_app_may_come_late(accounts, strength):
    token = obj("Secret/t", notes={"kubernetes.io/service-account.name": "a"}, data={"token": "eA=="})
    result = order(token, accounts, workload("Deployment/web", uses=["Secret/t"]))
    assert demand(result, "Secret/t -> Deployment/web") == f"exists {strength}"


@pytest.mark.parametrize(("first", "strength"), [(0, "required"), (1, "preferred")])
def test_a_pod_requires_its_bindings_only_if_the_app_creates_its_account(first, strength):
    result = order(rights("a", "", "pods")[first:], workload("Deployment/web", account="a"))
    assert result.found_by("rbac/binding") == {f"{BINDING} -> Deployment/web": f"supports {strength}"}


@pytest.mark.parametrize(
    ("account", "early", "bindings"),
    [("a", False, {"late"}), ("a", True, {"early"}), ("default", False, set())],
)
def test_a_hook_needs_later_bindings_only_for_an_account_of_its_own_that_has_no_others(
    account, early, bindings
):
    subjects = [{"kind": "ServiceAccount", "name": account, "namespace": "demo"}]
    result = order(
        workload("Job/j", account=account, hook="PreSync"),
        obj("RoleBinding/late", subjects=subjects),
        [obj("RoleBinding/early", subjects=subjects, hook="PreSync")] * early,
    )
    assert result.found_by("rbac/binding").keys() == {f"RoleBinding/{name} -> Job/j" for name in bindings}


def test_a_field_that_a_rule_calls_an_address_may_hold_a_bare_name():
    route = obj("DestinationRule/r", api="networking.istio.io/v1", spec={"host": "web"})
    assert demand(order(route, server("web")), "Service/web -> DestinationRule/r").startswith("followed")


@pytest.mark.parametrize(("policy", "wave"), [("layered", -1), ("minimal", 0)])
def test_the_order_of_two_names_is_relied_on_only_under_minimal(policy, wave):
    run = obj("TaskRun/b", api="tekton.dev/v1", spec={"taskRef": {"name": "a"}})
    order(obj("Task/a", api="tekton.dev/v1"), run, policy=policy).expect(f"Task/a = {wave}", "TaskRun/b = 0")


def test_a_job_that_only_a_main_container_names_is_not_awaited():
    result = order(workload("Deployment/web", args=["kubectl", "delete", "job/old"]), workload("Job/old"))
    assert result.found_by("job/awaited") == {}


@pytest.mark.parametrize(
    ("consumer", "found"),
    [
        (client(host="pg-rw"), {"Database/shop -> Deployment/api": "supports hint"}),
        (obj("Widget/w", spec={"secretName": "pg-app"}), {}),
    ],
)
def test_the_pods_of_a_client_may_need_the_databases_in_its_store(consumer, found):
    api = "postgresql.cnpg.io/v1"
    store = obj("Cluster/pg", api=api), obj("Database/shop", api=api, spec={"cluster": {"name": "pg"}})
    assert (
        order(*store, consumer, obj("Gadget/g", spec={"secretName": "pg-app"})).found_by("store/contents")
        == found
    )


@pytest.mark.parametrize("item", ["/namespaces//ConfigMap/c", "/namespaces/demo//c", "/ConfigMap/", "c"])
def test_a_malformed_declaration_is_refused_by_its_position(item):
    with pytest.raises(InputError, match="item 2 of Deployment/web"):
        order(workload("Deployment/web", notes={DEPENDS_ON: f"/Secret/s,{item}"}))


def test_a_client_depends_on_the_service_that_it_names_but_on_no_provider_as_a_service():
    assert order(database(), client()).found_by("address/service") == {
        "Service/db -> Deployment/api": "supports preferred"
    }
    cluster = obj("Cluster/pg", api="postgresql.cnpg.io/v1")
    assert order(cluster, client(host="pg-rw")).found_by("address/service") == {}


@pytest.mark.parametrize("consumer", [client(), client("Job/api", hook="PostSync")])
def test_a_server_or_a_plain_hook_does_not_ready_the_unready_pods_that_it_is_given(consumer):
    store = workload("StatefulSet/db", image="postgres")
    result = order(store, service("db", spec={"publishNotReadyAddresses": True}), consumer)
    assert result.found_by("address/unready-pods") == {} and result.found_by("address/*store")


def test_a_store_does_wait_for_a_client_that_its_init_container_names():
    result = order(database(pod=init("wait-for", "http://api")), client(), service("api"))
    assert "Deployment/api -> StatefulSet/db" in result.found_by("address/peer")


def test_a_resource_requires_whatever_creates_its_namespace_to_be_ready():
    result = order(obj("Profile/team", api="kubeflow.org/v1"), obj("ConfigMap/c", namespace="team"))
    assert result.found_by("object/namespace") == {"Profile/team -> ConfigMap/c": "ready required"}


def test_a_cluster_scoped_resource_may_mean_any_namespace():
    issuer = obj("ClusterIssuer/i", api="cert-manager.io/v1", spec={"ca": {"secretName": "ca"}})
    assert demand(order(issuer, obj("Secret/ca", namespace="system")), "Secret/ca -> ClusterIssuer/i")


@pytest.mark.parametrize(
    ("provider", "found"),
    [
        (obj("Cluster/pg", api="postgresql.cnpg.io/v1"), {"Cluster/pg -> Job/j": "ready preferred"}),
        (obj("ExternalSecret/pg-app"), {}),
    ],
)
def test_a_job_that_reads_the_login_of_a_database_prefers_it_ready(provider, found):
    assert order(provider, workload("Job/j", uses=["Secret/pg-app"])).found_by("address/job-store") == found
