import json
import subprocess
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from tests.render.support import config_map, snapshot, write
from tests.sources.servers import PASSWORD, USERNAME, chart_files, pack, serve_registry
from tests.sources.support import application, chart_source, missing_charts, names, render, seen, umbrella

OWN = {"app/templates/own.yaml": config_map("own")}


@pytest.fixture(scope="module")
def registry(tool, tmp_path_factory):
    folder = tmp_path_factory.mktemp("registry")
    with serve_registry(tool("docker-registry"), folder) as address:
        for version in ("1.0.0", "1.1.0", "2.0.0"):
            push = [
                tool("helm"),
                "push",
                "--plain-http",
                pack(folder, "web", version),
                f"oci://{address}/team",
            ]
            subprocess.run(push, check=True, capture_output=True, env={"HOME": str(folder)})
        yield address


def needing(url, name="web", version="1.0.0", **fields):
    return {"name": name, "version": version, "repository": url, **fields}


@pytest.mark.usefixtures("each_helm")
def test_a_version_is_pulled_once_however_it_is_asked_for(new_run, server, checkout):
    url = server.add_chart("web", "1.0.0")
    kustomization = json.dumps({"helmCharts": [{"name": "web", "version": "1.0.0", "repo": url}]})
    write(checkout, {"app/Chart.yaml": umbrella(needing(url)), "inflated/kustomization.yaml": kustomization})
    before = snapshot(checkout)
    for source in (chart_source(url), chart_source(f"{url}/", "1.*"), {"path": "app"}, {"path": "inflated"}):
        assert seen(new_run(), source) == ["web-1.0.0-default"]
    assert server.count(".tgz") == 1
    assert snapshot(checkout) == before


def test_parallel_runs_pull_once(new_run, server):
    app = application(chart_source(server.add_chart("web", "1.0.0")))
    with ProcessPoolExecutor(3, mp_context=get_context("spawn")) as pool:
        results = [pool.submit(new_run().render, app) for _ in range(3)]
    assert [names(result.result()[0]) for result in results] == [["web-1.0.0-default"]] * 3
    assert server.count(".tgz") == 1


def test_a_range_is_looked_up_once_in_each_run(new_run, server):
    for name, version in [
        ("web", "1.9.0"),
        ("web", "2.0.0"),
        ("web", "1.11.0-rc.1"),
        ("web-extra", "1.20.0"),
    ]:
        url = server.add_chart(name, version)
    run, source = new_run(), chart_source(url, ">=1.0.0 <2.0.0")
    assert seen(run, source) == ["web-1.9.0-default"]
    server.add_chart("web", "1.10.0")
    assert seen(run, source) == seen(new_run(offline=True), source) == ["web-1.9.0-default"]
    assert server.count("index.yaml") == 1
    assert seen(new_run(), source) == ["web-1.10.0-default"]


@pytest.mark.usefixtures("each_helm")
def test_charts_from_an_oci_registry(new_run, registry, checkout):
    write(checkout, {"app/Chart.yaml": umbrella(needing(f"oci://{registry}/team", version="^1"))})
    assert seen(new_run(), {"path": "app"}) == ["web-1.1.0-default"]
    assert seen(new_run(), chart_source(f"{registry}/team", "2.0.0")) == ["web-2.0.0-default"]
    whole_url = {"repoURL": f"oci://{registry}/team/web", "path": ".", "targetRevision": "1.1.0"}
    assert seen(new_run(offline=True), whole_url) == ["web-1.1.0-default"]
    assert "web 3.0.0 from" in render(new_run(), chart_source(f"{registry}/team", "3.0.0")).error


@pytest.mark.usefixtures("each_helm")
@pytest.mark.parametrize(("chart", "version"), [("web", "9.0.0"), ("web", "9.*"), ("absent", "1.0.0")])
def test_a_chart_that_does_not_exist_fails(new_run, server, chart, version):
    url = server.add_chart("web", "1.0.0")
    error = render(new_run(), chart_source(url, version, chart)).error
    assert error.startswith(f"the chart {chart} {version} from {url} does not exist")


@pytest.mark.usefixtures("each_helm")
def test_a_private_repository_needs_the_users_own_login(new_run, server, environ, checkout, tmp_path):
    url, server.is_private = server.add_chart("web", "1.0.0"), True
    [unseen] = render(new_run(), chart_source(url)).unseen
    assert "401" in unseen.reason and "helm repo add" in unseen.remedy and unseen.charts == ("web",)

    entry = {"name": "own", "url": f"{url}/", "username": USERNAME, "password": PASSWORD}
    home = write(tmp_path / "home", {".config/helm/repositories.yaml": json.dumps({"repositories": [entry]})})
    before = snapshot(home)
    write(checkout, {"app/Chart.yaml": umbrella(needing("@own"))})
    assert seen(new_run(), chart_source(url)) == seen(new_run(), {"path": "app"}) == ["web-1.0.0-default"]
    assert snapshot(home) == before


