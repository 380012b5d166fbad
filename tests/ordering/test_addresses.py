"""Host names in what a pod is given."""

import pytest

from tests.ordering.objects import client, database, obj, secret, service, workload
from tests.ordering.ordering import order


def gap(*objects):
    steps = order(database(), *objects).steps
    return steps["Deployment/api"].wave - steps["StatefulSet/db"].wave


@pytest.mark.parametrize(
    "value",
    [
        "db:5432",
        "db.demo",
        "db.demo.svc",
        "DB.demo.svc.cluster.local.",
        "db-0.db.demo.svc.cluster.local:5432",
        "postgres://user:pass@db/shop",
        "jdbc:postgresql://db:5432/shop",
        "host=db port=5432 user=shop",
        "Server=db;Database=shop",
        "other:9092,db:9092",
    ],
)
def test_host_names(value):
    assert gap(workload("Deployment/api", env={"SETTING": value})) == 1


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("DB_NAME", "db"),
        ("DB_USER", "db"),
        ("URL", "db://example.com"),
        ("URL", "postgres://db:pass@example.com/db"),
        ("URL", "https://db.example.com"),
        ("HOST", "db.other.svc"),
        ("PATH", "/var/lib/db"),
        ("NOTE", "the db is slow"),
    ],
)
def test_words_that_are_no_host_of_the_app(key, value):
    assert gap(workload("Deployment/api", env={key: value})) == 0


def test_arguments_count():
    assert gap(workload("Deployment/api", args=["--db-host", "db"])) == 1


@pytest.mark.parametrize(
    "source", [obj("ConfigMap/s", data={"url": "db:5432"}), secret("s", url="pg://db/x")]
)
def test_only_consumed_data_counts(source):
    assert gap(source, workload("Deployment/api", uses=[f"{source['kind']}/s"])) == 1
    assert gap(source, workload("Deployment/api")) == 0


@pytest.mark.parametrize(
    ("image", "port", "sign"), [("redis:7", 80, "<"), ("ours", 3306, "<"), ("ours", 80, "=")]
)
def test_a_store_is_known_by_image_or_port(image, port, sign):
    order(workload("Deployment/db", image=image), service("db", port), client()).expect(
        f"Deployment/db {sign} Deployment/api"
    )


@pytest.mark.parametrize("policy", ["layered", "tiered"])
def test_applications_that_call_each_other_share_a_wave(policy):
    app = [[client(f"Deployment/{one}", host=other), service(one)] for one, other in ("ab", "ba")]
    order(app, policy=policy).expect("Deployment/a = Deployment/b = 0")


def test_another_application_never_moves_across_a_pin():
    app = [client("Deployment/a", host="b", wave=-2), workload("Deployment/b"), service("b")]
    order(app, policy="tiered").expect("Deployment/b = 0")


def test_a_store_takes_along_what_its_init_container_waits_for():
    waits = {"initContainers": [{"name": "wait", "command": ["nslookup", "disks"]}]}
    app = [database(pod=waits), workload("StatefulSet/disks"), service("disks"), client()]
    order(app).expect("StatefulSet/disks <= StatefulSet/db < Deployment/api")


def test_a_store_takes_along_a_server_that_it_names_but_not_its_clients():
    store = database(env={"LOGIN_URL": "http://login", "HOOK_URL": "http://api", "SITE_URL": "http://web"})
    clients = [client(), service("api"), client("Deployment/web", host="api"), service("web")]
    app = [store, workload("Deployment/login"), service("login"), clients]
    order(app).expect("Deployment/login = StatefulSet/db < Deployment/api")


def test_an_external_name_may_lead_back_into_the_app():
    alias = obj("Service/alias", spec={"type": "ExternalName", "externalName": "db.demo.svc.cluster.local"})
    assert gap(alias, client(host="alias")) == 1


@pytest.mark.parametrize("filler", ["a.", "db-", "db "])
def test_a_scalar_on_which_a_quadratic_scan_would_never_end(filler):
    assert (
        gap(
            workload(
                "Deployment/api", env={"TEXT": filler * (20_000 if " " in filler else 500_000) + " db:5432"}
            )
        )
        == 1
    )


@pytest.mark.parametrize(
    ("spec", "is_required"),
    [
        ({"serviceName": "db", "replicas": 2}, True),
        ({"serviceName": "db", "replicas": 1}, False),
        ({"serviceName": "db"}, False),
        ({"serviceName": "other", "replicas": 2}, False),
    ],
)
def test_several_replicas_require_the_governing_service_by_which_they_find_each_other(spec, is_required):
    found = order(database(env={"SEED_HOST": "db"}, spec=spec)).found_by("address/members")
    assert found == ({"Service/db -> StatefulSet/db": "supports required"} if is_required else {})
