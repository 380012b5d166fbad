"""Settles which renderer runs, and with which options."""

import os
from typing import Any

from cmp.errors import InputError
from cmp.fields import Json
from cmp.render.app import App, parse_mapping
from cmp.render.blocks import BLOCKS, Block, is_blank
from cmp.render.decoding import decode_block
from cmp.render.request import NativeOptions

KUSTOMIZATION_NAMES = ("kustomization.yaml", "kustomization.yml", "Kustomization")


def choose_block(app: App, options: NativeOptions) -> Block:
    """The Application's block, under the override files, under the shorthands; or else a detected one."""
    written = _parse_blocks({name: getattr(options, name) for name in BLOCKS}, app)
    # The repo-server has already merged the override files into what the sidecar is told.
    if not app.repository.in_sidecar:
        for file in (".argocd-source.yaml", *([f".argocd-source-{app.name}.yaml"] if app.name else [])):
            written = _override(written, file, app)
    if options.release_name:
        written = _merge(written, {"helm": {"releaseName": options.release_name}})
    if options.recurse or (options.recurse is False and "directory" in written):
        written = _merge(written, {"directory": {"recurse": options.recurse}})

    blocks = {name: decode_block(name, value) for name, value in written.items()}
    chosen = {name: block for name, block in blocks.items() if not is_blank(block)}
    if options.values or options.set:
        chosen.setdefault("helm", BLOCKS["helm"]())
    if len(chosen) > 1:
        raise InputError(f"{app.folder}: there are options for {' and '.join(chosen)}; keep those of one")
    if chosen:
        return next(iter(chosen.values()))

    detected = _detect(app)
    if blocks and detected not in blocks:
        # Argo CD obeys an empty block until its controller deletes it, which it does not always do.
        raise InputError(
            f"{app.folder} looks like a {detected} source, but has an empty {next(iter(blocks))} block, "
            "which Argo CD may or may not obey; remove the block, or give it an option"
        )
    return BLOCKS[detected]()


def _detect(app: App) -> str:
    """Argo CD lets the last telling name win, which puts Kustomize ahead of Chart.yaml."""
    with os.scandir(app.repository.app) as entries:
        files = [entry.name for entry in entries if not entry.is_dir(follow_symlinks=False)]
    telling = [name for name in files if name in KUSTOMIZATION_NAMES or name.endswith("Chart.yaml")]
    if not telling:
        return "directory"
    return "kustomize" if max(telling) in KUSTOMIZATION_NAMES else "helm"


def _parse_blocks(texts: dict[str, Any], app: App) -> Json:
    return {
        name: parse_mapping(os.fsencode(text), f"the {name} parameter", app.limits)
        for name, text in texts.items()
        if name in BLOCKS and isinstance(text, str) and text.strip()
    }


def _override(written: Json, file: str, app: App) -> Json:
    patch = app.read_mapping(file)
    plugin = patch.get("plugin")
    try:
        if isinstance(plugin, dict) and isinstance(plugin.get("parameters"), list):
            entries = [entry for entry in plugin["parameters"] if isinstance(entry, dict)]
            written = _parse_blocks({str(entry.get("name")): entry.get("string") for entry in entries}, app)
        native = {name: patch[name] for name in BLOCKS if name in patch}
        for name, value in native.items():
            if value is not None:
                decode_block(name, value)
    except InputError as error:
        raise InputError(f"{app.folder / file}: {error}") from None
    merged: Json = _merge(written, native)
    return merged


def _merge(target: Any, patch: Any) -> Any:
    """A JSON merge patch (RFC 7386), which jsonpatch does not offer."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = _merge(merged.get(key), value)
    return merged
