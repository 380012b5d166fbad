"""The files that install the plugin. tests/e2e/test_install.py takes them to a real API server."""

import json
import re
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


def test_the_renderers_are_copied_to_a_folder_on_the_sidecars_path(installed):
    pod = installation.repo_server_pod(installed)
    (_, copier), (_, sidecar) = pod["initContainers"], pod["containers"]
    _, *programs, folder = copier["command"]
    assert programs == ["/usr/local/bin/helm", "/usr/local/bin/kustomize"]
    assert {"name": mounts(copier)[folder], "mountPath": folder, "readOnly": True} in sidecar["volumeMounts"]
    path = re.search(r"^ENV PATH=(.*)", (DEPLOY.parent / "Dockerfile").read_text(), re.MULTILINE)[1].split(
        ":"
    )
    # Ahead of any that ARGOCD_IMAGE built in.
    assert path.index(folder) < path.index("$PATH")
    assert {**copier["securityContext"], "runAsUser": 999} == sidecar["securityContext"]


STOCK_IMAGE = "registry.example/argocd"
DIGEST = f"sha256:{'0' * 64}"
IMAGE_PATCH = {
    "target": {"name": "argocd-repo-server"},
    "patch": "- {op: replace, path: /spec/template/spec/containers/0/image, value: 'own.example/argocd:3'}",
}


@pytest.mark.parametrize(
    ("kustomization", "image"),
    [
        ({}, f"{STOCK_IMAGE}:1"),
        ({"images": [{"name": STOCK_IMAGE, "newTag": "2"}]}, f"{STOCK_IMAGE}:2"),
        (
            {"images": [{"name": STOCK_IMAGE, "newName": "mirror.example/argocd", "digest": DIGEST}]},
            f"mirror.example/argocd@{DIGEST}",
        ),
        (
            {"patches": [IMAGE_PATCH], "replacements": [{"path": "autowave/sidecar/same-image.yaml"}]},
            "own.example/argocd:3",
        ),
    ],
    ids=["stock", "tag", "mirror", "patch"],
)
def test_the_init_container_follows_the_repo_servers_image(tool, tmp_path, kustomization, image):
    objects = installation.build(tool("kustomize"), tmp_path, installation.STAND_IN, **kustomization)
    pod = installation.repo_server_pod(objects)
    assert (pod["containers"][0]["image"], pod["initContainers"][1]["image"]) == (image, image)


# As much of argo-helm's chart as the init container reads.
CHART = {
    "Chart.yaml": "{apiVersion: v2, name: argo-cd, version: 1.0.0, appVersion: v3}",
    "values.yaml": """
global: {image: {repository: stock, tag: "", imagePullPolicy: IfNotPresent}}
repoServer: {image: {repository: "", tag: "", imagePullPolicy: ""}}
""",
    "templates/repo-server.yaml": """
{{- define "argo-cd.defaultTag" }}{{ .Values.global.image.tag | default .Chart.AppVersion }}{{ end }}
kind: Deployment
metadata: {name: argocd-repo-server}
spec:
  template:
    spec:
      initContainers: {{ tpl (toYaml .Values.repoServer.initContainers) . | nindent 8 }}
""",
}


@pytest.mark.parametrize("helm", ["helm", "helm4"])
@pytest.mark.parametrize(
    ("values", "image", "policy"),
    [
        ("", "stock:v3", "IfNotPresent"),
        ("global.image.repository=mirror,global.image.tag=v4", "mirror:v4", "IfNotPresent"),
        ("global.image.tag=v4,repoServer.image.tag=v5", "stock:v5", "IfNotPresent"),
        ("repoServer.image.repository=own,repoServer.image.imagePullPolicy=Always", "own:v3", "Always"),
    ],
)
def test_the_init_container_follows_the_charts_image_values(tool, tmp_path, helm, values, image, policy):
    (tmp_path / "templates").mkdir()
    for name, text in CHART.items():
        (tmp_path / name).write_text(text)
    objects = installation.template(tool(helm), tmp_path, "argocd", f"--set={values}")
    (copier,) = installation.repo_server_pod(objects)["initContainers"]
    assert (copier["image"], copier["imagePullPolicy"]) == (image, policy)


def test_the_components_only_add(installed, tool, tmp_path):
    stock = installation.build(tool("kustomize"), tmp_path, installation.STAND_IN, components=())
    pod = installation.repo_server_pod(installed)
    pod["containers"].pop()
    pod["initContainers"].pop()
    for name in ("autowave-tmp", "autowave-renderers"):
        pod["volumes"].remove({"name": name, "emptyDir": {}})
    del installed["ConfigMap", "argocd-cm"]["data"][
        "resource.customizations.health.apiextensions.k8s.io_CustomResourceDefinition"
    ]
    assert installed == stock


def test_the_helm_values_say_what_the_components_say(installed):
    values, pod = helm_values("sidecar.yaml")["repoServer"], installation.repo_server_pod(installed)
    (sidecar,), (copier,) = values["extraContainers"], values["initContainers"]
    assert {**sidecar, "image": None} == {**pod["containers"][1], "image": None}
    del copier["imagePullPolicy"]
    assert {**copier, "image": None} == {**pod["initContainers"][1], "image": None}
    assert values["volumes"] == [each for each in pod["volumes"] if each["name"].startswith("autowave")]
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
