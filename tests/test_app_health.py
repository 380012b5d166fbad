"""deploy/app-health, judged by Argo CD's own Lua. tests/e2e/test_app_health.py syncs with it."""

import json
import subprocess
from datetime import UTC, datetime, timedelta

import pytest
import yaml

from tests.e2e import installation
from tests.e2e.installation import DEPLOY

COMPONENT = DEPLOY / "app-health"
GENERATED = {"type": "ResourcesUpToDate", "status": "True"}


@pytest.fixture
def judge(tool, tmp_path):
    def verdict(kind, fields):
        file = tmp_path / "resource.json"
        file.write_text(json.dumps({"apiVersion": "argoproj.io/v1alpha1", "kind": kind, **fields}))
        command = [tool("argocd"), "admin", "settings", "resource-overrides", "health", file]
        # The controller's time zone must not matter.
        environ = {"HOME": str(tmp_path), "TZ": "Asia/Tokyo"}
        settings = f"--argocd-cm-path={COMPONENT / 'argocd-cm.yaml'}"
        return subprocess.check_output([*command, settings], env=environ, text=True).split()[1]

    return verdict


def application(sync, health, phase=None, reconciled="2", compared="v1"):
    status = {
        "sync": {"status": sync, "comparedTo": {"source": {}, "sources": [{"targetRevision": compared}]}},
        "health": {"status": health},
        "reconciledAt": reconciled,
        "operationState": phase and {"phase": phase, "finishedAt": "1"},
    }
    return {"spec": {"sources": [{"targetRevision": "v1"}]}, "status": status}


def application_set(minutes_old, child, conditions=(GENERATED,)):
    created = (datetime.now(UTC) - timedelta(minutes=minutes_old)).strftime("%Y-%m-%dT%H:%M:%SZ")
    sync, health = child
    resources = [{"name": "a", "status": sync, "health": {"status": health}}]
    status = {"conditions": conditions, "resources": resources}
    return {"metadata": {"creationTimestamp": created}, "status": status}


@pytest.mark.parametrize(
    ("fields", "health"),
    [
        ({"spec": {}}, "Progressing"),
        (application("Synced", "Healthy") | {"operation": {"sync": {}}}, "Progressing"),
        (application("Synced", "Healthy", "Running"), "Progressing"),
        (application("Synced", "Healthy", compared="v0"), "Progressing"),
        (application("Synced", "Degraded", "Succeeded"), "Progressing"),
        (application("OutOfSync", "Healthy"), "Progressing"),
        (application("OutOfSync", "Healthy", "Succeeded", reconciled="1"), "Progressing"),
        (application("OutOfSync", "Healthy", "Succeeded"), "Healthy"),
        # After a revert, no further sync would ever clear the failure.
        (application("Synced", "Healthy", "Failed"), "Healthy"),
    ],
)
def test_the_health_of_an_application(judge, fields, health):
    assert judge("Application", fields) == health


@pytest.mark.parametrize(
    ("minutes_old", "child", "health"),
    [
        (5, ("Synced", "Healthy"), "Healthy"),
        (5, ("OutOfSync", "Healthy"), "Progressing"),
        (5, (None, None), "Progressing"),
        (16, ("OutOfSync", "Healthy"), "Healthy"),
        (16, (None, None), "Healthy"),
        (16, ("Synced", "Degraded"), "Progressing"),
    ],
)
def test_a_set_waits_only_a_while_for_a_child_that_may_never_be_synced(judge, minutes_old, child, health):
    assert judge("ApplicationSet", application_set(minutes_old, child)) == health


@pytest.mark.parametrize(
    "conditions", [[], [GENERATED, {"type": "ErrorOccurred", "status": "True", "message": "m"}]]
)
def test_a_set_waits_for_its_applications_to_be_generated(judge, conditions):
    assert judge("ApplicationSet", application_set(16, ("Synced", "Healthy"), conditions)) == "Progressing"


def test_the_helm_values_say_what_the_component_says(tool, tmp_path):
    stock = "---\n".join(
        f"{{apiVersion: v1, kind: ConfigMap, metadata: {{name: {name}}}}}\n"
        for name in ("argocd-cm", "argocd-cmd-params-cm")
    )
    built = installation.build(tool("kustomize"), tmp_path, f"---\n{stock}", components=["app-health"])
    assert yaml.safe_load((DEPLOY / "argo-helm/app-health.yaml").read_text())["configs"] == {
        "cm": built["ConfigMap", "argocd-cm"]["data"],
        "params": built["ConfigMap", "argocd-cmd-params-cm"]["data"],
    }
