import os
import socket

import pytest

from cmp.sources import Sources
from tests.render.support import program
from tests.sources.servers import serve
from tests.sources.support import OURS


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    (tmp_path / "checkout").mkdir()
    monkeypatch.chdir(tmp_path / "checkout")
    return tmp_path / "checkout"


@pytest.fixture
def environ(tmp_path, tool):
    """That of a user with an empty home."""
    for name in ("helm", "kustomize", "git"):
        tool(name)
    return {"PATH": os.environ["PATH"], "HOME": str(tmp_path / "home"), "GIT_CONFIG_NOSYSTEM": "1"}


@pytest.fixture(params=["helm", "helm4"])
def each_helm(request, environ, tool, tmp_path):
    environ |= program(tmp_path / "bin", "helm", f'exec {tool(request.param)} "$@"')


@pytest.fixture
def new_run(checkout, environ, tmp_path):
    """Starts a run. All of one test share a cache."""
    return lambda **options: Sources(checkout, (OURS,), cache=tmp_path / "cache", environ=environ, **options)


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path / "served") as server:
        yield server


@pytest.fixture
def silent():
    """Takes connections, and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener
