"""The GitHub Action and the pre-commit hooks, run on a copy of fixtures/platform, whose order is wrong."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.check.support import ENVIRON, ROOT, Result, start

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
HOOKS = {hook["id"]: hook for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())}
STALE = "::error title=autowave::The committed order is stale"


@pytest.fixture
def repository(tmp_path):
    folder = shutil.copytree(ROOT / "fixtures/platform", tmp_path / "repository")
    subprocess.run(["git", "init", "--quiet", folder], check=True)
    return folder


def write_order(repository):
    assert start("cmp", "fleet", "order", "--write", cwd=repository).status == 0


@pytest.fixture
def action(repository, tmp_path):
    """Runs the action's last step as a runner does, with this environment as the one that it installed."""
    (tmp_path / "autowave").symlink_to(Path(sys.executable).parents[1])
    step = ACTION["runs"]["steps"][-1]

    def run(**given):
        inputs = {name: each["default"] for name, each in ACTION["inputs"].items()}
        inputs |= {name.replace("_", "-"): value for name, value in given.items()}

        def filled(text):
            return re.sub(r"\$\{\{ inputs\.([\w-]+) }}", lambda match: inputs[match[1]], text)

        runner = {"RUNNER_TEMP": str(tmp_path), "GITHUB_ACTION_PATH": str(ROOT)}
        done = subprocess.run(
            ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", filled(step["run"])],
            cwd=repository / filled(step["working-directory"]),
            env=ENVIRON | runner | {name: filled(value) for name, value in step["env"].items()},
            capture_output=True,
            text=True,
        )
        return Result(done.returncode, done.stdout, done.stderr)

    return run


def test_the_action_annotates_the_finding_and_the_stale_order_until_it_is_written(action, repository):
    status, out, _ = action()
    assert status == 1
    assert "::error file=shop/queue.yaml,line=2" in out
    assert '+    argocd.argoproj.io/sync-wave: "-1" # autowave' in out
    assert STALE in out

    write_order(repository)
    status, out, _ = action()
    assert (status, "::error" in out) == (0, False)


@pytest.mark.parametrize(
    ("off", "is_checked", "is_stale"), [("check", False, True), ("check_order", True, False)]
)
def test_either_check_fails_the_action_alone(action, off, is_checked, is_stale):
    status, out, _ = action(**{off: "false"})
    assert (status, "::error file=" in out, STALE in out) == (1, is_checked, is_stale)


def test_the_action_writes_sarif_in_place_of_annotations(action, repository):
    status, out, _ = action(sarif_file="new folder/fleet.sarif", check_order="false")
    (run,) = json.loads((repository / "new folder/fleet.sarif").read_text())["runs"]
    assert (status, "::error" in out) == (1, False)
    assert [result["ruleId"] for result in run["results"]] == ["app-order"]


def test_the_action_passes_on_the_baseline(action, repository):
    start("cmp", "fleet", "check", "--update-baseline", "--baseline=accepted.yaml", cwd=repository)
    assert action(check_order="false").status == 1
    assert action(check_order="false", baseline="accepted.yaml").status == 0


def test_a_strict_action_fails_on_a_warning(action, repository):
    write_order(repository)
    config = repository / ".autowave-fleet.yaml"
    config.write_text(config.read_text().replace("health-checks: [Application]", ""))
    assert (action().status, action(strict="true").status) == (0, 1)


def test_the_action_keeps_the_waves_that_the_user_keeps(action, repository):
    operator = repository / "applications/operator.yaml"
    late = 'metadata:\n  annotations: {argocd.argoproj.io/sync-wave: "5"}\n'
    operator.write_text(operator.read_text().replace("metadata:\n", late))
    shop = repository / "applications/shop.yaml"
    shop.write_text(shop.read_text().replace("metadata:\n", late.replace("5", "1")))
    assert (action(check="false").status, action(check="false", on_conflict="keep").status) == (1, 0)


def test_each_line_of_an_input_is_one_argument_and_stays_text(action, repository):
    write_order(repository)
    root, config = "-my $(echo root) *.yaml", "the `fleet's` config.yaml"
    (repository / "root.yaml").rename(repository / root)
    (repository / ".autowave-fleet.yaml").rename(repository / config)
    status, out, err = action(roots=f"\n  {root} \r\n", options=f"--offline\n\n--config={config}\n")
    assert status == 0, err
    assert "4 Applications: 4 seen" in out


def test_no_expression_is_written_into_a_script():
    workflows = [yaml.safe_load(file.read_text()) for file in ROOT.glob(".github/workflows/*.yml")]
    jobs = [ACTION["runs"], *(job for workflow in workflows for job in workflow["jobs"].values())]
    scripts = [step["run"] for job in jobs for step in job.get("steps", []) if "run" in step]
    assert scripts
    assert [script for script in scripts if "${{" in script] == []


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"strict": "yes"}, "The input strict must be true or false"),
        ({"check": "false", "check_order": "false"}, "Both check and check-order are false"),
        ({"roots": "missing.yaml"}, "missing.yaml"),
    ],
)
def test_bad_input_is_not_taken_for_a_finding(action, inputs, message):
    status, out, err = action(**inputs)
    assert (status, STALE in out) == (2, False)
    assert message in out + err


@pytest.mark.parametrize("name", ["autowave-fleet-check", "autowave-fleet-order"])
def test_a_fleet_hook_fails_until_the_order_is_written(repository, name):
    command = shlex.split(HOOKS[name]["entry"])
    assert start(*command, cwd=repository).status == 1
    write_order(repository)
    assert start(*command, cwd=repository).status == 0


def test_every_hook_runs_on_a_commit_that_only_deletes():
    assert {(hook["always_run"], hook["pass_filenames"]) for hook in HOOKS.values()} == {(True, False)}
