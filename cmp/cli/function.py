"""`generate` as a KRM function: its settings, and the names that Kustomize has yet to bring up to date."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cmp.config import Flags, resolve_settings
from cmp.errors import InputError
from cmp.fields import dig, mapping, text
from cmp.pipeline import App, analyse
from cmp.yamlio.manifest import Manifest
from cmp.yamlio.read import Stream

_PREVIOUS_NAMES = "internal.config.kubernetes.io/previousNames"
_NO_REFERENCES = ("metadata", "labels", "matchLabels", "selector", "data", "stringData")


def as_function(stream: Stream, source: Path | None, flags: Flags, environ: Mapping[str, str]) -> App:
    settings = resolve_settings(source, {**_flags(stream.function_config), **flags}, environ)
    return analyse(_with_current_references(stream), settings, "the ResourceList")


def _flags(config: object) -> Flags:
    if config is None:
        return {}
    if text(config, "kind") != "ConfigMap" or not isinstance(dig(config, "data"), dict | None):
        raise InputError("the functionConfig must be a ConfigMap; put the settings under its `data`")
    return mapping(config, "data")


def _with_current_references(stream: Stream) -> Stream:
    """Kustomize renames resources before a function runs, and the references to them only afterwards.

    The result is for inference alone. Its manifests match the stream's, one for one.
    """
    names: dict[str, set[str]] = {}
    for manifest in stream.manifests:
        name = text(manifest.body, "metadata", "name")
        for former in text(manifest.body, "metadata", "annotations", _PREVIOUS_NAMES).split(","):
            if former and former != name:
                names.setdefault(former, set()).add(name)
    # Where two resources once had one name, a reference could mean either.
    renamed = {former: current.pop() for former, current in names.items() if len(current) == 1}
    return replace(stream, manifests=[_updated(found, renamed) for found in stream.manifests])


def _updated(manifest: Manifest, renamed: Mapping[str, str]) -> Manifest:
    def update(value: Any, key: str) -> Any:
        if key in _NO_REFERENCES:
            return value
        if isinstance(value, dict):
            return {field: update(item, field) for field, item in value.items()}
        if isinstance(value, list):
            return [update(item, key) for item in value]
        is_reference = isinstance(value, str) and key.endswith(("name", "Name", "serviceAccount"))
        return renamed.get(value, value) if is_reference else value

    return replace(manifest, body=update(manifest.body, "")) if renamed else manifest
