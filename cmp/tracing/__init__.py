"""Leads a place in rendered output back to the file that a person edits.

Nothing is read until a place is asked for. Where no file can be found, the place stays in the output.
"""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from cmp.config import Flags
from cmp.pipeline import App, load
from cmp.tracing.jsonnet import jsonnet_origins
from cmp.tracing.kustomize import kustomize_origins
from cmp.tracing.templates import template_origins
from cmp.yamlio.read import Stream

__all__ = ["load_traced", "traced"]


def traced(stream: Stream, source: Path | None, environ: Mapping[str, str]) -> Stream:
    """The stream that one source rendered, with `manifests` that locate their fields in its files."""
    origins = (
        template_origins(stream, source, environ)
        | kustomize_origins(stream, source)
        | jsonnet_origins(stream)
    )
    manifests = [replace(found, origin=origins.get(found, found.origin)) for found in stream.manifests]
    return replace(stream, manifests=manifests)


def load_traced(source: Path | None, flags: Flags, environ: Mapping[str, str]) -> App:
    app = load(source, flags, environ)
    manifests = dict(zip(app.stream.manifests, traced(app.stream, source, environ).manifests, strict=True))
    for resource in (*app.graph.resources, *app.graph.outside):
        resource.manifest = manifests[resource.manifest]
    return app
