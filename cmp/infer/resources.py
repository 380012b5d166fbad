"""Gives each manifest its identity, its traits and its pod specs."""

from collections.abc import Sequence
from functools import cache

from cmp.argocd.annotations import LEAVE_ALONE, hook_phases, written_wave
from cmp.fields import Json, at, labels, mapping, sequence, text
from cmp.model.graph import Graph
from cmp.model.resource import CRD, Pod, Resource, Traits
from cmp.rules.catalogue import Catalogue
from cmp.rules.paths import PathTree
from cmp.yamlio.manifest import Manifest


def build_graph(manifests: Sequence[Manifest], destination: str, catalogue: Catalogue) -> Graph:
    definitions = {
        defined_type(manifest.body): mapping(manifest.body, "spec")
        for manifest in manifests
        if manifest.body["kind"] == "CustomResourceDefinition" and type_of(manifest.body) == CRD
    }
    resources = [_resource(manifest, destination, catalogue, definitions) for manifest in manifests]
    # Of two resources with one name Argo CD keeps the last. Those with a generated name all stay.
    keys = [
        (resource.type, resource.namespace, resource.name) if resource.has_name else resource
        for resource in resources
    ]
    kept = dict(zip(keys, resources, strict=True))
    ordered = sorted(kept.values(), key=_identity)
    return Graph(
        resources=[resource for resource in ordered if resource.phases != ()],
        outside=[resource for resource in ordered if resource.phases == ()],
        duplicates={
            resource: kept[key]
            for key, resource in zip(keys, resources, strict=True)
            if kept[key] is not resource
        },
    )


def qualified(kind: str, group: str) -> str:
    return f"{kind}.{group}" if group else kind


def group_of(api_version: str) -> str:
    return api_version.rpartition("/")[0]


def type_of(body: Json) -> str:
    return qualified(body["kind"], group_of(text(body, "apiVersion")))


def defined_type(crd: Json) -> str:
    return qualified(text(crd, "spec", "names", "kind"), text(crd, "spec", "group"))


def plural_of(resource: Resource) -> str:
    """The name under which RBAC and webhooks know its kind."""
    return resource.traits.plural or guess_plural(resource.kind)


@cache
def guess_plural(kind: str) -> str:
    word = kind.lower()
    if word.endswith(("s", "x", "ch", "sh")):
        return f"{word}es"
    return f"{word[:-1]}ies" if word.endswith("y") and word[-2:-1] not in "aeou" else f"{word}s"


def _identity(resource: Resource) -> tuple[str, ...]:
    return (
        resource.type,
        resource.namespace,
        resource.name,
        "" if resource.has_name else repr(resource.body.get("spec")),
    )


def _resource(
    manifest: Manifest, destination: str, catalogue: Catalogue, definitions: dict[str, Json]
) -> Resource:
    body = manifest.body
    metadata, group = mapping(body, "metadata"), group_of(text(body, "apiVersion"))
    kind = qualified(body["kind"], group)
    traits = catalogue.profile(kind, body).traits
    if spec := definitions.get(kind):
        plural = text(spec, "names", "plural")
        traits = traits._replace(cluster_scoped=spec.get("scope") == "Cluster", plural=plural)
    if not traits.gate and catalogue.profile(kind, {}).traits.gate:
        traits = traits._replace(unhealthy_as_configured=True)
    name, annotations = text(metadata, "name"), mapping(metadata, "annotations")
    return Resource(
        manifest=manifest,
        kind=body["kind"],
        group=group,
        type=kind,
        name=name or text(metadata, "generateName"),
        has_name=bool(name),
        namespace="" if traits.cluster_scoped else text(metadata, "namespace") or destination,
        labels=labels(metadata, "labels"),
        annotations=annotations,
        traits=traits,
        phases=hook_phases(annotations),
        pin=written_wave(annotations),
        left_alone=annotations.get(LEAVE_ALONE) in ("true", True),
        pods=() if traits.pods == () else _pods(body, traits),
    )


def _pods(body: Json, traits: Traits) -> list[Pod]:
    found = []
    for _, path, spec in _pod_paths(traits.pods).find(body):
        is_spec = isinstance(spec, dict) and (traits.pods is not None or _has_containers(spec))
        if is_spec and path[:1] != ("status",):
            found.append(Pod(path, spec, labels(at(body, path[:-1]), "metadata", "labels")))
    return found


def _has_containers(spec: Json) -> bool:
    return any(isinstance(container, dict) for container in sequence(spec, "containers"))


@cache
def _pod_paths(paths: tuple[str, ...] | None) -> PathTree[None]:
    return PathTree.of((path, None) for path in (("**",) if paths is None else paths))
