"""Waits that may never end, and annotations that do not do what they seem to."""

import pytest

from cmp.argocd.annotations import SYNC_OPTIONS, WAVE
from tests.check.support import config_map, make, run, save, verdicts, workload

LATER = config_map("later", wave=9)
WAITER = {"initContainers": [{"name": "wait-for-migrations"}]}


def on_template(**rest):
    deployment = workload("Deployment", "web", **rest)
    deployment["spec"]["template"]["metadata"]["annotations"] = {WAVE: "3"}
    return [deployment]


def child(name, wave=None):
    return make("argoproj.io/v1alpha1", "Application", name, wave=wave)


def ingress(**rest):
    return make("networking.k8s.io/v1", "Ingress", "web", **rest)


def large(kib, option=None):
    return [
        config_map("big", data={"a": "x" * kib * 1024}, annotations={SYNC_OPTIONS: option or "Prune=false"})
    ]


def crd(kib):
    spec = {"versions": [{"name": "v1", "schema": {"description": "<" * (kib * 1024 // 6)}}]}
    return make("apiextensions.k8s.io/v1", "CustomResourceDefinition", "big", spec=spec)


APPS = {
    "an awaited Ingress": ([ingress(), LATER], []),
    "a paused Deployment": (
        [workload("Deployment", "a", spec={"paused": True}), LATER],
        ["fragile-gate Deployment/a"],
    ),
    "a claim without a pod": (
        [make("v1", "PersistentVolumeClaim", "a"), LATER],
        ["fragile-gate PersistentVolumeClaim/a"],
    ),
    "a Job that is meant to be awaited": ([workload("Job", "a"), LATER], []),
    "waves on child apps": (
        [child("a", 1), child("b", 2), child("c", 3)],
        ["child-app-wave Application/a Application/b"],
    ),
    "child apps in the last wave": ([config_map("a"), child("a", 1), child("b", 1)], []),
    "pods that wait for a PostSync migration": (
        [workload("Job", "migrate", hook="PostSync"), workload("Deployment", "web", pod=WAITER)],
        ["late-migration Job/migrate Deployment/web"],
    ),
    "pods that do not wait": (
        [workload("Job", "migrate", hook="PostSync"), workload("Deployment", "web")],
        [],
    ),
    "a hook that is no migration": (
        [workload("Job", "notify", hook="PostSync"), workload("Deployment", "web", pod=WAITER)],
        [],
    ),
    "a fraction": ([config_map("a", wave="1.0")], ["malformed-wave ConfigMap/a"]),
    "a sign and zeros": ([config_map("a", wave="+007")], []),
    "a number": ([config_map("a", annotations={WAVE: 1})], ["unquoted-wave ConfigMap/a"]),
    "a null": ([config_map("a", annotations={WAVE: None})], ["unquoted-wave ConfigMap/a"]),
    "a wave on a pod template": (on_template(), ["misplaced-wave Deployment/web"]),
    "the same wave on the object": (on_template(wave=3), []),
    "a wave as a label": (
        [config_map("a") | {"metadata": {"name": "a", "labels": {WAVE: "1"}}}],
        ["misplaced-wave ConfigMap/a"],
    ),
    "well under the size limit": (large(200), []),
    "near the size limit": (large(240), ["large-object ConfigMap/big"]),
    "applied on the server": (large(300, "ServerSideApply=true"), []),
    "a schema that grows as Go escapes it": (
        [{"apiVersion": "v1", "kind": "List", "items": [config_map("a"), crd(240)]}],
        ["large-object CustomResourceDefinition/big"],
    ),
}


@pytest.mark.parametrize(("objects", "expected"), APPS.values(), ids=APPS)
def test_warning(objects, expected):
    assert verdicts(objects) == [f"warning {found}" for found in expected]


def test_a_warning_fails_only_under_strict():
    assert run("check", objects=on_template()).status == 0
    assert run("check", "--strict", objects=on_template()).status == 1


def test_silenced_codes_are_counted_and_fail_nothing(tmp_path):
    config = save(tmp_path / "config.yaml", "version: 1\nsilence: [misplaced-wave, need-order]\n")
    objects = [*on_template(reads="later"), LATER]
    result = run("check", "--strict", f"--config={config}", objects=objects)
    assert result[:2] == (0, "Checked 2 resources and 1 reference: 0 errors, 0 warnings, 2 silenced\n")


def test_an_idle_entry_of_the_config_file(tmp_path):
    config = save(tmp_path / "config.yaml", "version: 1\npins: [{select: {kind: Job}, wave: 1}]\n")
    assert verdicts([LATER], f"--config={config}") == ["warning unused-entry"]
