"""The second opinion on a finished order, and what is given up or reported because of it."""

import pytest

from tests.ordering.objects import client, crd, database, obj, scaler, server, validated, webhook, workload
from tests.ordering.ordering import Ordered, order

PAUSED = {"paused": True}


def test_a_sound_gate_gets_no_warning():
    assert order(validated()).expect("Deployment/hook < Widget/w").codes == []


def test_a_required_dependency_is_given_up_rather_than_await_a_paused_server():
    result = order(validated(spec=PAUSED)).expect("Deployment/hook = Widget/w = last")
    assert result.codes == ["fragile-gate"]
    assert (
        "Deployment/hook may stay unhealthy as it is configured; so Deployment/hook is not" in result.report
    )


def test_only_the_dependency_that_moved_the_gate_is_given_up():
    result = order(
        validated(spec=PAUSED), workload("Deployment/a"), workload("Job/b", after=["Deployment/a"])
    )
    result.expect("Deployment/a < Job/b = Deployment/hook")


def test_the_dependency_to_give_up_is_traced_from_a_resource_that_only_came_along():
    callers = server("auth", env={"LOG_URL": "http://log"}), server("log", spec=PAUSED)
    result = order(validated(env={"AUTH_URL": "http://auth"}), *callers)
    result.expect("Deployment/hook = Deployment/auth = Deployment/log = Widget/w")
    assert "Deployment/auth may wait for Deployment/log" in result.report
    assert "is not put ahead of Widget/w" in result.report


def test_a_gate_does_not_leave_behind_what_it_names():
    result = order(validated(env={"AUTH_URL": "http://auth"}), server("auth", spec=PAUSED))
    result.expect("Deployment/hook = Deployment/auth = Widget/w = last")
    assert result.codes == ["gate-needs-later"]
    assert "Deployment/hook may wait for Deployment/auth, which comes later; so" in result.report


def test_a_declared_dependency_stays_with_a_warning():
    result = order(workload("Deployment/a", spec=PAUSED), workload("Deployment/b", after=["Deployment/a"]))
    result.expect("Deployment/a < Deployment/b")
    assert result.codes == ["fragile-gate"]
    assert "so the sync can hang" in result.report


def test_a_dependency_without_which_the_app_cannot_sync_stays_with_a_warning():
    app = server(spec=PAUSED), webhook(wave=-2), crd(), obj("Widget/w", wave=-1)
    result = order(*app).expect("Deployment/hook < Widget/w = -1")
    assert "so the sync can hang" in result.report


def test_nothing_is_given_up_in_vain():
    result = order(validated(spec=PAUSED), workload("Deployment/web", after=["Deployment/hook"]))
    result.expect("Deployment/hook < Widget/w")
    assert "is not put ahead" not in result.report


def test_a_fault_of_the_source_is_no_objection():
    pinned = workload("Deployment/early", wave=-5, spec=PAUSED, env={"API_URL": "http://hook"})
    assert order(validated(), pinned).expect("Deployment/hook < Widget/w").codes == []


def test_a_forced_gate_of_a_risky_kind_gets_a_warning():
    provider = obj("Provider/p", api="pkg.crossplane.io/v1")
    web = workload(
        "Deployment/web", notes={"config.kubernetes.io/depends-on": "pkg.crossplane.io/Provider/p"}
    )
    result = order(provider, web).expect("Provider/p < Deployment/web")
    assert result.codes == ["fragile-gate"]
    assert "the sync has to wait for Provider/p" in result.report


def test_of_a_cycle_the_inferred_dependency_is_dropped_with_a_warning():
    app = workload("Deployment/web", uses=["ConfigMap/c"]), obj("ConfigMap/c", after=["Deployment/web"])
    result = order(*app, workload("Deployment/bystander"), on_conflict="fail")
    result.expect("Deployment/web < ConfigMap/c")
    assert result.codes == ["inferred-cycle", "gate-needs-later"] and not result.failed
    cycle = result.plan.findings[0]
    assert cycle.message.endswith(": ConfigMap/c -> Deployment/web -> ConfigMap/c")
    assert "drop-edges" in cycle.remedy


def test_a_cycle_that_one_wave_satisfies_is_no_finding():
    token = obj("Secret/token", type="kubernetes.io/service-account-token")
    token["metadata"]["annotations"] = {"kubernetes.io/service-account.name": "a"}
    result = order(token, obj("ServiceAccount/a", imagePullSecrets=[{"name": "token"}]))
    assert result.expect("ServiceAccount/a <= Secret/token").codes == []


@pytest.mark.parametrize(
    ("count", "ending"),
    [(1, "too late\n"), (2, "goes for Job/j1\n"), (9, "Job/j7, Job/j8\n"), (11, "Job/j7 and 2 more\n")],
)
def test_one_late_prerequisite_is_one_finding(count, ending):
    jobs = [workload(f"Job/j{number}", wave=-1, uses=["ConfigMap/c"]) for number in range(count)]
    result = order(jobs, obj("ConfigMap/c", wave=1), on_conflict="fail")
    assert result.codes == ["need-order"]
    assert ending in result.report


def test_one_early_consumer_is_one_finding():
    job = workload("Job/j", wave=-1, uses=["ConfigMap/a", "ConfigMap/b"])
    result = order(job, obj("ConfigMap/a", wave=1), obj("ConfigMap/b", wave=1), on_conflict="fail")
    assert result.codes == ["need-order"]
    assert "; it also needs ConfigMap/" in result.report
    assert "ConfigMap/a" in result.report and "ConfigMap/b" in result.report


def test_faults_that_share_no_end_stay_apart():
    pairs = [
        [workload(f"Job/{name}", wave=-1, uses=[f"ConfigMap/{name}"]), obj(f"ConfigMap/{name}", wave=1)]
        for name in "ab"
    ]
    assert order(pairs, on_conflict="fail").codes == ["need-order"] * 2


def test_a_dependency_that_did_not_cause_the_move_is_kept():
    """The pinned PriorityClass pushes the configuration, and so the database, behind the client."""
    app = (
        [server(), webhook("*", "*"), obj("PriorityClass/high", wave=2)],
        [database(uses=["Secret/absent"]), client(), scaler("Deployment/api", wave=1)],
    )
    result = order(*app).expect("Deployment/hook < ValidatingWebhookConfiguration/hook")
    result.expect("StatefulSet/db <= Deployment/api")
    assert "PriorityClass/high is not put ahead of ValidatingWebhookConfiguration/hook" in result.report
    assert Ordered(result.output).edits == {}


def test_a_required_dependency_is_kept_where_giving_up_a_weaker_one_is_enough():
    """The server cannot move earlier, so its configuration has to move later, though not behind the pin."""
    claim = "PersistentVolumeClaim/data"
    result = order(
        [server(uses=["Secret/made"]), obj("ExternalSecret/made", wave=0)],
        [webhook("*", "*"), obj("PriorityClass/high", wave=2), obj(claim)],
        [database(uses=["Secret/made", claim]), client(uses=[claim]), scaler("Deployment/api", wave=1)],
    )
    result.expect("Deployment/hook < ValidatingWebhookConfiguration/hook", "StatefulSet/db <= Deployment/api")
    assert Ordered(result.output).edits == {}


def test_a_store_is_not_pushed_behind_a_client_that_cannot_follow():
    app = server(wave=0), webhook("apps", "statefulsets"), database(), client(wave=0)
    assert order(*app).expect("StatefulSet/db = Deployment/api = 0").codes == ["gate-needs-later"]
