"""An edit is proven with `prod` off. It has to hold with `prod` on too, or not be made."""

import subprocess
from textwrap import dedent, indent

import pytest

from tests.adopt.support import adopted_in, rewrite, snapshot, sources_of
from tests.check.support import run
from tests.fleet.seeing.support import CHART, files

HEAD = "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata:\n  name: shop\nspec:\n"
HELPERS = """
{{- define "shop.name" }}shop{{ end }}
{{- define "shop.values" }}{{ toYaml .Values.options | nindent 8 }}{{ end }}
"""


@pytest.fixture
def chart(tool):
    def make(spec):
        # A `<` stands for the left margin.
        spec = indent(dedent(spec).lstrip("\n"), "  ").replace("  <", "")
        values = "prod: false\noptions: {a: 1, b: [2, 3]}\nmore: {kustomize: {namePrefix: a}}"
        files(
            {
                "chart/Chart.yaml": CHART,
                "chart/values.yaml": values,
                "chart/templates/_helpers.tpl": HELPERS,
                "chart/templates/app.yaml": f"{HEAD}{spec}  destination: {{name: in-cluster}}\n",
            }
        )
        command = [tool("helm"), "template", "chart", "--set"]
        return lambda: [
            subprocess.check_output([*command, f"prod={on}"], text=True) for on in ("false", "true")
        ]

    return make


def source(fields):
    return "source:\n  repoURL: a\n" + indent(fields, "  ").replace("  <", "<")


def in_prod(lines):
    """A helm block that has these lines only in prod."""
    return source(f"helm:\n  skipCrds: true\n  {{{{- if .Values.prod }}}}\n{lines}  {{{{- end }}}}\n")


EDITED = {
    "two URLs": """
        source:
          {{- if .Values.prod }}
          repoURL: a
          {{- else }}
          repoURL: b
          {{- end }}
          path: c
        """,
    "a chart or a folder": """
        source:
          {{- if not .Values.prod }}
          repoURL: a
          path: b
          {{- else }}
          repoURL: c
          chart: d
          {{- end }}
        """,
    "an action of two lines": in_prod(
        "  valuesObject:\n    {{- toYaml .Values.options\n      | nindent 8 }}\n"
    ),
    "a condition of two lines": source(
        "{{- if and .Values.prod\n  .Values.options }}\nhelm:\n  skipCrds: true\n{{- end }}\n"
    ),
    "a comment of several lines": in_prod("<{{- /*\n<Why: if it ends\n<*/}}\n  releaseName: a\n"),
    "indent and trim": in_prod("  valuesObject:\n    {{ toYaml .Values.options | indent 8 | trim }}\n"),
    "two spaces": in_prod("  valuesObject: {{ toYaml .Values.options | nindent  8 }}\n"),
    "a helper's name": in_prod('  releaseName: {{ include "shop.name" . }}\n'),
    "an indent that is only text": in_prod("  values: |\n    text: '{{ `{{ .x | nindent 2 }}` }}'\n"),
    "a conditional item": """
        sources:
          - repoURL: a
            path: b
          {{- if .Values.prod }}
            helm:
              skipCrds: true
          {{- end }}
        """,
}

LEFT = {
    "a key apart from its fields": source(
        "{{- if .Values.prod }}\nhelm:\n{{- end }}\n{{- if .Values.prod }}\n  skipCrds: true\n{{- end }}\n"
    ),
    "a condition that leaves the block": source(
        "helm:\n  skipCrds: true\n{{- if .Values.prod }}\n  releaseName: a\npath: b\n{{- end }}\n"
    ),
    "another block from values": source(
        "{{- if not .Values.prod }}\nhelm:\n  skipCrds: true\n{{- end }}\n"
        "{{- if .Values.prod }}\n{{- toYaml .Values.more | nindent 4 }}\n{{- end }}\n"
    ),
    "a helper that indents": in_prod('  valuesObject: {{ include "shop.values" . }}\n'),
    "a variable that is indented": "{{- $v := toYaml .Values.options | nindent 8 }}\n"
    + in_prod("  valuesObject: {{ $v }}\n"),
    "a line break in a string": in_prod('  releaseName: a{{ printf "\\n      skipTests: true" }}\n'),
    "a comment at the margin": in_prod("<# for prod\n  releaseName: a\n"),
    "values from another source": """
        sources:
          - repoURL: a
            chart: b
            helm:
              skipCrds: true
              {{- if .Values.prod }}
              valueFiles: [$values/prod.yaml]
              {{- end }}
          - repoURL: c
            ref: values
        """,
    "two heads of one source": """
        sources:
          {{- if not .Values.prod }}
          - repoURL: a
          {{- else }}
          - repoURL: b
          {{- end }}
          {{- if .Values.prod }}
            helm:
              skipCrds: true
            path: c
          {{- end }}
        """,
    "Image Updater": source("path: a\n")
    + "{{- if .Values.prod }}\ninfo: [{name: argocd-image-updater.argoproj.io/image-list}]\n{{- end }}\n",
}


@pytest.mark.parametrize("name", EDITED)
def test_both_branches_get_the_plugin_and_keep_their_options(chart, name):
    render = chart(EDITED[name])
    native, before = render(), snapshot()
    status, _, err = run("adopt", "chart", "--write")
    assert status == 0, err
    for old, new in zip(native, render(), strict=True):
        assert adopted_in(new) == ["shop"]
        assert sources_of(rewrite(new, undo=True)) == sources_of(old)
    assert run("adopt", "chart", "--undo", "--write").status == 0
    assert snapshot() == before


@pytest.mark.parametrize("name", LEFT)
def test_an_edit_that_could_break_the_other_branch_is_not_made(chart, name):
    chart(LEFT[name])()
    before = snapshot()
    status, _, err = run("adopt", "chart", "--write")
    assert (status, snapshot()) == (2, before)
    assert "By hand" in err
