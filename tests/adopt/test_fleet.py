"""`cmp adopt --fleet`."""

import json
import shutil
from pathlib import Path

import pytest

from tests.adopt.support import adopted_in, snapshot
from tests.check.support import ROOT, config_map, database_app, run, stranded_job, workload
from tests.fleet.seeing.support import REMOTE_CHART, application, application_set, files

APPS = {"tiers/app.yaml": database_app(), "job/app.yaml": stranded_job(), "plain/app.yaml": [config_map("a")]}


def adopt(*flags):
    return run("adopt", "--fleet", "root.yaml", "--offline", "--jobs=1", *flags)


def test_only_the_apps_that_gain_are_adopted_and_each_has_its_reason():
    apps = [*map(application, ("tiers", "job", "plain")), application("far", sources=[REMOTE_CHART])]
    files({**APPS, "root.yaml": [application("root", "apps")], "apps/all.yaml": apps})
    before = snapshot()
    status, _, err = adopt("--write")
    assert (status, adopted_in(Path("apps/all.yaml").read_text())) == (0, ["job", "tiers"])
    assert "Application/tiers is adopted: its sync will first wait for StatefulSet/db" in err
    assert "Application/job is adopted: it mends this error" in err
    assert "Application/plain is left: its order is right" in err
    assert "Application/far cannot be adopted: it was not seen whole" in err
    assert "No file was changed" in adopt("--write").err
    adopt("--undo", "--write")
    assert snapshot() == before


@pytest.mark.parametrize(
    ("flag", "adopted", "reason"),
    [
        ("--policy=minimal", ["job"], "Application/tiers is left"),
        ("--on-conflict=keep", ["tiers"], "Application/job is left: no wave mends its errors"),
        ("--on-conflict=fail", ["tiers"], "Application/job"),
    ],
)
def test_the_flags_decide_who_gains(flag, adopted, reason):
    pinned = [workload("Job", "migrate", reads="settings", wave=-10), config_map("settings", wave=1)]
    files({**APPS, "job/app.yaml": pinned, "root.yaml": [application("tiers"), application("job")]})
    assert reason in adopt("--write", flag).err
    assert adopted_in(Path("root.yaml").read_text()) == adopted


@pytest.mark.parametrize(
    ("second", "adopted", "reason"),
    [
        ("plain", ["set"], "Application/plain is adopted: it shares its definition"),
        ("absent", [], "but it shares its definition with absent, which cannot be switched"),
    ],
)
def test_the_apps_of_a_set_change_together(second, adopted, reason):
    generator = {"list": {"elements": [{"app": "tiers"}, {"app": second}]}}
    files({**APPS, "root.yaml": [application_set("set", generator, application("{{app}}"))]})
    assert reason in adopt("--write").err
    assert adopted_in(Path("root.yaml").read_text()) == adopted


def test_a_chart_of_apps_is_adopted_so_that_its_order_can_be_stored(checkout, tool):
    tool("helm")
    shutil.copytree(ROOT / "fixtures/fleets/chart-of-apps/repo", checkout, dirs_exist_ok=True)
    repository = "--repo=https://git.example/fleet.git=."
    run("adopt", "root.yaml", "--undo", "--write")
    err = adopt("--write", repository).err
    assert "Application/root is adopted: only the plugin can apply the order of its Applications" in err
    assert run("fleet", "order", "root.yaml", "--write", repository).status == 0
    explained = json.loads(run("fleet", "explain", "root.yaml", "--format=json", repository).out)
    stages = {app["name"]: app["stage"] for app in explained["applications"]}
    assert stages["operator"] < stages["shop"]
