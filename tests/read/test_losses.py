"""Text that Argo CD drops without a message is dropped here too, with one."""

import pytest

from cmp.errors import InputError
from tests.read.reading import read_text


def losses(text, **options):
    return [f"{loss.location}: {loss.message}; {loss.remedy}" for loss in read_text(text, **options).losses]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("kind: A\n...\n# B\nkind: B\n", 4, "`...` above it"),
        ("kind: A\r\n...\r\nkind: B\r\n", 3, "`...` above it"),
        ("kind: A\r---\rkind: B\r", 1, "lone carriage return"),
        ("  kind: A\nspec: {}\n", 2, "indent it as far as"),
        ('---\n{"kind": "A"}\n{"kind": "B"}\n', 3, "write `---` above it"),
        ("kind: A\nkind: B\n", 2, "if a second resource starts here"),
        (
            "kind: A\nmetadata:\n  annotations: {a: hunter2}\n  annotations: {b: c}\n",
            4,
            "annotations is repeated",
        ),
        ('{"kind": "A", "v": 1, "v": 2}', 1, "v is repeated"),
        ("kind: Menu\nitems: []\n", 2, "takes this Menu for a list"),
    ],
)
def test_loss_is_named_with_its_line_and_cause(text, line, words):
    (loss,) = losses(text)
    assert loss.startswith(f"app.yaml:{line}: ") and words in loss and "hunter2" not in loss


@pytest.mark.parametrize(
    "text",
    [
        "kind: A\n...\n",
        "kind: A\n... # done\n\n  # a comment\n...\n---\nkind: B\n",
        "kind: A\r\n...\r\n\r\n",
        "kind: A\r---\r",
        "kind: A\nv: 1\nv: 1\n",
        "kind: A\nv: {<<: {a: 1}, a: 2}\n",
        "kind: AList\nitems: []\n",
    ],
)
def test_nothing_is_lost(text):
    assert losses(text) == []


@pytest.mark.parametrize(
    ("text", "is_named"),
    [
        ("apiVersion: v1\nKind: A\nmetadata: {}\n", True),
        ("apiVersion: v1\nkind: A\nmetdata: [\n", True),
        ('"apiVersion": v1\n"kind": A\n"metadata": [\n', True),
        ("apiVersion: v2\nname: chart\n", False),
        ("controller:\n  kind: Deployment\n  metadata: {}\n", False),
    ],
)
def test_skipped_file_is_named_if_it_looks_like_a_manifest(text, is_named):
    assert ["skips this whole file" in loss for loss in losses(text, from_directory=True)] == [
        True
    ] * is_named


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("metadata:\n  name: a\n\tnamespace: b\n", "with a tab"),
        ("v:\n  - a\n  \t- b\n", "with a tab"),
        ("v:\n-\ta\n", "with a tab"),
        ("v: |\n\ta\n", "with a tab"),
        ("metadata:\n  name: a\n  namespace:\xa0b\nspec: {}\n", "no-break"),
        ("v:\xa01\nw: 2\n", ":2: invalid YAML: the line has a no-break"),
        ("v: {}\n```\n", "Markdown"),
        ("v:\n- a\n\u2003- b\n", "special space"),
        ("v: |\n  a\n  \tb\n  c\nw: a: b\n", "mapping values are not allowed"),
    ],
)
def test_invisible_cause_of_a_syntax_error_is_named(text, words):
    with pytest.raises(InputError) as refusal:
        read_text(f"kind: A\n{text}")
    assert words in str(refusal.value)
