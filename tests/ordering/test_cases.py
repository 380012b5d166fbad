"""Holds each app of fixtures/cases against its case.yaml."""

from pathlib import Path

import pytest
import yaml

from cmp.argocd.timeline import Timeline
from cmp.check import check
from cmp.config import resolve_settings
from cmp.model.records import as_text
from cmp.pipeline import App
from tests.ordering.objects import OPTIONS
from tests.ordering.ordering import Ordered

FOLDERS = sorted(file.parent for file in (Path(__file__).parents[2] / "fixtures/cases").glob("*/case.yaml"))
CASES = {folder.name: yaml.safe_load((folder / "case.yaml").read_text()) for folder in FOLDERS}


def ordered(folder, text=None):
    case = CASES[folder.name]
    options = {key.replace("-", "_"): value for key, value in case.get("options", {}).items()}
    return Ordered(
        text or (folder / "manifests.yaml").read_bytes().decode(), case.get("namespace", "demo"), **options
    )


def assert_words(said, wanted, unwanted):
    assert [word for word in wanted if str(word) not in said] == [], said
    assert [word for word in unwanted if word in said] == [], said


@pytest.mark.parametrize("folder", FOLDERS, ids=CASES)
def test_generate(folder):
    case, result = CASES[folder.name], ordered(folder)
    assert result.failed == bool(case.get("exit"))
    assert_words(result.report, case.get("stderr", ()), case.get("not-in-stderr", ()))
    if result.failed:
        return
    result.expect(*case.get("expect", ()))
    assert len(set(result.steps.values())) <= case.get("most-waves", len(result.steps))
    if case.get("unchanged"):
        assert [resource for resource, step in result.plan.steps.items() if step != resource.step] == []
    gained = {ref: edit[OPTIONS].split(",")[-1] for ref, edit in result.edits.items() if OPTIONS in edit}
    on_claims = {ref: "PruneLast=true" for ref in gained if ref.startswith("PersistentVolumeClaim/")}
    assert gained == on_claims | case.get("sync-options", {})
    assert ordered(folder, result.output).edits == {}


@pytest.mark.parametrize(
    "folder", [one for one in FOLDERS if "check" in CASES[one.name]], ids=lambda one: one.name
)
def test_check(folder):
    wanted, result = CASES[folder.name]["check"], ordered(folder)
    app = App(resolve_settings(None, {}, {}), result.stream, result.graph)
    findings = check(app, Timeline.as_written(result.graph))
    assert any(finding.severity.value == "error" for finding in findings) == bool(wanted["exit"])
    assert_words("\n".join(map(as_text, findings)), wanted.get("names", ()), wanted.get("not-names", ()))
