"""Writes the stream as JSON, for the few characters that cannot pass through a plugin in YAML.

Argo CD turns a plugin's YAML into JSON with those characters unescaped, and reads that as YAML again:
U+0085 becomes a space, and the others fail. Output that is JSON from the start keeps its escapes.
"""

import json
import re
from collections.abc import Mapping
from typing import Any

from cmp.yamlio.manifest import Manifest
from cmp.yamlio.read.guards import Budget
from cmp.yamlio.read.json_text import to_json
from cmp.yamlio.read.resources import Part
from cmp.yamlio.read.stream import Stream
from cmp.yamlio.read.values import build
from cmp.yamlio.write.patch import operations

_FRAGILE = re.compile("[\x7f-\x9f\ufffe\uffff]")
_FRAGILE_ESCAPE = re.compile(r"\\(N|(x|u00|U000000)(7[fF]|[89])|(u|U0000)[fF]{3}[eEfF])")


def needs_json(stream: Stream) -> bool:
    # A renderer's YAML suffers the same without a plugin, so there is nothing to preserve.
    suspects = (part for part in stream.parts if part.source.from_directory or part.source.is_json)
    return any(
        _FRAGILE.search(json.dumps(_whole_value(part, stream), ensure_ascii=False))
        for part in suspects
        if _FRAGILE_ESCAPE.search(part.source.text) or "!!binary" in part.source.text
    )


def write_json(stream: Stream, edits: Mapping[Manifest, Mapping[str, str]]) -> str:
    import jsonpatch

    lines = []
    for part in stream.parts:
        if (value := _whole_value(part, stream)) is None:
            continue
        for index, manifest in enumerate(part.manifests):
            body = value["items"][index] if part.is_list else value
            jsonpatch.apply_patch(body, operations(manifest, edits.get(manifest, {})), in_place=True)
        lines.append(to_json(value) + "\n")
    return "".join(lines)


def _whole_value(part: Part, stream: Stream) -> Any:
    """Read again, since a manifest's body lacks its CRD schemas."""
    return build(part.source, Budget(stream.limits)).value
