import json

import pytest
import yaml

from cmp.argocd.annotations import WAVE
from cmp.limits import Limits
from cmp.yamlio.manifest import Chunk
from cmp.yamlio.read import read
from cmp.yamlio.write import dump, operations, write
from tests.read import samples
from tests.read.reading import read_text
from tests.write.promises import check_dump, check_edit


def joined(*files):
    return write(read([Chunk("a.yaml", text.encode(), True) for text in files], Limits()), {})


def test_unedited_stream_is_written_byte_for_byte():
    text = "# head\n--- # why\nkind: A\nv: [y, 0400, 1e3, =]  \n\n---\n---\r\nkind:   B\r\n# tail\n"
    assert write(read_text(text), {}) == text


def test_files_are_separated_and_those_without_manifests_left_out():
    output = joined("kind: A", "# values\n---\na: 1\n", "\ufeffkind: B\n", "---\nkind: C\n")
    assert output == "kind: A\n---\nkind: B\n---\nkind: C\n"


def test_closing_scalar_keeps_its_blank_lines():
    assert joined("kind: A\nv: |+\n  a\n\n") == "kind: A\nv: |+\n  a\n\n---\n"


def test_character_that_yaml_cannot_carry_makes_the_output_json():
    crd = "kind: CustomResourceDefinition\nspec: {validation: {a: 1}}\n"
    output = joined('kind: A\nv: "\\x7f"\n', crd)
    assert "\\u007f" in output
    assert [json.loads(line) for line in output.splitlines()] == [
        {"kind": "A", "v": "\x7f"},
        yaml.safe_load(crd),
    ]


def test_text_that_only_looks_like_such_a_character_stays_yaml():
    text = "kind: A\npattern: '[\\x7f]'\n"
    assert joined(text) == text


@pytest.mark.parametrize("text", [*samples.STREAMS, *map(samples.holding, samples.VALUES)])
def test_odd_stream_survives_an_edit(text):
    check_edit(read_text(text))


@pytest.mark.parametrize(("name", "data"), [(name, data) for name, data, objects in samples.FILES if objects])
def test_odd_file_survives_an_edit(name, data):
    check_edit(read_text(data, name, from_directory=True))


@pytest.mark.parametrize(
    ("metadata", "path", "value"),
    [
        ("", "/metadata", {"annotations": {WAVE: "5"}}),
        ("{annotations: ~}", "/metadata/annotations", {WAVE: "5"}),
        ("{annotations: {}}", "/metadata/annotations/argocd.argoproj.io~1sync-wave", "5"),
    ],
)
def test_operations(metadata, path, value):
    (manifest,) = read_text(f"kind: A\nmetadata: {metadata}\n").manifests
    assert operations(manifest, {WAVE: "5"}) == [{"op": "add", "path": path, "value": value}]


def test_no_operation_for_what_is_already_so():
    (manifest,) = read_text(f"kind: A\nmetadata: {{annotations: {{{WAVE}: '5'}}}}\n").manifests
    assert operations(manifest, {WAVE: "5"}) == []


@pytest.mark.parametrize("text", [*samples.VALUES, *samples.BAD_VALUES, "a\x85b\n", " a\n\n", "a\n...\n"])
def test_dumped_text_reads_back_in_both_dialects(text):
    value = {text: [text], "last": text}
    check_dump(value)
    assert yaml.safe_load(dump(value)) == value


def test_dump_is_block_style_without_aliases():
    shared = ["a"]
    assert dump({"b": shared, "a": shared, "c": "d\ne\n"}) == "b:\n- a\na:\n- a\nc: |\n  d\n  e\n"
