"""deploy/app-health under the real controllers. Each parent syncs a child, and then a ConfigMap `after`."""

import itertools

import pytest
import yaml

from tests.e2e.argo_cd import ARGO, manifest

pytestmark = pytest.mark.e2e

NUMBERS = itertools.count(1)


def config_map(name, wave=0, **data):
    annotations = {"argocd.argoproj.io/sync-wave": str(wave)}
    return manifest("v1", "ConfigMap", name, {"annotations": annotations}, data=data or {"a": "b"})


class Family:
    def __init__(self, argo_cd, folder):
        self.argo_cd, self.kubernetes, self.folder = argo_cd, argo_cd.kubernetes, folder
        self.name = f"family-{next(NUMBERS)}"
        self.child = f"{self.name}-child"
        self.kubernetes.apply(manifest("v1", "Namespace", self.name))

    def push(self, path, *objects):
        """Commits the objects, and gives the spec of an Application that syncs them once."""
        (self.folder / path).mkdir(exist_ok=True)
        (self.folder / path / "all.yaml").write_text(yaml.safe_dump_all(objects))
        return {
            "project": "default",
            "source": self.argo_cd.repo_server.commit(self.folder / path) | {"targetRevision": "HEAD"},
            "destination": {"server": "https://kubernetes.default.svc", "namespace": self.name},
            "syncPolicy": {"automated": {}, "retry": {"limit": 0}},
        }

    def start(self, kind, spec):
        child = manifest(ARGO, kind, self.child, {"namespace": "argocd"}, spec=spec)
        parent = self.push("parent", child, config_map("after", 1))
        self.kubernetes.apply(manifest(ARGO, "Application", self.name, {"namespace": "argocd"}, spec=parent))

    def start_set(self, elements, spec):
        template = {"metadata": {"name": f"{self.child}-{{{{app}}}}"}, "spec": spec}
        self.start("ApplicationSet", {"generators": [{"list": {"elements": elements}}], "template": template})

    def give_the_child(self, obj):
        tracking = f"{self.child}:/ConfigMap:{self.name}/{obj['metadata']['name']}"
        annotations = obj["metadata"]["annotations"] | {"argocd.argoproj.io/tracking-id": tracking}
        own = {"namespace": self.name, "annotations": annotations}
        self.kubernetes.apply(obj | {"metadata": obj["metadata"] | own})

    def status(self, name):
        path = self.kubernetes.path(ARGO, "Application", "argocd", name)
        return self.kubernetes.call("GET", path).get("status", {})

    def operation(self):
        return self.status(self.name).get("operationState", {})

    def created(self):
        """The ConfigMaps, in the order in which they were last written."""
        found = [each["metadata"] for each in self.kubernetes.items("v1", "ConfigMap", self.name)]
        return [each["name"] for each in sorted(found, key=lambda each: int(each["resourceVersion"]))]

    def finish(self):
        self.argo_cd.wait_for("the parent's sync to end", lambda: self.operation().get("finishedAt"))
        assert self.operation()["phase"] == "Succeeded"
        return self.created()


@pytest.fixture
def family(argo_cd_with_sets, tmp_path):
    return Family(argo_cd_with_sets, tmp_path)


WAVES = [config_map(name, wave) for wave, name in enumerate(["one", "two", "three"])]


def test_a_child_with_several_waves_is_awaited_to_its_last(family):
    family.start("Application", family.push("child", *WAVES))
    assert family.finish() == ["one", "two", "three", "after"]


def test_a_child_that_is_out_of_sync_for_ever_lets_its_parent_go_on(family):
    family.give_the_child(config_map("never-pruned"))
    family.start("Application", family.push("child", *WAVES[:2]))
    assert family.finish() == ["never-pruned", "one", "two", "after"]
    assert family.status(family.child)["sync"]["status"] == "OutOfSync"


def test_a_child_that_was_synced_from_the_start_lets_its_parent_go_on(family):
    family.give_the_child(WAVES[0])
    family.start("Application", family.push("child", WAVES[0]))
    assert family.finish() == ["one", "after"]
    assert "operationState" not in family.status(family.child)


def test_a_failed_child_holds_up_its_parent_until_it_is_mended(family):
    family.start("Application", family.push("child", WAVES[0], config_map("two", 1, **{"bad key": ""})))

    def failure():
        return family.status(family.child).get("operationState", {}).get("finishedAt")

    failed_at = family.argo_cd.wait_for("the child's sync to fail", failure)
    family.argo_cd.wait_for("a refresh", lambda: family.status(family.name)["reconciledAt"] > failed_at)
    assert (family.operation()["phase"], family.created()) == ("Running", ["one"])
    family.push("child", *WAVES[:2])
    path = family.kubernetes.path(ARGO, "Application", "argocd", family.child)
    family.kubernetes.merge(path, {"metadata": {"annotations": {"argocd.argoproj.io/refresh": "normal"}}})
    assert family.finish()[-2:] == ["two", "after"]


def test_a_set_is_awaited_to_the_last_wave_of_its_children(family):
    family.start_set([{"app": "a"}], family.push("child", *WAVES))
    assert family.finish() == ["one", "two", "three", "after"]


def test_an_empty_set_lets_its_parent_go_on(family):
    family.start_set([], family.push("child", *WAVES))
    assert family.finish() == ["after"]
