"""tests/e2e/test_application_sets.py holds the same sets against a running controller."""

import os
import pickle
import subprocess

import pytest
import yaml

from cmp.applicationset import SetError, UnseenTreeError, cluster_of, expand
from cmp.errors import InputError
from cmp.limits import Limits
from tests.applicationset.support import CLUSTERS, GENERATED, SECRETS, application_set, essence, ours, sets

RECORDED = yaml.safe_load(GENERATED.read_text())
SETS = sets()
ONE = {"list": {"elements": [{"app": "a"}]}}
FOLDERS = {"git": {"directories": [{"path": "*"}]}}


def go_set(template, generators=(ONE,), **spec):
    return application_set(
        "s", "{{ .app }}", {"a": template}, goTemplate=True, generators=[*generators], **spec
    )


def old_set(*generators, name="{{app}}", **spec):
    return application_set("s", name, generators=[*generators], **spec)


def numbers(key, count):
    return {"list": {"elements": [{key: str(number)} for number in range(count)]}}


def matrix(*generators):
    return {"matrix": {"generators": [*generators]}}


def names(expansion):
    return [application["metadata"]["name"] for application in expansion.applications]


def refusal(body, **options):
    with pytest.raises(SetError) as raised:
        ours(body, **options)
    return str(raised.value)


@pytest.fixture(params=["helm", "helm4"])
def with_helm(request, tool, tmp_path):
    (tmp_path / "helm").symlink_to(tool(request.param))
    return {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}


@pytest.mark.parametrize("name", SETS)
def test_a_set_gives_what_the_controller_gave(with_helm, name):
    before = pickle.dumps((SETS[name], CLUSTERS))
    expansion = ours(SETS[name], environ=with_helm)
    assert (essence(expansion.applications), expansion.unseen) == (RECORDED[name], [])
    assert pickle.dumps((SETS[name], CLUSTERS)) == before


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("{{ .no.such }}", 'map has no entry for key "no"'),
        ("{{ nosuch .app }}", 'function "nosuch" not defined'),
        ('{{ env "HOME" }}', 'function "env" not defined'),
        ('{{ lookup "v1" "Secret" "" "" }}', 'function "lookup" not defined'),
        ('{{ fail "choose a size" }}', "choose a size"),
        ("{{ if .app }}", "unexpected EOF"),
        ("{{ upper (.app }}", "unclosed left paren"),
        ("{{ .app-name }}", "bad character U+002D '-'"),
        ("{{ upper 1 }}", "expected string; found 1"),
    ],
)
def test_a_template_error_names_the_set_the_field_and_the_cause(with_helm, template, cause):
    body = go_set(template, goTemplateOptions=["missingkey=error"])
    body["spec"]["template"]["metadata"]["labels"] = {"fine": "{{ upper .app }}"}
    place = "ApplicationSet s: spec.template.metadata.annotations.a"
    assert refusal(body, environ=with_helm) == f"{place}: the template cannot be filled in: {cause}"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (old_set(matrix(None, ONE)), "matrix.generators[0]: must hold exactly one of"),
        (application_set("s", "a", generators=ONE), "spec.generators: must be a list"),
        (old_set({"list": {"elements": [{"app": 1}]}}), "elements[0]: app is not text"),
        (old_set({"list": {"elements": ["a"]}}), "elements: it is no list of mappings"),
        (old_set({"list": {"elementsYaml": "[a"}}), "elementsYaml: its text:"),
        (old_set({"git": {}}), "git: has neither directories nor files"),
        (old_set({"clusters": {"values": {"a": 1}}}), "values: each value must be text"),
        (old_set({"clusters": {"selector": {"matchLabels": {"a": True}}}}), "put it in quotes"),
        (old_set(ONE | {"selector": {"matchExpressions": [{"operator": "in"}]}}), "operator: must be one of"),
        (old_set(ONE | {"selector": {"matchExpressions": [{"operator": "In"}]}}), "need a list of values"),
        (old_set(matrix(ONE)), "needs exactly two generators"),
        (old_set(matrix(ONE, numbers("app", 1))), "different values for app"),
        (old_set(matrix(ONE, matrix(ONE, matrix(ONE, ONE)))), "only one level deep"),
        (old_set(matrix(ONE, ONE | FOLDERS)), "generators[1]: must hold exactly one of"),
        (old_set({"merge": {"generators": [ONE, ONE]}}), "needs mergeKeys"),
        (old_set({"merge": {"mergeKeys": ["no"], "generators": [numbers("a", 2), ONE]}}), "same mergeKeys"),
        (old_set(ONE, name="{{app}} {{"), "name: the template has a `{{` without"),
        (old_set(ONE, templatePatch="- a"), "templatePatch: is no mapping"),
        (old_set(ONE, templatePatch="spec:"), "templatePatch: leaves no metadata or no spec"),
        (old_set(ONE, template={}), "gives an Application no name"),
        (go_set("", goTemplateOptions=["strict"]), "goTemplateOptions: Go knows only"),
        (old_set(matrix(numbers("a", 100), numbers("b", 51))), "more than 5,000 Applications"),
        (old_set(numbers("app", 3000), numbers("app", 3000)), "more than 5,000 Applications"),
    ],
)
def test_a_broken_set_is_refused_with_its_field(body, words):
    assert words in refusal(body)


