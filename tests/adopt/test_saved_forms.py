"""Files as people save them, and what lies around them."""

import json
from pathlib import Path

import pytest

from tests.adopt.support import adopted_in, snapshot
from tests.check.support import as_text, make, run
from tests.fleet.seeing.support import CHART, application, files

SHOP = application("shop", helm={"releaseName": "shop"})
TEXT = as_text([SHOP])
FORMS = {
    "BOM": TEXT.encode("utf-8-sig"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "no final newline": TEXT.rstrip().encode(),
    "CRLF and no final newline": TEXT.rstrip().replace("\n", "\r\n").encode(),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": f"\ufeff{TEXT}".encode("utf-16-be"),
    "JSON": json.dumps(SHOP, indent=2).encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_keeps_its_form(form):
    file = Path("my app.yaml")
    file.write_bytes(FORMS[form])
    assert "autowave" in run("adopt", ".").out
    assert run("adopt", file, "--undo").out.startswith(("apiVersion", "{"))
    assert run("adopt", ".", "--write").status == 0
    assert adopted_in(file.read_bytes()) == ["shop"]
    assert run("adopt", ".", "--undo", "--write").status == 0
    assert file.read_bytes() == FORMS[form]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "objects",
    [
        [application("shop"), make("v1", "Secret", "a", stringData={"password": "hunter2"})],
        [application("shop", repoURL="https://bot:hunter2@git.example/a.git")],
    ],
    ids=["secret", "login"],
)
def test_a_diff_has_no_context_that_could_be_secret(objects, encoding):
    Path("app.yaml").write_text(as_text(objects), encoding)
    hunk = run("adopt", ".").out.splitlines()[3:]
    assert [line.strip("+ ") for line in hunk] == ["plugin:", "name: autowave"]


def test_a_file_that_cannot_be_read_does_not_stop_its_folder(monkeypatch):
    monkeypatch.setenv("AUTOWAVE_MAX_BYTES", "5000")
    files({"app.yaml": [SHOP], "dashboard.json": " " * 6000})
    status, _, err = run("adopt", ".", "--write")
    assert (status, adopted_in(Path("app.yaml").read_text())) == (0, ["shop"])
    assert "dashboard.json: more than 5,000 bytes" in err


@pytest.mark.parametrize("file", ["base/app.yaml", "chart/templates/app.yaml"])
def test_printing_plain_yaml_takes_no_other_program(monkeypatch, file):
    files(
        {
            file: [application("shop", helm={"releaseName": "{{ .Values.name }}"})],
            "chart/Chart.yaml": CHART,
            "base/kustomization.yaml": "resources: [app.yaml]\npatches: [{path: absent.yaml}]",
        }
    )
    monkeypatch.setenv("PATH", "")
    status, out, err = run("adopt", file)
    assert (status, adopted_in(out), err) == (0, ["shop"], "")


def test_printing_lists_no_folder(monkeypatch):
    files({"app.yaml": [SHOP]})
    monkeypatch.delattr("cmp.adopt.checkout.checkout_files")
    assert adopted_in(run("adopt", "app.yaml").out) == ["shop"]


def test_a_folder_keeps_what_may_be_a_template_that_tpl_reads():
    files(
        {"chart/files/app.yaml": [application("shop", helm={"values": "{{- toYaml .Values | nindent 8 }}"})]}
    )
    before = snapshot()
    status, _, err = run("adopt", ".", "--write")
    assert (status, snapshot()) == (2, before)
    assert "if this is a chart's template" in err
