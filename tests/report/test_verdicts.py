"""The formats of `check`, and the places that they name."""

import json
import shutil
from pathlib import Path

import pytest

from tests.check.support import CMP, as_text, config_map, findings, run, save, start, stranded_job, workload

JOB = """\
{{- /* Two objects, whose lines differ from the output's. */}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-settings
---
{{- if true }}
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  labels:
    {{- toYaml (dict "a" "1" "b" "2" "c" "3") | nindent 4 }}
  annotations:
    argocd.argoproj.io/sync-wave: "-10"
spec:
  template:
    spec:
      containers:
        - name: main
          envFrom:
            - configMapRef:
                name: {{ .Release.Name }}-settings
{{- end }}
"""


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return save(Path("my app/a,b.yaml"), stranded_job())


@pytest.fixture
def chart(tmp_path, monkeypatch, tool):
    tool("helm")
    monkeypatch.chdir(tmp_path)
    save(Path("folder/Chart.yaml"), "{apiVersion: v2, name: shop, version: 1.0.0}\n")
    save(Path("folder/templates/job.yaml"), JOB)
    return Path("folder")


def test_text_gives_the_place_the_code_the_chain_and_the_remedy(app):
    assert run("check", app) == (
        1,
        "my app/a,b.yaml:17: error[need-order]: Job/migrate (wave -10) needs ConfigMap/settings (wave 0), "
        "which comes too late\n"
        "  at spec.template.spec.containers[0].envFrom[0].configMapRef (my app/a,b.yaml:17), "
        "by rule pod/config-map\n"
        "  remedy: set the ConfigMap's sync-wave to -10 or lower\n\n"
        "Checked 2 resources and 1 reference: 1 error, 0 warnings\n",
        "",
    )


def test_a_helm_finding_names_the_line_of_the_template(chart, monkeypatch):
    line = JOB.splitlines().index("            - configMapRef:") + 1
    assert run("check", chart).out.startswith(f"folder/templates/job.yaml:{line}: error")
    monkeypatch.chdir(chart)
    (found,) = findings(start("helm", "template", ".").out)
    assert (found["file"], found["line"]) == ("templates/job.yaml", line)


def test_a_template_that_is_not_at_hand_keeps_helms_name(chart):
    rendered = start("helm", "template", chart).out
    shutil.rmtree(chart)
    assert findings(rendered)[0]["file"] == "shop/templates/job.yaml"


def test_a_jsonnet_finding_is_on_the_line_that_names_the_resource(tmp_path):
    source = """\
local map(name, wave) = {
  apiVersion: 'v1', kind: 'ConfigMap',
  metadata: { name: name, annotations: { 'argocd.argoproj.io/sync-wave': wave } },
};
[
  map('odd', 'soon'),
  map('made-' + 'up', 'later'),
]
"""
    save(tmp_path / "app.jsonnet", source)
    (outcome,) = json.loads(run("check", "--format=json", tmp_path).out)["apps"]
    lines = {found["objects"][0]: found["line"] for found in outcome["findings"]}
    assert lines == {"ConfigMap/odd": 6, "ConfigMap/made-up": 1}


def test_github_commands_escape_their_properties(app):
    command, summary = run("check", "--format=github", app).out.splitlines()
    assert command.startswith(
        "::error file=my app/a%2Cb.yaml,line=17,title=autowave%3A need-order::Job/migrate"
    )
    assert "%0Aremedy: " in command
    assert summary.startswith("Checked 2 resources")


def test_kustomize_findings_are_shown_on_the_resource_file(app, tool):
    tool("kustomize")
    save(app.with_name("kustomization.yaml"), f"resources: ['{app.name}']\n")
    assert "file=my app/a%2Cb.yaml,line=17," in run("check", "--format=github", app.parent).out


@pytest.mark.parametrize("style", ["text", "github"])
def test_a_name_cannot_start_a_line_or_steer_a_terminal(style):
    name = "a\n::stop-commands::x\r\x1b[2J"
    out = run(
        "check", f"--format={style}", objects=[workload("Job", "a", reads=name), config_map(name, wave=1)]
    ).out
    assert r"a\n::stop-commands::x\r\x1b[2J" in out
    assert out.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "command", ["generate", "generate --on-conflict=fail", "explain --object=a\n::notice::x"]
)
def test_a_name_cannot_start_a_command_on_stderr(command):
    objects = [workload("Job", "j\n::notice::x ##[error]y", reads="c", wave=-1), config_map("c", wave=5)]
    err = start(*CMP, *command.split(" "), "-", input=as_text(objects)).err
    assert r"Job/j\n::notice::x" in err
    assert "##[" not in err
    assert not [line for line in err.splitlines() if line.lstrip().startswith("::")]


def test_sarif_reads_no_name_as_a_link_or_a_placeholder():
    log = json.loads(run("check", "--format=sarif", objects=[config_map("[a](1){0}", wave="x")]).out)
    assert r"ConfigMap/\[a\](1){{0}}" in log["runs"][0]["results"][0]["message"]["text"]


def test_sarif_fits_its_schema(app, valid_sarif):
    warned = save(Path("warned.yaml"), [config_map("a", wave="x")]).absolute()
    report = valid_sarif(run("check", "--format=sarif", app, warned, "missing").out)
    results = [
        (found["ruleId"], found["level"], found["locations"][0]["physicalLocation"])
        for found in report["results"]
    ]
    assert results == [
        (
            "need-order",
            "error",
            {"artifactLocation": {"uri": "my%20app/a%2Cb.yaml"}, "region": {"startLine": 17}},
        ),
        (
            "malformed-wave",
            "warning",
            {"artifactLocation": {"uri": "warned.yaml"}, "region": {"startLine": 6}},
        ),
    ]
    assert report["invocations"][0]["executionSuccessful"] is False
