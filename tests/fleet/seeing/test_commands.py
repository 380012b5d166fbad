"""Exit statuses, the config file and the baseline."""

import json
from pathlib import Path

import pytest

from cmp.errors import InputError
from cmp.fleet.model import Kind
from tests.check.support import as_text, config_map, on_terminal, run, stranded_job, workload
from tests.fleet.seeing.support import REMOTE_CHART, application, codes, files, plain_apps, sights, walk
from tests.sources.servers import serve

CONFIG = ".autowave-fleet.yaml"


def check(*arguments):
    return run("fleet", "check", "--offline", *arguments)


@pytest.fixture(autouse=True)
def apps(checkout):
    files({"stuck/app.yaml": stranded_job(), "empty/README": ""})
    return {
        "good": plain_apps("good")[0],
        "remote": application("remote", sources=[REMOTE_CHART]),
        **{name: application(name) for name in ("stuck", "empty", "missing")},
    }


@pytest.mark.parametrize(
    ("names", "status", "strict_status"),
    [
        ("good", 0, 0),
        ("good empty", 0, 1),
        ("good stuck", 1, 1),
        ("good remote", 0, 2),
        ("remote", 2, 2),
        ("stuck missing", 2, 2),
    ],
)
def test_exit_status(apps, names, status, strict_status):
    files({"root.yaml": [apps[name] for name in names.split()]})
    assert (check("root.yaml").status, check("root.yaml", "--strict").status) == (status, strict_status)


@pytest.mark.parametrize("command", ["check", "explain", "graph"])
def test_an_app_that_fails_is_reported_with_the_others(apps, command):
    files({"root.yaml": [apps["missing"], apps["stuck"]]})
    result = run("fleet", command, "root.yaml")
    assert (result.status, "missing" in result.out, "stuck" in result.out) == (2, True, True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "no root is given"),
        (["nowhere"], "nowhere does not exist"),
        (["stuck"], "stuck gives no Application"),
        (["root.yaml", "-f", "values.yaml"], "root.yaml is no Helm chart"),
        (["root.yaml", "--repo", "folder"], "URL=FOLDER"),
        (["root.yaml", "--repo", "https://git.example/a=nowhere"], "nowhere is no folder"),
        (["root.yaml", "--clusters", "root.yaml"], "root.yaml holds no cluster"),
        (["root.yaml", "--config", "nowhere.yaml"], "nowhere.yaml"),
        (["root.yaml", "--baseline", "nowhere.yaml"], "nowhere.yaml"),
    ],
)
def test_bad_usage(apps, arguments, words):
    files({"root.yaml": [apps["good"]]})
    result = check(*arguments)
    assert (result.status, result.out) == (2, "")
    assert words in result.err


def test_a_root_from_outside_goes_with_the_current_checkout(apps, tmp_path):
    files({tmp_path / "root.yaml": [apps["stuck"]]})
    assert check(tmp_path / "root.yaml").status == 1
    assert run("fleet", "check", objects=[apps["stuck"]]).status == 1


def test_a_chart_is_pulled_once_for_all_workers_and_then_serves_offline(tool, tmp_path):
    tool("helm")
    with serve(tmp_path / "served") as server:
        chart = {"repoURL": server.add_chart("web", "1.0.0"), "chart": "web", "targetRevision": "1.0.0"}
        words = [{"helm": {"valuesObject": {"word": word}}} for word in "abc"]
        files(
            {"root.yaml": [application(f"app-{n}", sources=[chart | word]) for n, word in enumerate(words)]}
        )
        assert check("root.yaml").status == 2
        assert run("fleet", "check", "root.yaml", "--strict", "-j3").status == 0
        assert server.count(".tgz") == 1
    assert check("root.yaml", "--strict").status == 0


def test_the_report_does_not_depend_on_the_number_of_jobs(apps):
    files({"root.yaml": list(apps.values())})
    assert check("root.yaml", "-j1", "--format=json") == check("root.yaml", "-j4", "--format=json")


def test_progress_shows_on_a_terminal_only(apps):
    files({"root.yaml": [application("apps")], "apps/a.yaml": [apps["good"], apps["stuck"]]})
    assert "3/3" in on_terminal("fleet", "check", "root.yaml")
    assert check("root.yaml").err == ""


