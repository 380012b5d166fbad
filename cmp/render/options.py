"""Settles which renderer runs, and with which options."""

import os
from collections.abc import Mapping
from typing import Any

from cmp.errors import InputError
from cmp.fields import Json
from cmp.limits import Limits
from cmp.render.blocks import BLOCKS, Block, is_blank
from cmp.render.decoding import decode_block
from cmp.render.job import Job, parse_mapping
from cmp.render.request import NativeOptions
from cmp.yamlio.manifest import Loss
from cmp.yamlio.read import read_documents

KUSTOMIZATION_NAMES = ("kustomization.yaml", "kustomization.yml", "Kustomization")


def choose_block(job: Job, written: Json, options: NativeOptions) -> Block:
    """The block that is written, under the shorthands; or else a detected one."""
    if options.release_name:
        written = merge_patch(written, {"helm": {"releaseName": options.release_name}})
    if options.recurse or (options.recurse is False and "directory" in written):
        written = merge_patch(written, {"directory": {"recurse": options.recurse}})

    blocks = {name: decode_block(name, value) for name, value in written.items()}
    chosen = {name: block for name, block in blocks.items() if not is_blank(block)}
    if options.values or options.set:
        chosen.setdefault("helm", BLOCKS["helm"]())
    if len(chosen) > 1:
        raise InputError(f"{job.folder}: there are options for {' and '.join(chosen)}; keep those of one")
    if chosen:
        return next(iter(chosen.values()))

    detected = detect_renderer(job)
    if blocks and detected not in blocks:
        # Argo CD obeys an empty block until its controller deletes it, which it does not always do.
        raise InputError(
            f"{job.folder} looks like a {detected} source, but has an empty {next(iter(blocks))} block, "
            "which Argo CD may or may not obey; remove the block, or give it an option"
        )
    return BLOCKS[detected]()


def detect_renderer(job: Job) -> str:
    """Argo CD lets the last telling name win, which puts Kustomize ahead of Chart.yaml."""
    with os.scandir(job.repository.folder) as entries:
        files = [entry.name for entry in entries if not entry.is_dir(follow_symlinks=False)]
    telling = [name for name in files if name in KUSTOMIZATION_NAMES or name.endswith("Chart.yaml")]
    if not telling:
        return "directory"
    return "kustomize" if max(telling) in KUSTOMIZATION_NAMES else "helm"


def parse_blocks(texts: Mapping[str, object], limits: Limits) -> Json:
    return {
        name: parse_mapping(os.fsencode(text), f"the {name} parameter", limits)
        for name, text in texts.items()
        if name in BLOCKS and isinstance(text, str) and text.strip()
    }


def block_losses(texts: Mapping[str, str | None], limits: Limits) -> list[Loss]:
    """What the blocks say to no effect, such as the first of two `valueFiles`."""
    return [
        loss
        for name, text in texts.items()
        if text
        for document in read_documents(os.fsencode(text), f"the {name} parameter", limits)
        for loss in document.losses
    ]


def override_files(app_name: str) -> list[str]:
    """The files that patch a source, in the order in which they do."""
    own = [f".argocd-source-{app_name}.yaml"] if app_name else []
    return [".argocd-source.yaml", *own]


def with_override_files(written: Json, job: Job) -> Json:
    for file in override_files(job.build.name):
        written = _override(written, file, job)
    return written


def _override(written: Json, file: str, job: Job) -> Json:
    patch = job.read_mapping(file)
    plugin = patch.get("plugin")
    try:
        if isinstance(plugin, dict) and isinstance(plugin.get("parameters"), list):
            entries = [entry for entry in plugin["parameters"] if isinstance(entry, dict)]
            texts = {str(entry.get("name")): entry.get("string") for entry in entries}
            written = parse_blocks(texts, job.limits)
        native = {name: patch[name] for name in BLOCKS if name in patch}
        for name, value in native.items():
            if value is not None:
                decode_block(name, value)
    except InputError as error:
        raise InputError(f"{job.folder / file}: {error}") from None
    merged: Json = merge_patch(written, native)
    return merged


def merge_patch(target: Any, patch: Any) -> Any:
    """A JSON merge patch (RFC 7386), which jsonpatch does not offer."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = merge_patch(merged.get(key), value)
    return merged
