"""Rewrites a kustomization so that it builds although some of the resources that it edits are missing."""

import re
from collections.abc import Iterator
from pathlib import Path

from cmp.fields import Json, mapping, sequence, text
from cmp.limits import Limits
from cmp.render.bounded import read_file
from cmp.sources.workspace import Workspace
from cmp.yamlio.read import read_documents
from cmp.yamlio.write import dump


def with_lenient_patches(body: Json, folder: Path, workspace: Workspace, limits: Limits) -> Json:
    """A patch must find its resource, unless it has a target. So each is given one."""

    def targeted(patch: Json) -> Iterator[Json]:
        file = folder / text(patch, "path")
        original = workspace.copied.get(workspace.aliases.get(file, file))
        data = read_file(original, limits) if original else text(patch, "patch").encode()
        if patch.get("target") or not data:
            yield patch
            return
        for document in read_documents(data, str(file), limits):
            if kind := text(document.value, "kind"):
                yield {"patch": dump(document.value), "target": _target(kind, document.value)}

    old_style = [_as_patch(entry) for entry in sequence(body, "patchesStrategicMerge")]
    patches = [*old_style, *map(mapping, sequence(body, "patches"))]
    lenient = {
        **body,
        "patches": [rewritten for patch in patches for rewritten in targeted(patch)],
        "patchesStrategicMerge": [],
        "replicas": [],
    }
    for key in ("configMapGenerator", "secretGenerator"):
        entries = sequence(body, key)
        lenient[key] = [entry for entry in entries if text(entry, "behavior") not in ("merge", "replace")]
    return lenient


def without_replacements(body: Json) -> Json:
    return {**body, "replacements": [], "vars": []}


def _as_patch(entry: object) -> Json:
    is_inline = isinstance(entry, str) and ":" in entry
    return {"patch": entry} if is_inline else {"path": entry}


def _target(kind: str, patch: Json) -> Json:
    target = {"kind": kind, "name": re.escape(text(patch, "metadata", "name"))}
    if namespace := text(patch, "metadata", "namespace"):
        target["namespace"] = namespace
    return target
