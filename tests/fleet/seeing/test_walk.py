"""From the roots to every member."""

import os
import signal
from pathlib import Path

import pytest

from cmp.errors import InputError
from cmp.fleet import walk as walking
from cmp.fleet.model import Producer
from cmp.fleet.roots import Root
from tests.check.support import as_text, config_map, make, run
from tests.fleet.seeing.support import (
    CHART,
    OWN_SERVER,
    REMOTE_CHART,
    application,
    application_set,
    cluster,
    codes,
    files,
    parents,
    plain_apps,
    sights,
    walk,
)


def test_children_are_found_in_the_output_of_each_renderer(tool):
    tool("helm"), tool("kustomize")
    a, b, c = plain_apps("a", "b", "c")
    files(
        {
            "root.yaml": [application("root", "top")],
            "top/apps.yaml": [application(name) for name in ("chart", "overlay", "jsonnet")],
            "chart/Chart.yaml": CHART,
            "chart/templates/a.yaml": [a],
            "overlay/kustomization.yaml": "resources: [b.yaml]\n",
            "overlay/b.yaml": [b],
            "jsonnet/c.jsonnet": repr(c),
        }
    )
    fleet = walk("root.yaml")
    assert parents(fleet) == {
        **{"root": None, "chart": "root", "jsonnet": "root", "overlay": "root"},
        **{"a": "chart", "b": "overlay", "c": "jsonnet"},
    }
    origins = [fleet.members[name].origin for name in ("chart", "a", "b", "c")]
    assert [(origin.producer, origin.location.file) for origin in origins] == [
        (Producer.FILE, "top/apps.yaml"),
        (Producer.HELM, "chart/templates/a.yaml"),
        (Producer.KUSTOMIZE, "overlay/b.yaml"),
        (Producer.JSONNET, "jsonnet/c.jsonnet"),
    ]


def test_a_chart_is_a_root_with_its_values(tool):
    tool("helm")
    plain_apps("a", "b")
    template = as_text([application("NAME")]).replace("NAME", "{{ . }}")
    files(
        {
            "chart/Chart.yaml": CHART,
            "chart/prod.yaml": "first: a",
            "chart/templates/apps.yaml": f"{{{{ range .Values }}}}\n---\n{template}{{{{ end }}}}",
        }
    )
    assert list(walk(Root(Path("chart"), ("prod.yaml",), ("second=b",))).members) == ["a", "b"]
    with pytest.raises(InputError, match=r"chart gives no Application.* -f for a chart's values"):
        walk("chart")


def test_a_root_that_lists_itself_is_one_member():
    files({"apps/all.yaml": [application("root", "apps"), *plain_apps("a")]})
    files({"root.yaml": [application("root", "apps")]})
    files({"pinned.yaml": [application("root", "./apps/", targetRevision="v1")]})
    assert parents(walk("pinned.yaml")) == {"root": None, "a": "root"}
    Path("pinned.yaml").unlink()
    for root in ("root.yaml", "apps", "."):
        fleet = walk(root)
        assert parents(fleet) == {"root": None, "a": "root"}
        assert fleet.findings == []


def test_a_root_that_another_root_lists_is_its_child_in_either_order():
    files({"root.yaml": [application("root", "apps")], "apps/a.yaml": plain_apps("a")})
    for roots in (["root.yaml", "apps/a.yaml"], ["apps/a.yaml", "root.yaml", "root.yaml"]):
        fleet = walk(*roots)
        assert (parents(fleet), fleet.findings) == ({"root": None, "a": "root"}, [])


def test_a_loop_is_named():
    files({"a/b.yaml": [application("b")], "b/a.yaml": [application("a")]})
    for roots in (["b/a.yaml"], ["b/a.yaml", "a/b.yaml"]):
        fleet = walk(*roots)
        assert (parents(fleet), codes(fleet)) == ({"a": None, "b": "a"}, ["application-loop"])
        assert "a -> b -> a" in fleet.findings[0].message


def test_a_chart_that_renders_itself_without_end_is_stopped(tool):
    tool("helm")
    child = as_text([application("NAME", "chart")]).replace("NAME", "{{ .Release.Name }}x")
    files(
        {"root.yaml": [application("x", "chart")], "chart/Chart.yaml": CHART, "chart/templates/a.yaml": child}
    )
    *_, last = walk("root.yaml").members.values()
    assert (last.name, last.sight) == ("xxxxx", "failed")
    assert "loop" in last.blind_spots[0].reason


def test_the_number_of_members_is_bounded(monkeypatch):
    monkeypatch.setattr(walking, "MOST_MEMBERS", 2)
    files({"root.yaml": plain_apps("a", "b", "c")})
    with pytest.raises(InputError, match="more than 2 Applications"):
        walk("root.yaml")


def test_an_application_of_two_parents_is_reported_and_each_version_is_checked():
    same, _ = plain_apps("same", "other")
    files(
        {
            "root.yaml": [application("left"), application("right")],
            "left/apps.yaml": [same, application("differs", "same")],
            "right/apps.yaml": [same, application("differs", "other")],
        }
    )
    fleet = walk("root.yaml")
    assert list(fleet.members) == ["left", "right", "differs#1", "same", "differs#2"]
    assert [(found.code, found.file) for found in fleet.findings] == 2 * [
        ("duplicate-application", "right/apps.yaml")
    ]


