"""Compares our expansion with that of the real ApplicationSet controller.

UPDATE_GENERATED=1 records the controller's Applications for the tests that need no cluster.
"""

import os

import pytest
import yaml

from tests.applicationset.support import GENERATED, REPOSITORY, SECRETS, essence, ours, sets
from tests.e2e.argo_cd import ARGO, install, start_set_controller
from tests.e2e.kubernetes import Kubernetes
from tests.e2e.repo_server import RepoServer
from tests.e2e.servers import Servers

pytestmark = pytest.mark.e2e


@pytest.fixture(scope="module")
def generated(tool):
    """By set, its Applications or the controller's complaint. No application controller runs."""
    with Servers() as servers:
        kubernetes, repo_server = Kubernetes(servers, tool), RepoServer(servers, tool)
        install(kubernetes, servers)
        for obj in (*SECRETS, *sets(repo_server.commit(REPOSITORY)["repoURL"]).values()):
            kubernetes.apply(obj)
        start_set_controller(kubernetes, repo_server)

        def verdicts():
            found = {
                each["metadata"]["name"]: condition
                for each in kubernetes.items(ARGO, "ApplicationSet")
                for condition in each.get("status", {}).get("conditions", [])
                if condition["type"] == "ErrorOccurred"
            }
            return len(found) == len(sets()) and found

        conditions = servers.wait_for("every set to be reconciled", verdicts)
        applications = kubernetes.items(ARGO, "Application")
    results = {}
    for name, condition in conditions.items():
        own = [each for each in applications if each["metadata"]["ownerReferences"][0]["name"] == name]
        results[name] = condition["message"] if condition["status"] == "True" else essence(own)
    if os.environ.get("UPDATE_GENERATED"):
        GENERATED.write_text(yaml.safe_dump(results, allow_unicode=True, width=200))
    return results


@pytest.mark.parametrize("name", sets())
def test_a_set_gives_the_controllers_applications(generated, name):
    assert essence(ours(sets()[name]).applications) == generated[name]
