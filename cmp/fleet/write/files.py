"""The files of manifests in the checkout, and edited copies of them. Nothing here writes to disk."""

import json
import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from cmp.errors import InputError
from cmp.fields import FieldPath, Json, at, mapping, sequence, text
from cmp.fleet.model import Producer
from cmp.fleet.write.marks import node_at
from cmp.fleet.write.model import Target, UnwritableError
from cmp.limits import Limits
from cmp.render.repository import real_path
from cmp.yamlio.read import read_documents

_SEPARATOR = re.compile(r"(\A\ufeff+(?:---.*\n)?|^---.*\n\ufeff*)", re.MULTILINE)
BY_HAND = "make the change by hand"


class NotInAFileError(UnwritableError):
    """A template or a generator makes the resource."""


class Definition(NamedTuple):
    """Where a resource is written."""

    file: Path
    # Among the file's pieces, which are its documents and the separators between them.
    piece: int
    # From the top of the document. Empty, but for an item of a List.
    path: FieldPath


@dataclass(slots=True)
class Checkout:
    """Reads each file once."""

    root: Path
    limits: Limits
    contents: dict[Path, bytes | None] = field(default_factory=dict)
    _pieces: dict[Path, tuple[list[str], list[int]]] = field(default_factory=dict)
    _values: dict[str, Any] = field(default_factory=dict)

    def own_file(self, written: Path | str) -> Path:
        """Follows links, so that they stay links and none leads a write out of the checkout."""
        file = real_path(written)
        if not file.is_relative_to(self.root) or ".git" in file.relative_to(self.root).parts:
            raise UnwritableError(f"{written} is outside the checkout", "order it in its own repository")
        if file not in self.contents:
            self.contents[file] = file.read_bytes() if file.is_file() else None
        return file

    def shown(self, file: Path) -> str:
        return file.relative_to(self.root).as_posix()

    def text_at(self, definition: Definition) -> str:
        return self.pieces(definition.file)[definition.piece]

    def body_at(self, definition: Definition) -> Json:
        return mapping(at(self.value_of(self.text_at(definition)), definition.path))

    def value_of(self, document: str) -> Any:
        if document not in self._values:
            try:
                found = read_documents(document.encode(), "", self.limits)
                self._values[document] = found[0].value if found else None
            except InputError:
                self._values[document] = None
        return self._values[document]

    def pieces(self, file: Path) -> list[str]:
        return self._split(file)[0]

    def definition_of(self, target: Target) -> Definition:
        origin = target.origin
        if not origin.is_in_checkout:
            raise UnwritableError("its source is not in this checkout", "order it in its own repository")
        if (
            origin.producer not in (Producer.FILE, Producer.KUSTOMIZE)
            or not Path(origin.location.file).is_file()
        ):
            raise _not_in_a_file(target)
        file = self.own_file(origin.location.file)
        pieces, first_lines = self._split(file)
        piece = bisect_right(first_lines, origin.location.line) - 1
        document = pieces[piece]
        found = [path for path, body in _resources(self.value_of(document)) if _may_define(body, target)]
        if len(found) > 1:
            line = origin.location.line - first_lines[piece]
            found = [path for path in found if getattr(node_at(document, path), "line", None) == line]
        if len(found) != 1:
            raise _not_in_a_file(target)
        if file.suffix == ".json" or document.lstrip().startswith("{"):
            raise UnwritableError(f"{self.shown(file)} is JSON, which takes no comment", "save it as YAML")
        return Definition(file, piece, found[0])

    def _split(self, file: Path) -> tuple[list[str], list[int]]:
        if file not in self._pieces:
            try:
                whole = (self.contents[file] or b"").decode()
            except UnicodeDecodeError:
                raise UnwritableError(f"{self.shown(file)} is not UTF-8", "save it as UTF-8") from None
            if re.search("\r(?!\r?\n)", whole):
                reason = f"{self.shown(file)} has a line that ends in a lone carriage return"
                raise UnwritableError(reason, "save it with LF or CRLF line ends")
            pieces = _SEPARATOR.split(whole + _missing_line_end(whole))
            first_lines = accumulate((piece.count("\n") for piece in pieces[:-1]), initial=1)
            self._pieces[file] = pieces, list(first_lines)
        return self._pieces[file]


@dataclass(slots=True)
class Draft:
    """Edits that have yet to be written."""

    checkout: Checkout
    _documents: dict[tuple[Path, int], str] = field(default_factory=dict)
    # Files that are replaced whole, or removed.
    replaced: dict[Path, bytes | None] = field(default_factory=dict)

    def edit(
        self, definition: Definition, change: Callable[[str], str], fields: dict[FieldPath, Any]
    ) -> None:
        """Keeps the change only if, read back, it has set these fields and no others. None is no field."""
        key = definition.file, definition.piece
        before = self._documents.get(key) or self.checkout.text_at(definition)
        after = change(before)
        # Through JSON, so that no alias shares a change.
        expected = json.loads(json.dumps(self.checkout.value_of(before)))
        for path, value in fields.items():
            _put(at(expected, definition.path), path, value)
        if _without_blanks(self.checkout.value_of(after)) != _without_blanks(expected):
            reason = f"an edit of {self.checkout.shown(definition.file)} would change other fields too"
            raise UnwritableError(reason, f"write the field without an anchor or alias, or {BY_HAND}")
        self._documents[key] = after

    def contents(self) -> dict[Path, bytes | None]:
        edited = {}
        for file in {file for file, _ in self._documents}:
            pieces = enumerate(self.checkout.pieces(file))
            whole = "".join(self._documents.get((file, number), piece) for number, piece in pieces)
            added = _missing_line_end((self.checkout.contents[file] or b"").decode())
            edited[file] = whole.removesuffix(added).encode()
        return {**edited, **self.replaced}


def _missing_line_end(whole: str) -> str:
    if whole.endswith("\n"):
        return ""
    return "\r\n" if "\r\n" in whole else "\n"


def _resources(value: Any) -> list[tuple[FieldPath, Any]]:
    return [(("items", number), item) for number, item in enumerate(sequence(value, "items"))] or [
        ((), value)
    ]


def _may_define(body: Any, target: Target) -> bool:
    """Kustomize may have put a prefix or a suffix on the name."""
    name = text(body, "metadata", "name") or text(body, "metadata", "generateName")
    if text(body, "kind") != target.kind or not name:
        return False
    return name == target.name or (target.origin.producer is Producer.KUSTOMIZE and name in target.name)


def _not_in_a_file(target: Target) -> UnwritableError:
    makers = {Producer.HELM: "a chart", Producer.JSONNET: "Jsonnet", Producer.SET: "an ApplicationSet"}
    reason = "no file in the checkout defines it"
    if target.origin.producer in makers:
        reason = f"{makers[target.origin.producer]} makes it"
    if not target.origin.uses_plugin:
        reason += ", and its parent does not use the plugin"
    return NotInAFileError(reason, f"switch the parent to the plugin with `cmp adopt`, or {BY_HAND}")


def _put(body: Json, path: FieldPath, value: Any) -> None:
    for key in map(str, path[:-1]):
        body[key] = mapping(body, key)
        body = body[key]
    body[str(path[-1])] = value


def _without_blanks(value: Any) -> Any:
    """To Kubernetes, an empty `annotations` is the same as none."""
    if isinstance(value, list):
        return list(map(_without_blanks, value))
    if not isinstance(value, dict):
        return value
    kept = {key: _without_blanks(item) for key, item in value.items()}
    return {key: item for key, item in kept.items() if item not in (None, {})}
