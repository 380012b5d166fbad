"""Hands a folder to its renderer."""

from pathlib import Path

from cmp._model import Chunk
from cmp._render.app import App
from cmp._render.blocks import Helm, Jsonnet, Kustomize
from cmp._render.options import choose_block
from cmp._render.request import RenderRequest


def render_folder(folder: Path, request: RenderRequest) -> list[Chunk]:
    app = App.at(folder, request)
    block = choose_block(app, request.options)
    if isinstance(block, Helm):
        from cmp._render.helm import render_chart

        return [_output("helm", render_chart(app, block, request.options))]
    if isinstance(block, Kustomize):
        from cmp._render.kustomize import render_kustomization

        return [_output("kustomize", render_kustomization(app, block))]
    from cmp._render.directory import render_directory

    return render_directory(app, block)


def render_jsonnet_file(file: Path, request: RenderRequest) -> list[Chunk]:
    from cmp._render.jsonnet import evaluate

    return list(evaluate(App.at(file.parent, request), Jsonnet(), [file.name]).values())


def _output(renderer: str, data: bytes) -> Chunk:
    # Argo CD strips one line end from a renderer's output, which shortens a closing `|+` scalar.
    return Chunk(f"<{renderer} output>", data[:-1] if data.endswith(b"\n\n") else data)
