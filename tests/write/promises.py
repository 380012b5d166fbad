"""What must hold of any edit of any stream. Shared by the property tests and the fuzzer."""

import copy
import json
import re
from collections import Counter

import jsonpatch
import yaml

from cmp.argocd.annotations import SYNC_OPTIONS, WAVE
from cmp.limits import Limits
from cmp.yamlio.manifest import Chunk
from cmp.yamlio.read import read, read_documents
from cmp.yamlio.write import dump, operations, write

EDITS = [{WAVE: "-10"}, {}, {WAVE: "5", SYNC_OPTIONS: "Replace=true,PruneLast=true"}]


def edits_for(stream, first=0):
    return {manifest: EDITS[index % len(EDITS)] for index, manifest in enumerate(stream.manifests, first)}


def annotated(body, annotations):
    body = copy.deepcopy(body)
    if annotations:
        metadata = body["metadata"] = body.get("metadata") or {}
        metadata["annotations"] = (metadata.get("annotations") or {}) | annotations
    return body


def exact(value):
    """Unlike ==, this tells true from 1."""
    return json.dumps(value, sort_keys=True)


def check_edit(stream, first=0):
    """Only the edited annotations change, in the edited objects only, and a second pass changes nothing."""
    edits = edits_for(stream, first)
    output = write(stream, edits)
    # Argo CD strips the last line feed.
    again = read([Chunk("output", output.removesuffix("\n").encode())], Limits())
    expected = [annotated(manifest.body, edit) for manifest, edit in edits.items()]
    assert exact([manifest.body for manifest in again.manifests]) == exact(expected)
    patched = [jsonpatch.apply_patch(found.body, operations(found, edit)) for found, edit in edits.items()]
    assert exact(patched) == exact(expected)
    again = read([Chunk("output", output.encode())], Limits())
    assert write(again, edits_for(again, first)) == output
    return output


def check_text(before, after, replaceable):
    """Comments stay, and all but `replaceable` scalars keep their text and quoting."""
    assert re.findall(r"# note \d+;", after) == re.findall(r"# note \d+;", before)
    assert (_scalars(before.removesuffix("\n") + "\n") - _scalars(after)).total() <= replaceable


def check_dump(value):
    (document,) = read_documents(dump(value).encode(), "dump", Limits())
    assert exact(document.value) == exact(value)


def _scalars(text):
    events = yaml.parse(text, yaml.CBaseLoader)
    return Counter((event.value, event.style) for event in events if isinstance(event, yaml.ScalarEvent))
