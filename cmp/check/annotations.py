"""Finds annotations that Argo CD will ignore or refuse, and sync options that a resource lacks."""

import json
from collections.abc import Collection, Iterator

from cmp.argocd.annotations import (
    SKIP_DRY_RUN,
    SYNC_OPTIONS,
    WAVE,
    comma_list,
)
from cmp.argocd.misreadings import misreadings
from cmp.fields import FieldPath, at, format_path, mapping
from cmp.infer.finders.run_time_kinds import is_certain
from cmp.model.finding import Code, Finding, Severity
from cmp.model.resource import Resource
from cmp.pipeline import App
from cmp.yamlio.read import read_documents

# Kubernetes' TotalAnnotationSizeLimitB. A client-side apply copies the whole resource into an annotation.
_ANNOTATION_LIMIT = 256 * 1024
_NEAR_LIMIT = _ANNOTATION_LIMIT * 9 // 10
_NO_COPY = {"ServerSideApply=true", "Replace=true"}
# Go writes these as \u003c and the like.
_ESCAPED = "<>&"


def annotation_findings(app: App, app_options: Collection[str]) -> Iterator[Finding]:
    def options(resource: Resource) -> set[str]:
        own = comma_list(resource.annotations, SYNC_OPTIONS)
        overruled = {"ServerSideApply=true"} if "ServerSideApply=false" in own else set()
        return {*own, *app_options} - overruled

    for resource, dependency in app.graph.run_time_kinds.items():
        if SKIP_DRY_RUN not in options(resource):
            yield Finding(
                Code.LATE_CRD,
                # A kind whose provider is a guess may well be in the cluster already.
                Severity.ERROR if is_certain(dependency) else Severity.WARNING,
                f"{resource.ref} fails the sync's opening dry run "
                f"until {dependency.prerequisite.ref} has made its CRD",
                resource.locate(("kind",)),
                f"annotate it with `{SYNC_OPTIONS}: {SKIP_DRY_RUN}`, or let the plugin do that",
                (resource, dependency.prerequisite),
                (dependency,),
            )
    yield from _repeated_resources(app)
    for resource in (*app.graph.resources, *app.graph.outside):
        yield from misreadings(resource)
    for resource in app.graph.resources:
        yield from _misplaced_waves(resource)
    for resource, size in _large_objects(app):
        if _NO_COPY.isdisjoint(options(resource)):
            verdict = "is over" if size > _ANNOTATION_LIMIT else "is near"
            yield Finding(
                Code.LARGE_OBJECT,
                Severity.WARNING,
                f"{resource.ref} has {size // 1024} KiB as JSON, which {verdict} the 256 KiB "
                "that a client-side apply can copy into an annotation",
                resource.locate(),
                "add the sync option ServerSideApply=true, to the resource or to its Application",
                (resource,),
            )


def _repeated_resources(app: App) -> Iterator[Finding]:
    for earlier, last in app.graph.duplicates.items():
        if earlier.body != last.body:
            message = f"{earlier.ref} is defined again at {last.locate()}, and Argo CD applies only that one"
            remedy = "rename or remove one of them"
            yield Finding(
                Code.REPEATED_RESOURCE, Severity.WARNING, message, earlier.locate(), remedy, (last,)
            )


def _misplaced_waves(resource: Resource) -> Iterator[Finding]:
    places: dict[FieldPath, object] = {
        ("metadata", "labels"): mapping(resource.body, "metadata", "labels").get(WAVE)
    }
    for pod in resource.pods:
        for depth in range(1, len(pod.path)):
            path = (*pod.path[:depth], "metadata", "annotations")
            places[path] = mapping(at(resource.body, path)).get(WAVE)
    for path, wave in places.items():
        # Kustomize's commonAnnotations writes the same wave in both places.
        if wave is not None and wave != resource.annotations.get(WAVE):
            yield Finding(
                Code.MISPLACED_WAVE,
                Severity.WARNING,
                f"{resource.ref} has a sync-wave in {format_path(path)}, where Argo CD does not look",
                resource.locate((*path, WAVE)),
                "move it to the resource's own metadata.annotations",
                (resource,),
            )


def _large_objects(app: App) -> Iterator[tuple[Resource, int]]:
    """Reads the long documents again, since a manifest's body lacks a CRD's schema."""
    resources = {id(resource.body): resource for resource in app.graph.resources}
    for part in app.stream.parts:
        text = part.source.text
        # Quotes and escapes make JSON longer than YAML.
        if 3 * len(text.encode()) + 5 * sum(map(text.count, _ESCAPED)) < _NEAR_LIMIT:
            continue
        for document in read_documents(text.encode(), part.source.file, app.settings.limits):
            values = (document.value.get("items") or ()) if part.is_list else [document.value]
            for manifest, value in zip(part.manifests, values, strict=True):
                applied = json.dumps(value, separators=(",", ":"), ensure_ascii=False, default=str)
                size = len(applied.encode(errors="replace")) + 5 * sum(map(applied.count, _ESCAPED))
                if size >= _NEAR_LIMIT and id(manifest.body) in resources:
                    yield resources[id(manifest.body)], size
