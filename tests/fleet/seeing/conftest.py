import subprocess

import pytest

from tests.fleet.seeing.support import REPOSITORY


@pytest.fixture(autouse=True)
def checkout(tmp_path, monkeypatch):
    """An empty clone of REPOSITORY, which is the current folder."""
    folder = tmp_path / "checkout"
    subprocess.run(["git", "init", "--quiet", folder], check=True)
    subprocess.run(["git", "-C", folder, "remote", "add", "origin", REPOSITORY], check=True)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return folder
