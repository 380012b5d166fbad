"""`.autowave.yaml`, and the admin's rule files."""

import re
from pathlib import Path

import pytest
import yaml

from tests.check.support import ROOT, run
from tests.ordering.objects import WAVE, client, database, obj, workload
from tests.ordering.ordering import text_of

APP = [obj("ConfigMap/c"), database(), client(labels={"tier": "front"}), workload("Job/seed")]


def generate(config, objects=APP):
    Path("app.yaml").write_text(text_of(objects))
    Path(".autowave.yaml").write_text(config)
    return run("generate", ".", "--namespace=demo")


def waves(result):
    assert result.status == 0, result.err
    return {
        f"{one['kind']}/{one['metadata']['name']}": int(one["metadata"]["annotations"][WAVE])
        for one in yaml.safe_load_all(result.out)
        if one and WAVE in one["metadata"].get("annotations", {})
    }


USUAL = {"ConfigMap/c": -10, "Service/db": -10, "StatefulSet/db": -1}


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ("", USUAL),
        ("settings: {policy: minimal}", {}),
        (
            "add-edges: [{prerequisite: {kind: Job}, consumer: {labels: {tier: front}}}]",
            USUAL | {"Job/seed": -1},
        ),
        ("drop-edges: [{rule: address/*, consumer: {name: a*}}]", {"ConfigMap/c": -10, "Service/db": -10}),
        ("pins: [{select: {kind: Job.batch, name: s*d}, wave: 7}]", USUAL | {"Job/seed": 7}),
        ("leave-alone: [{kind: ConfigMap}]", {"Service/db": -10, "StatefulSet/db": -1}),
    ],
)
def test_entries(entries, expected):
    result = generate(f"version: 1\n{entries}")
    assert (waves(result), result.err) == (expected, "")


@pytest.mark.parametrize(
    "entries",
    [
        "add-edges: [{prerequisite: {name: nobody}, consumer: {kind: Job}}]",
        "drop-edges: [{rule: none/*}]",
        "pins: [{select: {namespace: other}, wave: 1}]",
        "leave-alone: [{kind: Ingress}]",
    ],
)
def test_an_entry_that_matches_nothing_is_a_warning(entries):
    result = generate(f"version: 1\n{entries}")
    assert waves(result) == USUAL
    assert result.err.startswith(".autowave.yaml:2: warning[unused-entry]")
    assert generate(f"version: 1\nsilence: [unused-entry]\n{entries}").err == ""


def test_added_edges_that_form_a_cycle_are_an_error():
    edge = "\n- {prerequisite: {name: %s}, consumer: {name: %s}}"
    result = generate("version: 1\nadd-edges:" + edge % ("api", "seed") + edge % ("seed", "api"))
    assert (result.status, result.out) == (1, "")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("version: 1\n---\npins: []", ":3: expected one YAML document"),
        ('version: "1"', ":1: version must be 1, without quotes"),
        (
            "version: 1\npins: [{select: {name: a}, wave: '1'}]",
            ":2: pins[0].wave must be a whole number, without",
        ),
        ("version: 1\nleave-alone:\n- kind: Job\n  name:", ":4: leave-alone[0].name has no value"),
        ("version: 1\nleave-alone:\n- labels:", ":3: leave-alone[0] must not be empty"),
        ("version: 1\nleave-alone:\n- labels: {a: 1}", ":3: leave-alone[0].labels.a must be a string; put"),
        ("version: 1\ndrop-edges:\n- rule: a\n  consumer:", ":4: drop-edges[0].consumer has no value"),
        ("version: 1\npinz:", ":2: pinz is unknown"),
        ("version: 1\nsettings:\n\tpolicy: minimal", ":3: invalid YAML: the line is indented with a tab"),
        ("- hunter2", ":1: the file must be a mapping"),
        ("pins: []", ":1: the file lacks a field; add version"),
        ("version: 2", ":1: version must be 1"),
        ("version: 1\npinz: []", ":2: pinz is unknown; did you mean pins?"),
        ("version: 1\nsettings:\n  policy: hunter2", ":3: settings.policy must be one of"),
        (
            "version: 1\npins:\n- select: {name: a}\n  wave: hunter2",
            ":4: pins[0].wave must be a whole number",
        ),
        ("version: 1\nsilence:\n- need-ordr", ":3: no finding has this code; did you mean need-order?"),
        ("version: 1\nrules:\n- {kind: A.b, pods: 'spec..a'}", ":3: 'spec..a' is no path"),
        ("version: 1\npins: [hunter2\n", ":2: invalid YAML"),
    ],
)
def test_a_mistake_is_an_error_with_its_line(text, words):
    result = generate(text)
    assert (result.status, result.out) == (2, "")
    assert f".autowave.yaml{words}" in result.err and "hunter2" not in result.err


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# version: 1\n# settings: {policy: minimal}\n",
        "---\n",
        *(
            f"version: 1\n{key}:\n  # - gone\n"
            for key in ("settings", "rules", "pins", "silence", "add-edges")
        ),
        *(f"version: 1\n{key}:\n  - # gone\n" for key in ("rules", "pins", "silence", "leave-alone")),
        "version: 1\nsettings:\n  policy: # minimal\n",
        "version: 1\nrules:\n- kind: A.b\n  when:\n  references:\n  makes:\n",
        "version: 1\npins:\n- wave: -10\n  select:\n    kind: ConfigMap\n    labels:\n",
    ],
)
def test_what_is_emptied_or_commented_out_is_absent(text):
    result = generate(text)
    assert (waves(result), result.err) == (USUAL, "")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("version: 1\nsettings: {policy: minimal}\nsettings: {hooks: keep}", 3, "settings is repeated"),
        ("version: 1\nsettings:\n  policy: minimal\n  policy: layered", 4, "policy is repeated"),
        ("version: 1\nleave-alone: [{kind: ConfigMap}]\nleave-alone:", 3, "leave-alone is repeated"),
        ("version: 1\n...\nsettings: {policy: minimal}", 3, "`...` above it"),
        (" version: 1\nsettings: {policy: minimal}", 2, "indent it as far as"),
    ],
)
def test_text_that_is_not_read_is_a_warning(text, line, words):
    result = generate(text)
    assert waves(result) == USUAL
    assert result.err.startswith(f".autowave.yaml:{line}: warning[ignored-text]") and words in result.err
    assert run("check", "--strict").status == 1


