"""Renders the folder that a request names. Only here is the environment read; the renderers get values."""

from pathlib import Path

from cmp.render.admin import AdminSettings
from cmp.render.blocks import Helm, Jsonnet, Kustomize
from cmp.render.job import Job
from cmp.render.options import choose_block, parse_blocks, with_override_files
from cmp.render.repository import Repository
from cmp.render.request import RenderRequest
from cmp.render.variables import Build
from cmp.yamlio.manifest import Chunk


def render_folder(folder: Path, request: RenderRequest) -> list[Chunk]:
    job, options = _job(folder, request), request.options
    written = parse_blocks(options.block_texts(), job.limits)
    # The repo-server has already merged the override files into what the sidecar is told.
    if not job.repository.in_sidecar:
        written = with_override_files(written, job)
    block = choose_block(job, written, options)
    if isinstance(block, Helm):
        from cmp.render.helm.template import render_chart

        return [output_of("helm", render_chart(job, block, options))]
    if isinstance(block, Kustomize):
        from cmp.render.kustomize import render_kustomization

        return [output_of("kustomize", render_kustomization(job, block))]
    from cmp.render.directory import render_directory

    return render_directory(job, block)


def render_jsonnet_file(file: Path, request: RenderRequest) -> list[Chunk]:
    from cmp.render.jsonnet.evaluate import evaluate

    return list(evaluate(_job(file.parent, request), Jsonnet(), [file.name]).values())


def output_of(renderer: str, data: bytes) -> Chunk:
    # Argo CD strips one line end from a renderer's output, which shortens a closing `|+` scalar.
    return Chunk(f"<{renderer} output>", data[:-1] if data.endswith(b"\n\n") else data)


def _job(folder: Path, request: RenderRequest) -> Job:
    environ = request.environ
    return Job(
        folder,
        Repository.around(folder, environ),
        Build.from_environment(environ, request.namespace),
        AdminSettings.from_environment(environ),
        request.limits,
        environ,
    )
