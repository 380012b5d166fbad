"""PostSync Jobs that the pods wait for, and that Argo CD therefore never runs."""

import pytest

from tests.ordering.objects import client, database, init, obj, service, workload
from tests.ordering.ordering import order


def late(name, **more):
    return client(f"Job/{name}", hook="PostSync", **more)


@pytest.mark.parametrize(
    ("server", "job", "rule"),
    [
        (client(pod=init("wait-for", "seed")), late("seed"), "awaited"),
        (client(pod=init("until", "migrated")), late("a", args=["flyway"], image="other"), "awaited"),
        (client(pod=init("until", "bootstrapped")), late("bootstrap-users"), "awaited"),
        (client(pod=init("kubectl", "wait", "job/seed")), late("seed"), "awaited"),
        (client(), late("migrate"), "migrates"),
        (client(), late("a", args=["db", "upgrade"]), "migrates"),
    ],
)
def test_a_job_that_a_server_waits_for_is_reported_or_inlined(server, job, rule):
    ref = f"Job/{job['metadata']['name']}"
    result = order(obj("ConfigMap/c"), database(), server, job, on_conflict="fail")
    assert result.found_by(f"late-job/{rule}") == {f"{ref} -> Deployment/api": "supports unless_pinned"}
    assert len(result.codes) == 1 and not result.failed
    order(database(), server, job, hooks="inline").expect(f"StatefulSet/db < {ref} <= Deployment/api")


@pytest.mark.parametrize(
    ("server", "job"),
    [
        (client(), late("smoke")),
        (client(), late("migrate", image="other")),
        (client(), late("migrate", host="other")),
        (client(), client("Job/migrate")),
        (client(pod=init("echo", "seed")), late("seed")),
        (client(pod=init("until", "bootstrapped")), late("schema")),
        (client(host="other", uses=["ConfigMap/c"]), late("migrate", uses=["ConfigMap/c"])),
        (client("Job/api"), late("migrate")),
        (client(hook="Sync"), late("migrate")),
    ],
)
def test_no_wait_is_guessed_without_evidence(server, job):
    result = order(obj("ConfigMap/c"), database(), database("other"), server, job)
    assert result.found_by("late-job/*") == {}


@pytest.mark.parametrize("unready", [True, False])
def test_a_job_that_is_given_unready_pods_forms_their_cluster(unready):
    result = order(
        workload("StatefulSet/ledger"),
        service("ledger", spec={"publishNotReadyAddresses": unready}),
        late("init", host="ledger-0.ledger:26257"),
    )
    assert list(result.found_by("late-job/*")) == (["Job/init -> StatefulSet/ledger"] if unready else [])
