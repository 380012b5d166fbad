"""The same waves through real Kustomize and Helm."""

import shutil
import sys

import pytest
import yaml

from cmp import __version__
from cmp.argocd.annotations import WAVE
from tests.check.support import (
    ROOT,
    as_text,
    config_map,
    database_app,
    make,
    run,
    save,
    start,
    stranded_job,
    workload,
)

CHART = ROOT / "fixtures/helm-chart"
FUNCTION = {"config.kubernetes.io/function": "exec: {path: argocd-autowave-krm}"}


def objects_of(result):
    assert result.status == 0, result.err
    found = filter(None, yaml.safe_load_all(result.out))
    return sorted(
        found,
        key=lambda o: (o["apiVersion"], o["kind"], o["metadata"]["name"], o["metadata"].get("namespace", "")),
    )


def waves_of(result):
    return {
        f"{o['kind']}/{o['metadata']['name']}": o["metadata"].get("annotations", {}).get(WAVE)
        for o in objects_of(result)
    }


@pytest.fixture
def kustomize(tool):
    return lambda folder, *flags: start(tool("kustomize"), "build", *flags, folder)


@pytest.fixture
def overlay(tmp_path):
    return shutil.copytree(ROOT / "fixtures/kustomize-overlay", tmp_path / "app")


def with_component(app):
    save(app.parent / "waves/kustomization.yaml", run("generate", app, "--output=kustomize").out)
    return save(app.parent / "kustomization.yaml", "resources: [app]\ncomponents: [waves]\n").parent


def test_diff_shows_the_changed_annotations_alone():
    objects = [workload("Job", "a", reads="b", wave=-1), config_map("b", wave=5), config_map("c", wave=7)]
    out = run("generate", "--diff", objects=objects).out
    assert out == f'@@ ConfigMap/b (<stdin>:20)\n-{WAVE}: "5"\n+{WAVE}: "-10"\n'
    assert run("generate", "--diff", objects=run("generate", objects=objects).out) == (0, "", "")


def test_the_component_gives_what_generate_gives(kustomize, overlay):
    assert objects_of(kustomize(with_component(overlay))) == objects_of(run("generate", overlay))


def test_the_component_outlives_new_data_and_new_annotations(kustomize, overlay):
    wrapper = with_component(overlay)
    file = overlay / "kustomization.yaml"
    file.write_text(file.read_text().replace("debug", "trace") + "commonAnnotations: {team: shop}\n")
    assert objects_of(kustomize(wrapper)) == objects_of(run("generate", overlay))


@pytest.mark.parametrize(
    "objects",
    [
        [config_map("alone")],
        [
            config_map("a.b"),
            config_map("a-b", wave=3),
            config_map("a.b", namespace="other", wave=4),
            make("v1", "Service", "web"),
            make("serving.knative.dev/v1", "Service", "web", wave=5),
            workload("Deployment", "web", reads="a.b"),
        ],
    ],
    ids=["no edits", "namesakes"],
)
def test_a_patch_reaches_its_own_object_alone(kustomize, tmp_path, objects):
    save(tmp_path / "app/all.yaml", objects)
    app = save(tmp_path / "app/kustomization.yaml", "resources: [all.yaml]\n").parent
    assert objects_of(kustomize(with_component(app))) == objects_of(run("generate", app))


def test_a_nameless_object_cannot_be_patched():
    nameless = config_map("") | {"metadata": {"generateName": "once-"}}
    status, out, err = run("generate", "--output=kustomize", objects=[nameless, *database_app()])
    assert (status, out) == (2, "")
    assert "<stdin>:1" in err


@pytest.mark.parametrize("policy", ["minimal", "layered"])
def test_the_function_gives_what_generate_gives_although_names_change(kustomize, overlay, policy):
    save(overlay / "job.yaml", [workload("Job", "migrate", reads="settings", wave=-30)])
    file = overlay / "kustomization.yaml"
    file.write_text(file.read_text().replace("  - base\n", "  - base\n  - job.yaml\n"))
    expected = run("generate", overlay, f"--policy={policy}")
    save(overlay / "function.yaml", [config_map("autowave", annotations=FUNCTION, data={"policy": policy})])
    file.write_text(file.read_text() + "transformers: [function.yaml]\n")
    built = kustomize(overlay, "--enable-alpha-plugins", "--enable-exec")
    assert objects_of(built) == objects_of(expected)
    assert (
        min(int(wave or 0) for name, wave in waves_of(built).items() if name.startswith("ConfigMap")) <= -30
    )


@pytest.mark.parametrize(
    ("config", "words"),
    [(config_map("a", data={"polcy": "minimal"}), "policy"), ({"kind": "Other"}, "ConfigMap")],
)
def test_the_function_refuses_what_it_does_not_know(config, words):
    items = make("config.kubernetes.io/v1", "ResourceList", "", items=database_app(), functionConfig=config)
    status, out, err = run("generate", objects=[items])
    assert (status, out) == (2, "")
    assert words in err


def test_helm_3_runs_the_post_renderer(tool):
    renderer = ["--post-renderer=argocd-autowave", "--post-renderer-args=generate", "--post-renderer-args=-"]
    assert objects_of(start(tool("helm"), "template", CHART, *renderer)) == objects_of(run("generate", CHART))


def test_helm_3_runs_the_manuals_post_renderer_on_a_chart_of_hooks_alone(tool, tmp_path):
    save(tmp_path / "Chart.yaml", "{apiVersion: v2, name: hooks, version: 1.0.0}")
    save(tmp_path / "templates/a.yaml", [config_map("a", annotations={"helm.sh/hook": "pre-install"})])
    manual = (ROOT / "docs/without-a-sidecar.md").read_text().replace("\\\n", "")
    flags = manual.partition("helm template shop chart ")[2].splitlines()[0].split()
    result = start(tool("helm"), "template", tmp_path, *flags)
    assert (result.status, "kind: ConfigMap" in result.out) == (0, True)


def test_helm_4_runs_the_plugin(tool, tmp_path):
    helm = ["env", "-u", "HELM_PLUGINS", f"HELM_DATA_HOME={tmp_path}", tool("helm4")]
    installed = start(*helm, "plugin", "install", ROOT / "helm-plugin")
    assert installed.status == 0, installed.err
    rendered = [*helm, "template", CHART, "--post-renderer=autowave"]
    assert waves_of(start(*rendered)) == waves_of(run("generate", CHART))
    minimal = start(*rendered, "--post-renderer-args=--policy=minimal")
    assert waves_of(minimal) == waves_of(run("generate", CHART, "--policy=minimal"))
    assert yaml.safe_load((ROOT / "helm-plugin/plugin.yaml").read_text())["version"] == __version__


def test_the_pre_commit_hook_fails_on_a_stuck_app(tmp_path):
    hooks = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    (hook,) = (each for each in hooks if each["id"] == "autowave-check")
    save(tmp_path / "app/all.yaml", stranded_job())
    status, out, _ = start(*hook["entry"].split(), "app", cwd=tmp_path)
    assert (status, "need-order" in out) == (1, True)


def test_generate_starts_without_the_reports():
    imports = start(
        sys.executable, "-X", "importtime", "-m", "cmp", "generate", "-", input=as_text(database_app())
    ).err
    assert "cmp.plan" in imports
    assert [name for name in ("cmp.report", "cmp.check", "rich.") if name in imports] == []