def test_a_template_that_never_ends_is_stopped(tool):
    tool("helm")
    endless = go_set("{{ range until 99999 }}{{ range until 99999 }}{{ end }}{{ end }}")
    assert "did not finish within 1 seconds" in refusal(endless, limits=Limits(timeout_seconds=1))


def test_helm_runs_once_for_each_step_and_not_for_plain_parameters(tool, tmp_path):
    counted = tmp_path / "helm"
    counted.write_text(f'#!/bin/sh\necho >>"{tmp_path}/runs"\nexec "{tool("helm")}" "$@"\n')
    counted.chmod(0o755)
    assert names(ours(go_set("{{ .app }}"), environ={"PATH": ""})) == ["s-a"]
    inner = {"list": {"elements": [{"app": "{{ upper .n }}"}]}}
    body = go_set("{{ lower .app }}", [matrix(numbers("n", 50), inner)])
    assert len(ours(body, environ={"PATH": str(tmp_path)}).applications) == 50
    assert (tmp_path / "runs").read_text() == "\n\n"


def test_a_value_of_the_second_generator_may_read_the_first(tool):
    """As from Argo CD 3.5."""
    tool("helm")
    clusters = {"clusters": {"selector": {"matchLabels": {"env": "dev"}}, "values": {"v": "{{ .app }}"}}}
    [application] = ours(go_set("{{ .values.v }}", [matrix(ONE, clusters)])).applications
    assert application["metadata"]["annotations"] == {"a": "a"}


def test_an_unseen_generator_hides_only_its_own_applications():
    def tree_of(url, revision):
        raise UnseenTreeError("offline", "go online")

    merge = {"merge": {"mergeKeys": ["app"], "generators": [numbers("app", 1), {"plugin": {}}]}}
    expansion = expand(old_set(merge, FOLDERS, ONE), [], tree_of)
    assert names(expansion) == ["s-a"]
    assert [(unseen.field[2:], unseen.reason) for unseen in expansion.unseen] == [
        ((0, "merge", "generators", 1, "plugin"), "the plugin generator asks a generator plugin"),
        ((1, "git"), "offline"),
    ]


@pytest.mark.parametrize("generator", [{"cluster": {}}, {"clusters": None}])
def test_what_is_no_generator_makes_nothing_and_is_reported(generator):
    expansion = ours(old_set(generator, ONE))
    assert (names(expansion), expansion.unseen[0].remedy) == (["s-a"], "did you mean `clusters: {...}`?")


def test_a_selector_with_no_cluster_to_choose_from_is_unseen():
    body = old_set({"clusters": {"selector": {"matchLabels": {"env": "none"}}}})
    assert "--clusters" in ours(body, []).unseen[0].remedy
    assert (ours(body).unseen, ours(body).uses_clusters) == ([], True)


def test_applications_of_one_name_are_reported_and_not_made():
    expansion = ours(old_set(ONE, ONE, numbers("app", 1)))
    assert names(expansion) == ["s-0"]
    assert "2 Applications are named s-a" in expansion.unseen[0].reason


def test_a_cluster_keeps_no_credential():
    secret = yaml.safe_load(yaml.safe_dump(SECRETS[0]))
    secret["metadata"]["annotations"]["kubectl.kubernetes.io/last-applied-configuration"] = str(secret)
    assert b"not-for-print" not in pickle.dumps(cluster_of(secret))
    assert cluster_of(secret | {"kind": "ConfigMap"}) is None
    with pytest.raises(InputError, match=r"Secret west: data\.name is not base64"):
        cluster_of(SECRETS[1] | {"data": {"name": "plain"}})


def test_git_sees_new_files_but_no_ignored_deleted_or_empty_ones(tool, tmp_path):
    for folder in ("kept", "deleted", "new", "ignored", "empty"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "file").touch()
    (tmp_path / ".gitignore").write_text("ignored\n")
    for arguments in (["init", "--quiet"], ["add", "kept", "deleted"]):
        subprocess.run([tool("git"), *arguments], cwd=tmp_path, check=True)
    (tmp_path / "deleted/file").unlink()
    (tmp_path / "empty/file").unlink()
    assert names(ours(old_set(FOLDERS, name="{{path}}"), repository=tmp_path)) == ["s-kept", "s-new"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_git_file_may_be_saved_on_windows(tmp_path, encoding):
    (tmp_path / "app.yaml").write_text("app: a\r\n", encoding)
    assert names(ours(old_set({"git": {"files": [{"path": "*.yaml"}]}}), repository=tmp_path)) == ["s-a"]


def test_a_git_file_may_not_lead_out_of_the_repository(tmp_path):
    (tmp_path / "outside.yaml").write_text("app: a")
    (repository := tmp_path / "repository").mkdir()
    (repository / "app.yaml").symlink_to("../outside.yaml")
    body = old_set({"git": {"files": [{"path": "*.yaml"}]}})
    assert "app.yaml is no regular file inside the repository" in refusal(body, repository=repository)