def test_a_broken_empty_or_unseen_app_stops_no_other():
    nameless = application("")
    sourceless = make("argoproj.io/v1alpha1", "Application", "sourceless", spec={})
    others = [application(name) for name in ("broken", "empty", "missing")]
    remote = application("remote", sources=[REMOTE_CHART])
    files(
        {
            "root.yaml": [*others, sourceless, nameless, remote, *plain_apps("good")],
            "broken/app.yaml": "apiVersion: v1\nkind: [\nmetadata: {}\n",
            "empty/README": "",
        }
    )
    fleet = walk("root.yaml")
    assert list(sights(fleet).values()) == ["failed", "seen", "failed", "failed", "failed", "unseen", "seen"]
    assert "broken/app.yaml:" in fleet.members["broken"].blind_spots[0].reason
    assert codes(fleet.members["empty"]) == ["empty-app"]
    assert fleet.members["remote"].blind_spots[0].charts == ("argo-cd",)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"kind": "application"}, {"a": "failed"}),
        ({"apiVersion": "argoproj.io/v1"}, {"a": "failed"}),
        ({"apiVersion": "argocd.io/v1alpha1"}, {"a": "failed"}),
        ({"apiVersion": "app.k8s.io/v1beta1"}, {}),
    ],
)
def test_a_misspelt_application_fails_and_another_groups_is_no_member(change, expected):
    files({"root.yaml": [application("apps")], "apps/a.yaml": [plain_apps("a")[0] | change]})
    assert sights(walk("root.yaml")) == {"apps": "seen", **expected}
    assert run("fleet", "check", "root.yaml").status == 2 * len(expected)


def test_a_worker_that_dies_fails_its_own_app_alone(monkeypatch):
    examine = walking.examine

    def die_on_a(member, around):
        return os.kill(os.getpid(), signal.SIGKILL) if member.name == "a" else examine(member, around)

    monkeypatch.setattr(walking, "examine", die_on_a)
    files({"root.yaml": plain_apps("a", "b", "c")})
    assert sights(walk("root.yaml", jobs=1)) == {"a": "failed", "b": "seen", "c": "seen"}


def test_a_folder_is_searched_past_charts_patches_and_broken_files():
    patch = make("argoproj.io/v1alpha1", "Application", "a", spec={"source": {"targetRevision": "next"}})
    files(
        {
            "apps/deep/a.yaml": plain_apps("a"),
            "apps/patch.yaml": [patch],
            "apps/chart/Chart.yaml": CHART,
            "apps/chart/templates/b.yaml": "apiVersion: argoproj.io/v1alpha1\nkind: Application\n{{ end }}",
            "apps/typo.yaml": "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: [",
        }
    )
    assert sights(walk("apps")) == {"apps/typo.yaml": "failed", "a": "seen"}


def test_a_set_sees_the_clusters_that_a_later_app_registers(tool):
    tool("helm")
    plain_apps("agent")
    template = application("agent-{{name}}", "agent", destination={"server": "{{server}}"})
    files(
        {
            "root.yaml": [application_set("agents", {"clusters": {}}, template), application("platform")],
            "platform/apps.yaml": [application("clusters")],
            "clusters/secrets.yaml": [cluster("hub", OWN_SERVER), cluster("edge", "https://edge.example")],
            "more.yaml": [cluster("lab", "https://lab.example")],
        }
    )
    fleet = walk("root.yaml", clusters=(Path("more.yaml"),))
    assert {child.id: child.cluster for child in fleet.children("agents")} == {
        f"agent-{name}": name for name in ("edge", "hub", "lab")
    }


def test_a_cluster_has_one_name_however_it_is_addressed():
    plain_apps("a")
    destinations = {
        "own-server": {"server": OWN_SERVER},
        "own-default": {"name": "in-cluster"},
        "edge-server": {"server": "https://edge.example/"},
        "edge-name": {"name": "edge"},
        "stranger": {"server": "https://user:hunter2@far.example"},
    }
    apps = [application(name, "a", destination=where) for name, where in destinations.items()]
    secrets = [cluster("hub", OWN_SERVER), cluster("edge", "https://edge.example")]
    files({"root.yaml": [*apps, *secrets]})
    clusters = [member.cluster for member in walk("root.yaml").members.values()]
    assert clusters == ["hub", "hub", "edge", "edge", "https://far.example"]


def test_applications_that_are_synced_to_another_cluster_run_there():
    parents_ = [application(name, "apps", destination={"name": name}) for name in ("east", "west")]
    files({"root.yaml": parents_, "apps/a.yaml": plain_apps("a")})
    fleet = walk("root.yaml")
    assert ([member.id for member in fleet.applications[2:]], fleet.findings) == (["a@east", "a@west"], [])


def test_another_repository_is_read_from_the_folder_that_is_mapped_to_it(tmp_path):
    url = "https://git.example/vendor/deploy.git"
    files({"root.yaml": [application("a", repoURL=url)], tmp_path / "vendor/a/app.yaml": [config_map("a")]})
    assert sights(walk("root.yaml")) == {"a": "unseen"}
    assert sights(walk("root.yaml", repos={url: tmp_path / "vendor"})) == {"a": "seen"}