def test_the_config_file_speaks_for_the_repository_from_any_folder(apps, monkeypatch):
    files(
        {
            "root.yaml": [*apps.values(), application("other", plugin={"name": "envsubst"})],
            "other/app.yaml": [config_map("other")],
            CONFIG: """
                version: 1
                roots: [root.yaml]
                leave-out: [miss*, remote]
                health-checks: [Application]
                plugins: {envsubst: directory}
                silence: [need-order, empty-app]
            """,
        }
    )
    monkeypatch.chdir("good")
    fleet = walk()
    assert [name for name, sight in sights(fleet).items() if sight != "seen"] == ["remote", "missing"]
    assert fleet.health_checks == {Kind.APPLICATION}
    assert check("--strict").status == 0


def test_the_folder_of_a_config_file_stands_for_its_roots(apps):
    files({"prod/root.yaml": [apps["good"]], "prod/retired.yaml": [apps["stuck"]], CONFIG: "version: 1"})
    assert list(walk("prod").members) == ["stuck", "good"]
    files({f"prod/{CONFIG}": "version: 1\nroots: [root.yaml]"})
    assert list(walk("prod").members) == ["good"]
    assert list(walk("prod/retired.yaml").members) == ["stuck"]


@pytest.mark.parametrize(
    "text",
    ["", "# version: 1", "version: 1\nleave-out:\n  # - good\nplugins:\n", "version: 1\nsilence:\n  -\n"],
)
def test_what_is_commented_out_says_nothing(apps, text):
    files({"root.yaml": [apps["good"]], CONFIG: text})
    assert check("root.yaml", "--strict").status == 0


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        (CONFIG, "version: 1\nleave_out: [a]", ":2: leave_out is unknown; did you mean leave-out"),
        (CONFIG, "version: 1\nroots: [{path: a, value: [b]}]", "did you mean values"),
        (CONFIG, "version: 1\nsilence: [need-orde]", ":2: no finding has this code; did you mean need-order"),
        (CONFIG, "version: 1\nleave-out: good", ":2: leave-out must be a list"),
        (CONFIG, "version: 1\nleave-out: [a]\nleave-out: [b]", "leave-out"),
        (CONFIG, "version: 2", "later release"),
        (".autowave-fleet.yml", "version: 1", f"rename it to {CONFIG}"),
    ],
)
def test_a_mistake_in_the_config_file(apps, name, text, words):
    files({"root.yaml": [apps["good"]], name: text})
    with pytest.raises(InputError, match=words):
        walk("root.yaml")


def test_an_entry_that_leaves_nothing_out_is_a_warning(apps):
    files({"root.yaml": [apps["good"]], CONFIG: "version: 1\nleave-out: [god]"})
    assert codes(walk("root.yaml")) == ["unused-entry"]


def test_a_baseline_accepts_todays_findings_wherever_they_move(apps):
    files({"root.yaml": [apps["stuck"], apps["empty"]]})
    assert check("root.yaml", "--update-baseline").status == 0
    written = Path(".autowave-baseline.yaml").read_text()

    Path("stuck/app.yaml").unlink()
    files({"stuck/renamed.yaml": "\n\n" + as_text([config_map("new"), *stranded_job()])})
    assert check("root.yaml", "--strict").status == 0
    check("root.yaml", "--update-baseline")
    assert Path(".autowave-baseline.yaml").read_text() == written


def test_a_baseline_fails_on_a_new_finding_and_tells_of_a_mended_one(apps):
    files({"root.yaml": [apps["stuck"], apps["empty"]]})
    check("root.yaml", "--baseline=known.yaml", "--update-baseline")
    files({"stuck/new.yaml": [workload("Job", "seed", reads="seeds", wave=-10), config_map("seeds")]})
    files({"empty/app.yaml": [config_map("filled")]})
    result = check("root.yaml", "--baseline=known.yaml", "--format=json")
    report = json.dumps(json.loads(result.out))
    assert (result.status, "Job/seed" in report, "Job/migrate" in report) == (1, True, False)
    assert "known.yaml is out of date in 1 of its entries" in result.err


def test_a_baseline_accepts_fewer_resources_with_one_cause_but_not_more(apps):
    def add_jobs(*names):
        files({"stuck/more.yaml": [workload("Job", name, reads="settings", wave=-10) for name in names]})

    files({"root.yaml": [apps["stuck"]]})
    add_jobs("a", "b")
    check("root.yaml", "--update-baseline")
    add_jobs("b")
    assert check("root.yaml").status == 0
    add_jobs("b", "c")
    assert check("root.yaml").status == 1


def test_a_baseline_does_not_accept_an_app_that_fails(apps):
    files({"root.yaml": [apps["good"], apps["missing"]]})
    assert check("root.yaml", "--update-baseline").status == 2
