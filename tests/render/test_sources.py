import io
import sys
from pathlib import Path

import pytest

from cmp.errors import InputError
from cmp.limits import Limits
from tests.render.support import CHART, config_map, names, objects, program, write

KUSTOMIZATION = {"kustomization.yaml": "resources: [map.yaml]", "map.yaml": config_map("built")}


def test_a_file(tmp_path):
    assert names(write(tmp_path, {"any name.txt": config_map("a")}) / "any name.txt") == ["a"]


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(config_map("a").encode())))
    assert names(None) == ["a"]


def test_closed_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(InputError, match="standard input is closed"):
        names(None)


def test_a_missing_source_is_named(tmp_path):
    with pytest.raises(InputError, match="absent: No such file"):
        names(tmp_path / "absent", recurse=True)


def test_options_are_not_ignored_for_a_file(tmp_path):
    with pytest.raises(InputError, match="is not a folder"):
        names(write(tmp_path, {"a.yaml": config_map("a")}) / "a.yaml", release_name="x")


def test_an_endless_file_is_cut_off():
    with pytest.raises(InputError, match="AUTOWAVE_MAX_BYTES"):
        names(Path("/dev/zero"), limits=Limits(max_bytes=1000))


def test_kustomize_is_detected_before_helm(repository, tool):
    tool("kustomize")
    assert names(write(repository, CHART | KUSTOMIZATION)) == ["built"]


def test_a_block_overrules_detection(chart):
    assert names(write(chart, KUSTOMIZATION), helm={"releaseName": "named"}) == ["named"]


def test_a_missing_renderer_is_named(repository):
    with pytest.raises(InputError, match="helm is not on PATH"):
        names(write(repository, CHART), environ={"PATH": str(repository)})


def test_a_failing_renderer_gives_its_message_and_none_of_its_output(repository, tmp_path):
    environ = program(tmp_path / "bin", "helm", "echo 'kind: Partial'; echo 'bad template' >&2; exit 3")
    with pytest.raises(InputError) as failure:
        names(write(repository, CHART), environ=environ)
    assert str(failure.value) == "helm template failed with exit status 3:\nbad template"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"helm": {"valuefiles": []}}, "helm.valuefiles is not a field .* did you mean valueFiles"),
        ({"helm": {"valueFiles": "a"}}, "helm.valueFiles must be a list"),
        ({"helm": {"parameters": [{"value": 1}]}}, r"helm.parameters\[0\].value must be a string"),
        ({"helm": {"skipCrds": "true"}}, "helm.skipCrds must be true or false"),
        ({"helm": "- a"}, "the helm parameter must hold one YAML mapping"),
        ({"helm": "a: ["}, "the helm parameter:"),
        ({"kustomize": {"replicas": [{"name": "a"}]}}, r"kustomize.replicas\[0\] has no count"),
        ({"kustomize": {"namePrefix": "a"}, "recurse": True}, "options for kustomize and directory"),
        ({"kustomize": {"namePrefix": "a"}}, "has no kustomization.yaml"),
        ({"set": ("a=1",)}, "has no Chart.yaml"),
        ({"helm": {}}, "looks like a directory source, but has an empty helm block"),
    ],
)
def test_options_that_cannot_be_honoured(repository, options, message):
    with pytest.raises(InputError, match=message):
        names(repository, **options)


def test_override_files_apply_in_order(chart):
    overrides = {
        ".argocd-source.yaml": "helm: {releaseName: common, values: 'from: common'}",
        ".argocd-source-shop.yaml": "helm: {releaseName: own}",
    }
    helm = {"releaseName": "app", "namespace": "kept"}
    [echo] = objects(write(chart, overrides), helm=helm, environ={"ARGOCD_APP_NAME": "shop"})
    assert (echo["metadata"], echo["values"]) == ({"name": "own", "namespace": "kept"}, {"from": "common"})


def test_an_override_file_replaces_the_plugins_parameters(chart):
    write(chart, {".argocd-source.yaml": "plugin: {parameters: [{name: helm, string: 'releaseName: own'}]}"})
    assert names(chart, helm={"releaseName": "app"}) == ["own"]
