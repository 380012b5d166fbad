"""Leads the places in Kustomize's output back to the resource file, patch or entry that wrote them.

It reads the kustomizations itself. Kustomize's `originAnnotations` would take a second build, with its
downloads, and name neither a line nor the patch that set a field.
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cmp.fields import FieldPath, Json, labels, text
from cmp.tracing.kustomize.inputs import Input, Reader
from cmp.tracing.kustomize.written import writer_of
from cmp.yamlio.manifest import Location, Manifest, Origin
from cmp.yamlio.read import Stream

_OUTPUT = "<kustomize output>"
# The suffix of a generated name, in Kustomize's alphabet.
HASH_SUFFIX = "-[2456789bcdfghkmt]{10}"


def kustomize_origins(stream: Stream, folder: Path | None) -> dict[Manifest, Origin]:
    manifests = [found for part in stream.parts if part.source.file == _OUTPUT for found in part.manifests]
    if folder is None or not manifests:
        return {}
    build = _Build(folder, Reader(stream.limits), manifests)
    return {manifest: Kustomized(manifest, build) for manifest in manifests}


@dataclass(frozen=True, slots=True, eq=False)
class Kustomized:
    """The origin of one resource in Kustomize's output."""

    rendered: Manifest
    build: "_Build"

    def locate(self, path: FieldPath) -> Location:
        body, found = self.rendered.body, self.build.input_of(self.rendered)
        if found is None:
            return self.rendered.origin.locate(path)
        if not path:
            return found.written.locate(())
        patches = [patch.written for patch in found.patches_for(body)]
        return writer_of(body, path, found.written, patches)

    def definition(self) -> Location | None:
        """Where its manifest starts. None for a generated or downloaded resource, and in any doubt."""
        found = self.build.certain.get(self.rendered)
        if found is None or found.is_generated:
            return None
        return found.written.locate(())


@dataclass(frozen=True, eq=False)
class _Build:
    """Pairs the output of one build with its inputs."""

    folder: Path
    reader: Reader
    output: list[Manifest]

    def input_of(self, manifest: Manifest) -> Input | None:
        return self.certain.get(manifest) or self._renamed(manifest.body) or self._unreadable(manifest.body)

    @cached_property
    def certain(self) -> dict[Manifest, Input]:
        by_name: dict[tuple[str, str], list[Input]] = {}
        for found in self._inputs:
            by_name.setdefault((found.kind, found.name), []).append(found)
        pairs = {}
        for manifest in self.output:
            kind, name = text(manifest.body, "kind"), text(manifest.body, "metadata", "name")
            namesakes = by_name.get((kind, name)) or by_name.get((kind, _without_hash(name)), [])
            if len(namesakes) > 1:
                namesakes = [found for found in namesakes if found.shares_scope_with(manifest.body)]
            if len(namesakes) == 1:
                pairs[manifest] = namesakes[0]
        return pairs

    @cached_property
    def _inputs(self) -> list[Input]:
        return self.reader.inputs_of(self.folder)

    @cached_property
    def _unpaired_inputs(self) -> list[Input]:
        paired = set(self.certain.values())
        return [found for found in self._inputs if found not in paired]

    @cached_property
    def _unpaired_kinds(self) -> Counter[str]:
        return Counter(text(found.body, "kind") for found in self.output if found not in self.certain)

    def _renamed(self, body: Json) -> Input | None:
        """The Application's own prefix and suffix, and replacements, rename what no kustomization shows."""
        kind, name = text(body, "kind"), text(body, "metadata", "name")
        same_kind = [found for found in self._unpaired_inputs if found.kind == kind]
        if len(same_kind) == self._unpaired_kinds[kind] == 1:
            return same_kind[0]
        likeness = {
            found: (len(former), found.shares_scope_with(body))
            for found in same_kind
            for former in found.names
            if former in name
        }
        return max(likeness, key=likeness.__getitem__, default=None)

    def _unreadable(self, body: Json) -> Input | None:
        """The chart, download or plugin that gave it: the only one, or the one that its names mention."""
        candidates = [found for found in self._unpaired_inputs if not found.kind]
        if len(candidates) > 1:
            names = [text(body, "metadata", "name"), *labels(body, "metadata", "labels").values()]
            candidates = [found for found in candidates if any(found.name in name for name in names)]
        return max(candidates, key=lambda found: len(found.name), default=None)


def _without_hash(name: str) -> str:
    return re.sub(f"{HASH_SUFFIX}$", "", name)
