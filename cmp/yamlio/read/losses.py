"""Finds text that Argo CD drops without a message. We read it as Argo CD does, and say so."""

import re
from collections.abc import Iterator

from cmp.yamlio.manifest import Location, Loss
from cmp.yamlio.read.source import Source, UnreadableError

# A line that is more than a comment or a document marker.
_CONTENT = r"(?<![^\r\n])[ \t]*+(?!#|(?:\.\.\.|---)\s)\S"


def text_after_end(source: Source, end: int, *, has_marker: bool) -> Iterator[Loss]:
    """Go reads one YAML document between two `---` lines. That document ends at the given index."""
    found = re.search(_CONTENT, source.text[end:])
    if found is None:
        return
    if "\r---" in source.text:
        cause, remedy = "lines end in a lone carriage return", "save the file with LF or CRLF line ends"
    elif has_marker:
        cause, remedy = "`...` above it ends the document", "write `---` between documents"
    else:
        cause = "the document ends above it"
        remedy = "indent it as far as the first line of the document, or write `---` above it"
    location = source.location(source.text.count("\n", 0, end + found.start()))
    yield Loss(location, f"the text from here to the next `---` line is ignored, because {cause}", remedy)


def repeated_key(key: str, location: Location) -> Loss:
    remedy = "merge the two, or remove one"
    if key in ("apiVersion", "kind", "metadata"):
        remedy = "if a second resource starts here, write `---` above it; otherwise remove one"
    return Loss(location, f"the key {key} is repeated, so its earlier value is ignored", remedy)


def resource_read_as_list(kind: str, location: Location) -> Loss:
    message = f"Argo CD takes this {kind} for a list, and applies only its `items`"
    return Loss(location, message, "remove or indent the key `items`, or write `kind: List`")


def skipped_file(name: str, error: UnreadableError) -> Loss:
    message = f"Argo CD skips this whole file, although it looks like a manifest ({error})"
    return Loss(Location(name, 1), message, "correct the file, or exclude it")
