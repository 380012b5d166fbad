"""What must not become a gate, since the sync would hang."""

import pytest

from tests.ordering.objects import (
    client,
    crd,
    database,
    ingress,
    obj,
    operator,
    rights,
    secret,
    server,
    service,
    webhook,
    workload,
)
from tests.ordering.ordering import order

STAYS = "StatefulSet/db = Deployment/api = 0"


@pytest.mark.parametrize("missing", ["Secret/key", "ConfigMap/c", "PersistentVolumeClaim/p"])
def test_a_store_with_a_need_that_nothing_meets_stays(missing):
    result = order(database(uses=[missing]), client()).expect(STAYS)
    assert [missing in given.why for given in result.plan.dropped] == [True]


def test_an_optional_reference_is_no_such_need():
    order(database(uses=["Secret/key?"]), client()).expect("StatefulSet/db < Deployment/api")


def test_a_known_maker_goes_ahead():
    order(obj("ExternalSecret/key"), database(uses=["Secret/key"]), client()).expect(
        "ExternalSecret/key < StatefulSet/db < Deployment/api"
    )


def test_a_need_takes_the_possible_makers_along():
    keys = [rights("keys", "", "secrets"), workload("Job/keys", account="keys")]
    app = [crd(), obj("Widget/w"), server(uses=["Secret/tls"]), webhook(), keys, workload("Job/other")]
    order(app).expect("Job/keys <= Deployment/hook < Widget/w = Job/other")


def test_no_want_moves_a_workload_ahead_of_an_unknown_kind():
    order(obj("Widget/w"), database(), client()).expect(STAYS)


def test_a_paused_store_is_no_gate():
    app = [workload("Deployment/db", image="redis", spec={"paused": True}), service("db"), client()]
    order(app).expect("Deployment/db = Deployment/api")


def test_a_store_stays_with_a_job_that_is_given_its_unready_pods():
    members = service("members", 5432, spec={"selector": {"app": "db"}, "publishNotReadyAddresses": True})
    order(database(), members, client("Job/init", host="db-0.members"), client()).expect(
        STAYS, "Job/init = 0"
    )


def test_a_store_stays_with_a_job_that_may_run_commands_in_it():
    order(database(), rights("init", "", "pods/exec"), workload("Job/init", account="init"), client()).expect(
        STAYS
    )


def test_a_server_stays_with_a_job_that_writes_to_its_store():
    app = [database(), client("Job/migrate"), client(), service("api"), ingress("api", "api")]
    order(app, policy="tiered").expect("StatefulSet/db < Job/migrate = Deployment/api")


def test_a_job_that_is_pinned_earlier_holds_nothing_back():
    app = [database(), client("Job/migrate", wave=-5), client(), service("api"), ingress("api", "api")]
    order(app, policy="tiered").expect("StatefulSet/db < Job/migrate < Deployment/api < Ingress/api")


def test_an_acme_certificate_is_not_awaited_ahead_of_its_route():
    issuer = obj("Issuer/acme", spec={"acme": {"solvers": [{"http01": {"ingress": {"class": "nginx"}}}]}})
    certificate = obj("Certificate/web", spec={"secretName": "tls", "issuerRef": {"name": "acme"}})
    route = ingress("web", "web", spec={"tls": [{"secretName": "tls"}]})
    order(issuer, certificate, route).expect("Certificate/web = Ingress/web = 0")


def test_a_server_stays_with_a_job_that_its_init_container_names():
    waits = {"initContainers": [{"name": "wait", "command": ["kubectl", "wait", "job/keys"]}]}
    order(database(pod=waits), workload("Job/keys"), client()).expect(STAYS)
    order(database(pod=waits, wave=-3), workload("Job/keys")).expect("Job/keys = -3")


@pytest.mark.parametrize(("entries", "sign"), [({}, "="), ({"crt": ""}, "="), ({"crt": "given"}, "<")])
def test_an_empty_secret_may_be_filled_in_by_a_job(entries, sign):
    keys = [rights("keys", "", "secrets"), workload("Job/keys", account="keys")]
    result = order(secret("tls", **entries), keys, database(uses=["Secret/tls"]), client())
    result.expect(f"StatefulSet/db {sign} Job/keys")


def test_the_maker_of_an_empty_secret_goes_ahead_of_its_consumer():
    app = [secret("tls"), obj("Certificate/c", spec={"secretName": "tls"}), database(uses=["Secret/tls"])]
    order(app, client()).expect("Certificate/c < StatefulSet/db")


def test_a_secret_store_stays_with_a_job_that_sets_up_its_vault():
    provider = {"provider": {"vault": {"server": "http://vault:8200"}}}
    app = [
        obj("SecretStore/vault", api="external-secrets.io/v1", spec=provider),
        obj("ExternalSecret/key", spec={"secretStoreRef": {"name": "vault"}}),
        workload("Deployment/api", uses=["Secret/key"]),
        server("vault"),
    ]
    order(app).expect("SecretStore/vault < Deployment/api")
    order(app, client("Job/unseal", host="vault")).expect("Deployment/vault = SecretStore/vault = 0")


def test_an_operator_does_not_go_ahead_of_an_unknown_kind_that_has_no_operator():
    order(operator(), obj("Thing/t", api="other.io/v1")).expect("Deployment/operator = Thing/t = 0")


def test_an_unknown_kind_goes_ahead_of_its_own_kin_that_names_it():
    order(obj("Gadget/g"), obj("Widget/w", spec={"gadgetRef": "g"})).expect("Gadget/g < Widget/w")


def test_a_dropped_dependency_is_listed_with_its_obstacle_whatever_other_phases_there_are():
    store = database(env={"MODE": "auth"}), server("auth", spec={"paused": True})
    [dropped] = order(*store, client(), workload("Job/smoke", hook="PostSync")).plan.dropped
    assert dropped.why.startswith("Deployment/auth ") and "StatefulSet/db may wait for it" in dropped.why
