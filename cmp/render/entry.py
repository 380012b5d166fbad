"""The way in: standard input, a file or a folder."""

import sys
from pathlib import Path

from cmp.errors import InputError
from cmp.limits import Limits
from cmp.render.bounded import os_errors_explained, read_file, read_stream
from cmp.render.request import NativeOptions, RenderRequest
from cmp.yamlio.manifest import Chunk


def render(request: RenderRequest) -> list[Chunk]:
    source = request.source
    with os_errors_explained(source):
        if source is not None:
            source.stat()
        if source is not None and source.is_dir():
            from cmp.render.folder import render_folder

            return render_folder(source, request)
        if request.options != NativeOptions():
            raise InputError(
                f"{source or '<stdin>'} is not a folder, so Helm, Kustomize and directory options cannot "
                "apply; name the app's folder, or drop the options"
            )
        if source is not None and source.suffix == ".jsonnet":
            from cmp.render.folder import render_jsonnet_file

            return render_jsonnet_file(source, request)
    return [read_bytes(source, request.limits)]


def read_bytes(file: Path | None, limits: Limits) -> Chunk:
    """A file as it is, or standard input."""
    with os_errors_explained(file):
        if file is not None:
            return Chunk(str(file), read_file(file, limits))
        if sys.stdin is None:
            raise InputError("standard input is closed; pipe manifests in, or name a file")
        return Chunk("<stdin>", read_stream(sys.stdin.buffer, "<stdin>", limits))
