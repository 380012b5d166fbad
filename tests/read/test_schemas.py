"""A CRD reads the same, and is refused alike, whether or not its schemas are cut out first."""

import pytest

from cmp.errors import InputError
from cmp.yamlio.read import schemas
from tests.read.reading import read_text
from tests.write.promises import check_edit

HEAD = "kind: CustomResourceDefinition\n"
METADATA = "metadata:\n  name: a\n"
SPEC = """\
spec:
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        description: |
          One.

          Two.
        type: object
    served: true
  - name: v2
    schema:
      openAPIV3Schema:
        type: object
  scope: Cluster
"""
USUAL = HEAD + METADATA + SPEC
TEXTS = {
    "usual": USUAL,
    "CRLF": USUAL.replace("\n", "\r\n"),
    "metadata last": HEAD + SPEC + METADATA,
    "v1beta1": HEAD + METADATA + "spec:\n  validation:\n    openAPIV3Schema:\n      type: object\n",
    "in a string": USUAL + "status:\n  note: |\n    a\n    openAPIV3Schema:\n      type: object\n",
    "in another field": USUAL + "status:\n  openAPIV3Schema:\n    type: object\n",
    "alias into a schema": USUAL.replace("type: object", "type: &t object") + "status: *t\n",
    "outdented comment": USUAL.replace("        type", "# a comment\n        type"),
    "outdented string": USUAL.replace("type: object", 'type: "a\n  b"'),
    "escape that only Go takes": USUAL.replace("type: object", r'type: "it\'s"'),
    "escape that Go refuses": USUAL.replace("type: object", r'type: "\/"'),
    "bad syntax in a schema": USUAL.replace("type: object", "type: a: b"),
    "bad syntax below": USUAL + "status: a: b\n",
    "repeated key below": USUAL + "  scope: Namespaced\n",
    "deep": USUAL.replace("type: object", f"type: {'[' * 30_000}{']' * 30_000}"),
}


def outcome(text):
    try:
        stream = read_text(text)
    except InputError as error:
        return str(error)
    (manifest,) = stream.manifests
    return manifest.body, stream.losses, manifest.origin.locate(("spec", "scope")), check_edit(stream)


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_same_outcome_as_reading_it_all(text, monkeypatch):
    with_cut = outcome(text)
    monkeypatch.setattr(schemas, "_build_cut", lambda *_: None)
    assert with_cut == outcome(text)


@pytest.mark.parametrize("name", ["usual", "CRLF", "v1beta1"])
def test_a_usual_schema_is_never_built(name, monkeypatch):
    built, build = [], schemas.build
    monkeypatch.setattr(
        schemas, "build", lambda source, budget: built.append(source.text) or build(source, budget)
    )
    read_text(TEXTS[name])
    assert len(built) == 1 and "type: object" not in built[0]
