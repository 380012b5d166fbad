"""Reads what a kustomization takes in, through its bases and components, and follows each new name."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from cmp.errors import InputError
from cmp.fields import FieldPath, Json, dig, mapping, sequence, text
from cmp.limits import Limits
from cmp.render import read_bytes
from cmp.render.options import KUSTOMIZATION_NAMES
from cmp.tracing.kustomize.patches import Patch, common_annotations, patches_in
from cmp.tracing.kustomize.written import Written
from cmp.yamlio.manifest import Location
from cmp.yamlio.read import read_documents

_GENERATORS = {"configMapGenerator": "ConfigMap", "secretGenerator": "Secret"}
_KINDS_WITHOUT_AFFIX = ("CustomResourceDefinition", "APIService", "Namespace")


@dataclass(slots=True, eq=False)
class Input:
    """One resource. Without a kind, it stands for all that a chart, a download or a plugin gives."""

    written: Written
    kind: str
    # Each name that it has had; a patch may use any. Without a kind, a word that its resources may carry.
    names: list[str]
    namespace: str = ""
    is_generated: bool = False
    # All that are in force for it, in order, whatever their target.
    patches: list[Patch] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.names[-1]

    def patches_for(self, rendered: Json) -> list[Patch]:
        kind, names = text(rendered, "kind"), [text(rendered, "metadata", "name"), *self.names]
        return [patch for patch in self.patches if patch.applies_to(kind, names)]

    def shares_scope_with(self, rendered: Json) -> bool:
        same_version = text(self.written.body, "apiVersion") in ("", text(rendered, "apiVersion"))
        return same_version and self.namespace == text(rendered, "metadata", "namespace")


@dataclass(frozen=True, slots=True)
class Reader:
    """Kustomize has accepted these files. One that cannot be read here only leaves its resources unplaced."""

    limits: Limits

    def inputs_of(self, folder: Path) -> list[Input]:
        return self._build(folder, [], ())

    def _build(self, folder: Path, inputs: list[Input], within: tuple[Path, ...]) -> list[Input]:
        """In Kustomize's order. A component starts with the inputs of the kustomization that lists it."""
        documents = [found for name in KUSTOMIZATION_NAMES for found in self._file(folder / name)]
        if not documents or folder in within:
            return inputs
        kustomization, within = documents[0], (*within, folder)
        for entry in _entries(kustomization, "resources", "bases"):
            inputs += self._resources(entry, folder, within)
        inputs += _generated(kustomization)
        for entry in _entries(kustomization, "components"):
            inputs = self._build(_beside(folder, entry.body), inputs, within)
        patches = [*self._patches(kustomization, folder), common_annotations(kustomization)]
        renaming = [patch for patch in patches if patch.new_name]
        for found in inputs:
            found.patches += patches
            _rename(found, kustomization.body, renaming)
        return inputs

    def _resources(self, entry: Written, folder: Path, within: tuple[Path, ...]) -> list[Input]:
        path = _beside(folder, entry.body)
        if os.path.isdir(path):  # noqa: PTH112 - Path's would raise on an overlong name
            return self._build(path, [], within)
        if not os.path.exists(path):  # noqa: PTH110
            return [Input(entry, "", [_project_of(text(entry.body))])]
        return [_resource(item) for document in self._file(path) for item in _items(document)]

    def _patches(self, kustomization: Written, folder: Path) -> Iterator[Patch]:
        for entry in _entries(kustomization, "patchesStrategicMerge", "patches", "patchesJson6902"):
            # The oldest form is a string: a file's name, or the patch itself.
            file = _beside(folder, text(entry.body, "path") or entry.body)
            inline = _part(entry, "patch") if isinstance(entry.body, dict) else entry
            for document in self._file(file) or self._inline(inline):
                yield from patches_in(document, mapping(entry.body, "target"))

    def _file(self, path: Path) -> list[Written]:
        if not os.path.isfile(path):  # noqa: PTH113
            return []
        try:
            documents = read_documents(read_bytes(path, self.limits).data, str(path), self.limits)
        except InputError:
            return []
        return [Written(document.value, document.locate) for document in documents]

    def _inline(self, scalar: Written) -> Iterator[Written]:
        """A block scalar's lines follow its key. Any other scalar counts as one line."""
        source = text(scalar.body)
        try:
            documents = read_documents(source.encode(errors="replace"), "patch", self.limits)
        except InputError:
            return
        for document in documents:
            yield _nested(Written(document.value, document.locate), scalar, is_block="\n" in source)


def _nested(inner: Written, scalar: Written, *, is_block: bool) -> Written:
    def locate(path: FieldPath) -> Location:
        file, line = scalar.locate(())
        return Location(file, line + inner.locate(path).line if is_block else line)

    return Written(inner.body, locate)


def _generated(kustomization: Written) -> Iterator[Input]:
    for key, kind in _GENERATORS.items():
        for entry in _entries(kustomization, key):
            # The other behaviours change a resource that a base made.
            if text(entry.body, "behavior") in ("", "create"):
                name, namespace = text(entry.body, "name"), text(entry.body, "namespace")
                yield Input(entry, kind, [name], namespace, is_generated=True)
    for entry in _entries(kustomization, "helmCharts", "generators"):
        yield Input(entry, "", [text(entry.body, "name") or Path(text(entry.body)).stem])


def _rename(found: Input, kustomization: Json, patches: list[Patch]) -> None:
    if not found.kind:
        return
    for patch in patches:
        if patch.applies_to(found.kind, found.names):
            found.names.append(patch.new_name)
    if namespace := text(kustomization, "namespace"):
        found.namespace = namespace
        if found.kind == "Namespace":
            found.names.append(namespace)
    if found.kind not in _KINDS_WITHOUT_AFFIX:
        found.names.append(text(kustomization, "namePrefix") + found.name + text(kustomization, "nameSuffix"))


def _resource(manifest: Written) -> Input:
    metadata = mapping(manifest.body, "metadata")
    return Input(manifest, text(manifest.body, "kind"), [text(metadata, "name")], text(metadata, "namespace"))


def _items(document: Written) -> list[Written]:
    kind = text(document.body, "kind")
    if kind.endswith("List") and "items" in document.body:
        return list(_entries(document, "items"))
    return [document] if kind else []


def _entries(parent: Written, *keys: str) -> Iterator[Written]:
    for key in keys:
        for index, entry in enumerate(sequence(parent.body, key)):
            yield _at(parent, (key, index), entry)


def _part(parent: Written, key: str) -> Written:
    return _at(parent, (key,), dig(parent.body, key))


def _at(parent: Written, path: FieldPath, body: object) -> Written:
    return Written(body, lambda rest: parent.locate((*path, *rest)))


def _beside(folder: Path, written: object) -> Path:
    return Path(os.path.normpath(folder / text(written)))


def _project_of(url: str) -> str:
    """`cert-manager` for `https://github.com/jetstack/cert-manager/releases/...`."""
    steps = url.split("://")[-1].split("?")[0].split("/")
    return steps[min(2, len(steps) - 1)].removesuffix(".git")
