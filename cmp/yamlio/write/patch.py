"""An edit of annotations as RFC 6902 operations."""

from collections.abc import Mapping

from cmp.fields import Json
from cmp.yamlio.manifest import Manifest


def changed(manifest: Manifest, annotations: Mapping[str, str]) -> dict[str, str]:
    """Those of the annotations that the resource does not have yet."""
    present = (manifest.body.get("metadata") or {}).get("annotations") or {}
    return {key: value for key, value in sorted(annotations.items()) if present.get(key) != value}


def operations(manifest: Manifest, annotations: Mapping[str, str]) -> list[Json]:
    """Paths start at the resource, also where it is an item of a list."""
    wanted = changed(manifest, annotations)
    if not wanted:
        return []
    metadata = manifest.body.get("metadata")
    if metadata is None:
        return [{"op": "add", "path": "/metadata", "value": {"annotations": wanted}}]
    if metadata.get("annotations") is None:
        return [{"op": "add", "path": "/metadata/annotations", "value": wanted}]
    from jsonpatch import JsonPointer

    # `add` also replaces, so the patch fits a resource whether or not it has the annotation.
    return [
        {"op": "add", "path": JsonPointer.from_parts(["metadata", "annotations", key]).path, "value": value}
        for key, value in wanted.items()
    ]
