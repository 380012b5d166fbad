"""The workloads of one release move together."""

import pytest

from tests.ordering import objects
from tests.ordering.objects import (
    client,
    database,
    forcing,
    obj,
    server,
    service,
    validated,
    webhook,
    workload,
)
from tests.ordering.ordering import order

INSTANCE, PART_OF, NAME = (f"app.kubernetes.io/{key}" for key in ("instance", "part-of", "name"))
SHOP = {INSTANCE: "shop"}


def operator(**more):
    """With a Widget of another chart, which pulls it ahead."""
    return [*objects.operator(**more)[:-1], obj("Widget/w", labels={"helm.sh/chart": "widgets"})]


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


@pytest.mark.parametrize(
    "helper",
    [
        workload("Deployment/helper", labels=SHOP, spec={"paused": True}),
        workload("Job/helper", labels=SHOP, spec={"suspend": True}),
        workload("Job/helper", labels=SHOP, image="bitnami/kubectl", args=["kubectl", "wait"]),
        workload("Deployment/helper", labels=SHOP, uses=["Secret/from-the-widget"]),
    ],
)
def test_a_required_move_leaves_behind_a_workload_that_would_hang_as_a_gate(helper):
    assert order(validated(labels=SHOP), helper).moved_earlier() == {"Deployment/hook"}


def test_a_required_move_takes_along_one_that_lacks_what_another_source_may_provide():
    helper = workload("Deployment/helper", labels=SHOP, uses=["Secret/absent"])
    result = order(workload("Deployment/a", labels=SHOP), helper, forcing("Deployment/a"))
    assert result.moved_earlier() == {"Deployment/a", "Deployment/helper"}


@pytest.mark.parametrize("release", ["blog", "shop"])
def test_each_release_is_held_back_by_its_own_workloads(release):
    helpers = [
        workload(f"Deployment/{name}-{number}", labels={INSTANCE: name}, spec={"paused": number == 0})
        for name in ("blog", "shop")
        for number in range(2)
    ]
    assert order(operator(labels={INSTANCE: release}), helpers).moved_earlier() == set()


@pytest.mark.parametrize("placed", [{"wave": 2}, {"hook": "PostSync"}])
def test_a_store_that_its_author_put_later_holds_no_release_back(placed):
    order(operator(labels=SHOP), database(labels=SHOP, **placed)).expect("Deployment/operator < Widget/w")


def test_a_store_that_follows_a_workload_of_its_release_stays_behind_it():
    store = database(labels=SHOP, uses=["ConfigMap/c"]), obj("ConfigMap/c", after=["Widget/w"])
    order(operator(labels=SHOP), *store).expect("Deployment/operator < Widget/w < StatefulSet/db")


def test_workloads_that_are_required_to_come_later_stay_together_too():
    late = [workload(f"Deployment/{name}", labels=SHOP, after=["Deployment/first"]) for name in "ab"]
    others = workload("Deployment/first", labels=SHOP), workload("Deployment/helper", labels=SHOP)
    order(late, *others, forcing("Deployment/a")).expect(
        "Deployment/first = Deployment/helper < Deployment/a = Deployment/b < 0"
    )


@pytest.mark.parametrize(("policy", "sign"), [("layered", "="), ("tiered", "<")])
def test_a_mere_caller_counts_as_a_consumer_only_under_tiered(policy, sign):
    web = workload("Deployment/web", labels=SHOP, env={"AUTH_URL": "http://auth"})
    result = order(
        server("auth", labels=SHOP), web, forcing("Deployment/auth"), obj("ConfigMap/c"), policy=policy
    )
    result.expect(f"Deployment/auth {sign} Deployment/web")