@pytest.mark.parametrize("name", [".autowave.yml", "autowave.yaml", ".Autowave.YAML", ".autowave.yaml.txt"])
def test_a_misnamed_config_file_is_a_warning(name):
    Path("app.yaml").write_text(text_of(APP))
    Path(name).write_text("version: 1\nsettings: {policy: minimal}")
    result = run("generate", "--namespace=demo")
    assert waves(result) == USUAL
    assert result.err.startswith(f"{name}:1: warning[ignored-setting]")
    named = run("generate", f"--config={name}")
    assert (waves(named), named.err) == ({}, "")


def test_a_manifest_may_be_named_autowave():
    Path("autowave.yaml").write_text(text_of(APP))
    Path(".autowave").mkdir()
    assert run("generate").err == ""


def test_rule_files_that_are_not_read_whole_are_warnings(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("rules")
    for name in ("a.YAML", "b.yaml.bak", "c.yaml"):
        (folder / name).write_text(manual_example() + "rules: []\n")
    (folder / "emptied.yaml").write_text("# version: 1\n")
    monkeypatch.setenv("AUTOWAVE_RULES", str(folder))
    warned = re.findall(r"([\w.]+):\d+: warning\[(.*?)\]", generate("").err)
    assert warned == [("c.yaml", "ignored-text"), ("a.YAML", "ignored-setting")]


def test_a_named_config_file_must_exist():
    result = run("generate", "--config=missing.yaml", objects=text_of(APP))
    assert (result.status, "missing.yaml" in result.err) == (2, True)


def manual_example():
    (example,) = re.findall(
        r"```yaml\n(# \.autowave\.yaml\n.*?)```", (ROOT / "docs/rules.md").read_text(), re.S
    )
    return example


def platform(**spec):
    api = "platform.example.com/v1"
    return [
        obj("Server/main", api=api),
        obj("Secret/password"),
        obj(
            "Database/orders",
            api=api,
            spec={"server": "main", "passwordSecretRef": {"name": "password"}, **spec},
        ),
        client(host="orders-rw"),
    ]


def test_the_manuals_rule_does_what_the_manual_says():
    assert waves(generate(manual_example(), platform())) == {
        "Secret/password": -10,
        "Server/main": -2,
        "Database/orders": -1,
    }
    assert "Database/orders" not in waves(generate(manual_example(), platform(paused=True)))


def test_the_admins_rules_hold_for_every_app(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("rules")
    (folder / "platform.yaml").write_text(manual_example())
    monkeypatch.setenv("AUTOWAVE_RULES", str(folder))
    assert waves(generate("version: 1", platform()))["Database/orders"] == -1
    (folder / "pins.yaml").write_text("version: 1\npins: []")
    assert "pins.yaml:2: a rule file holds only rules" in generate("version: 1").err
