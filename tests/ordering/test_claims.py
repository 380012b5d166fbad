"""A PersistentVolumeClaim goes with its first pod, unless it is known to bind without one."""

import pytest

from tests.ordering.objects import obj, workload
from tests.ordering.ordering import order

CLAIM = "PersistentVolumeClaim/data"
DEFAULT = {"storageclass.kubernetes.io/is-default-class": "true"}
WAITS = {"volumeBindingMode": "WaitForFirstConsumer"}


@pytest.mark.parametrize(
    ("spec", "used"),
    [
        ({}, [0]),
        ({"replicas": 3}, [0, 1, 2]),
        ({"replicas": 2, "ordinals": {"start": 2}}, [2, 3]),
    ],
)
def test_a_stateful_set_needs_the_claims_that_were_made_for_its_pods(spec, used):
    claims = [obj(f"{CLAIM}-{end}") for end in (*(f"db-{number}" for number in range(5)), "db-x", "other-0")]
    store = workload("StatefulSet/db", spec=spec | {"volumeClaimTemplates": [{"metadata": {"name": "data"}}]})
    assert order(claims, store).found_by("stateful-set/claim") == {
        f"{CLAIM}-db-{number} -> StatefulSet/db": "supports required" for number in used
    }


@pytest.mark.parametrize(
    ("spec", "storage_class", "wave"),
    [
        ({"volumeName": "disk"}, {}, -3),
        ({"storageClassName": ""}, {}, -3),
        ({"storageClassName": "fast"}, {}, -3),
        ({}, {"notes": DEFAULT}, -3),
        ({"storageClassName": "fast"}, WAITS, 2),
        ({}, {"notes": DEFAULT} | WAITS, 2),
        ({"storageClassName": "other"}, {}, 2),
        ({}, {}, 2),
    ],
)
def test_a_claim_keeps_an_early_pin_only_if_it_binds_without_a_pod(spec, storage_class, wave):
    app = obj(CLAIM, spec=spec, wave=-3), workload("Deployment/web", uses=[CLAIM], wave=2)
    order(*app, obj("StorageClass/fast", **storage_class)).expect(f"{CLAIM} = {wave}")


def test_a_pinned_claim_is_bound_by_its_earliest_pod():
    pods = workload("Deployment/a", uses=[CLAIM], wave=1), workload("Deployment/b", uses=[CLAIM])
    assert order(obj(CLAIM, wave=0), *pods).expect(f"{CLAIM} = Deployment/b = 0").codes == []


def test_a_field_that_merely_names_a_claim_does_not_pull_it_ahead_of_its_pod():
    widget = obj("Widget/w", spec={"claimName": "data"}, wave=-1)
    order(obj(CLAIM), workload("Deployment/web", uses=[CLAIM]), widget).expect(
        f"{CLAIM} = Deployment/web = 0"
    )


def test_a_declared_dependency_on_a_claim_takes_its_pod_along():
    app = obj(CLAIM), workload("Deployment/web", uses=[CLAIM]), workload("Job/backup", after=[CLAIM])
    order(*app).expect(f"{CLAIM} = Deployment/web < Job/backup")
