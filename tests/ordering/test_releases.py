"""The workloads of one release move together."""

import pytest

from tests.ordering.objects import client, database, operator, server, service, validated, webhook, workload
from tests.ordering.ordering import order

INSTANCE, PART_OF, NAME = (f"app.kubernetes.io/{key}" for key in ("instance", "part-of", "name"))
SHOP = {INSTANCE: "shop"}


def chart(name):
    return SHOP | {"helm.sh/chart": name}


@pytest.mark.parametrize(
    ("own", "other", "sign"),
    [
        (SHOP, SHOP, "="),
        (SHOP, {"release": "shop"}, "="),
        (SHOP, {INSTANCE: "blog"}, "<"),
        (SHOP | {PART_OF: "site"}, {INSTANCE: "blog", PART_OF: "site"}, "="),
        ({NAME: "shop"}, {NAME: "shop"}, "="),
        (SHOP | {NAME: "web"}, {INSTANCE: "blog", NAME: "web"}, "<"),
        ({"chart": "a"}, {"heritage": "Helm"}, "="),
        ({}, {}, "<"),
    ],
)
def test_labels_that_show_one_release(own, other, sign):
    result = order(operator(labels=own), workload("Deployment/helper", labels=other))
    result.expect("Deployment/operator < Widget/w", f"Deployment/operator {sign} Deployment/helper")


def test_a_workload_with_two_labels_joins_their_releases():
    order(
        operator(labels=SHOP),
        workload("Deployment/a", labels={PART_OF: "site"}),
        workload("Deployment/b", labels=SHOP | {PART_OF: "site"}),
    ).expect("Deployment/operator = Deployment/a = Deployment/b < Widget/w")


def test_a_consumer_stays_behind():
    web = workload("Deployment/web", labels=SHOP, after=["Widget/w"])
    order(operator(labels=SHOP), web).expect("Deployment/operator < Widget/w < Deployment/web = 0")


@pytest.mark.parametrize("more", [{"ref": "CronJob/helper"}, {"ref": "Deployment/helper", "wave": 5}])
def test_an_idle_or_pinned_workload_is_no_companion(more):
    result = order(operator(labels=SHOP), workload(labels=SHOP, **more))
    result.expect(f"Deployment/operator < Widget/w <= {more['ref']}")


def test_a_migration_comes_along_only_where_the_move_is_required():
    job = workload("Job/migrate", labels=SHOP)
    order(validated(labels=SHOP), job).expect("Job/migrate = Deployment/hook < Widget/w")
    order(operator(labels=SHOP), job).expect("Job/migrate = Deployment/operator = Widget/w")


@pytest.mark.parametrize(
    "helper",
    [
        workload("Deployment/helper", labels=SHOP, spec={"paused": True}),
        workload("Deployment/helper", labels=SHOP, uses=["Secret/absent"]),
        workload("Job/helper", labels=SHOP, image="bitnami/kubectl", args=["kubectl", "wait"]),
    ],
)
def test_one_that_cannot_come_holds_the_rest_back(helper):
    result = order(operator(labels=SHOP), helper)
    result.expect(f"Deployment/operator = {helper['kind']}/helper = Widget/w = 0")
    assert result.codes == []


def test_a_store_that_stands_alone_goes_ahead_of_its_release():
    result = order(database(labels=SHOP), client(labels=SHOP), workload("Deployment/helper", labels=SHOP))
    result.expect("StatefulSet/db < Deployment/api = Deployment/helper = 0")


def test_a_release_does_not_go_ahead_of_its_store():
    order(validated(labels=SHOP), database(labels=SHOP)).expect("StatefulSet/db <= Deployment/hook < 0")


def test_a_store_that_cannot_come_holds_its_release_back():
    app = operator(labels=SHOP), database(labels=SHOP, uses=["Secret/absent"])
    order(*app).expect("StatefulSet/db = Deployment/operator = 0")


def test_a_store_that_names_a_workload_does_not_stand_alone():
    order(
        database(labels=SHOP, env={"AUTH_URL": "http://auth"}),
        server("auth"),
        client(),
        workload("Deployment/helper", labels=SHOP),
    ).expect("Deployment/helper = StatefulSet/db < Deployment/api")


@pytest.mark.parametrize(("image", "sign"), [("postgres:17", "="), ("redis", "<")])
def test_two_stores_of_one_engine_do_not_stand_alone(image, sign):
    order(
        database(labels=SHOP),
        workload("StatefulSet/second", image=image, labels=SHOP),
        workload("Deployment/helper", labels=SHOP),
        client(),
    ).expect(
        "StatefulSet/db = StatefulSet/second < Deployment/api", f"StatefulSet/db {sign} Deployment/helper"
    )


def test_the_stores_of_two_charts_move_apart():
    order(database(labels=chart("a")), database("other", labels=chart("b")), client(labels=SHOP)).expect(
        "StatefulSet/db < StatefulSet/other = Deployment/api"
    )


def test_a_subchart_with_a_webhook_goes_ahead_alone():
    order(
        server(labels=chart("injector")),
        workload("Deployment/renewer", labels=chart("injector")),
        webhook("", "pods", kind="Mutating", item={"objectSelector": {"matchLabels": {"app": "web"}}}),
        [workload("Deployment/web", labels=chart("app")), service("web")],
        workload("Deployment/worker", labels=chart("app")),
    ).expect("Deployment/hook = Deployment/renewer < Deployment/web = Deployment/worker")
