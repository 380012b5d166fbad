"""Holds the reader's samples, and the writer's output, against a real repo-server."""

import json

import pytest

from cmp.errors import InputError
from cmp.yamlio.write import write
from tests.e2e.repo_server import RenderError
from tests.read import samples
from tests.read.reading import read_text
from tests.write.promises import annotated, edits_for, exact
from tests.write.styles import styled_stream
from tests.write.test_splice import EDITS, TANGLES

pytestmark = pytest.mark.e2e

# Prints the app's one file, so that Argo CD reads the very bytes of a test as a plugin's output.
CAT = {
    "apiVersion": "argoproj.io/v1alpha1",
    "kind": "ConfigManagementPlugin",
    "metadata": {"name": "cat"},
    "spec": {"generate": {"command": ["sh", "-c", "cat *"]}},
}
WAYS = {"directory": {}, "plugin": {"plugin": {"name": "cat"}}}


@pytest.fixture(scope="module")
def argo_cd_reads(start_repo_server, tmp_path_factory):
    """The objects that Argo CD finds in a file, or None if it refuses the file."""
    plugin_file = tmp_path_factory.mktemp("plugin") / "plugin.yaml"
    plugin_file.write_text(json.dumps(CAT))
    server = start_repo_server(plugin_file=plugin_file)

    def objects(data, way, name="app.yaml"):
        folder = tmp_path_factory.mktemp("app")
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        try:
            return server.manifests(folder, WAYS[way])
        except RenderError:
            return None

    return objects


def check_output(argo_cd_reads, data, name="app.yaml"):
    """Through a plugin, our output is the app that Argo CD reads without one, plus the annotations."""
    native = argo_cd_reads(data, "directory", name)
    stream = read_text(data, name, from_directory=True)
    assert exact([manifest.body for manifest in stream.manifests]) == exact(native)
    edits = edits_for(stream)
    expected = [annotated(body, edit) for body, edit in zip(native, edits.values(), strict=True)]
    assert exact(argo_cd_reads(write(stream, edits), "plugin")) == exact(expected)


@pytest.mark.parametrize("way", WAYS)
def test_values(argo_cd_reads, way):
    found = argo_cd_reads("---\n".join(map(samples.holding, samples.VALUES)), way)
    values = {text: exact(body["v"]) for text, body in zip(samples.VALUES, found, strict=True)}
    assert values == {text: exact(value) for text, value in samples.VALUES.items()}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("text", "objects"), samples.STREAMS.items())
def test_stream(argo_cd_reads, needs_release, text, objects, way):
    if text.lstrip().startswith("{"):
        # Older releases do not go back to YAML once a stream has begun like JSON.
        needs_release("3.4")
    assert argo_cd_reads(text, way) == objects


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("text", [*samples.BAD_STREAMS, *map(samples.holding, samples.BAD_VALUES)])
def test_refusal(argo_cd_reads, text, way):
    assert argo_cd_reads(text + samples.MANIFEST_WORDS, way) is None


@pytest.mark.parametrize(("name", "data", "objects"), samples.FILES, ids=[file[0] for file in samples.FILES])
def test_file(argo_cd_reads, needs_release, name, data, objects):
    needs_release("3.4")
    assert argo_cd_reads(data, "directory", name) == objects
    if objects:
        check_output(argo_cd_reads, data, name)


@pytest.mark.parametrize(("text", "readings"), samples.DIFFERENCES.items())
def test_known_difference(argo_cd_reads, text, readings):
    found = argo_cd_reads(samples.holding(text), "plugin")
    assert (found and found[0]["v"]) == readings[1]


def test_typed_list_gives_its_items_no_kind(argo_cd_reads):
    text = "apiVersion: v1\nkind: ConfigMapList\nitems:\n- metadata: {name: a}\n"
    assert argo_cd_reads(text, "directory") == [{"metadata": {"name": "a"}}]


def test_output_for_odd_values(argo_cd_reads):
    closing_scalar = "kind: A\nmetadata: {}\nv: |+\n  a\n\n"
    check_output(argo_cd_reads, "---\n".join([*map(samples.holding, samples.VALUES), closing_scalar]))


@pytest.mark.parametrize("text", [*TANGLES.values(), *(before for before, _ in EDITS.values())])
def test_output_for_each_kind_of_edit(argo_cd_reads, text):
    check_output(argo_cd_reads, text)


@pytest.mark.parametrize("first", range(0, 500, 100))
def test_output_for_random_styles(argo_cd_reads, first):
    texts = [text for seed in range(first, first + 100) if is_readable(text := styled_stream(seed))]
    assert len(texts) > 60
    check_output(argo_cd_reads, "\n---\n".join(texts))


def is_readable(text):
    try:
        return bool(read_text(text).manifests)
    except InputError:
        return False
