"""Where unpinned resources go among pinned ones."""

import pytest

from tests.ordering.objects import (
    client,
    crd,
    database,
    ingress,
    obj,
    scaler,
    server,
    service,
    webhook,
    workload,
)
from tests.ordering.ordering import order

EARLY = workload("Job/early", wave=-1)
PAUSED = {"paused": True}
SCALER = "HorizontalPodAutoscaler/web"
CONFIGURATION = "ValidatingWebhookConfiguration/hook"


def caller(**more):
    return workload("Deployment/web", env={"AUTH_URL": "http://auth"}, **more)


@pytest.mark.parametrize(
    "other",
    [
        [],
        obj("ConfigMap/c", wave=-1),
        ingress("i", "x", wave=-1),
        workload("Job/a", wave=0),
        workload("Job/a", wave=-3),
    ],
)
def test_a_target_joins_its_pinned_follower(other):
    result = order(workload("Deployment/web"), scaler("Deployment/web", wave=-2), other)
    assert result.expect(f"Deployment/web = {SCALER} = -2").codes == []


@pytest.mark.parametrize(
    "app",
    [
        workload("Deployment/web", spec=PAUSED),
        [workload("Deployment/web"), EARLY],
        [workload("Deployment/web"), workload("Job/a", wave=-2)],
    ],
)
def test_the_follower_moves_if_its_target_is_unsafe_or_would_pass_a_pin(app):
    result = order(app, scaler("Deployment/web", wave=-2)).expect(f"Deployment/web = {SCALER} = 0")
    assert result.codes == ["follower-order"]


@pytest.mark.parametrize(
    "app",
    [
        [workload("Deployment/web", wave=2), scaler("Deployment/web", wave=2)],
        [workload("Deployment/web", spec=PAUSED), scaler("Deployment/web", wave=0)],
        [service("web"), ingress("i", "web", wave=-2), EARLY],
    ],
)
def test_a_follower_whose_target_is_there_in_time_is_no_conflict(app):
    assert order(app, on_conflict="fail").codes == []


@pytest.mark.parametrize(
    ("pinned", "chain"),
    [
        (workload("Job/a", wave=0), "StatefulSet/db < Deployment/api = 0"),
        (EARLY, "0 = StatefulSet/db < Deployment/api = 1"),
        ([EARLY, workload("Job/late", wave=2)], "0 = StatefulSet/db < Deployment/api = 1"),
        ([EARLY, workload("Job/late", wave=1)], "StatefulSet/db = Deployment/api = 0"),
        ([EARLY, workload("Deployment/beside", wave=0)], "StatefulSet/db = Deployment/api = 0"),
    ],
)
def test_a_store_goes_ahead_of_its_client_only_if_both_keep_their_side_of_each_pin(pinned, chain):
    order(database(), client(), pinned).expect(chain)


def test_a_client_moves_behind_a_store_that_is_pinned_at_zero():
    order(database(wave=0), client()).expect("StatefulSet/db < Deployment/api")


def test_a_chain_of_requirements_stays_behind_an_early_pin():
    chain = workload("Deployment/a"), workload("Deployment/b", after=["Deployment/a"])
    order(EARLY, *chain).expect("Job/early < Deployment/a < Deployment/b")


def test_a_mere_call_moves_nothing_later():
    order(EARLY, caller(), server("auth"), policy="tiered").expect("Deployment/auth = Deployment/web = 0")


def test_bystanders_come_along_into_a_new_last_wave():
    consumer = workload("Deployment/b", after=["Job/a"])
    result = order(workload("Job/a", wave=0), workload("Job/c", wave=0), consumer, ingress("i", "x"))
    result.expect("Job/a < Deployment/b = Ingress/i")


@pytest.mark.parametrize("other", [[], workload("Job/a", wave=3)])
def test_a_caller_follows_a_server_that_a_pin_pushes_later(other):
    auth = server("auth", uses=["ConfigMap/c"], spec=PAUSED), obj("ConfigMap/c", wave=2)
    assert (
        order(caller(), *auth, other, policy="minimal").expect("Deployment/web = Deployment/auth").codes == []
    )


def test_a_workload_does_not_follow_a_late_service_that_only_selects_it():
    order(workload("Deployment/web"), service("web", wave=2)).expect("Deployment/web = 0")


@pytest.mark.parametrize("ref", ["Deployment/api", "Job/api"])
@pytest.mark.parametrize(("spec", "sign"), [({}, "<"), (PAUSED, "=")])
@pytest.mark.parametrize("wave", [0, 2])
def test_no_wave_is_added_behind_a_last_one_that_holds_something_unsafe(ref, spec, sign, wave):
    store = workload("Deployment/db", image="postgres", spec=spec, wave=wave), service("db", 5432)
    order(*store, client(ref)).expect(f"Deployment/db {sign} {ref}")


@pytest.mark.parametrize("app", [[database(wave=200), client()], [database(), client(wave=-200)]])
def test_there_is_room_beyond_a_pin_that_is_far_out(app):
    order(app).expect("StatefulSet/db < Deployment/api")


@pytest.mark.parametrize("wave", [-50, 50])
def test_a_pin_near_zero_does_not_widen_the_range_of_waves(wave):
    calls = [server(f"n{number}", env={"NEXT_URL": f"http://n{number + 1}"}) for number in range(110)]
    steps = order(calls, obj("ConfigMap/c", wave=wave), policy="tiered").steps
    assert min(step.wave for step in steps.values()) == -100


@pytest.mark.parametrize("wave", [0, -3])
def test_a_configuration_does_not_go_ahead_of_its_pinned_service(wave):
    hook = workload("Deployment/hook"), service("hook", 443, wave=wave), webhook()
    order(*hook, crd(), obj("Widget/w", wave=wave)).expect(f"Service/hook = {CONFIGURATION} = Widget/w")


def test_a_store_passes_a_pin_for_a_pinned_job_that_would_fail_without_it():
    order(database(), client("Job/migrate", wave=0), EARLY).expect("StatefulSet/db < Job/migrate")


def test_the_only_free_wave_goes_to_the_dependency_that_keeps_a_job_from_failing():
    pins = workload("Job/first", wave=-2), workload("Deployment/beside", wave=0)
    app = obj("ExternalSecret/made"), database(uses=["Secret/made"]), client("Job/migrate")
    order(*pins, *app).expect("ExternalSecret/made = StatefulSet/db < Job/migrate")


def test_under_minimal_a_passive_resource_stays_behind_when_the_default_wave_rises():
    chain = workload("Deployment/a"), workload("Deployment/b", after=["Deployment/a"])
    order(EARLY, *chain, obj("ConfigMap/c"), policy="minimal").expect("ConfigMap/c = 0 < Deployment/b")


def test_a_claim_lets_nothing_else_pass_a_later_pin():
    claim = "PersistentVolumeClaim/data"
    user = obj(claim), workload("StatefulSet/z", uses=[claim])
    order(database(), client(), *user, EARLY, workload("Job/late", wave=1)).expect("Deployment/api = 0")
