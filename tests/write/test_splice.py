import pytest

from cmp.argocd.annotations import WAVE
from cmp.yamlio.write import write
from tests.read.reading import read_text
from tests.write.promises import check_edit

# Each text before and after its first object gets wave 5. W stands for the annotation's name.
EDITS = {
    "no metadata": ("kind: A\n", 'kind: A\nmetadata:\n  annotations:\n    W: "5"\n'),
    "null metadata": ("metadata: ~ # c\nkind: A\n", 'metadata: # c\n  annotations:\n    W: "5"\nkind: A\n'),
    "no annotations": (
        "metadata:\n  name: 波🌊 # c\n\n# d\nkind: A\n",
        'metadata:\n  annotations:\n    W: "5"\n  name: 波🌊 # c\n\n# d\nkind: A\n',
    ),
    "comment above the first entry": (
        "metadata:\n  # b\n  name: 波🌊 # c\n\n# d\nkind: A\n",
        'metadata:\n  # b\n  name: 波🌊 # c\n  annotations:\n    W: "5"\n\n# d\nkind: A\n',
    ),
    "ignored text after an outdented brace": (
        "  kind: A\n  spec: {a: b\n}, c\n",
        '  kind: A\n  spec: {a: b\n}\n  metadata:\n    annotations:\n      W: "5"\n...\n , c\n',
    ),
    "ignored text after an edited outdented brace": (
        "  kind: A\n  metadata: {a\n}c\n",
        '  kind: A\n  metadata: {a\n, "annotations": {"W": "5"}}\n...\n c\n',
    ),
    "key without a colon under an anchor": (
        "kind: A\nmetadata: &a # c\n  ? annotations\n",
        'kind: A\nmetadata: # c\n  <<: &a\n    ? annotations\n  annotations:\n    W: "5"\n',
    ),
    "ignored text after a lone carriage return": (
        "kind: A\r---\rb\n",
        'kind: A\rmetadata:\n  annotations:\n    W: "5"\n...\n ---\rb\n',
    ),
    "null annotations": (
        "kind: A\nmetadata:\n  annotations:\n  name: a\n",
        'kind: A\nmetadata:\n  annotations:\n    W: "5"\n  name: a\n',
    ),
    "other wave": (
        "kind: A\nmetadata:\n  annotations:\n    W:  '1' # c\n",
        'kind: A\nmetadata:\n  annotations:\n    W:  "5" # c\n',
    ),
    "same wave": ("kind: A\nmetadata: {annotations: {W: '5'}}\n",) * 2,
    "same wave, unquoted": (
        "kind: A\nmetadata: {annotations: {W: 5}}\n",
        'kind: A\nmetadata: {annotations: {W: "5"}}\n',
    ),
    "after a block scalar": (
        "kind: A\nmetadata:\n annotations:\n     a: |+\n      b\n\n name: a\n",
        'kind: A\nmetadata:\n annotations:\n     a: |+\n      b\n\n     W: "5"\n name: a\n',
    ),
    "repeated key": (
        "kind: A\nmetadata: {name: a}\nmetadata: {annotations: {W: '1', W: '2'}}\n",
        "kind: A\nmetadata: {name: a}\nmetadata: {annotations: {W: '1', W: \"5\"}}\n",
    ),
    "CRLF": (
        "kind: A\r\nmetadata:\r\n  name: a\r\n",
        'kind: A\r\nmetadata:\r\n  name: a\r\n  annotations:\r\n    W: "5"\r\n',
    ),
    "JSON": (
        '{"kind": "A", "metadata": {"annotations": {}}}',
        '---\n{"kind": "A", "metadata": {"annotations": {"W": "5"}}}\n',
    ),
    "after a bare tag": (
        "kind: A\nmetadata: {a: !!null }\n",
        'kind: A\nmetadata: {a: !!null , "annotations": {"W": "5"} }\n',
    ),
    "item": (
        "kind: List\nitems:\n- kind: A\n  metadata:\n    a: b\n- kind: B\n",
        'kind: List\nitems:\n- kind: A\n  metadata:\n    annotations:\n      W: "5"\n    a: b\n- kind: B\n',
    ),
    "unused anchor": (
        "kind: A\nmetadata: &m\n  name: a\n",
        'kind: A\nmetadata: &m\n  name: a\n  annotations:\n    W: "5"\n',
    ),
    "shared annotations": (
        "kind: A\nmetadata:\n  annotations: &a\n    b: 'y' # c\n  labels: *a\n",
        "kind: A\nmetadata:\n  annotations:\n    <<: &a\n      b: 'y' # c\n    W: \"5\"\n  labels: *a\n",
    ),
    "aliased annotations": (
        "kind: A\nmetadata:\n  labels: &a {b: c}\n  annotations: *a\n",
        'kind: A\nmetadata:\n  labels: &a {b: c}\n  annotations: {<<: *a, "W": "5"}\n',
    ),
    "shared wave": (
        "kind: A\nmetadata: {annotations: {W: &w '1'}}\nspec: *w\n",
        'kind: A\nmetadata: {annotations: {<<: {W: &w \'1\'}, "W": "5"}}\nspec: *w\n',
    ),
}


@pytest.mark.parametrize("case", EDITS)
def test_edit(case):
    before, after = (text.replace("W", WAVE) for text in EDITS[case])
    stream = read_text(before)
    assert write(stream, {stream.manifests[0]: {WAVE: "5"}}) == after


# Texts whose exact output matters less than that it reads right.
TANGLES = {
    "pair without braces": "kind: List\nitems: [kind: A, kind: B, kind: C]\n",
    "shared pair without braces": "kind: List\nitems: &i [kind: A, kind: B]\nagain: *i\n",
    "repeated item": "kind: List\nitems:\n- &a {kind: A, metadata: {annotations: {a: b}}}\n- *a\n- *a\n",
    "aliased items": "kind: List\nspare: &i\n- kind: A\n- kind: B\nitems: *i\n",
    "redefined anchor": "kind: A\na: &m {annotations: &x {a: [b]}}\nb: &x 1\nmetadata: *m\n",
    "our anchor's name taken": "kind: A\na: &m {annotations: {a: b}}\nb: &autowave-1 1\nmetadata: *m\n",
    "key without a value": "kind: A\nmetadata:\n  ? annotations\nspec: 1\n",
    "tag directive": "%TAG !a! tag:a:\r---\rkind: A\rmetadata: {name: !a!b c}\n",
}


@pytest.mark.parametrize("first", range(3))
@pytest.mark.parametrize("case", TANGLES)
def test_tangle(case, first):
    check_edit(read_text(TANGLES[case]), first)
