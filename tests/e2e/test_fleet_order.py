"""`cmp fleet order --write`, and then a bootstrap under the real controllers, with no retry.

Each fleet has an operator whose CRD comes in its second wave, and a shop that uses the kind at once. Side by
side, the shop fails its dry run.
"""

import subprocess

import pytest
import yaml

from tests.check.support import CMP, save, start
from tests.e2e.argo_cd import ARGO, crd, manifest

pytestmark = pytest.mark.e2e

OWN = {"namespace": "argocd"}


class Repository:
    def __init__(self, argo_cd, folder, way):
        self.argo_cd, self.folder, self.way = argo_cd, folder, way
        self.url = argo_cd.repo_server.commit(folder)["repoURL"]
        subprocess.run(["git", "init", "--quiet", folder], check=True)
        subprocess.run(["git", "-C", folder, "remote", "add", "origin", self.url], check=True)
        api, first = f"{way}.example.com/v1", {"annotations": {"argocd.argoproj.io/sync-wave": "-1"}}
        save(folder / "operator/all.yaml", [manifest("v1", "ConfigMap", "first", first), crd(api, "Widget")])
        save(folder / "shop/all.yaml", [manifest(api, "Widget", "first")])

    def spec(self, path, project="default", **source):
        return {
            "project": project,
            "source": {"repoURL": self.url, "targetRevision": "HEAD", "path": path, **source},
            "destination": {"server": "https://kubernetes.default.svc", "namespace": self.way},
            "syncPolicy": {"automated": {}, "retry": {"limit": 0}, "syncOptions": ["CreateNamespace=true"]},
        }

    def application(self, path, **spec):
        return manifest(ARGO, "Application", f"{self.way}-{path}", OWN, spec=self.spec(path, **spec))

    def application_set(self, *paths):
        generator = {"list": {"elements": [{"app": path} for path in paths]}}
        template = {"metadata": {"name": f"{self.way}-{{{{app}}}}"}, "spec": self.spec("{{app}}")}
        spec = {"generators": [generator], "template": template}
        return manifest(ARGO, "ApplicationSet", f"{self.way}-{paths[0]}s", OWN, spec=spec)

    def cmp(self, *arguments):
        return start(*CMP, "fleet", *arguments, "root.yaml", cwd=self.folder)

    def order_and_apply(self, root):
        save(self.folder / "root.yaml", [root])
        assert self.cmp("check").status == 1
        ordered = self.cmp("order", "--write", "--rolling-sync")
        assert ordered.status == 0, ordered.err
        self.argo_cd.repo_server.commit(self.folder)
        self.argo_cd.kubernetes.apply(yaml.safe_load((self.folder / "root.yaml").read_text()))

    def operation(self, path):
        """The sync of an Application, once it has ended."""

        def ended():
            applications = self.argo_cd.kubernetes.items(ARGO, "Application")
            named = (each for each in applications if each["metadata"]["name"] == f"{self.way}-{path}")
            operation = next(named, {}).get("status", {}).get("operationState", {})
            return operation.get("finishedAt") and operation

        return self.argo_cd.wait_for(f"the sync of {self.way}-{path}", ended)


def in_files(repository):
    """The project is beside the operator, and must come along into its wave."""
    anything = {"server": "*", "namespace": "*", "group": "*", "kind": "*"}
    rights = {"sourceRepos": ["*"], "destinations": [anything], "clusterResourceWhitelist": [anything]}
    project = manifest(ARGO, "AppProject", "a-team", OWN, spec=rights)
    children = [repository.application("operator", project="a-team"), repository.application("shop")]
    save(repository.folder / "root/all.yaml", [project, *children])
    return repository.application("root")


def beside_a_chart(repository):
    save(repository.folder / "root/Chart.yaml", "apiVersion: v2\nname: root\nversion: 1.0.0\n")
    children = [repository.application("operator"), repository.application("shop")]
    save(repository.folder / "root/templates/all.yaml", children)
    return repository.application("root", plugin={"name": "autowave"})


def onto_sets(repository):
    save(repository.folder / "root/all.yaml", [*map(repository.application_set, ("operator", "shop"))])
    return repository.application("root")


def into_steps(repository):
    return repository.application_set("operator", "shop")


WAYS = {"files": in_files, "chart": beside_a_chart, "sets": onto_sets, "steps": into_steps}


@pytest.fixture(scope="module")
def repositories(argo_cd_with_sets, tmp_path_factory):
    """All are started at once, since each spends most of its time waiting."""
    started = {way: Repository(argo_cd_with_sets, tmp_path_factory.mktemp(way), way) for way in WAYS}
    for way, repository in started.items():
        repository.order_and_apply(WAYS[way](repository))
    return started


@pytest.mark.parametrize("way", WAYS)
def test_an_ordered_fleet_comes_up_at_the_first_try(repositories, way):
    operator, shop = (repositories[way].operation(path) for path in ("operator", "shop"))
    assert (operator["phase"], shop["phase"]) == ("Succeeded", "Succeeded"), shop["message"]
    assert "retryCount" not in shop
