"""A place in Kustomize's output leads back to the line that wrote it. `# <name>` marks each such line."""

import os
from pathlib import Path

import pytest

from cmp.tracing import load_traced
from cmp.tracing.kustomize.inputs import Reader
from tests.check.support import run, save

WAVE = ("metadata", "annotations", "argocd.argoproj.io/sync-wave")
POD = ("spec", "template", "spec")
FILES = {
    "base/kustomization.yaml": """\
namePrefix: shop-
resources: [all.yaml]
configMapGenerator:
  - name: other
  - name: settings  # <generator>
    literals: [a=b]
""",
    "base/all.yaml": """\
apiVersion: v1  # <namespace>
kind: Namespace
metadata: {name: placeholder}
---
apiVersion: batch/v1  # <other job>
kind: Job
metadata: {name: migrate-more}
---
apiVersion: batch/v1  # <job>
kind: Job
metadata:
  name: migrate
spec:
  template:
    spec:
      containers:
        - name: main
          envFrom:
            - configMapRef:  # <reference>
                name: settings
""",
    "extra/kustomization.yaml": """\
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [list.yaml]
patches: [{path: sidecar.yaml}]
""",
    "extra/list.yaml": """\
apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: Secret, metadata: {name: token}}  # <item>
  - {apiVersion: v1, kind: Secret, metadata: {name: old}}  # <renamed>
""",
    "extra/sidecar.yaml": """\
apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec:
  template:
    spec:
      containers:
        - name: sidecar
          envFrom:
            - secretRef: {name: token}  # <merged>
""",
    "app/kustomization.yaml": """\
namespace: prod
nameSuffix: -v2
resources: [../base]
components: [../extra]
patches:
  - target: {kind: Job, name: ".*grate|none"}
    patch: |-
      - op: add
        path: /metadata/annotations
        value:
          argocd.argoproj.io/sync-wave: "-10"  # <operation>
  - target: {kind: Secret, name: old}
    patch: '- {op: replace, path: /metadata/name, value: new}'
""",
}


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch, tool):
    tool("kustomize")
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        save(Path(name), content)


def marked(mark):
    (place,) = (
        (str(file), number)
        for file in Path().rglob("*.yaml")
        for number, line in enumerate(file.read_text().splitlines(), 1)
        if f"# <{mark}>" in line
    )
    return place


def resources(folder="app", environ=(), **flags):
    app = load_traced(Path(folder), flags, {**os.environ, **dict(environ)})
    return {(found.name, found.namespace): found for found in app.graph.resources}


def test_each_field_leads_to_its_file_patch_or_generator():
    found = {name: resource for (name, _), resource in resources().items()}
    job = found["shop-migrate-v2"]
    (settings,) = (resource for name, resource in found.items() if name.startswith("shop-settings-v2-"))
    assert job.locate() == job.manifest.origin.definition() == marked("job")
    # The component's container comes first in the output.
    assert job.locate((*POD, "containers", 0, "envFrom", 0, "secretRef")) == marked("merged")
    assert job.locate((*POD, "containers", 1, "envFrom", 0, "configMapRef")) == marked("reference")
    assert job.locate(WAVE) == marked("operation")
    assert (settings.locate(), settings.manifest.origin.definition()) == (marked("generator"), None)
    places = [found[name].locate() for name in ("prod", "shop-migrate-more-v2", "token-v2", "new-v2")]
    assert places == [*map(marked, ("namespace", "other job", "item", "renamed"))]


def test_the_applications_own_prefix_is_seen_through():
    job = resources(kustomize="namePrefix: eu-")["eu-shop-migrate-v2", "prod"]
    assert job.locate() == marked("job")


def test_namesakes_are_told_apart_by_namespace():
    for name in ("a", "b"):
        save(Path(name, "kustomization.yaml"), f"{{namespace: {name}, resources: [map.yaml]}}\n")
        save(
            Path(name, "map.yaml"), f"{{apiVersion: v1, kind: ConfigMap, metadata: {{name: x}}}} # <{name}>\n"
        )
    save(Path("both/kustomization.yaml"), "resources: [../a, ../b]\n")
    places = {namespace: found.locate() for (_, namespace), found in resources("both").items()}
    assert places == {"a": marked("a"), "b": marked("b")}


def test_a_charts_resource_leads_to_its_entry(tool):
    tool("helm")
    for name in ("one", "two"):
        save(Path(f"helm/charts/{name}/Chart.yaml"), f"{{apiVersion: v2, name: {name}, version: 1.0.0}}\n")
        save(Path(f"helm/charts/{name}/values.yaml"), "{}\n")
        manifest = f"{{apiVersion: v1, kind: ConfigMap, metadata: {{name: {name}-settings}}}}\n"
        save(Path(f"helm/charts/{name}/templates/map.yaml"), manifest)
    save(
        Path("helm/kustomization.yaml"),
        "helmCharts:\n  - name: one\n  - name: two  # <chart>\n"
        "commonAnnotations:\n  argocd.argoproj.io/sync-wave: '3'  # <common>\n",
    )
    found = resources("helm", {"AUTOWAVE_KUSTOMIZE_BUILD_OPTIONS": "--enable-helm"})["two-settings", ""]
    assert (found.locate(), found.locate(WAVE)) == (marked("chart"), marked("common"))


def test_a_github_annotation_lands_on_the_reference():
    file, line = marked("merged")
    assert f"::error file={file},line={line}," in run("check", "app", "--format=github").out


def test_nothing_is_read_without_a_finding(monkeypatch):
    monkeypatch.delattr(Reader, "inputs_of")
    assert run("check", "base").status == 0
