"""The way in: standard input, a file or a folder."""

import sys
from pathlib import Path

from cmp._errors import InputError
from cmp._model import Chunk
from cmp._render.bounded import os_errors_explained, read_file, read_stream
from cmp._render.request import NativeOptions, RenderRequest


def render(request: RenderRequest) -> list[Chunk]:
    source = request.source
    with os_errors_explained(source):
        if source is not None and source.is_dir():
            from cmp._render.folder import render_folder

            return render_folder(source, request)
        return _render_stream(source, request)


def _render_stream(file: Path | None, request: RenderRequest) -> list[Chunk]:
    name = str(file or "<stdin>")
    if file is not None:
        file.stat()
    if request.options != NativeOptions():
        raise InputError(
            f"{name} is not a folder, so Helm, Kustomize and directory options cannot apply; "
            "name the app's folder, or drop the options"
        )
    if file is None:
        if sys.stdin is None:
            raise InputError("standard input is closed; pipe manifests in, or name a file or a folder")
        return [Chunk(name, read_stream(sys.stdin.buffer, name, request.limits))]
    if file.suffix == ".jsonnet":
        from cmp._render.folder import render_jsonnet_file

        return render_jsonnet_file(file, request)
    return [Chunk(name, read_file(file, request.limits))]
