"""The order file, from its writing to the output of `cmp generate`."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from cmp.argocd.annotations import WAVE
from cmp.errors import InputError
from cmp.pipeline import load
from tests.fleet.write.support import fleet_of, is_ours, order, parent, put, sidecar_environ, snapshot

ORDER_FILE = "chart/.autowave-order.yaml"
TEMPLATE = """
{{- range .Values.apps }}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: {{ . }}
  {{- with index $.Values.pins . }}
  annotations: {argocd.argoproj.io/sync-wave: {{ quote . }} }
  {{- end }}
{{- end }}
"""
ROOT = parent("chart", plugin={})


@pytest.fixture(autouse=True)
def chart(root, tool):
    tool("helm")
    files = {"Chart.yaml": "apiVersion: v2\nname: apps\nversion: 1.0.0\n", "templates/apps.yaml": TEMPLATE}
    put(root / "chart", files)
    put(root, {"root.yaml": "", "dev.yaml": ""})
    set_values(root, "a", "b")


def set_values(root, *apps, **pins):
    put(root, {"chart/values.yaml": yaml.safe_dump({"apps": [*apps], "pins": pins})})


def generate(member, *flags):
    command = [sys.executable, *flags, "-m", "cmp", "generate", member.manifest["spec"]["source"]["path"]]
    return subprocess.run(command, env=sidecar_environ(member), capture_output=True, text=True)


def waves(member, warning=None):
    plan = load(Path(member.manifest["spec"]["source"]["path"]), {}, sidecar_environ(member)).plan()
    assert [finding.message.partition(":")[0] for finding in plan.findings] == ([warning] if warning else [])
    return {resource.name: step.wave for resource, step in plan.steps.items()}


def test_generate_applies_the_order_until_it_is_removed(root):
    before = snapshot(root)
    assert "--- /dev/null" in order(fleet_of(root, ROOT), {"root/a": -1}).diff()
    printed = [body["metadata"] for body in yaml.safe_load_all(generate(ROOT).stdout) if body]
    assert printed == [{"name": "a", "annotations": {WAVE: "-1"}}, {"name": "b"}]
    assert [is_ours(fleet_of(root, ROOT), key) for key in ("root/a", "root/b")] == [True, False]
    assert order(fleet_of(root, ROOT), {"root/a": -1, "root/b": None}).is_empty
    order(fleet_of(root, ROOT), {"root/a": None})
    assert snapshot(root) == before


def test_jsonnet_has_an_order_file_too(root):
    put(
        root,
        {"apps/all.jsonnet": "[{apiVersion: 'argoproj.io/v1', kind: 'Application', metadata: {name: 'a'}}]"},
    )
    member = parent("apps", plugin={})
    order(fleet_of(root, member), {"root/a": -1})
    assert waves(member) == {"a": -1}


def test_apps_may_come_and_go_and_the_parents_options_change(root):
    order(fleet_of(root, ROOT), {"root/a": -1, "root/b": -2})
    set_values(root, "a", "new")
    edited = parent("chart", plugin={"set": "x=1"})
    assert waves(edited) == {"a": -1, "new": 0}
    order(fleet_of(root, edited), {"root/new": -3})
    [entry] = yaml.safe_load((root / ORDER_FILE).read_text())["parents"]
    assert entry["waves"] == {"Application/new": -3, "Application/a": -1}


def test_a_wave_in_the_chart_wins_unless_it_was_the_one_replaced(root):
    set_values(root, "a", "b", b=5)
    order(fleet_of(root, ROOT), {"root/a": -1, "root/b": -2})
    assert waves(ROOT) == {"a": -1, "b": -2}
    set_values(root, "a", "b", a=3, b=4)
    assert waves(ROOT) == {"a": 3, "b": 4}
    assert not is_ours(fleet_of(root, ROOT), "root/a")


@pytest.mark.parametrize(
    "other", [parent("chart", "dev", plugin={}), parent("chart", root="dev.yaml", plugin={"set": "env=dev"})]
)
@pytest.mark.parametrize("wave", [None, -2])
def test_each_parent_of_a_chart_keeps_its_own_order(root, other, wave):
    order(fleet_of(root, ROOT), {"root/a": -1})
    order(fleet_of(root, other), {f"{other.id}/a": None, f"{other.id}/b": wave})
    assert (waves(ROOT), waves(other)) == ({"a": -1, "b": 0}, {"a": 0, "b": wave or 0})


def test_no_order_is_guessed_among_namesakes(root):
    order(fleet_of(root, ROOT), {"root/a": -1})
    order(fleet_of(root, parent("chart", root="dev.yaml", plugin={"set": "env=dev"})), {"root/a": -2})
    edited = parent("chart", root="dev.yaml", plugin={"set": "env=test"})
    assert waves(edited, warning="no order is applied") == {"a": 0, "b": 0}
    order(fleet_of(root, edited), {"root/a": -2})
    assert len(yaml.safe_load((root / ORDER_FILE).read_text())["parents"]) == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("version: 2\n", ":1: version must be 1; a later format needs a later release"),
        (
            "version: 1\nparents:\n- name: root\n  wave: {}\n",
            ":4: parents[0].wave is unknown; did you mean waves",
        ),
        (
            "version: 1\nparents:\n- name: root\n  waves: {Application/a: '1'}\n",
            "whole number, without quotes",
        ),
        ("version: 1\nparents:\n- name: root\n  waves: {a: 1}\n", ":4: parents[0].waves must match"),
        ("version: 1\n<<<<<<< HEAD\nparents: []\n=======\n", ".autowave-order.yaml:"),
    ],
)
def test_a_broken_order_file_stops_the_render(root, content, words):
    put(root, {ORDER_FILE: content})
    with pytest.raises(InputError) as raised:
        waves(ROOT)
    assert words in str(raised.value)


def test_without_an_order_file_its_code_is_not_loaded():
    loaded = generate(ROOT, "-X", "importtime").stderr
    assert "cmp.pipeline" in loaded
    assert "order_file" not in loaded
