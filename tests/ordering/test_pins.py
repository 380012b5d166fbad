"""Pins, and the three ways to settle a conflict."""

import pytest

from tests.ordering.objects import WAVE, client, crd, database, obj, scaler, service, workload
from tests.ordering.ordering import order

CONFLICT = [obj("ConfigMap/settings", wave=5), workload("Job/migrate", uses=["ConfigMap/settings"], wave=-10)]
CLAIM = "PersistentVolumeClaim/data"


def test_fail_says_what_where_and_how_to_mend_it():
    result = order(CONFLICT, on_conflict="fail")
    assert result.failed
    assert result.report.splitlines() == [
        "app.yaml:39: error[need-order]: Job/migrate (wave -10) needs ConfigMap/settings (wave 5), "
        "which comes too late",
        "  at spec.template.spec.volumes[0].configMap (app.yaml:39), by rule pod/config-map",
        "  remedy: remove the ConfigMap's sync-wave, or set it to -10 or lower",
    ]


def test_fail_lists_every_conflict():
    other = [obj("Secret/key", wave=2), workload("Deployment/web", uses=["Secret/key"], wave=1)]
    assert order(CONFLICT, other, on_conflict="fail").codes == ["need-order"] * 2


def test_fix_frees_the_prerequisite_and_warns():
    result = order(CONFLICT).expect("ConfigMap/settings < Job/migrate = -10")
    assert (result.codes, result.failed) == (["need-order"], False)


def test_keep_only_warns():
    result = order(CONFLICT, on_conflict="keep")
    assert (result.codes, result.failed, result.edits) == (["need-order"], False, {})


@pytest.mark.parametrize(
    "app",
    [
        pytest.param([obj("ConfigMap/c", wave=1), workload("Job/a", uses=["ConfigMap/c"], wave=1)], id="tie"),
        pytest.param(
            [obj("ConfigMap/c", wave=2), workload("Job/a", uses=["ConfigMap/c?"], wave=1)], id="optional"
        ),
        pytest.param([obj("Namespace/demo", wave=2), workload("Job/a", wave=1)], id="lifted namespace"),
        pytest.param([crd(wave=2), obj("Widget/w", wave=1)], id="lifted definition"),
        pytest.param(
            [workload("StatefulSet/db", image="redis", wave=2), service("db", wave=0), client(wave=1)],
            id="want",
        ),
    ],
)
def test_no_conflict(app):
    result = order(app, on_conflict="fail")
    assert (result.codes, result.edits) == ([], {})


def test_a_pinned_job_takes_its_unpinned_needs_along():
    result = order(
        obj("ConfigMap/c"), workload("Job/a", uses=["ConfigMap/c"], wave=-40), workload("Deployment/web")
    )
    result.expect("ConfigMap/c < Job/a = -40", "Deployment/web = 0")


def test_a_hook_weight_is_a_pin():
    job = workload("Job/a", uses=["ConfigMap/c"], notes={"helm.sh/hook-weight": "-15"})
    assert order(obj("ConfigMap/c"), job).edits == {"ConfigMap/c": {WAVE: "-16"}}


def test_an_unpinned_store_keeps_its_side_of_a_pinned_job():
    result = order(workload("Job/prepare", wave=-1), database(), client())
    result.expect("Job/prepare < StatefulSet/db <= Deployment/api")


def test_a_follower_moves_rather_than_its_target():
    result = order(scaler("Deployment/api", wave=1), workload("Deployment/api", wave=2))
    assert result.expect("Deployment/api = 2 <= HorizontalPodAutoscaler/api").codes == ["follower-order"]


def test_a_claim_pinned_ahead_of_its_pod_joins_it():
    result = order(obj(CLAIM, wave=-5), workload("Deployment/a", uses=[CLAIM], wave=1))
    assert result.expect(f"{CLAIM} = Deployment/a = 1").codes == ["claim-order"]


def test_a_claim_that_binds_at_once_may_be_early():
    claim = obj(CLAIM, wave=-5, spec={"volumeName": "disk"})
    assert order(claim, workload("Deployment/a", uses=[CLAIM], wave=1), on_conflict="fail").codes == []


def test_an_object_left_alone_is_never_edited():
    alone = obj("ConfigMap/c", wave=5, notes={"autowave/leave-alone": "true"})
    result = order(alone, workload("Job/a", uses=["ConfigMap/c"], wave=-1))
    assert result.edits == {} and "stop leaving the ConfigMap alone" in result.report


@pytest.mark.parametrize("written", ["1_0", " 1", "1.0", "\u0661", ""])
def test_a_wave_that_go_cannot_read_is_no_pin(written):
    assert order(obj("ConfigMap/c", wave=written)).edits == {"ConfigMap/c": {WAVE: "-10"}}


def test_a_freed_claim_drags_no_pinned_pod_along():
    app = [
        obj(CLAIM, wave=2),
        workload("Deployment/api", uses=[CLAIM], wave=0),
        workload("Job/seed", uses=[CLAIM]),
    ]
    result = order(app, workload("Deployment/web", after=["Job/seed"], wave=-2))
    result.expect(f"{CLAIM} = Job/seed < Deployment/web = -2", "Deployment/api = 0")
