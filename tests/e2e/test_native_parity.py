"""A real repo-server gives the same objects natively as through the plugin, once the app is adopted."""

import json
import random
import re
import shutil
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args

import pytest
import yaml

from cmp.argocd import annotations as argo
from cmp.render.blocks import BLOCKS
from tests.adopt.support import rewrite, umbrella_case
from tests.check.support import run
from tests.e2e.repo_server import RenderError, wire_form
from tests.fleet.seeing.support import REPOSITORY
from tests.render import chart_server
from tests.render.support import mount_secret, names, program, write
from tests.render.test_directory import FILTERS, TREE
from tests.sources.servers import serve

pytestmark = pytest.mark.e2e

DATA = Path(__file__).parent / "native"
SOURCES = yaml.safe_load((DATA / "sources.yaml").read_text())
BUILD_OPTIONS = "--enable-helm --load-restrictor LoadRestrictionsNone"
# These need a server, a second program or Argo CD 3.6, and so have tests of their own.
TESTED_APART = {"helm.passCredentials", "kustomize.version", "directory.disableExtensionFilter"}
# Argo CD has one Helm, whichever version is asked for.
WITHOUT_EFFECT = {"helm.version"}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = shutil.copytree(DATA / "repository", tmp_path_factory.mktemp("native") / "repository")
    (folder / "chart/linked.yaml").symlink_to("../shared/values.yaml")
    (folder / "plain/linked.yaml").symlink_to("../base/web.yaml")
    (folder / "plain/folder.yaml").symlink_to("../marked")
    (folder / "plain/dangling.yaml").symlink_to("absent.yaml")
    (folder / "umbrella/templates").symlink_to("../marked")
    (folder / "plain/wide.yaml").write_text("apiVersion: v1\nkind: Secret\nmetadata: {name: é}\n", "utf-16")
    return folder


@pytest.fixture(scope="module")
def admin(tmp_path_factory, tool):
    """The sidecar's settings, which mirror those that the tests give the repo-server."""
    folder = tmp_path_factory.mktemp("admin")
    (folder / "credentials").mkdir()
    program(folder, "old", f'{tool("kustomize")} "$@" | sed s/example.com/old.example.com/')
    return {
        "AUTOWAVE_HELM_CREDENTIALS": str(folder / "credentials"),
        "AUTOWAVE_HELM_VALUES_SCHEMES": "http",
        "AUTOWAVE_KUSTOMIZE_VERSIONS": f"v4.0.0={folder / 'old'}",
    }


@pytest.fixture(scope="module")
def server_for(start_repo_server, admin):
    started = {}

    def get(helm="helm", build_options=""):
        if (helm, build_options) not in started:
            settings = admin | {"AUTOWAVE_KUSTOMIZE_BUILD_OPTIONS": build_options}
            started[helm, build_options] = start_repo_server(helm=helm, sidecar_env=settings)
        return started[helm, build_options]

    return get


@pytest.fixture
def case(server_for, needs_release):
    """The server, the source and the request of a named case."""

    def prepare(name, helm="helm"):
        source = dict(SOURCES[name])
        needs_release(source.pop("since", "2.12"))
        options = BUILD_OPTIONS if source["path"] == "inflated" else ""
        return server_for(helm, options), source, {"kustomizeOptions": {"buildOptions": options}}

    return prepare


