"""Finds what is written in the file of `--application`, but would not reach the plugin."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cmp.argocd.application import SOURCE_FIELDS, is_application
from cmp.errors import nearest
from cmp.fields import FieldPath, dig, format_path, mapping
from cmp.limits import Limits
from cmp.model.finding import Code, Finding, Severity, ignored_text
from cmp.render import read_bytes
from cmp.yamlio.read import Document, read_documents

# The fields of Argo CD's CRD, under the name of the mapping or list that has them.
_FIELDS = {
    "spec": (
        *("source", "sources", "sourceHydrator", "destination", "project"),
        *("syncPolicy", "ignoreDifferences", "info", "revisionHistoryLimit"),
    ),
    "destination": ("server", "name", "namespace"),
    "syncPolicy": ("automated", "syncOptions", "retry", "managedNamespaceMetadata"),
    "source": SOURCE_FIELDS,
    "sources": SOURCE_FIELDS,
    "plugin": ("name", "env", "parameters"),
    "env": ("name", "value"),
}


def application_findings(file: Path, limits: Limits) -> Iterator[Finding]:
    for document in read_documents(read_bytes(file, limits).data, str(file), limits):
        yield from map(ignored_text, document.losses)
        if is_application(document.value):
            yield from _misread_fields(document, ("spec",), dig(document.value, "spec"))


def _misread_fields(document: Document, path: FieldPath, value: Any) -> Iterator[Finding]:
    known = _FIELDS[str(path[-1])]
    items = {path: value}
    if isinstance(value, list):
        items = {(*path, index): item for index, item in enumerate(value)}
    for at, item in items.items():
        for key, child in mapping(item).items():
            if key not in known:
                remedy = f"did you mean {nearest(key, known)}?"
                yield _warning(document, (*at, key), "is not a field that Argo CD has", remedy)
            elif key in _FIELDS:
                yield from _misread_fields(document, (*at, key), child)
            elif key in ("name", "namespace", "value", "path") and not isinstance(child, str | None):
                problem = "is not a string, which Kubernetes refuses"
                yield _warning(document, (*at, key), problem, "put it in quotes")


def _warning(document: Document, path: FieldPath, problem: str, remedy: str) -> Finding:
    message = f"{format_path(path)} {problem}"
    return Finding(Code.IGNORED_SETTING, Severity.WARNING, message, document.locate(path), remedy)
