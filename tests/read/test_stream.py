import pytest

from cmp.errors import InputError
from cmp.limits import Limits
from cmp.yamlio.read import read_documents
from tests.read.reading import bodies, read_text

JOB = """\
kind: Job
spec:
  containers:
  - name: first
  - name: second
    envFrom: &sources
    - configMapRef: {name: settings}
  again: *sources
"""
REFERENCE = ("spec", "containers", 1, "envFrom", 0, "configMapRef")
HELM_OUTPUT = f"---\n# Source: shop/templates/a.yaml\nkind: A\n---\n# Source: shop/templates/job.yaml\n{JOB}"


def place(text, path, **options):
    return str(read_text(text, **options).manifests[-1].origin.locate(path))


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ((), 1),
        (REFERENCE, 7),
        (("spec", "containers", 1), 5),
        (("spec", "again", 0), 7),
        (("spec", "containers", 9, "name"), 3),
        (("kind", "inner"), 1),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_field_or_its_nearest_ancestor_is_located(path, line, newline):
    text = f"kind: A # 波🌊\n---\n{JOB}".replace("\n", newline)
    assert place(text, path) == f"app.yaml:{line + 2}"


def test_item_of_a_list_is_located():
    assert place("kind: List\nitems:\n- kind: A\n- kind: B\n  spec: 1\n", ("spec",)) == "app.yaml:5"


def test_json_is_located():
    assert place('{"kind": "A"}\n\n{\n"kind": "B",\n"spec": 1}', ("spec",)) == "app.yaml:5"


def test_helm_output_is_located_in_its_template():
    assert place(HELM_OUTPUT, REFERENCE) == "shop/templates/job.yaml:7"
    with pytest.raises(InputError, match=r"^shop/templates/job\.yaml:9: invalid YAML"):
        read_text(HELM_OUTPUT + "a: b: c\n")


def test_helm_output_saved_in_a_directory_is_located_in_its_file():
    assert place(HELM_OUTPUT, REFERENCE, from_directory=True) == "app.yaml:12"


def test_template_name_carries_no_terminal_escape():
    with pytest.raises(InputError, match=r"^shop:1: YAML allows no control"):
        read_text("# Source: shop\x1b[2J\nkind: A\n")


def test_aliased_fields_are_separate_objects():
    (body,) = bodies(JOB)
    assert body["spec"]["again"][0] is not body["spec"]["containers"][1]["envFrom"][0]


def test_schemas_are_dropped_from_crds_alone():
    spec = "spec: {validation: {}, versions: [{name: v1, schema: {}}, null]}"
    crd, other = bodies(f"kind: CustomResourceDefinition\n{spec}\n---\nkind: A\n{spec}")
    assert crd["spec"] == {"versions": [{"name": "v1"}, None]}
    assert other["spec"] == {"validation": {}, "versions": [{"name": "v1", "schema": {}}, None]}


@pytest.mark.parametrize(("items", "count"), [("items: [{kind: A}]", 1), ("", 0)])
def test_resource_list(items, count):
    stream = read_text(
        f"apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nfunctionConfig: {{a: 1}}\n{items}"
    )
    assert (stream.is_resource_list, stream.function_config, len(stream.manifests)) == (True, {"a": 1}, count)


def test_other_list_is_no_resource_list():
    assert not read_text("apiVersion: example.com/v1\nkind: ResourceList\nitems: []").is_resource_list


def test_documents_may_have_any_shape():
    first, second = read_documents(b"- a\n---\n# nothing\n---\nb:\n  c: on\n", "rules.yaml", Limits())
    assert (first.value, second.value) == (["a"], {"b": {"c": True}})
    assert str(second.locate(("b", "c"))) == "rules.yaml:6"


def test_documents_are_not_cut_short_by_a_bad_separator():
    with pytest.raises(InputError, match=r"^rules\.yaml:2: only a comment"):
        read_documents(b"a: 1\n--- b\n", "rules.yaml", Limits())
