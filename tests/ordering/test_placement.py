"""Bands, policies, and what stays in the last wave."""

import pytest

from tests.ordering.objects import (
    OPTIONS,
    WAVE,
    client,
    crd,
    database,
    ingress,
    obj,
    rights,
    scaler,
    service,
    workload,
)
from tests.ordering.ordering import order

SHOP = [
    obj("Namespace/demo"),
    obj("ConfigMap/settings"),
    database(),
    client(uses=["ConfigMap/settings"]),
    service("api"),
    ingress("api", "api"),
    scaler("Deployment/api"),
]
CLAIM = "PersistentVolumeClaim/data"


def test_layered_moves_prerequisites_and_leaves_the_rest_unannotated():
    assert {ref: edit[WAVE] for ref, edit in order(SHOP).edits.items()} == {
        "Namespace/demo": "-20",
        "ConfigMap/settings": "-10",
        "Service/api": "-10",
        "Service/db": "-10",
        "StatefulSet/db": "-1",
    }


def test_minimal_leaves_an_app_that_works():
    assert order(SHOP, policy="minimal").edits == {}


def test_tiered_opens_routes_last():
    order(SHOP, policy="tiered").expect(
        "StatefulSet/db < Deployment/api < Ingress/api = HorizontalPodAutoscaler/api = 0"
    )


def test_minimal_moves_every_passive_object_once_a_pod_moves():
    result = order(obj("ConfigMap/read-through-the-api"), database(), client("Job/migrate"), policy="minimal")
    result.expect("ConfigMap/read-through-the-api = -10", "StatefulSet/db < Job/migrate = 0")


@pytest.mark.parametrize("policy", ["minimal", "layered"])
def test_a_definition_goes_ahead_of_its_kind(policy):
    order(crd(), obj("Widget/w"), policy=policy).expect(
        "CustomResourceDefinition/widgets.example.com = -20", "Widget/w = 0"
    )


@pytest.mark.parametrize(("kind", "sign"), [("Pod", "<"), ("Deployment", "=")])
def test_only_a_bare_pod_is_refused_without_its_priority_class(kind, sign):
    result = order(
        obj("PriorityClass/high"), workload(f"{kind}/a", pod={"priorityClassName": "high"}), policy="minimal"
    )
    result.expect(f"PriorityClass/high {sign} {kind}/a")


def test_a_load_balancer_is_no_passive_object():
    order(obj("ConfigMap/c"), workload("Deployment/a"), service("a", spec={"type": "LoadBalancer"})).expect(
        "Service/a = 0"
    )


def test_a_pod_needs_the_bindings_of_its_account():
    result = order(rights("keys", "", "secrets"), workload("Job/a", account="keys", wave=-30))
    result.expect(
        *(f"{kind}/keys <= -30" for kind in ("ServiceAccount", "ClusterRole", "ClusterRoleBinding"))
    )


def test_a_name_means_the_object_in_the_same_namespace():
    result = order(
        obj("ConfigMap/c", namespace="other", wave=5), workload("Job/a", uses=["ConfigMap/c"], wave=-1)
    )
    assert (result.codes, result.edits) == ([], {})


def test_a_claim_shares_the_wave_of_its_first_pod():
    result = order(obj(CLAIM), database(uses=[CLAIM]), client(uses=[CLAIM]))
    result.expect(f"{CLAIM} = StatefulSet/db < Deployment/api")


@pytest.mark.parametrize("user", [[], workload("CronJob/backup", uses=[CLAIM])])
def test_a_claim_that_no_pod_binds_stays_last(user):
    order(obj(CLAIM), user, database(), client()).expect(f"StatefulSet/db < {CLAIM} = 0")


@pytest.mark.parametrize(
    ("written", "result"),
    [
        ({}, "PruneLast=true"),
        ({OPTIONS: "Delete=false"}, "Delete=false,PruneLast=true"),
        ({OPTIONS: "PruneLast=false"}, None),
    ],
)
def test_claims_are_pruned_last_once_there_are_several_waves(written, result):
    assert order(obj(CLAIM, notes=written), obj("ConfigMap/c")).edits.get(CLAIM, {}).get(OPTIONS) == result


def test_claims_of_a_one_wave_app_are_left_as_they_are():
    assert order(obj(CLAIM), workload("Deployment/a", uses=[CLAIM])).edits == {}


def test_the_offset_shifts_pins_too():
    order(SHOP, workload("Job/late", wave=3), wave_offset=50).expect(
        "Namespace/demo = 30", "Deployment/api = 50", "Job/late = 53"
    )


def chain(length):
    return [workload(f"Deployment/n{at}", after=[f"Deployment/n{at - 1}"] * bool(at)) for at in range(length)]


def test_a_long_chain_stays_in_range():
    waves = [step.wave for step in order(chain(190)).steps.values()]
    assert len(set(waves)) == 190
    assert min(waves) >= -100 and max(waves) <= 100


def test_a_chain_longer_than_the_stack_is_deep():
    order(chain(2000)).expect("Deployment/n0 < Deployment/n1 < Deployment/n1998 < Deployment/n1999")


def test_a_declared_cycle_names_no_bystander():
    result = order(
        workload("Job/a", after=["Job/b"]),
        workload("Job/b", after=["Job/a"]),
        workload("Job/bystander", after=["Job/a"]),
    )
    assert (result.codes, result.failed) == (["declared-cycle"], True)
    assert "Job/a -> Job/b -> Job/a" in result.report and "bystander" not in result.report