def adopted(source):
    application = {"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "spec": {"source": source}}
    text = rewrite(yaml.safe_dump(application, default_style='"'))
    result = yaml.safe_load(text)["spec"]["source"]
    assert set(result) == {"path", "plugin"}
    return result


def unordered(objects):
    """As text, in which 1, 1.0 and true differ."""
    for metadata in (body["metadata"] for body in objects):
        ours = (argo.WAVE, argo.SYNC_OPTIONS)
        annotations = metadata.get("annotations", {}).items()
        metadata["annotations"] = {key: value for key, value in annotations if key not in ours}
    return [json.dumps(body, sort_keys=True) for body in objects]


def assert_parity(server, folder, source, **request):
    native = unordered(server.manifests(folder, source, **request))
    assert native
    assert unordered(server.manifests(folder, adopted(source), **request)) == native
    return "\n".join(native)


@pytest.mark.parametrize("name", SOURCES)
def test_adoption_changes_only_the_order(case, repository, name):
    server, source, request = case(name)
    assert_parity(server, repository, source, **request)


@pytest.mark.parametrize("name", [name for name in SOURCES if name.startswith("helm-")])
def test_adoption_changes_only_the_order_with_helm_4(case, repository, name):
    server, source, request = case(name, "helm4")
    assert_parity(server, repository, source, **request)


def test_the_sources_use_every_option():
    def declared(shape, path):
        for field in fields(shape) if is_dataclass(shape) else ():
            name = f"{path}.{re.sub('_(.)', lambda match: match[1].upper(), field.name)}"
            yield name
            for inner in (field.type, *get_args(field.type)):
                yield from declared(inner, name)

    def used(value, path):
        yield path
        for key, item in value.items() if isinstance(value, dict) else ():
            yield from used(item, f"{path}.{key}")
        for item in value if isinstance(value, list) else ():
            yield from used(item, path)

    every = {option for name, shape in BLOCKS.items() for option in declared(shape, name)}
    in_use = {option for source in SOURCES.values() for key in source for option in used(source[key], key)}
    assert every - in_use == TESTED_APART


@pytest.mark.parametrize(
    ("block", "option"),
    sorted(
        {
            (block, option)
            for source in SOURCES.values()
            for block in BLOCKS
            for option in source.get(block, ())
        }
        - {tuple(name.split(".")) for name in WITHOUT_EFFECT}
    ),
)
def test_the_sources_would_show_an_option_being_ignored(case, repository, block, option):
    def matters(name):
        server, source, request = case(name)
        native = server.manifests(repository, source, **request)
        without = {key: value for key, value in source[block].items() if key != option}
        try:
            return server.manifests(repository, source | {block: without}, **request) != native
        except RenderError:
            return True

    assert any(matters(name) for name, source in SOURCES.items() if option in source.get(block, ()))


def test_an_app_outside_argo_cds_namespace(server_for, repository):
    source = {"path": "chart", "helm": {"parameters": [{"name": "app", "value": "$ARGOCD_APP_NAME"}]}}
    assert '"name": "shop"' in assert_parity(server_for(), repository, source, name="team_shop")


def test_an_app_without_a_destination_namespace(server_for, repository):
    assert_parity(server_for(), repository, {"path": "chart"}, namespace="")


def test_a_chart_at_the_root(server_for, repository):
    assert_parity(server_for(), repository / "both", {"path": ".", "helm": {"releaseName": "root"}})


def test_directory_filters_select_the_same_files(server_for, tmp_path):
    folders = ["", "", "*/", "**/", "a/", "a/*/", "*/tests/", "{a,x}/"]
    files = ["*", "*.yaml", "*.{yaml,yml}", "a.yaml", "a.*.yaml", "*b*", "?.yaml", "[ab]*"]
    choose = random.Random(0).choices
    patterns = [folder + file for folder in folders for file in files]
    lists = ["{" + ",".join(choose(patterns, k=2 + number % 2)) + "}" for number in range(100)]
    write(tmp_path, TREE)
    for pattern in [*FILTERS, *lists]:
        directory = {"include": pattern, "recurse": True}
        native = server_for().manifests(tmp_path, {"directory": directory})
        assert names(tmp_path, directory=directory) == [body["metadata"]["name"] for body in native], pattern


def test_another_kustomize(server_for, repository, admin):
    source = {"path": "overlay", "kustomize": {"version": "v4.0.0"}}
    options = {"binaryPath": admin["AUTOWAVE_KUSTOMIZE_VERSIONS"].partition("=")[2]}
    assert "old.example.com" in assert_parity(server_for(), repository, source, kustomizeOptions=options)


def test_a_chart_from_a_helm_repository(server_for, repository):
    def render(source):
        # The fields of the request replace those that point at the Git repository.
        fields = {"repo": {"repo": url, "type": "helm"}, "revision": "1.2.3"}
        packaged = source | {"repoURL": url, "chart": "library", "targetRevision": "1.2.3"}
        return unordered(server_for().manifests(repository, {}, applicationSource=packaged, **fields))

    with chart_server.serve_charts() as web:
        url = f"http://{web.address}/charts"
        source = {"path": "", "helm": {"valueFiles": ["/other.yaml"]}}
        [native] = render(source)
        assert "from-other" in native
        assert render(adopted(source)) == [native]


@pytest.mark.parametrize("helm", ["helm", "helm4"])
def test_an_umbrella_chart_gives_what_values_from_another_source_gave(
    server_for, tmp_path, monkeypatch, helm
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    server, folder = server_for(helm), tmp_path / "checkout"

    def first_source():
        return yaml.safe_load((folder / "app.yaml").read_text())["spec"]["sources"][0]

    with serve(tmp_path / "served") as charts:
        write(folder, umbrella_case(charts, REPOSITORY))
        source, values = first_source(), server.commit(folder)
        lender = {"repo": {"repo": values["repoURL"]}, "targetRevision": values["targetRevision"]}
        request = {
            "repo": {"repo": source["repoURL"], "type": "helm"},
            "revision": source["targetRevision"],
            "applicationSource": wire_form(source),
            "hasMultipleSources": True,
            "refSources": {"$values": lender},
        }
        native = unordered(server.manifests(folder, {}, "shop", **request))
        assert "replicas: 3" in native[0]

        flags = ["--write", f"--umbrella={folder / 'charts'}", f"--repo={REPOSITORY}={folder}"]
        assert run("adopt", folder / "app.yaml", *flags).status == 0
        assert first_source()["plugin"]["name"] == "autowave"
        assert unordered(server.manifests(folder, first_source(), "shop")) == native


def test_values_from_a_url(server_for, repository):
    with chart_server.serve_charts() as web:
        source = {"path": "chart", "helm": {"valueFiles": [f"http://{web.address}/values.yaml"]}}
        options = {"valuesFileSchemes": ["http"]}
        assert "downloaded" in assert_parity(server_for(), repository, source, helmOptions=options)


@pytest.mark.parametrize("helm", ["helm", "helm4"])
def test_a_private_dependency_whose_archive_is_on_another_host(server_for, admin, tool, tmp_path, helm):
    tls = chart_server.self_signed(tool("openssl"), tmp_path)
    with (
        chart_server.serve_charts(private=True) as archives,
        chart_server.serve_charts(private=True, tls=tls, archives_at=f"http://{archives.address}") as index,
    ):
        url = f"https://{index.address}/charts"
        login = {"username": chart_server.USERNAME, "password": chart_server.PASSWORD}
        mount_secret(Path(admin["AUTOWAVE_HELM_CREDENTIALS"]), url=url, insecure="true", **login)
        folder = write(tmp_path / "app", {"Chart.yaml": chart_server.chart_needing(url)})
        repos = [{"repo": url, "name": "private", "insecure": True, **login}]
        source = {"path": ".", "helm": {"passCredentials": True}}
        assert "from-library" in assert_parity(server_for(helm), folder, source, repos=repos)


@pytest.mark.parametrize(
    "source",
    [
        {"path": "chart", "helm": {"valueFiles": ["absent.yaml"]}},
        {"path": "chart", "helm": {"valueFiles": ["../../outside.yaml"], "ignoreMissingValueFiles": True}},
        {"path": "chart", "helm": {"values": "count: many"}},
        {"path": "chart", "helm": {"version": "v2"}},
        {"path": "plain", "helm": {"releaseName": "no-chart"}},
        {"path": "overlay", "kustomize": {"commonLabels": {"team": "taken"}}},
        {"path": "overlay", "kustomize": {"components": ["../absent"]}},
        {"path": "inflated"},
        {"path": "jsonnet"},
    ],
    ids=json.dumps,
)
def test_what_fails_natively_fails_through_the_plugin(server_for, repository, source):
    with pytest.raises(RenderError):
        server_for().manifests(repository, source)
    with pytest.raises(RenderError, match="exit status 2"):
        server_for().manifests(repository, adopted(source))
