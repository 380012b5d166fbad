import json
from contextlib import suppress

import pytest

from cmp.limits import Limits
from cmp.sources import without_credentials
from tests.render.support import config_map, program, snapshot, write
from tests.sources.servers import PASSWORD, USERNAME, chart_files
from tests.sources.support import chart_source, render, seen

IMPATIENT = Limits(timeout_seconds=4)


def connections(listener):
    listener.setblocking(False)
    count = 0
    with suppress(BlockingIOError):
        while True:
            listener.accept()[0].close()
            count += 1
    return count


@pytest.mark.parametrize("kind", ["chart", "oci", "git", "file"])
def test_a_server_that_never_answers_is_asked_once(new_run, silent, checkout, kind):
    host = f"127.0.0.1:{silent.getsockname()[1]}"
    run = new_run(limits=IMPATIENT)
    for name in ("a", "b"):
        write(checkout, {"kustomization.yaml": f"resources: ['http://{host}/{name}.yaml']"})
        sources = {
            "chart": chart_source(f"http://{host}/{name}"),
            "oci": chart_source(f"{host}/{name}"),
            "git": {"repoURL": f"http://{host}/{name}.git"},
            "file": {"path": "."},
        }
        [unseen] = render(run, sources[kind]).unseen
        assert "no answer within 2 seconds" in unseen.reason
    assert connections(silent) == 1


@pytest.mark.parametrize(
    "source",
    [
        {"repoURL": "--upload-pack=false"},
        {"repoURL": "ext::false"},
        {"repoURL": "helper://host/a"},
        {"repoURL": "ssh://-oFlag/a"},
        {"repoURL": "git@-oFlag:a"},
        {"repoURL": "https://git.example/a\nb"},
        {"repoURL": "https://git.example/a", "targetRevision": "--flag"},
        chart_source("--flag"),
        chart_source("ext::false"),
        chart_source("https://charts.example", chart="--flag"),
        chart_source("https://charts.example", chart="../a"),
        chart_source("https://charts.example", "--flag"),
    ],
)
def test_what_looks_like_a_flag_or_a_program_starts_nothing(new_run, environ, tmp_path, source):
    for name in ("git", "helm"):
        environ |= program(tmp_path / "bin", name, f"touch {tmp_path}/started")
    error = render(new_run(), source).error
    assert "is not the" in error or "starts with a dash" in error
    assert not (tmp_path / "started").exists()


@pytest.mark.parametrize("password", [PASSWORD, f"wrong-{PASSWORD}"])
def test_no_credential_reaches_an_outcome_or_the_cache(new_run, server, checkout, tmp_path, password):
    def with_login(url):
        return url.replace("://", f"://{USERNAME}:{password}@")

    server.is_private = True
    charts, other = server.add_chart("web", "1.0.0"), server.commit({"a.yaml": config_map("a")})
    file = f"{server.url}/team/other/a.yaml?token={password}"
    write(checkout, {"kustomization.yaml": json.dumps({"resources": [with_login(file)]})})
    sources = [chart_source(with_login(charts)), {"repoURL": with_login(other)}, {"path": "."}]
    outcomes = [render(new_run(), source) for source in sources]
    assert [bool(outcome.chunks) for outcome in outcomes] == [password == PASSWORD] * 3
    outcomes.append(render(new_run(), {"repoURL": with_login(other), "path": "absent"}))
    assert PASSWORD not in f"{outcomes}{snapshot(tmp_path / 'cache')}"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("see 'https://token@host/a' and https://a:b/c@d@host/b", "see 'https://host/a' and https://host/b"),
        ("https://host/a?ref=v1&private_token=b", "https://host/a?ref=v1&private_token=..."),
        ("user:password@registry.example/a", "registry.example/a"),
        ("ssh://git@host:22/a", "ssh://git@host:22/a"),
        ("oci://host:5000/a@sha256:b", "oci://host:5000/a@sha256:b"),
    ],
)
def test_how_a_url_is_shown(text, shown):
    assert without_credentials(text) == shown


def test_offline_helm_fetches_no_schema(new_run, server, checkout):
    schema = {"values.schema.json": json.dumps({"$ref": f"{server.url}/schema.json"})}
    write(checkout / "charts/web", chart_files("web", "1.0.0") | schema)
    write(checkout, {"kustomization.yaml": "helmCharts: [{name: web}]"})
    for path in ("charts/web", "."):
        assert seen(new_run(offline=True), {"path": path}) == ["web-1.0.0-default"]
    assert not server.requests
    assert render(new_run(), {"path": "charts/web"}).error and server.requests


def test_a_failed_pull_leaves_nothing_that_passes_for_a_chart(new_run, server):
    source = chart_source(server.add_chart("web", "1.0.0"))
    archive = server.folder / "charts/web-1.0.0.tgz"
    whole = archive.read_bytes()
    run = new_run()
    archive.write_bytes(whole[:100])
    assert "not a chart's archive" in render(run, source).unseen[0].reason
    archive.write_bytes(whole)
    assert render(run, source).unseen and server.count(".tgz") == 1
    assert seen(new_run(), source) == ["web-1.0.0-default"]


def test_an_archive_stays_inside_its_folder(new_run, server, tmp_path):
    url = server.add_chart("web", "1.0.0", {"../../../../escaped": ""})
    assert "a file outside its folder" in render(new_run(), chart_source(url)).error
    assert not list(tmp_path.rglob("escaped"))


def test_a_cache_that_cannot_be_written(new_run, server, tmp_path):
    (tmp_path / "cache").touch()
    assert "set XDG_CACHE_HOME" in render(new_run(), chart_source(server.url)).error
