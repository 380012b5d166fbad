import json
import subprocess
import sys

import pytest

from cmp.adopt import read_applications
from cmp.errors import InputError
from cmp.limits import Limits
from tests.adopt.support import application, application_set, rewrite, value, with_source
from tests.render.support import CHART, write

SHOP = application("""
    project: retail
    syncPolicy: {syncOptions: [ServerSideApply=true]}
    destination: {namespace: prod}
    source:
      repoURL: https://example.com/shop.git
      targetRevision: 0123456789abcdef0123456789abcdef01234567
      path: chart
      helm:
        parameters: [{name: app, value: $ARGOCD_APP_PROJECT_NAME-$ARGOCD_APP_REVISION_SHORT}]
""")


@pytest.fixture
def read(tmp_path):
    return lambda text, **environ: read_applications(
        write(tmp_path, {"a.yaml": text}) / "a.yaml", Limits(), environ
    )


def test_a_native_block_becomes_a_parameter(read):
    [app] = read(SHOP)
    assert (app.name, app.namespace, app.source_path, app.problem) == ("shop", "prod", "chart", "")
    assert app.sync_options == ("ServerSideApply=true",)
    assert app.repo_url == app.environ["ARGOCD_APP_SOURCE_REPO_URL"] == "https://example.com/shop.git"
    [parameter] = json.loads(app.environ["ARGOCD_APP_PARAMETERS"])
    assert {parameter["name"]: value(parameter["string"])} == {"helm": value(SHOP)["spec"]["source"]["helm"]}


def test_the_plugins_variables_are_substituted(read):
    text = with_source(
        "plugin: {name: autowave, env: [{name: A, value: $$$ARGOCD_APP_NAME$KUBE_VERSION$HOME}]}"
    )
    [app] = read(text, KUBE_VERSION="1.30", HOME="/home")
    assert (app.environ["ARGOCD_ENV_A"], app.environ["ARGOCD_APP_PARAMETERS"]) == ("$shop1.30", "null")


@pytest.mark.parametrize(
    ("argo_namespace", "name"), [("", "shop"), ("team", "shop"), ("argocd", "team_shop")]
)
def test_the_name_outside_argo_cds_namespace(read, argo_namespace, name):
    [app] = read(
        SHOP.replace("name: shop", "{name: shop, namespace: team}"), AUTOWAVE_ARGOCD_NAMESPACE=argo_namespace
    )
    assert app.environ["ARGOCD_APP_NAME"] == name


def test_each_source_that_gives_manifests_counts(read):
    apps = read(application("source: {path: unused}\nsources: [{path: a}, {ref: files}, {path: b, ref: b}]"))
    assert [app.source_path for app in apps] == ["a", "b"]


@pytest.mark.parametrize(
    ("text", "problem", "is_packaged"),
    [
        (application("source: {chart: redis}"), "from a registry", True),
        (application("source: {repoURL: 'oci://example.com/a', path: .}"), "from a registry", True),
        (application("source: {chart: redis, helm: {valueFiles: [$values/a]}}"), "the source $values", False),
        (application("source: {path: a/../..}"), "outside the repository", False),
        (application("source: {path: //etc}"), "outside the repository", False),
        (application('source: {path: "a\\0"}'), "NUL", False),
        (with_source("plugin: {name: vault}"), "another plugin", False),
        (with_source("helm: text"), "helm must be a mapping", False),
        (application("sources: 1"), "no source", False),
        (application_set(""), "argocd appset generate", False),
    ],
)
def test_what_a_checkout_cannot_render(read, text, problem, is_packaged):
    [app] = read(text)
    assert problem in app.problem
    assert app.is_packaged == is_packaged


def test_a_folder_may_hold_other_files(tmp_path):
    files = {
        "a/shop.yaml": SHOP.encode("utf-16"),
        "b/template.yaml": "kind: Application\n{{- if }}",
        "c.yaml": "{{ no YAML",
        "d.json": json.dumps({"kind": "List", "items": [value(SHOP)]}),
    }
    apps = read_applications(write(tmp_path, files), Limits())
    found = [(app.name, bool(app.problem)) for app in apps]
    assert found == [("shop", False), (str(tmp_path / "b/template.yaml"), True), ("shop", False)]


def test_no_application_is_an_error(read, tmp_path):
    with pytest.raises(InputError, match="holds no Argo CD Application"):
        read("kind: ConfigMap")
    with pytest.raises(InputError, match="absent: No such file"):
        read_applications(tmp_path / "absent", Limits())


@pytest.mark.parametrize("style", [str, rewrite], ids=["native", "plugin"])
def test_generate_renders_as_the_application_says(tmp_path, tool, style):
    tool("helm")
    chart = write(write(tmp_path, {"app.yaml": style(SHOP)}) / "chart", CHART)
    command = [sys.executable, "-m", "cmp", "generate", chart, "--application", tmp_path / "app.yaml"]
    echo = value(subprocess.check_output(command, text=True))
    assert echo["metadata"] == {"name": "shop", "namespace": "prod"}
    assert echo["values"] == {"app": "retail-0123456"}
