import contextlib
import re
import subprocess

import pytest

from tests.e2e.argo_cd import ArgoCd, start_set_controller
from tests.e2e.kubernetes import Kubernetes
from tests.e2e.repo_server import RepoServer
from tests.e2e.servers import Servers


@pytest.fixture(scope="session")
def start_repo_server(tool):
    """Starts a repo-server and its sidecar, with the options that tests/e2e/repo_server.py describes."""
    with contextlib.ExitStack() as running:
        yield lambda **options: RepoServer(running.enter_context(Servers()), tool, **options)


@pytest.fixture(scope="session")
def repo_server(start_repo_server):
    return start_repo_server()


@pytest.fixture(scope="session")
def argo_cd(tool):
    """One cluster with a whole Argo CD, for all the tests that need one."""
    with Servers() as servers:
        yield ArgoCd(Kubernetes(servers, tool), RepoServer(servers, tool))


@pytest.fixture(scope="session")
def needs_release(tool):
    printed = subprocess.check_output([tool("argocd"), "version", "--client", "--short"], text=True)

    def check(since):
        if [*map(int, re.findall(r"\d+", printed)[:2])] < [*map(int, since.split("."))]:
            pytest.xfail(f"needs Argo CD {since}")

    return check


@pytest.fixture(scope="session")
def argo_cd_with_sets(argo_cd):
    start_set_controller(argo_cd.kubernetes, argo_cd.repo_server)
    return argo_cd
