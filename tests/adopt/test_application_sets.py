import pytest

from cmp.errors import InputError
from tests.adopt.support import application_set, rewrite, value


def block_text(native):
    return value(rewrite(native))["spec"]["template"]["spec"]["source"]["plugin"]["parameters"][0]["string"]


@pytest.mark.parametrize(
    ("written", "filling", "expected"),
    [
        ("1.{{x}}", "10", "1.10"),
        ("a{{x}}", ": b #c", "a: b #c"),
        ('"{{x}}"', r"C:\new", r"C:\new"),
        ('"it\'s {{x}}"', "on", "it's on"),
    ],
)
def test_what_is_filled_in_stays_one_string(written, filling, expected):
    text = block_text(application_set(f"helm:\n  releaseName: {written}\n"))
    assert value(text.replace("{{x}}", filling)) == {"releaseName": expected}


def test_escapes_do_not_reach_the_template_engine():
    text = block_text(application_set('helm:\n  releaseName: "{{ index . \\"a\\" }}"\n'))
    assert text == "releaseName: '{{ index . \"a\" }}'\n"


def test_conditions_and_single_values_in_a_block_are_kept():
    lines = "values: |\n  {{- if .debug }}\n  level: {{ .level }}\n  {{- end }}\n"
    assert block_text(application_set("helm:\n  " + lines.replace("\n ", "\n   "))) == lines


@pytest.mark.parametrize(
    ("fields", "more", "reason"),
    [
        ("helm:\n  values: |\n    a: {{ toYaml .a | nindent 2 }}\n", "", "helm.values may give or join"),
        ("helm:\n  values: '{{values}}'\n", "", "helm.values may give or join"),
        ("helm:\n  values: |\n    a: {{ .a -}}\n  skipCrds: true\n", "", "helm.values may give or join"),
        ("helm:\n  skipCrds: true  # see {{ .Values.a }}\n", "", "is in a comment"),
        ("helm:\n  releaseName: '{{ printf \"''\" }}'\n", "", "written with escapes"),
        ("", "templatePatch: 'spec: {source: {helm: {}}}'", "its templatePatch sets"),
        (
            "",
            "generators: [{matrix: {generators: [{list: {template: {spec: {source: {helm: {}}}}}}]}}]",
            "a generator's template sets",
        ),
    ],
)
def test_a_template_that_would_change_its_meaning(fields, more, reason):
    with pytest.raises(InputError, match=f"ApplicationSet/shop cannot be adopted: .*{reason}"):
        rewrite(application_set(fields, more))
