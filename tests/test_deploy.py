"""The files that install the plugin. tests/e2e/test_install.py takes them to a real API server."""

import json
import subprocess

import pytest
import yaml

from cmp.config.parameters import PARAMETERS
from tests.e2e import installation
from tests.e2e.installation import DEPLOY

PLUGIN = yaml.safe_load((DEPLOY.parent / "plugin.yaml").read_text())


@pytest.fixture
def installed(tool, tmp_path):
    return installation.build(tool("kustomize"), tmp_path, installation.STAND_IN)


def helm_values(name):
    return yaml.safe_load((DEPLOY / "argo-helm" / name).read_text())


def mounts(container):
    return {mount["mountPath"]: mount["name"] for mount in container["volumeMounts"]}


def test_the_plugin_is_used_only_when_named_and_its_name_has_no_version():
    assert PLUGIN["metadata"]["name"] == "autowave"
    assert set(PLUGIN["spec"]) == {"generate", "parameters"}


def test_the_plugin_announces_every_parameter_and_no_other():
    assert sorted(each["name"] for each in PLUGIN["spec"]["parameters"]["static"]) == sorted(PARAMETERS)


def test_the_sidecar_is_confined(installed):
    repo_server, sidecar = installation.repo_server_pod(installed)["containers"]
    assert sidecar["image"] == f"{installation.IMAGE}:1"
    assert sidecar["securityContext"] == {
        "runAsNonRoot": True,
        "runAsUser": 999,
        "readOnlyRootFilesystem": True,
        "allowPrivilegeEscalation": False,
        "capabilities": {"drop": ["ALL"]},
        "seccompProfile": {"type": "RuntimeDefault"},
    }
    assert "memory" in sidecar["resources"]["limits"]
    assert mounts(sidecar)["/tmp"] != mounts(repo_server)["/tmp"]
    sockets = "/home/argocd/cmp-server/plugins"
    assert mounts(sidecar)[sockets] == mounts(repo_server)[sockets]


def test_the_components_only_add(installed, tool, tmp_path):
    stock = installation.build(tool("kustomize"), tmp_path, installation.STAND_IN, components=())
    pod = installation.repo_server_pod(installed)
    pod["containers"].pop()
    pod["volumes"].remove({"name": "autowave-tmp", "emptyDir": {}})
    del installed["ConfigMap", "argocd-cm"]["data"][
        "resource.customizations.health.apiextensions.k8s.io_CustomResourceDefinition"
    ]
    assert installed == stock


def test_the_helm_values_say_what_the_components_say(installed):
    values, pod = helm_values("sidecar.yaml")["repoServer"], installation.repo_server_pod(installed)
    (sidecar,), (volume,) = values["extraContainers"], values["volumes"]
    assert {**sidecar, "image": None} == {**pod["containers"][1], "image": None}
    assert volume in pod["volumes"]
    health = yaml.safe_load((DEPLOY / "crd-health/argocd-cm.yaml").read_text())["data"]
    assert helm_values("crd-health.yaml")["configs"]["cm"] == health


@pytest.mark.parametrize(
    ("conditions", "health"),
    [
        (None, "Healthy"),
        ({}, "Healthy"),
        ({"NamesAccepted": "True", "Established": "False"}, "Healthy"),
        ({"NamesAccepted": "True", "Established": "True"}, "Healthy"),
        ({"NamesAccepted": "False", "Established": "False"}, "Degraded"),
        ({"Established": "True", "NonStructuralSchema": "True"}, "Degraded"),
    ],
)
def test_the_crd_health_override_reports_only_lasting_faults(tool, tmp_path, conditions, health):
    crd = {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {}}
    if conditions is not None:
        listed = [{"type": key, "status": value, "message": key} for key, value in conditions.items()]
        crd["status"] = {"conditions": listed or None}
    (tmp_path / "crd.json").write_text(json.dumps(crd))
    judge = [tool("argocd"), "admin", "settings", "resource-overrides", "health", tmp_path / "crd.json"]
    settings = f"--argocd-cm-path={DEPLOY / 'crd-health/argocd-cm.yaml'}"
    verdict = subprocess.check_output([*judge, settings], env={"HOME": str(tmp_path)}, text=True)
    assert f"STATUS: {health}" in verdict
