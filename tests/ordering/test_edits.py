"""Which annotations a plan writes, and the reasons that it gives."""

import pytest

from cmp.plan.model import Cause
from tests.ordering.objects import OPTIONS, WAVE, client, database, forcing, obj, server, webhook, workload
from tests.ordering.ordering import Ordered, order

ALONE = {"autowave/leave-alone": "true"}
CLAIM = "PersistentVolumeClaim/data"


def test_a_wave_that_is_a_number_becomes_a_string():
    assert order(obj("ConfigMap/c", notes={WAVE: 3})).edits == {"ConfigMap/c": {WAVE: "3"}}


def test_the_offset_keeps_a_resource_that_is_left_alone_in_its_place_among_the_others():
    assert order(obj("ConfigMap/c", notes=ALONE), wave_offset=5).edits == {"ConfigMap/c": {WAVE: "5"}}


def test_the_claims_of_an_app_whose_waves_are_all_its_authors_gain_no_option():
    app = obj(CLAIM, wave=1), workload("Deployment/web", uses=[CLAIM], wave=1), workload("Job/first", wave=0)
    assert order(*app).edits == {}
    assert order(*app, obj("ConfigMap/c")).edits[CLAIM] == {OPTIONS: "PruneLast=true"}


@pytest.mark.parametrize(
    ("first", "count"), [({}, 2), ({"wave": 3}, 1), ({"hook": "PreSync"}, 1), ({"notes": ALONE}, 1)]
)
def test_a_replaced_duplicate_gets_the_same_wave_unless_its_author_placed_it(first, count):
    result = order(obj("ConfigMap/c", **first), obj("ConfigMap/c"), workload("Deployment/web"))
    assert list(result.plan.edits.values()) == [{WAVE: "-10"}] * count


def test_each_reason_names_the_dependency_that_fixes_the_wave():
    late = workload("Job/first", wave=2), workload("Job/second", after=["Job/first"])
    result = order(database(uses=[CLAIM]), obj(CLAIM), client(), obj("ConfigMap/c"), *late)
    reasons = {
        resource.ref: (cause, dependency and f"{dependency.prerequisite} -> {dependency.consumer}")
        for resource, (cause, dependency) in result.plan.reasons.items()
    }
    assert reasons == {
        "StatefulSet/db": (Cause.AHEAD, "StatefulSet/db -> Deployment/api"),
        CLAIM: (Cause.WITH_POD, f"{CLAIM} -> StatefulSet/db"),
        "Deployment/api": (Cause.DEFAULT, None),
        "Service/db": (Cause.BAND, None),
        "ConfigMap/c": (Cause.BAND, None),
        "Job/first": (Cause.PINNED, None),
        "Job/second": (Cause.BEHIND, "Job/first -> Job/second"),
    }


def test_a_plan_lists_only_the_companions_that_came_along():
    bystanders = workload("Deployment/web", env={"MODE": "auth", "OTHER": "log"}), server("log")
    result = order(database(env={"MODE": "auth"}), server("auth"), client(), *bystanders)
    assert [(one.prerequisite.ref, one.consumer.ref) for one in result.plan.added_dependencies] == [
        ("Deployment/auth", "StatefulSet/db")
    ]


def test_under_minimal_a_job_that_moves_takes_every_passive_resource_along():
    result = order(workload("Job/a"), forcing("Job/a"), obj("ConfigMap/c"), policy="minimal")
    result.expect("ConfigMap/c < Job/a < 0")


def test_what_a_server_of_an_earlier_phase_intercepts_goes_into_its_band():
    hook = workload("Deployment/hook", hook="PreSync"), server()[1], webhook("", "configmaps")
    order(*hook, obj("ConfigMap/c"), workload("Deployment/web")).expect("ConfigMap/c = -10")


def test_under_minimal_a_resource_without_pods_moves_no_passive_one():
    order(obj("Issuer/i"), forcing("Issuer/i"), obj("ConfigMap/c"), policy="minimal").expect(
        "Issuer/i < ConfigMap/c = 0"
    )


def test_a_wave_of_zero_is_written_where_a_second_pass_would_move_the_resource():
    app = server(), webhook("*", "*"), obj("Widget/w"), database(), client()
    result = order(*app)
    assert {WAVE: "0"} in result.edits.values()
    assert Ordered(result.output).edits == {}


def test_claims_gain_no_option_while_the_sync_phase_has_one_wave():
    hooks = workload("Job/a", hook="PreSync"), workload("Job/b", hook="PreSync", after=["Job/a"])
    assert order(*hooks, obj(CLAIM), workload("Deployment/web", uses=[CLAIM])).edits.keys() == {"Job/a"}
