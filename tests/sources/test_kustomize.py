import json

import pytest

from cmp.sources.kustomize.remotes import is_remote_file, remote_base
from tests.render.support import config_map, snapshot, write
from tests.sources.servers import chart_files
from tests.sources.support import bodies, missing_charts, names, render, seen

APP = {"path": "app"}


def kustomization(folder, **body):
    return {f"{folder}/kustomization.yaml": json.dumps(body)}


def test_remote_bases_and_files_come_from_the_cache(new_run, server, checkout):
    chart = {
        "name": "web",
        "version": "1.0.0",
        "repo": server.add_chart("web", "1.0.0"),
        "valuesFile": "v.yaml",
    }
    theirs = {"shared/a.yaml": config_map("based"), "base/v.yaml": "word: theirs"}
    theirs |= kustomization("shared", resources=["a.yaml"])
    url = server.commit(theirs | kustomization("base", resources=["../shared"], helmCharts=[chart]), "v1")
    write(server.folder, {"file.yaml": config_map("downloaded")})
    write(checkout, kustomization("middle", resources=[f"{url}//base?ref=v1", f"{server.url}/file.yaml"]))
    write(checkout, kustomization("app", resources=["../middle"], namePrefix="a-"))
    before = snapshot(checkout)
    expected = ["a-based", "a-downloaded", "a-web-1.0.0-theirs"]
    assert seen(new_run(), APP) == expected
    server.requests.clear()
    assert seen(new_run(offline=True), APP) == expected
    assert not server.requests and snapshot(checkout) == before


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("github.com/a/b/c/d?ref=v1", ("https://github.com/a/b", "c/d", "v1")),
        ("https://github.com/a/b", ("https://github.com/a/b", "", "")),
        ("https://gitlab.com/a/b/c//d/?timeout=9&version=v1", ("https://gitlab.com/a/b/c", "d/", "v1")),
        ("git::https://host/a/b/c.git/d", ("https://host/a/b/c.git", "d", "")),
        ("ssh://git@host:22/a/b//c", ("ssh://git@host:22/a/b", "c", "")),
        ("https://dev.azure.com/a/b/_git/c/d", ("https://dev.azure.com/a/b/_git/c", "d", "")),
        ("https://github.com/a/b/releases/download/v1/install.yaml", None),
        ("https://gitlab.com/api/v4/projects/1/repository/files/a/raw?ref=main", None),
        ("https://host/install", None),
    ],
)
def test_what_a_url_names(entry, expected):
    assert (None if is_remote_file(entry) else remote_base(entry)) == expected


def test_a_remote_base_in_our_own_repository_is_the_working_tree(new_run, checkout):
    write(checkout, kustomization("base", resources=["a.yaml"]) | {"base/a.yaml": config_map("a")})
    write(checkout, kustomization("app", resources=["git@git.example:team/deploy.git/base?ref=main"]))
    assert seen(new_run(offline=True), APP) == ["a"]


def test_the_applications_edits_reach_every_kind_of_file(new_run, checkout):
    transformer = {
        "apiVersion": "builtin",
        "kind": "PatchTransformer",
        "metadata": {"name": "p"},
        "path": "p.yaml",
    }
    files = {
        "app/real.yaml": config_map("map"),
        "app/p.yaml": config_map("map") + "data: {transformed: a}",
        "app/own.yaml": config_map("map") + "data: {patched: a}",
        "app/t.yaml": json.dumps(transformer),
        "app/conf/x.txt": "x",
        "app/y.env": "y=y",
    }
    generator = {"name": "map", "behavior": "merge", "files": ["key=conf/x.txt"], "envs": ["y.env"]}
    files |= kustomization(
        "app", resources=["link.yaml"], transformers=["t.yaml"], configMapGenerator=[generator]
    )
    write(checkout, files | kustomization("extra", kind="Component", commonAnnotations={"extra": "a"}))
    (checkout / "app/link.yaml").symlink_to("real.yaml")
    before = snapshot(checkout)
    options = {"nameSuffix": "-b", "components": ["../extra"], "patches": [{"path": "own.yaml"}]}
    [built] = bodies(render(new_run(), APP | {"kustomize": options}))
    assert built["metadata"] == {"name": "map-b", "annotations": {"extra": "a"}}
    assert sorted(built["data"]) == ["key", "patched", "transformed", "y"]
    assert snapshot(checkout) == before


