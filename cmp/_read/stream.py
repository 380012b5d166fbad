"""Finds the Kubernetes objects in rendered chunks."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from cmp._errors import InputError
from cmp._limits import Limits
from cmp._model import Chunk, Json, Manifest
from cmp._read.documents import Place
from cmp._read.guards import Budget
from cmp._read.source import Source, UnreadableError
from cmp._read.split import Split, split
from cmp._read.tree import Collection, compose, resolve
from cmp._read.values import Builder


@dataclass(frozen=True, slots=True)
class Part:
    """One document of the stream. It may be empty, an object, or a list of them."""

    source: Source
    manifests: list[Manifest]
    is_list: bool
    # See `Built.linear`.
    linear: bool
    from_directory: bool


@dataclass(slots=True)
class Stream:
    limits: Limits
    manifests: list[Manifest] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    # Whether the input holds a KRM function's ResourceList, and that list's functionConfig.
    is_resource_list: bool = False
    function_config: Any = None


def read(chunks: Iterable[Chunk], limits: Limits) -> Stream:
    budget = Budget(limits)
    # Splitting is cheap, so oversized input is refused before any of it is parsed.
    files, likely_objects = [], 0
    for chunk in chunks:
        found = split(chunk, budget)
        likely_objects += sum("kind" in source.text for source in found.sources)
        budget.check_objects(likely_objects, chunk.name)
        files.append((found, chunk.from_directory))
    stream, builder = Stream(limits), Builder(budget)
    for found, from_directory in files:
        for source, value, linear in _documents(found, builder, from_directory):
            items = _items(value)
            budget.check_objects(len(stream.manifests) + (1 if items is None else len(items)), source.file)
            manifests = [_manifest(value, Place(source), len(source.text))] if items is None else []
            if items:
                manifests = _open_list(value, source)
            if value and _is_resource_list(value):
                stream.is_resource_list, stream.function_config = True, value.get("functionConfig")
            stream.parts.append(Part(source, manifests, items is not None, linear, from_directory))
            stream.manifests += manifests
    return stream


def _documents(found: Split, builder: Builder, from_directory: bool) -> list[tuple[Source, Any, bool]]:
    documents = []
    try:
        for source in found.sources:
            value, linear = builder.build(source)
            if value is not None:
                _require_kind(value, Place(source), from_directory)
                _drop_schemas(value)
            documents.append((source, value, linear))
        if found.error:
            raise found.error
    except UnreadableError:
        if found.may_be_ignored and not any(value for _, value, _ in documents):
            return []
        raise
    return documents


def _require_kind(value: Any, place: Place, from_directory: bool = False) -> None:
    remedy = ", or exclude the file" if from_directory else ""
    if not isinstance(value, dict):
        raise UnreadableError(f"{place.locate(())}: expected a Kubernetes object; write a mapping{remedy}")
    if not (isinstance(value.get("kind"), str) and value["kind"]):
        raise UnreadableError(f"{place.locate(('kind',))}: the object has no kind; name one{remedy}")


def _items(value: Json | None) -> list[Any] | None:
    """What Argo CD puts in a document's place, if not the document itself."""
    if value is None:
        return []
    items = value.get("items")
    if isinstance(items, list):
        return items
    is_null_list = "items" in value and "spec" not in value and "status" not in value
    return [] if items is None and (is_null_list or _is_resource_list(value)) else None


def _is_resource_list(value: Json) -> bool:
    return value["kind"] == "ResourceList" and str(value.get("apiVersion")).startswith(
        "config.kubernetes.io/"
    )


def _open_list(value: Json, source: Source) -> list[Manifest]:
    root = compose(source.text)
    assert isinstance(root, Collection)
    nodes = resolve(root.fields["items"].value)
    assert isinstance(nodes, Collection)
    manifests = []
    for index, (item, node) in enumerate(zip(value["items"], nodes.children, strict=True)):
        place = Place(source, ("items", index))
        if isinstance(item, dict) and not item.get("kind") and not item.get("apiVersion"):
            item |= {"kind": value["kind"].removesuffix("List"), "apiVersion": value.get("apiVersion", "")}
        _require_kind(item, place)
        _drop_schemas(item)
        written = resolve(node)
        manifests.append(_manifest(item, place, written.end - written.start))
    return manifests


def _manifest(body: Json, place: Place, size: int) -> Manifest:
    value: Any = body
    path = ("metadata", "annotations")
    for depth, key in enumerate(path, 1):
        value = value.get(key)
        if value is None:
            break
        if not isinstance(value, dict):
            name = ".".join(path[:depth])
            raise InputError(f"{place.locate(path[:depth])}: {name} is no mapping; write `key: value` lines")
    return Manifest(body, place, size)


def _drop_schemas(body: Json) -> None:
    spec = body.get("spec")
    if body["kind"] != "CustomResourceDefinition" or not isinstance(spec, dict):
        return
    spec.pop("validation", None)
    versions = spec.get("versions")
    for version in versions if isinstance(versions, list) else ():
        if isinstance(version, dict):
            version.pop("schema", None)
