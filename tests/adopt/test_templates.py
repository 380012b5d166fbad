"""Applications in a chart's templates."""

import subprocess
from pathlib import Path
from textwrap import dedent, indent

import pytest
import yaml

from tests.adopt.support import adopted_in, application_set, rewrite, snapshot, sources_of
from tests.check.support import run
from tests.fleet.seeing.support import CHART, files

FILE = "chart/templates/apps.yaml"
VALUES = """
apps:
  - {name: blog}
  - {name: shop, values: {a: 1, b: [2, 3]}, helm: {releaseName: r, valueFiles: [v.yaml]}}
"""
LOOP = """{{- range .Values.apps }}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: {{ .name }}
spec:
%s  destination: {name: in-cluster}
{{- end }}
"""


@pytest.fixture
def chart(tool):
    def make(spec, newline="\n"):
        files({"chart/Chart.yaml": CHART, "chart/values.yaml": VALUES, FILE: ""})
        template = LOOP % indent(dedent(spec).lstrip("\n"), "  ").replace("  <", "")
        Path(FILE).write_bytes(template.replace("\n", newline).encode())
        return lambda: subprocess.check_output([tool("helm"), "template", "chart"], text=True)

    return make


def source(fields):
    return "source:\n  repoURL: https://git.example/a.git\n" + indent(dedent(fields).lstrip("\n"), "  ")


PROVABLE = {
    "no block": source("path: {{ .name }}\n"),
    "nindent": source("helm:\n  values: |\n    {{- toYaml .values | nindent 8 }}\npath: a\n"),
    "nindent on the key": source("helm: {{- toYaml (.helm | default dict) | nindent 6 }}\n"),
    "nindent within": source("helm:\n  valuesObject: {{ toYaml .values | nindent 8 }}\n"),
    "indent at the margin": source("helm:\n  valuesObject:\n") + "<{{ toYaml .values | indent 8 }}\n",
    "conditional block": source("{{- with .helm }}\nhelm:\n  {{- toYaml . | nindent 6 }}\n{{- end }}\n"),
    "conditional field": source(
        "helm:  # why\n  skipCrds: true\n  {{- if .helm }}\n  releaseName: a\n"
        "  {{- else }}\n  # none\n  {{- end }}\n"
    ),
    "a list": "sources:\n- helm:\n    releaseName: {{ .name }}\n  repoURL: a\n- repoURL: b\n  path: c\n",
    "a helper's URL": 'source:\n  {{- "repoURL: a" | nindent 4 }}\n  kustomize:\n    namePrefix: a\n',
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("name", PROVABLE)
def test_an_edit_keeps_every_option_and_goes_back(chart, name, newline):
    render = chart(PROVABLE[name], newline)
    native, before = render(), snapshot()
    status, _, err = run("adopt", FILE, "--write", "--policy=minimal")
    assert status == 0, err
    assert adopted_in(render()) == ["blog", "shop"]
    assert render().count("string: minimal") == len(sources_of(native))
    assert sources_of(rewrite(render(), undo=True)) == sources_of(native)
    assert "2 adopted already" in run("adopt", "chart", "--write", "--policy=minimal").err
    assert run("adopt", "chart", "--undo", "--write").status == 0
    assert snapshot() == before


@pytest.mark.parametrize(
    ("spec", "reason"),
    [
        (
            source("{{- with .never }}\n{{- toYaml . | nindent 4 }}\n{{- end }}\n"),
            "a helper or a value writes",
        ),
        (
            source("helm:\n  {{- toYaml (.helm | default dict) | nindent (add 3 3 | int) }}\n"),
            "decides how far",
        ),
        (
            source('helm:\n  skipCrds: true{{ "\\n      skipTests: true" }}\n'),
            "would not render|other options",
        ),
        ('source: {{ dict "repoURL" "a" | toJson }}\n', "no edit of its template was found"),
    ],
)
def test_an_edit_without_proof_is_described_and_not_made(chart, spec, reason):
    chart(spec)
    before = snapshot()
    status, out, err = run("adopt", FILE, "--write")
    assert (status, out, snapshot()) == (2, "", before)
    assert any(words in err for words in reason.split("|"))
    assert "By hand" in err


def test_one_app_that_cannot_be_adopted_holds_back_its_loop(chart):
    chart(source('helm:\n  valueFiles: [{{ .helm | empty | ternary "a" "$values/a" }}]\n'))
    status, _, err = run("adopt", "chart", "--write")
    assert status == 2
    assert "Application/blog cannot be adopted: the same lines give Application/shop" in err


def test_only_values_that_render_the_template_prove_it(chart):
    chart(PROVABLE["nindent"])
    files({"chart/values.yaml": "apps: []", "chart/prod.yaml": VALUES})
    assert "it gives no Application with these values" in run("adopt", FILE).err
    assert "nindent 14" in run("adopt", FILE, "-f", "prod.yaml").out


def test_an_application_in_a_helper_is_adopted_once(chart):
    render = chart(PROVABLE["nindent"])
    helper = f'{{{{- define "apps" }}}}\n{Path(FILE).read_text()}{{{{- end }}}}\n'
    files({FILE: '{{ include "apps" . }}', "chart/templates/_helpers.tpl": helper})
    assert run("adopt", "chart", "--write").status == 0
    assert adopted_in(render()) == ["blog", "shop"]
    assert run("adopt", "chart", "--write").err.startswith("1 adopted already")


def test_a_set_in_a_chart_keeps_its_escaped_actions(tool):
    fields = """
        repoURL: {{ .Release.Name }}
        helm:
          releaseName: '{{ "{{" }} .name {{ "}}" }}'
          valueFiles:
            - '{{`{{ .env }}`}}.yaml'
        """
    files({"chart/Chart.yaml": CHART, FILE: application_set(fields)})
    assert run("adopt", "chart", "--write").status == 0
    body = yaml.safe_load(subprocess.check_output([tool("helm"), "template", "chart"]))
    [parameter] = body["spec"]["template"]["spec"]["source"]["plugin"]["parameters"]
    assert parameter["string"] == "releaseName: '{{ .name }}'\nvalueFiles:\n  - '{{ .env }}.yaml'\n"
