"""Who may wait for what a Job does, and so stays in the Job's wave."""

import pytest

from tests.ordering.objects import client, database, forcing, init, obj, server, workload
from tests.ordering.ordering import order

WAITING = init("until", "ready")
CLUSTER = obj("Cluster/pg", api="postgresql.cnpg.io/v1")


@pytest.mark.parametrize(
    ("ref", "more", "along"),
    [
        ("Deployment/a", {}, {"Job/setup"}),
        ("Deployment/a", {"namespace": "other"}, set()),
        ("Deployment/a", {"spec": {"replicas": 0}}, set()),
        ("Job/a", {}, set()),
    ],
)
def test_a_server_that_waits_in_an_init_container_takes_along_the_jobs_beside_it(ref, more, along):
    mover = workload(ref, pod=WAITING, **more)
    consumer = workload("Deployment/consumer", after=[ref], namespace=more.get("namespace"))
    assert order(mover, consumer, workload("Job/setup")).moved_earlier() == {ref, *along}


@pytest.mark.parametrize(
    ("app", "ref", "sign"),
    [
        ([database(), client("Job/seed"), client()], "Deployment/api", "="),
        ([database(), client("Job/seed"), client("Job/api")], "Job/api", "<"),
        ([server("db"), client("Job/seed"), client()], "Deployment/api", "<"),
        (
            [CLUSTER, client("Job/seed", host="pg-rw"), workload("Deployment/api", uses=["Secret/pg-app"])],
            "Deployment/api",
            "=",
        ),
        ([database(), client("Job/seed"), obj("Widget/w", spec={"url": "postgres://db"})], "Widget/w", "="),
        ([database(), client("Job/seed"), obj("ConfigMap/c", after=["StatefulSet/db"])], "ConfigMap/c", "<"),
        (
            [CLUSTER, client("Job/seed", host="pg-rw"), obj("Widget/w", spec={"secretName": "pg-app"})],
            "Widget/w",
            "<",
        ),
    ],
)
def test_a_lasting_client_of_a_data_store_takes_along_the_job_that_writes_to_it(app, ref, sign):
    order(app, forcing(ref)).expect(f"{ref} {sign} Job/seed")
