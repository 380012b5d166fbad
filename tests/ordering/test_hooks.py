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


def inlined(result):
    return {ref for ref, edit in result.edits.items() if HOOK in edit}


@pytest.mark.parametrize(
    ("phase", "between"), [("PreSync", {"Job/after", "Job/last"}), ("PostSync", {"Job/first", "Job/before"})]
)
def test_the_hooks_between_an_inlined_one_and_the_sync_phase_come_too(phase, between):
    result = order(
        [workload("Job/first", hook=phase, wave=0), workload("Job/last", hook=phase, wave=4)],
        workload("Job/before", hook=phase, wave=1),
        workload("Job/a", hook=phase, wave=2, uses=["Secret/login"]),
        workload("Job/after", hook=phase, wave=3),
        [obj("ConfigMap/early", hook=phase, wave=0), obj("ConfigMap/late", hook=phase, wave=4)],
        [obj("Secret/login"), workload("Deployment/web", after=["Job/a"])],
        hooks="inline",
    )
    assert inlined(result) == {"Job/a", *between}


def test_a_hook_that_needs_an_inlined_one_is_inlined_in_turn():
    first = workload("Job/a", hook="PreSync", wave=5, uses=["Secret/login"])
    second = workload("Job/b", hook="PreSync", wave=5, after=["Job/a"])
    result = order(obj("Secret/login"), first, second, workload("Deployment/web"), hooks="inline")
    result.expect("Secret/login < Job/a < Job/b < Deployment/web = 0")


def test_only_an_inlined_hook_has_an_unsafe_store_moved_for_it():
    stores = database(uses=["Secret/absent"]), database("other", uses=["Secret/absent"])
    jobs = client("Job/migrate", hook="PreSync"), client("Job/seed", host="other")
    order(*stores, *jobs, hooks="inline").expect(
        "StatefulSet/db < Job/migrate < StatefulSet/other = Job/seed"
    )


def test_under_fail_only_a_required_dependency_on_a_later_phase_is_an_error():
    assert not order(database(), client("Job/migrate", hook="PreSync"), on_conflict="fail").failed


def test_a_late_migration_hides_no_other_finding():
    late = database(), client(), client("Job/migrate", hook="PostSync")
    early = database("other"), client("Job/seed", host="other", hook="PreSync")
    assert sorted(order(*late, *early).codes) == ["late-migration", "phase-order"]


@pytest.mark.parametrize(
    ("needed", "advice"),
    [
        (obj("Secret/s"), ", or make the Secret a PreSync hook too"),
        (obj("Secret/s", hook="PostSync"), ", or run the Secret in PreSync"),
        (obj("PersistentVolumeClaim/s"), "moves Job/a into the Sync phase"),
        (
            obj("PersistentVolumeClaim/s", hook="Sync"),
            "remove the hook annotations of PersistentVolumeClaim/s",
        ),
    ],
)
def test_no_remedy_makes_a_hook_of_what_has_to_last(needed, advice):
    [finding] = order(needed, workload("Job/a", hook="PreSync", uses=[f"{needed['kind']}/s"])).plan.findings
    assert finding.remedy.endswith(advice)
