"""The fleets in fixtures/fleets, held to their case.yaml."""

import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.check.support import ROOT, run
from tests.fleet.order.support import assert_order, contents

FLEETS = sorted(file.parent for file in (ROOT / "fixtures/fleets").glob("*/case.yaml"))


@pytest.mark.parametrize("folder", FLEETS, ids=lambda folder: folder.name)
def test_fleet(folder, tool):
    case = yaml.safe_load((folder / "case.yaml").read_text())
    shutil.copytree(folder / "repo", Path(), dirs_exist_ok=True)
    subprocess.run(["git", "remote", "set-url", "origin", "https://git.example/fleet.git"], check=True)
    if any(folder.rglob("Chart.yaml")):
        tool("helm")
    charts = [f"--repo=http://127.0.0.1:8879/{chart.name}={chart}" for chart in folder.glob("charts/*")]

    def cmp(line):
        return run(*shlex.split(line), *(["--offline", "--jobs=1", *charts] if "fleet" in line else []))

    checked, wanted = cmp("fleet check root.yaml"), case.get("check", {})
    assert checked.status in wanted.get("exits", [1]), checked.out
    assert [word for word in wanted.get("names", []) if word not in checked.out] == []
    assert [word for word in wanted.get("not-names", []) if word in checked.out] == []
    if "expect" not in case:
        return
    before = contents()
    for line in case.get("commands", ["fleet order root.yaml --write"]):
        assert (result := cmp(line)).status == 0, result.err
    assert (contents() == before) == case.get("unchanged", False)
    assert cmp("fleet order root.yaml --check").status == 0
    assert cmp("fleet check root.yaml").status == 0
    assert_order(*case["expect"], flags=charts)
