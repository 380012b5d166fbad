"""Joins the edited documents into one stream, in a form that Argo CD's plugin server reads unharmed."""

import re
from collections.abc import Mapping

from cmp._model import Manifest
from cmp._read.stream import Part, Stream
from cmp._read.tree import compose
from cmp._write.json_stream import needs_json, write_json
from cmp._write.patch import changed
from cmp._write.splice import Changes, splice

_KEEPS_BLANK_LINES = re.compile(r"[|>][1-9]?\+")


def write(stream: Stream, edits: Mapping[Manifest, Mapping[str, str]]) -> str:
    """The whole stream, with the given top-level annotations set."""
    if needs_json(stream):
        return write_json(stream, edits)
    pieces: list[str] = []
    for part in stream.parts:
        text = _edited(part, edits)
        # A leading brace would have the whole stream read as JSON.
        needs_separator = bool(pieces) or not text.strip() or text.lstrip().startswith("{")
        pieces += [part.source.separator or "---\n" * needs_separator, text]
    # Argo CD strips one final line feed, which a closing `|+` scalar would miss.
    if pieces and pieces[-1].endswith(("\n\n", "\n\r\n")) and _KEEPS_BLANK_LINES.search(pieces[-1]):
        pieces.append("---\n")
    return "".join(pieces)


def _edited(part: Part, edits: Mapping[Manifest, Mapping[str, str]]) -> str:
    changes: Changes = {
        index: {"metadata": {"annotations": annotations}}
        for index, manifest in enumerate(part.manifests)
        if manifest in edits and (annotations := changed(manifest, edits[manifest]))
    }
    text = part.source.text
    if not changes:
        return text
    if part.is_list:
        return splice(text, compose(text), {"items": changes})
    return splice(text, compose(text, until="metadata" if part.linear else None), changes[0])
