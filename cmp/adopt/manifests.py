"""Finds Applications in documents, and sources in Applications."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from cmp.adopt.results import Subject
from cmp.argocd.application import Application
from cmp.fields import FieldPath, Json, at, dig, mapping, sequence, text
from cmp.limits import Limits
from cmp.yamlio.read import Document, read_documents
from cmp.yamlio.write import dump


@dataclass(frozen=True, slots=True)
class Definition:
    """An Application or ApplicationSet, and the path to it in its document."""

    document: Document
    path: FieldPath

    @property
    def body(self) -> Any:
        return at(self.document.value, self.path)

    @property
    def is_set(self) -> bool:
        return text(self.body, "kind") == "ApplicationSet"

    @property
    def name(self) -> str:
        return text(self.body, "metadata", "name")

    @property
    def annotations(self) -> Json:
        holder = dig(self.body, "spec", "template") if self.is_set else self.body
        return mapping(holder, "metadata", "annotations")

    @property
    def subject(self) -> Subject:
        return Subject(self.document.locate(self.path), self.body["kind"], self.name)

    @property
    def application(self) -> Application:
        """For a set, its template."""
        return Application.from_manifest(mapping(self.body, "spec", "template") if self.is_set else self.body)

    def sources(self) -> dict[FieldPath, Json]:
        """The sources that give manifests, by their path in the document."""
        start = (*self.path, "spec", "template", "spec") if self.is_set else (*self.path, "spec")
        spec = at(self.document.value, start)
        paths: list[FieldPath] = [("sources", index) for index in range(len(sequence(spec, "sources")))]
        if dig(spec, "sourceHydrator"):
            paths = [("sourceHydrator", "drySource")]
        found = {(*start, *path): at(spec, path) for path in paths or [("source",)]}
        return {path: source for path, source in found.items() if _gives_manifests(source)}


def definitions(document: Document) -> Iterator[Definition]:
    """Looks into a list too, which is what `kubectl get applications -o yaml` prints."""
    paths: list[FieldPath] = [("items", index) for index in range(len(sequence(document.value, "items")))]
    for path in paths or [()]:
        body = at(document.value, path)
        is_argo = text(body, "apiVersion").startswith("argoproj.io/")
        if is_argo and text(body, "kind") in ("Application", "ApplicationSet"):
            yield Definition(document, path)


def definition_of(body: Json, limits: Limits) -> Definition | None:
    """For a manifest that no file holds, such as a rendered one."""
    [document] = read_documents(dump(body).encode(), "", limits)
    return next(definitions(document), None)


def _gives_manifests(source: object) -> bool:
    """A source with only a `ref` lends its files to the others."""
    if not isinstance(source, dict):
        return False
    return bool(source.get("path") or source.get("chart") or not source.get("ref"))
