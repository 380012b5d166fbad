"""Joins the edited documents into one stream, in a form that Argo CD's plugin server reads unharmed."""

import re
from collections.abc import Mapping

from cmp.yamlio.manifest import Manifest
from cmp.yamlio.read.resources import Part
from cmp.yamlio.read.stream import Stream
from cmp.yamlio.read.values import Span
from cmp.yamlio.write.fragments import Changes, block_lines
from cmp.yamlio.write.json_stream import needs_json, write_json
from cmp.yamlio.write.patch import changed
from cmp.yamlio.write.splice import splice

_KEEPS_BLANK_LINES = re.compile(r"[|>][1-9]?\+")


def write(stream: Stream, edits: Mapping[Manifest, Mapping[str, str]]) -> str:
    """The whole stream, with the given top-level annotations set."""
    if needs_json(stream):
        return write_json(stream, edits)
    pieces: list[str] = []
    for part in stream.parts:
        text = _edited(part, edits)
        # A leading brace would have the whole stream read as JSON.
        needs_separator = bool(pieces) or text.lstrip()[:1] in ("", "{")
        pieces += [part.source.separator or "---\n" * needs_separator, text]
    # Argo CD strips one final line feed, which a closing `|+` scalar would miss.
    if pieces and pieces[-1].endswith(("\n\n", "\n\r\n")) and _KEEPS_BLANK_LINES.search(pieces[-1]):
        pieces.append("---\n")
    return "".join(pieces)


def _edited(part: Part, edits: Mapping[Manifest, Mapping[str, str]]) -> str:
    """Parses no more of the text again than an edit can affect: as a rule, the metadata alone."""
    text = part.source.text
    changes = {
        index: {"annotations": annotations}
        for index, manifest in enumerate(part.manifests)
        if manifest in edits and (annotations := changed(manifest, edits[manifest]))
    }
    pieces, done = [], 0
    for index, change in changes.items():
        span = part.metadata[index]
        if span is None:
            resources = {index: {"metadata": change} for index, change in changes.items()}
            return splice(text, {"items": resources} if part.is_list else resources[0])
        pieces += [text[done : span.start], _edited_metadata(text, span, change)]
        done = span.end
    return "".join([*pieces, text[done:]])


def _edited_metadata(text: str, span: Span, change: Changes) -> str:
    margin, written = " " * span.indent, text[span.start : span.end]
    opens_block = written[0].isalpha() and text.endswith(f"metadata:\n{margin}", 0, span.start)
    # A new first entry needs no positions, and most resources have no annotations yet.
    if opens_block and span.mapping.keys().isdisjoint(change):
        return block_lines(change, span.indent, "\n")[span.indent :] + margin + written
    return splice(margin + written, change)[span.indent :]
