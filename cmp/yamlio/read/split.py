"""Decodes a chunk and cuts it into documents, as the YAML-or-JSON decoder of Kubernetes does."""

import codecs
import re
from typing import NamedTuple

from cmp.errors import InputError
from cmp.yamlio.manifest import Chunk, Location
from cmp.yamlio.read.guards import Budget
from cmp.yamlio.read.json_text import leading_json
from cmp.yamlio.read.source import Source, UnreadableError, location_in

# Looking behind is many times faster than a leading `^`.
_SEPARATOR = re.compile(r"(---(?<![^\n]---).*)\n")
_PORTABLE_SEPARATOR = re.compile("---([ \t]+(#[^\0-\b\n-\x1f\x7f-\x9f\u2028\u2029\ufeff-\uffff]*)?)?\r?")
_BOM_AFTER_SEPARATOR = re.compile("^(---.*\n)\ufeff+", re.MULTILINE)
_HELM_SOURCE = re.compile(r"[ \r\n]*+# Source: ([^\x00-\x1f\x7f-\x9f]{0,500}[^\x00-\x20\x7f-\x9f])")
_JSON_START = re.compile(r"\s{0,4095}\{")
_MANIFEST_WORDS = ("apiVersion:", "kind:", "metadata:")
_MANIFEST_KEY = r"""(?im)(?:^|\r)["']?(apiversion|kind|metadata)["']? *:"""


class Split(NamedTuple):
    name: str
    sources: list[Source]
    # What stops the reading after those sources.
    error: UnreadableError | None
    # Argo CD passes over such a file, unless it has found a resource in it before the fault.
    may_be_ignored: bool = False
    # It may be ignored, but has two of a manifest's three keys, as value files and the like have not.
    is_near_manifest: bool = False


def split(chunk: Chunk, budget: Budget) -> Split:
    budget.spend_bytes(chunk)
    text = _decode(chunk)
    budget.spend_entries(chunk.name, text)
    if chunk.from_directory and chunk.name.endswith(".json"):
        return Split(chunk.name, [_json_file(chunk, text, budget)], None)
    starts_as_json = _JSON_START.match(text)
    sources, end, error = leading_json(chunk, text, budget) if starts_as_json else ([], 0, None)
    # After two values, the stream is JSON beyond doubt.
    if end < len(text) and len(sources) < 2:
        rest = re.sub(r"\A[^\S\n]*\n?", "", text[end:], count=1) if starts_as_json else text
        first_line = location_in(chunk.name, text, len(text) - len(rest)).line
        documents, error = _yaml_documents(chunk, rest, first_line)
        sources += documents
    if not chunk.from_directory or all(word in text for word in _MANIFEST_WORDS):
        return Split(chunk.name, sources, error)
    keys = {key.lower() for key in re.findall(_MANIFEST_KEY, text)}
    return Split(chunk.name, sources, error, may_be_ignored=True, is_near_manifest=len(keys) > 1)


def _decode(chunk: Chunk) -> str:
    encoding = "utf-16" if chunk.data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        # Argo CD's reader of files replaces what it cannot decode; its reader of streams does not.
        text = chunk.data.decode(encoding, "replace" if chunk.from_directory else "strict")
    except UnicodeDecodeError as error:
        line = chunk.data[: error.start].decode(encoding, "replace").count("\n") + 1
        at = Location(chunk.name, line)
        raise InputError(f"{at}: not valid {encoding.upper()}; save the file as UTF-8") from None
    text = text.lstrip("\ufeff")
    if text[-1:] not in ("", "\n"):
        text += "\n"
    # Go's reader of lines drops one carriage return, so a file converted twice has no blank lines.
    text = re.sub(r"(?<!\r)\r\r\n", "\r\n", text) if "\r" in text else text
    return _BOM_AFTER_SEPARATOR.sub(r"\1", text) if "\ufeff" in text else text


def _json_file(chunk: Chunk, text: str, budget: Budget) -> Source:
    sources, end, error = leading_json(chunk, text, budget)
    # Go's test for a further value takes a stray closing bracket for the end.
    if error and not (sources and text[end:].lstrip().startswith(("}", "]"))):
        raise error
    if len(sources) != 1:
        at = Location(chunk.name, sources[1].first_line if sources else 1)
        raise InputError(f"{at}: a .json file must hold exactly one object; use a List, or exclude the file")
    return sources[0]


def _yaml_documents(chunk: Chunk, text: str, line: int) -> tuple[list[Source], UnreadableError | None]:
    parts = _SEPARATOR.split(text)
    sources: list[Source] = []
    for separator, document in zip(["", *parts[1::2]], parts[::2], strict=True):
        if separator:
            if separator[3:].strip()[:1] not in ("", "#"):
                problem = "only a comment may follow `---`; move the rest to the next line, or indent it"
                if "\r" in separator.rstrip():
                    problem = "Argo CD ends no line at a lone carriage return; save the file with LF or CRLF"
                # Go drops the document that such a line ends.
                return sources[:-1], UnreadableError(f"{Location(chunk.name, line)}: {problem}")
            line += 1
            separator = f"{separator}\n" if _PORTABLE_SEPARATOR.fullmatch(separator) else "---\n"
        # In a directory, the file itself is the place to mend.
        if not chunk.from_directory and (helm := _HELM_SOURCE.match(document)):
            sources.append(Source(helm[1], False, -helm[0].count("\n"), document, separator))
        elif document or separator:
            sources.append(Source(chunk.name, chunk.from_directory, line, document, separator))
        line += document.count("\n")
    return sources, None