def test_a_chart_in_the_checkout_is_not_pulled(new_run, server, checkout):
    write(checkout / "app/vendor/web-1.0.0/web", chart_files("web", "1.0.0") | {"ci/a.yaml": "word: ci"})
    chart = {
        "name": "web",
        "version": "1.0.0",
        "repo": server.url,
        "valuesFile": "vendor/web-1.0.0/web/ci/a.yaml",
    }
    write(checkout, kustomization("app", helmCharts=[chart], helmGlobals={"chartHome": "vendor"}))
    outcome = render(new_run(), APP)
    assert (names(outcome), outcome.needs_enable_helm, server.requests) == (["web-1.0.0-ci"], True, [])


def test_offline_the_rest_builds_although_it_edits_what_is_missing(new_run, server, checkout):
    generator = {"apiVersion": "builtin", "kind": "HelmChartInflationGenerator", "metadata": {"name": "g"}}
    files = {
        "app/own.yaml": config_map("own"),
        "app/patch.yaml": config_map("absent") + "data: {a: b}\n---\n" + config_map("own") + "data: {c: d}",
        "base/generator.yaml": json.dumps(generator | {"name": "db", "repo": server.url}),
    }
    files |= kustomization(
        "base",
        resources=[f"{server.url}/team/other//base", f"{server.url}/file.yaml"],
        helmCharts=[{"name": "web", "repo": server.url}],
        generators=["generator.yaml"],
    )
    files |= kustomization(
        "app",
        resources=["../base", "own.yaml"],
        patches=[{"path": "patch.yaml"}],
        replicas=[{"name": "absent", "count": 2}],
        configMapGenerator=[{"name": "absent", "behavior": "merge", "literals": ["a=b"]}],
        replacements=[{"source": {"name": "absent"}, "targets": [{"select": {"name": "own"}}]}],
    )
    write(checkout, files)
    outcome = render(new_run(offline=True), APP)
    assert [body["data"] for body in bodies(outcome)] == [{"c": "d"}]
    assert (len(outcome.unseen), missing_charts(outcome), server.requests) == (4, ["web", "db"], [])


def test_the_repository_cannot_have_a_program_run(new_run, checkout, tmp_path):
    function = {"config.kubernetes.io/function": "exec: {path: ./run}"}
    plugin = {
        "apiVersion": "viaduct.ai/v1",
        "kind": "ksops",
        "metadata": {"name": "a", "annotations": function},
    }
    files = {
        "app/a.yaml": config_map("a"),
        "app/g.yaml": json.dumps(plugin),
        "app/run": f"#!/bin/sh\n>{tmp_path}/ran",
    }
    write(checkout / "app/charts/web", chart_files("web", "1.0.0"))
    write(checkout, files | kustomization("app", generators=["g.yaml"], helmCharts=[{"name": "web"}]))
    (checkout / "app/run").chmod(0o755)
    options = f"--enable-alpha-plugins --enable-exec --helm-command {checkout}/app/run -o {tmp_path}/ran"
    outcome = render(new_run(kustomize_build_options=options), APP)
    assert names(outcome) == ["web-1.0.0-default"] and "the plugin ksops" in outcome.unseen[0].reason
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("source", [APP, APP | {"kustomize": {"namespace": "a"}}])
def test_load_restrictions_hold_unless_they_are_lifted(new_run, checkout, source):
    write(checkout, kustomization("app", resources=["../a.yaml"]) | {"a.yaml": config_map("a")})
    assert "is not in or below" in render(new_run(), source).error
    assert seen(new_run(kustomize_build_options="--load-restrictor LoadRestrictionsNone"), source) == ["a"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"resources": ["absent.yaml"]}, "absent.yaml"),
        ({"resources": ["../app"], "namespace": "a"}, "cycle"),
        ({"resources": ["../.."]}, "leads outside the repository"),
        ({"resources": "a.yaml"}, "invalid Kustomization"),
        ({"helmCharts": [{"name": "../../../web"}]}, "leads outside the repository"),
    ],
)
def test_a_broken_kustomization_fails(new_run, checkout, body, message):
    write(checkout, kustomization("app", **body))
    assert message in render(new_run(), APP).error
