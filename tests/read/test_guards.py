import json

import pytest

from cmp.errors import InputError
from cmp.limits import Limits
from cmp.yamlio.manifest import Chunk
from cmp.yamlio.read import read, read_documents
from tests.read.reading import bodies, read_text
from tests.read.samples import BAD_VALUES, MANIFEST_WORDS, holding

# Parsing this fails, so a test that sees another refusal knows that it came before the parsing.
UNPARSABLE = "kind: [ # apiVersion: metadata:\n"


def refused_by(limit):
    return pytest.raises(InputError, match=rf"^app\.yaml.*raise AUTOWAVE_{limit}$")


@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: holding("[" * depth + "]" * depth),
        lambda depth: holding("\n" + "- " * depth),
        lambda depth: '{"kind": "A", "v": ' + "[" * depth + "]" * depth + "}",
        lambda depth: (
            f"a: &a {'[' * 150}{']' * 150}\n" + holding(f"{'[' * (depth - 150)}*a{']' * (depth - 150)}")
        ),
    ],
    ids=["flow", "block", "json", "alias"],
)
def test_nesting(nested):
    assert bodies(nested(199))
    assert bodies(nested(200), max_depth=201)
    for depth in (200, 30_000):
        with refused_by("MAX_DEPTH"):
            read_text(nested(depth))


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(7)),
        f"a: &a {'x' * 10_000}\nb: [{'*a, ' * 10}]\n",
        f"a: &a\n  ? {'x' * 10_000}\nb: [{'*a, ' * 10}]\n",
        f"a: &a x\nb: [{'*a, ' * 300}]\n",
        "a: " + "{<<: " * 50 + json.dumps(dict.fromkeys(range(50))) + "}" * 50 + "\n",
        f"a: &a [{'x, ' * 600}]\nb: *a\nkind: A\n---\na: &a [{'x, ' * 600}]\nb: *a\n",
    ],
    ids=["laughs", "long value", "long key", "many", "merges", "across documents"],
)
def test_alias_expansion(text):
    assert bodies(text + "kind: A\n")
    with refused_by("MAX_ALIAS_NODES"):
        read_text(text + "kind: A\n", max_alias_nodes=1_000)


def test_bytes_are_counted_over_all_chunks():
    chunks = [Chunk("app.yaml", b"kind: A\n")] * 2
    assert len(read(chunks, Limits(max_bytes=16)).manifests) == 2
    with refused_by("MAX_BYTES"):
        read(chunks, Limits(max_bytes=15))


@pytest.mark.parametrize(
    "filler", ["a," * 2_700_000, "-\n" * 2_700_000, "---\n" * 200_000], ids=["flow", "block", "documents"]
)
def test_dense_text_is_refused_before_parsing(filler):
    with refused_by("MAX_BYTES"):
        read_text(UNPARSABLE + filler)


@pytest.mark.parametrize(
    "objects",
    [
        lambda count: "---\n".join(["kind: A\n"] * count),
        lambda count: '{"kind": "A"}' * count,
        lambda count: "kind: List\nitems:\n" + "- kind: A\n  v:\n  - 1\n" * count + "other:\n- 1\n",
        lambda count: "kind: List\nitems: [" + "{kind: A}, " * count + "]",
        lambda count: json.dumps({"kind": "List", "items": [{"kind": "A"}] * count}),
    ],
    ids=["documents", "json", "list", "flow list", "json list"],
)
def test_objects(objects):
    assert len(bodies(objects(3), max_objects=3)) == 3
    with refused_by("MAX_OBJECTS"):
        read_text(objects(4), max_objects=3)


@pytest.mark.parametrize(
    "text",
    [
        UNPARSABLE + "---\nkind: A\n" * 3,
        UNPARSABLE + "items:\n" + "  - kind: A\n" * 4,
        '{"items": [1, 2, 3, 4]}',
    ],
)
def test_objects_are_counted_before_parsing(text):
    with refused_by("MAX_OBJECTS"):
        read_text(text, max_objects=3)


def test_limit_is_not_taken_for_a_file_that_is_no_manifest():
    """Passing over the file would have Argo CD prune its objects."""
    with refused_by("MAX_DEPTH"):
        read_text(holding("[" * 30_000), from_directory=True)


def test_settings_have_the_same_guards():
    with refused_by("MAX_DEPTH"):
        read_documents(b"[[[]]]", "app.yaml", Limits(max_depth=2))
    with refused_by("MAX_OBJECTS"):
        read_documents(b"a\n---\nb\n", "app.yaml", Limits(max_objects=1))


@pytest.mark.parametrize(
    "text",
    [
        *(holding(f"[hunter2, {value} hunter2") for value in BAD_VALUES),
        *(
            holding(value)
            for value in ["*hunter2", "!!int hunter2", "!hunter2! a", '"\\hunter2"', "{[hunter2]: a}"]
        ),
        "kind: A\n--- hunter2\n",
        "hunter2\n",
        '{"kind": "A"} {"kind": "A"} {"a": hunter2}',
    ],
)
def test_refusal_never_quotes_the_input(text):
    with pytest.raises(InputError) as refusal:
        read_text(text + MANIFEST_WORDS)
    assert "hunter2" not in str(refusal.value)
