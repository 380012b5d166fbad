"""Paths stay inside the repository, and a parameter is never more than a value."""

import json
import os

import pytest

from cmp.errors import InputError
from cmp.render import resolve_in_repository
from tests.render import chart_server
from tests.render.support import CHART, config_map, names, objects, program, write

OUTSIDE = "leads outside the repository"


@pytest.mark.parametrize(
    "options",
    [
        {"helm": {"valueFiles": ["../../outside.yaml"]}},
        {"helm": {"valueFiles": ["/../outside.yaml"]}},
        {"helm": {"valueFiles": ["../../absent.yaml"], "ignoreMissingValueFiles": True}},
        {"helm": {"valueFiles": ["../link.yaml"]}},
        {"helm": {"valueFiles": ["../up/outside.yaml"]}},
        {"helm": {"valueFiles": ["../l*.yaml"]}},
        {"helm": {"valueFiles": ["../../absent*"], "ignoreMissingValueFiles": True}},
        {"helm": {"fileParameters": [{"name": "a", "path": "../../outside.yaml"}]}},
        {"values": ("../../outside.yaml",)},
    ],
    ids=json.dumps,
)
def test_values_cannot_come_from_outside(chart, repository, options):
    (repository / "link.yaml").symlink_to("../outside.yaml")
    (repository / "up").symlink_to("..")
    with pytest.raises(InputError, match=OUTSIDE):
        objects(chart, **options)


@pytest.mark.parametrize("holder", ["chart", "shared"])
def test_a_chart_cannot_link_to_the_outside(chart, repository, holder):
    (repository / "shared").mkdir()
    (chart / "files").symlink_to("../shared")
    (repository / holder / "link").symlink_to("../../outside.yaml")
    with pytest.raises(InputError, match=f"link {OUTSIDE}"):
        objects(chart)


def test_a_dependency_cannot_come_from_outside(chart, tmp_path):
    write(tmp_path / "library", {"Chart.yaml": json.dumps(chart_server.METADATA)})
    write(chart, {"Chart.yaml": chart_server.chart_needing("file://../../library")})
    with pytest.raises(InputError, match=OUTSIDE):
        objects(chart)


@pytest.mark.parametrize("name", ["a.yaml", ".argocd-source.yaml", "kustomization.yaml"])
def test_a_folder_cannot_link_to_the_outside(repository, name):
    (repository / name).symlink_to("../outside.yaml")
    with pytest.raises(InputError, match=OUTSIDE):
        objects(repository)


@pytest.mark.parametrize("path", ["../outside.yaml", "{root}/outside.yaml", "link", "../absent"])
def test_jsonnet_cannot_import_from_outside(repository, tmp_path, path):
    (repository / "link").symlink_to("../outside.yaml")
    write(repository, {"a.jsonnet": f"{{kind: importstr '{path.format(root=tmp_path)}'}}"})
    with pytest.raises(InputError, match=OUTSIDE):
        objects(repository)


@pytest.mark.parametrize(
    "options",
    [
        {"directory": {"jsonnet": {"libs": [".."]}}},
        {"kustomize": {"components": [".."]}},
        {"kustomize": {"patches": [{"path": "../outside.yaml"}]}},
    ],
    ids=json.dumps,
)
def test_other_options_cannot_name_the_outside(repository, options):
    with pytest.raises(InputError, match=OUTSIDE):
        objects(write(repository, {"a.jsonnet": "[]", "kustomization.yaml": "{}"}), **options)


def test_only_regular_files_are_read(repository):
    os.mkfifo(repository / "pipe")
    with pytest.raises(InputError, match="pipe is not a regular file"):
        resolve_in_repository(repository, "pipe", {})


def test_urls_are_off_until_the_admin_allows_them(chart):
    with chart_server.serve_charts() as server:
        helm = {"valueFiles": [f"http://{server.address}/values.yaml"]}
        with pytest.raises(InputError, match="the scheme http is not allowed"):
            objects(chart, helm=helm)
        [echo] = objects(chart, helm=helm, environ={"AUTOWAVE_HELM_VALUES_SCHEMES": "https, http"})
    assert echo["values"] == {"winner": "downloaded"}


