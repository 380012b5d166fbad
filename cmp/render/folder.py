"""Hands a folder to its renderer."""

from pathlib import Path

from cmp.render.app import App
from cmp.render.blocks import Helm, Jsonnet, Kustomize
from cmp.render.options import choose_block
from cmp.render.request import RenderRequest
from cmp.yamlio.manifest import Chunk


def render_folder(folder: Path, request: RenderRequest) -> list[Chunk]:
    app = App.at(folder, request)
    block = choose_block(app, request.options)
    if isinstance(block, Helm):
        from cmp.render.helm import render_chart

        return [_output("helm", render_chart(app, block, request.options))]
    if isinstance(block, Kustomize):
        from cmp.render.kustomize import render_kustomization

        return [_output("kustomize", render_kustomization(app, block))]
    from cmp.render.directory import render_directory

    return render_directory(app, block)


def render_jsonnet_file(file: Path, request: RenderRequest) -> list[Chunk]:
    from cmp.render.jsonnet import evaluate

    return list(evaluate(App.at(file.parent, request), Jsonnet(), [file.name]).values())


def _output(renderer: str, data: bytes) -> Chunk:
    # Argo CD strips one line end from a renderer's output, which shortens a closing `|+` scalar.
    return Chunk(f"<{renderer} output>", data[:-1] if data.endswith(b"\n\n") else data)
