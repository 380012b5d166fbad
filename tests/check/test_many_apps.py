"""Several sources, and folders of Applications."""

import json
import os
import re
import signal

import pytest

from cmp.check import outcome
from tests.check.support import (
    config_map,
    database_app,
    make,
    on_terminal,
    run,
    save,
    start,
    stranded_job,
    workload,
)


def application(name, path, repository="https://git.example/team/deploy.git", **spec):
    source = {"repoURL": repository, "path": path} | spec.pop("source", {})
    spec |= {"source": source, "destination": {"namespace": name}}
    return make("argoproj.io/v1alpha1", "Application", name, spec=spec)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    start("git", "init", tmp_path)
    start("git", "-C", tmp_path, "remote", "add", "origin", "git@git.example:team/deploy")
    save(tmp_path / "shop/app.yaml", database_app())
    save(tmp_path / "stuck/app.yaml", stranded_job())
    save(tmp_path / "plain/app.yaml", [workload("Deployment", "web")])
    save(tmp_path / "broken/app.yaml", "apiVersion: v1\nkind: [\nmetadata: {}\n")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def outcomes(*arguments):
    result = run("check", "--format=json", *arguments)
    return result.status, {app["name"]: app for app in json.loads(result.out)["apps"]}


def test_a_broken_app_stops_no_other_and_the_table_ends_the_report(checkout):
    result = run("check", "broken", "shop", "stuck", "plain")
    *_, heading, broken, shop, stuck, plain, _, last = result.out.splitlines()
    assert [re.split("  +", row) for row in (heading, broken, shop, stuck, plain)] == [
        ["APP", "RESOURCES", "ERRORS", "WARNINGS", "PLUGIN", "WAVES", "GATES", "NEW GATES"],
        ["broken", "failed"],
        ["shop", "4", "0", "0", "changes 3", "1 -> 3", "0 -> 1", "StatefulSet/db"],
        ["stuck", "2", "1", "0", "changes 1", "2", "1 -> 0"],
        ["plain", "1", "0", "0", "no change", "1", "0"],
    ]
    assert re.fullmatch(
        r"Checked 7 resources and \d+ references in 3 apps: 1 error, 0 warnings, 1 app failed", last
    )
    assert "broken/app.yaml:" in result.out
    assert result.status == 2


@pytest.mark.parametrize(("sources", "status"), [(["shop", "plain"], 0), (["shop", "stuck"], 1)])
def test_exit_status(checkout, sources, status):
    assert run("check", *sources).status == status


def test_the_report_does_not_depend_on_the_number_of_jobs(checkout):
    sources = ["stuck", "broken", "shop", "plain"]
    assert run("check", "-j1", *sources) == run("check", "-j4", *sources)


def test_one_broken_source_prints_nothing(checkout):
    assert run("check", "broken")[:2] == (2, "")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(lambda: os.kill(os.getpid(), signal.SIGKILL), "signal 9"), (lambda: 1 / 0, "ZeroDivisionError")],
)
def test_a_worker_that_dies_fails_its_own_app_alone(checkout, monkeypatch, fault, cause):
    examine = outcome.examine
    monkeypatch.setattr(
        outcome, "examine", lambda target: fault() if target.name == "shop" else examine(target)
    )
    status, apps = outcomes("shop", "plain")
    assert cause in apps["shop"]["failure"]
    assert (status, apps["plain"]["objects"]) == (2, 1)


def test_the_forecast_tells_what_the_plugin_cannot_mend(checkout):
    save(checkout / "hook/app.yaml", [workload("Job", "a", reads="b", hook="PreSync"), config_map("b")])
    assert "1 error left" in run("check", "hook", "plain").out
    assert "error left" not in run("check", "hook", "plain", "--hooks=inline").out
    assert "would refuse" in run("check", "hook", "plain", "--on-conflict=fail").out


def test_a_folder_of_applications_stands_for_their_apps(checkout):
    save(checkout / "apps/a/shop.yaml", [application("shop", "shop"), application("stuck", "stuck")])
    save(checkout / "apps/b/other.yaml", [application("other", "plain", "https://git.example/team/other")])
    save(checkout / "apps/b/chart.yaml", [application("chart", "", source={"chart": "redis"})])
    status, apps = outcomes("apps")
    assert {name: app["objects"] for name, app in apps.items()} == {
        "shop": 4,
        "stuck": 2,
        "chart": 0,
        "other": 0,
    }
    assert "another repository" in apps["other"]["skipped"]
    assert "registry" in apps["chart"]["skipped"]
    assert (status, apps["stuck"]["findings"][0]["file"]) == (1, "stuck/app.yaml")


def test_an_app_of_apps_is_checked_too(checkout):
    save(checkout / "apps/shop.yaml", [application("shop", "shop")])
    assert list(outcomes("apps")[1]) == ["apps", "shop"]
    assert list(outcomes("--application=apps")[1]) == ["shop"]
    assert list(outcomes("apps/shop.yaml")[1]) == ["apps/shop.yaml", "shop"]


def test_a_broken_app_fails_when_it_is_named_by_its_applications_file(checkout):
    save(checkout / "apps/stuck.yaml", [application("stuck", "stuck")])
    assert run("check", "apps/stuck.yaml").status == 1


@pytest.mark.parametrize(
    "url", ["https://git.example/vendor/deploy.git", "https://other.example/team/deploy"]
)
def test_another_repository_of_the_same_name_is_not_this_checkout(checkout, url):
    save(checkout / "apps/stuck.yaml", [application("stuck", "stuck", url)])
    status, apps = outcomes("apps")
    assert (status, "another repository" in apps["stuck"]["skipped"]) == (0, True)
    assert run("check", "--strict", "apps").status == 2
    start("git", "remote", "add", "upstream", url)
    assert run("check", "apps").status == 1


def test_applications_in_rendered_output_are_named_as_not_checked(checkout):
    result = run("check", objects=[application("stuck", "stuck")])
    assert result.err == "note: not checked: stuck; `cmp fleet check` follows every Application\n"


def test_a_missing_path_fails_only_in_a_repository_that_is_known_to_be_this_one(checkout):
    save(checkout / "apps/a.yaml", [application("gone", "gone"), application("shop", "shop")])
    assert outcomes("apps")[0] == 2
    start("git", "remote", "remove", "origin")
    status, apps = outcomes("apps")
    assert (status, apps["gone"]["skipped"]) == (0, "this checkout has no gone")


def test_checking_nothing_is_no_success(checkout):
    save(checkout / "chart.yaml", [application("chart", "", source={"chart": "redis"})])
    assert run("check", "--application=chart.yaml").status == 2


def test_an_application_brings_its_options(checkout):
    save(checkout / "big/deep/app.yaml", [config_map("big", data={"a": "x" * 300_000})])
    options = {"source": {"directory": {"recurse": True}}}
    policy = {"syncOptions": ["ServerSideApply=true"]}
    save(checkout / "client.yaml", [application("big", "big", **options)])
    save(checkout / "server.yaml", [application("big", "big", **options, syncPolicy=policy)])
    assert run("check", "--strict", "--application=client.yaml").status == 1
    assert run("check", "--strict", "--application=server.yaml").status == 0
    assert run("check", "--strict", "--application=server.yaml", "big").status == 0


def test_progress_shows_on_a_terminal_only(checkout):
    assert "2/2" in on_terminal("check", "shop", "plain")
    assert run("check", "shop", "plain").err == ""
