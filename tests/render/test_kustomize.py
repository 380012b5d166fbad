import pytest

from cmp.errors import InputError
from tests.render.chart_server import serve_charts
from tests.render.support import CHART, config_map, names, objects, program, snapshot, write

PATCH = {"target": {"kind": "ConfigMap"}, "patch": "- {op: add, path: /data, value: {patched: 'yes'}}"}
BUILD_OPTIONS = "AUTOWAVE_KUSTOMIZE_BUILD_OPTIONS"


@pytest.fixture
def overlay(repository, tool):
    tool("kustomize")
    files = {
        "base/kustomization.yaml": "resources: [map.yaml]",
        "base/map.yaml": config_map("map"),
        "extra/kustomization.yaml": "kind: Component\ncommonAnnotations: {extra: 'yes'}",
        "overlay/kustomization.yaml": "resources: [../base]  # stays\n",
    }
    return write(repository, files) / "overlay"


def test_overrides_apply_and_leave_the_checkout_alone(overlay, repository):
    kustomize = {
        "namePrefix": "a-",
        "namespace": "prod",
        "commonLabels": {"app": "$ARGOCD_APP_NAME"},
        "components": ["../extra", "../absent"],
        "ignoreMissingComponents": True,
        "patches": [PATCH],
    }
    before = snapshot(repository)
    [built] = objects(overlay, kustomize=kustomize, environ={"ARGOCD_APP_NAME": "shop"})
    assert built["data"] == {"patched": "yes"}
    assert built["metadata"] == {
        "name": "a-map",
        "namespace": "prod",
        "labels": {"app": "shop"},
        "annotations": {"extra": "yes"},
    }
    assert snapshot(repository) == before


def test_an_edit_does_not_follow_a_link_back_into_the_checkout(overlay, repository):
    (overlay / "kustomization.yaml").rename(repository / "shared.yaml")
    (overlay / "kustomization.yaml").symlink_to(repository / "shared.yaml")
    before = snapshot(repository)
    assert names(overlay, kustomize={"nameSuffix": "-b"}) == ["map-b"]
    assert snapshot(repository) == before


def test_only_the_admin_enables_helm(overlay, tool):
    tool("helm")
    write(overlay / "charts/echo", CHART | {"values.yaml": ""})
    write(overlay, {"kustomization.yaml": "helmCharts: [{name: echo, releaseName: inner}]"})
    with pytest.raises(InputError, match="--enable-helm"):
        objects(overlay, environ={f"ARGOCD_ENV_{BUILD_OPTIONS}": "--enable-helm"})
    [echo] = objects(overlay, environ={BUILD_OPTIONS: "--enable-helm", "KUBE_VERSION": "1.29.3"})
    assert echo["kubernetes"] == "v1.29.3"


def test_a_version_is_a_name_that_the_admin_gave_and_never_a_program(overlay, tmp_path):
    program(tmp_path / "bin", "old", "echo '{kind: Old, metadata: {name: old}}'")
    environ = {"AUTOWAVE_KUSTOMIZE_VERSIONS": f"v4={tmp_path}/bin/old"}
    assert names(overlay, kustomize={"version": "v4"}, environ=environ) == ["old"]
    with pytest.raises(InputError, match="which is not installed"):
        names(overlay, kustomize={"version": f"{tmp_path}/bin/old"}, environ=environ)


def test_a_count_must_be_a_number(overlay):
    with pytest.raises(InputError, match="the count of web must be a whole number"):
        names(overlay, kustomize={"replicas": [{"name": "web", "count": "1_0"}]})


@pytest.mark.parametrize("environ", [{}, {"ARGOCD_APP_NAME": "shop", "ARGOCD_APP_SOURCE_PATH": "app"}])
def test_no_folder_name_permits_an_edit(tmp_path, tool, environ):
    tool("kustomize")
    files = {"kustomization.yaml": "resources: [map.yaml]", "map.yaml": config_map("map")}
    app = write(tmp_path / "_cmp_server/request/app", files)
    before = snapshot(tmp_path)
    assert names(app, kustomize={"namePrefix": "a-"}, environ=environ) == ["a-map"]
    assert snapshot(tmp_path) == before


def test_a_base_pulls_its_chart_into_a_copy(overlay, repository, tool):
    tool("helm")
    with serve_charts() as server:
        chart = f"helmCharts: [{{name: library, repo: 'http://{server.address}/charts'}}]"
        before = snapshot(write(repository, {"base/kustomization.yaml": chart}))
        assert names(overlay, environ={BUILD_OPTIONS: "--enable-helm"}) == ["from-library"]
    assert snapshot(repository) == before
