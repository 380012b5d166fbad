"""Annotations that do not do what they seem to. `generate` warns of them as `check` does."""

import pytest

from cmp.argocd.annotations import HELM_HOOK, HELM_WEIGHT, HOOK, WAVE
from tests.check.support import config_map, run, verdicts, workload


def app(annotations):
    return [config_map("a", annotations=annotations), workload("Deployment", "web", reads="a")]


@pytest.mark.parametrize(
    ("annotations", "code", "words"),
    [
        *(({WAVE: wave}, "malformed-wave", "no whole number") for wave in (" 1", "1.0", "\u22121", "O", "")),
        *(({WAVE: wave}, "unquoted-wave", "not a string") for wave in (1.5, True, None)),
        ({HELM_WEIGHT: -1}, "unquoted-wave", "not a string"),
        *(({"example.com/a": value}, "non-string-metadata", "quotes") for value in (1, False, None, ["a"])),
        *(
            ({key: "1"}, "ignored-annotation", f"did you mean {WAVE}?")
            for key in (f"{WAVE}s", WAVE.upper(), "argoproj.io/sync-wave", "argocd.argoproj.io/syncWave")
        ),
        ({f"{HOOK}s": "PreSync"}, "ignored-annotation", f"did you mean {HOOK}?"),
        (
            {HOOK: "presync"},
            "ignored-annotation",
            "no sync applies the resource\n  remedy: did you mean PreSync?",
        ),
        ({HELM_HOOK: "pre-install,pre-upgade"}, "ignored-annotation", "did you mean pre-upgrade?"),
        ({"autowave/leave-alone": "yes"}, "ignored-annotation", '"true"'),
        ({"autowave/leave_alone": "true"}, "ignored-annotation", "did you mean autowave/leave-alone?"),
    ],
)
def test_warning(annotations, code, words):
    assert verdicts(app(annotations)) == [f"warning {code} ConfigMap/a"]
    status, _, err = run("generate", objects=app(annotations))
    assert status == 0 and f"warning[{code}]" in err and words in err


@pytest.mark.parametrize(
    "annotations",
    [
        {WAVE: -1},
        {HELM_HOOK: "test", "helm.sh/hook-delete-policy": "hook-succeeded", "helm.sh/chart": "a"},
        {HOOK: "PostDelete, Skip", "argocd.argoproj.io/hook-delete-policy": "HookFailed"},
        {"argocd.argoproj.io/compare-options": "IgnoreExtraneous", "example.com/hook": "a"},
    ],
)
def test_generate_is_silent_where_the_output_means_what_was_written(annotations):
    assert run("generate", objects=app(annotations)).err == ""


def test_a_label_that_is_no_string():
    labelled = config_map("a") | {"metadata": {"name": "a", "labels": {"version": 1.2, "blank": None}}}
    assert verdicts([labelled]) == ["warning non-string-metadata ConfigMap/a"]


def test_two_resources_with_one_name_matter_only_if_they_differ():
    assert verdicts([config_map("a"), config_map("a")]) == []
    assert verdicts([config_map("a", data={"b": "c"}), config_map("a")]) == [
        "warning repeated-resource ConfigMap/a"
    ]
