"""`generate` means the same with and without typer."""

import sys

import pytest

from cmp.cli.shortcut import try_generate
from tests.check.support import ROOT, run, start

APP = str(ROOT / "fixtures/three-tier")


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        [APP],
        [APP, "--policy=tiered", "--namespace", "other"],
        ["-n", "shop", "--policy", "tiered", "--policy=minimal", APP],
        [APP, "--on-conflict=keep", "--hooks", "inline"],
    ],
)
def test_same_result(arguments, capfd, monkeypatch):
    monkeypatch.chdir(APP)
    assert try_generate(arguments)
    assert (0, *capfd.readouterr()) == run("generate", *arguments)


@pytest.mark.parametrize(
    "arguments", ["a b", "--help", "--diff", "--policy=other", "--policy", "--namespace=", "-nshop", "-- a"]
)
def test_all_else_is_left_to_typer(arguments):
    assert not try_generate(arguments.split())


def test_the_sidecars_command_loads_no_typer():
    imports = start(sys.executable, "-X", "importtime", "-m", "cmp", "generate", cwd=APP).err
    assert "cmp.plan" in imports and "typer" not in imports