def test_values_from_other_sources(new_run, server, checkout):
    url, other = server.add_chart("web", "1.0.0"), server.commit({"v/prod.yaml": "word: theirs"})
    write(checkout, {"shop/a.yaml": "word: a", "shop/b.yaml": "word: b", "word.txt": "file"})
    write(server.folder, {"values.yaml": "word: downloaded"})

    def word(**helm):
        [name] = seen(
            new_run(), chart_source(url, helm=helm), {"ref": "values"}, {"repoURL": other, "ref": "x"}
        )
        return name.rpartition("-")[2]

    assert word(valueFiles=["$x/v/prod.yaml", "$values/$ARGOCD_APP_NAME/*.yaml"]) == "b"
    assert (
        word(valueFiles=["$x/v/prod.yaml", "$values/absent.yaml"], ignoreMissingValueFiles=True) == "theirs"
    )
    assert word(fileParameters=[{"name": "word", "path": "$values/word.txt"}]) == "file"
    assert word(valueFiles=[f"{server.url}/values.yaml"]) == "downloaded"


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("$values/absent.yaml", "$values/absent.yaml does not exist"),
        ("$values/../outside.yaml", "leads outside the repository"),
        ("$other/a.yaml", "give one source `ref: other`"),
    ],
)
def test_a_value_file_that_is_not_there(new_run, checkout, file, message):
    write(checkout, {"app/Chart.yaml": umbrella(), "../outside.yaml": "a: b"})
    assert (
        message in render(new_run(), {"path": "app", "helm": {"valueFiles": [file]}}, {"ref": "values"}).error
    )


def test_the_lock_file_chooses_and_only_what_is_lacking_is_pulled(new_run, server, checkout):
    server.add_chart("web", "1.1.0")
    url = server.add_chart("web", "1.0.0")
    others = [needing(url, "carried"), needing(url, "packed"), needing("file://../near", "near")]
    app = write(checkout / "app", {"Chart.yaml": umbrella(needing(url, version="1.x"), *others)})
    write(app, {"Chart.lock": json.dumps({"dependencies": [needing(url), *others]})})
    write(app / "charts/any-name", chart_files("carried", "1.0.0"))
    write(checkout / "near", chart_files("near", "1.0.0"))
    pack(app / "charts", "packed", "1.0.0")
    expected = [f"{name}-1.0.0-default" for name in ("carried", "near", "packed", "web")]
    assert seen(new_run(), {"path": "app"}) == expected


@pytest.mark.usefixtures("each_helm")
def test_offline_an_umbrella_chart_gives_the_templates_that_stand_alone(new_run, server, checkout):
    url = server.add_chart("web", "1.0.0")
    files = {
        "app/Chart.yaml": umbrella(needing(url)),
        "app/templates/sub/helper.yaml": config_map('{{ include "web.helper" . }}'),
        "app/templates/quoted.yaml": config_map("{{ .Values.web.word }}@a"),
        "app/templates/default.yaml": config_map("port-{{ .Values.web.nested.port }}"),
    }
    write(checkout, files | OWN)
    outcome = render(new_run(offline=True), {"path": "app"})
    assert (names(outcome), missing_charts(outcome), server.requests) == (["own"], ["web"], [])
    assert "templates/default.yaml" in outcome.unseen[0].reason
    assert seen(new_run(), {"path": "app"}) == ["default@a", "helped", "own", "port-80", "web-1.0.0-default"]


@pytest.mark.parametrize("version", ["v1.2.3", "1.2.x", ">1.2", "~2.1.0-0", "<3", "*"])
def test_a_dependency_that_is_switched_off_is_not_missed(new_run, server, checkout, version):
    dependency = needing(server.url, version=version, alias="front", condition="front.enabled")
    write(checkout, {"app/Chart.yaml": umbrella(dependency)} | OWN)
    source = {"path": "app", "helm": {"values": "front: {enabled: false}"}}
    assert seen(new_run(offline=True), source) == ["own"]


def test_a_subchart_that_needs_a_missing_library_is_no_failure(new_run, server, checkout):
    write(
        checkout / "near", chart_files("near", "1.0.0") | {"templates/a.yaml": '{{ include "web.helper" . }}'}
    )
    write(checkout, {"app/Chart.yaml": umbrella(needing(server.url), needing("file://../near", "near"))})
    outcome = render(new_run(offline=True), {"path": "app"})
    assert (outcome.error, missing_charts(outcome)) == ("", ["web"])


def test_a_chart_with_nothing_of_its_own_is_unseen(new_run, server, checkout):
    write(checkout, {"app/Chart.yaml": umbrella(needing(server.url), needing(server.url, "db"))})
    outcome = render(new_run(offline=True), {"path": "app"})
    assert (outcome.chunks, missing_charts(outcome)) == ((), ["web", "db"])


def test_a_chart_that_refuses_fails_even_without_its_dependency(new_run, server, checkout):
    refusal = '{{ if not (.Capabilities.APIVersions.Has "a.example/v1") }}{{ fail "no CRD" }}{{ end }}'
    write(checkout, {"app/Chart.yaml": umbrella(needing(server.url)), "app/templates/a.yaml": refusal} | OWN)
    run = new_run(offline=True)
    error = render(run, {"path": "app"}).error
    assert "no CRD" in error and "symbolic link" not in error
    assert names(run.render(application({"path": "app"}), ["a.example/v1"])[0]) == ["own"]
