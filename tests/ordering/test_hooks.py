"""Needs that cross phases."""

import pytest

from tests.ordering.objects import HOOK, client, database, obj, workload
from tests.ordering.ordering import order

PRE_SYNC = [
    obj("Secret/login"),
    database(),
    client("Job/migrate", uses=["Secret/login"], hook="PreSync"),
    workload("Deployment/web"),
]


@pytest.mark.parametrize(("mode", "fails"), [("fix", False), ("keep", False), ("fail", True)])
def test_no_wave_helps_a_pre_sync_hook(mode, fails):
    result = order(PRE_SYNC, on_conflict=mode)
    assert (result.codes, result.failed) == (["phase-order"] * (1 + fails), fails)
    assert "Secret/login" in result.report and "StatefulSet/db" in result.report
    assert "hooks=inline" in result.report and "Job/migrate" not in result.edits


def test_inlined_it_runs_between_its_needs_and_the_other_workloads():
    result = order(PRE_SYNC, hooks="inline").expect(
        "Secret/login < StatefulSet/db < Job/migrate < Deployment/web"
    )
    assert (result.edits["Job/migrate"][HOOK], result.codes) == ("Sync", [])


def test_an_inlined_post_sync_hook_goes_ahead_only_of_those_that_wait_for_it():
    app = [
        workload("Job/seed", hook="PostSync"),
        workload("Deployment/waits", after=["Job/seed"]),
        workload("Deployment/other"),
    ]
    order(app, hooks="inline").expect("Deployment/other < Job/seed < Deployment/waits")


def test_inlined_hooks_keep_the_order_of_their_weights():
    def hook(name, weight):
        notes = {"helm.sh/hook": "pre-install", "helm.sh/hook-weight": weight}
        return workload(f"Job/{name}", uses=["Secret/login"], notes=notes)

    order(obj("Secret/login"), hook("a", "2"), hook("b", "1"), hooks="inline").expect(
        "Secret/login < Job/b < Job/a"
    )


def test_a_hook_that_works_where_it_is_stays():
    app = [obj("Secret/login", hook="PreSync"), workload("Job/a", uses=["Secret/login"], hook="PreSync")]
    assert all(HOOK not in edit for edit in order(app, hooks="inline").edits.values())


def test_a_hook_of_several_phases_is_reported_not_moved():
    result = order(
        obj("Secret/s"), workload("Job/a", uses=["Secret/s"], hook="PreSync,PostSync"), hooks="inline"
    )
    assert result.codes == ["phase-order"] and "Job/a" not in result.edits


@pytest.mark.parametrize("notes", [{HOOK: "Skip"}, {HOOK: "PostDelete"}, {"helm.sh/hook": "test"}])
def test_hooks_outside_a_sync_are_left_alone(notes):
    assert order(obj("ConfigMap/c", notes=notes), workload("Deployment/a")).edits == {}


def test_a_one_wave_app_with_a_sync_hook_stays_whole():
    assert order(obj("ConfigMap/c"), workload("Job/a", hook="Sync"), workload("Deployment/web")).edits == {}


def test_if_it_must_be_split_that_is_a_warning():
    assert order(database(), client("Job/a", hook="Sync"), workload("Deployment/web")).codes == [
        "sync-hook-split"
    ]