def test_a_comma_in_a_path_names_no_second_file(chart, tmp_path):
    path = f"a.yaml,b={tmp_path}/outside.yaml"
    write(chart, {path: "inside: true"})
    [echo] = objects(chart, helm={"valueFiles": [path], "fileParameters": [{"name": "file", "path": path}]})
    assert echo["values"] == {"inside": True, "file": "inside: true"}


def test_a_comma_in_a_name_names_no_second_file(chart, tmp_path):
    parameter = {"name": f"a={tmp_path}/outside.yaml,b", "path": "Chart.yaml"}
    with pytest.raises(InputError, match="has a bare"):
        objects(chart, helm={"fileParameters": [parameter]})


def test_a_helm_value_cannot_pose_as_a_flag(repository, tmp_path):
    environ = program(tmp_path / "bin", "helm", f'printf "%s\\n" "$@" > {tmp_path}/arguments')
    flag = "--post-renderer=program"
    helm = {"releaseName": flag, "namespace": flag, "apiVersions": [flag], "parameters": [{"name": flag}]}
    objects(write(repository, CHART), helm=helm, set=(flag,), environ=environ)
    flags = {line.partition("=")[0] for line in (tmp_path / "arguments").read_text().splitlines()[2:]}
    assert flags == {"--name-template", "--namespace", "--api-versions", "--include-crds", "--set"}


def test_a_kustomize_value_cannot_pose_as_a_flag(repository, tool):
    tool("kustomize")
    write(repository, {"kustomization.yaml": "resources: [a.yaml]", "a.yaml": config_map("a")})
    assert names(repository, kustomize={"nameSuffix": "--help"}) == ["a--help"]


def test_a_nul_in_a_value_is_an_error(chart):
    with pytest.raises(InputError, match="NUL"):
        objects(chart, helm={"releaseName": "a\0"})


def test_a_renderer_does_not_see_the_plugins_variables(repository, tmp_path):
    script = 'echo "{kind: Seen, metadata: {name: x$ARGOCD_ENV_A$PARAM_A$ARGOCD_APP_PARAMETERS}}"'
    told = dict.fromkeys(["ARGOCD_ENV_A", "PARAM_A", "ARGOCD_APP_PARAMETERS"], "seen")
    assert names(write(repository, CHART), environ=program(tmp_path / "bin", "helm", script) | told) == ["x"]


def test_in_the_sidecar_the_root_is_the_unpacked_request(tmp_path, monkeypatch):
    files = {"ours/values.yaml": "", "theirs/values.yaml": "", ".git/HEAD": ""}
    app = write(write(tmp_path / "_cmp_server", files) / "ours/apps/web", CHART)
    monkeypatch.chdir(app)
    environ = {"ARGOCD_APP_NAME": "web"}
    assert resolve_in_repository(app, "/values.yaml", environ) == tmp_path / "_cmp_server/ours/values.yaml"
    with pytest.raises(InputError, match=OUTSIDE):
        objects(app, values=("../../../theirs/values.yaml",), environ=environ)


def test_a_narrowed_tarball_never_passes_for_a_missing_file(tmp_path):
    app = write(tmp_path / "_cmp_server/request/web", CHART)
    environ = {"ARGOCD_APP_SOURCE_PATH": "apps/web"}
    assert resolve_in_repository(app, "/apps/web/Chart.yaml", environ) == app / "Chart.yaml"
    with pytest.raises(InputError, match="manifest-generate-paths"):
        objects(app, helm={"valueFiles": ["/values.yaml"], "ignoreMissingValueFiles": True}, environ=environ)


def test_the_root_can_be_named(repository, tmp_path):
    environ = {"AUTOWAVE_REPOSITORY_ROOT": str(tmp_path)}
    assert resolve_in_repository(repository, "../outside.yaml", environ) == tmp_path / "outside.yaml"
