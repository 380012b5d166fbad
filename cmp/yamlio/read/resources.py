"""Finds the Kubernetes resources in one document."""

import re
from typing import Any, NamedTuple

from cmp.errors import InputError
from cmp.fields import Json, mapping, sequence, text
from cmp.yamlio.manifest import Manifest
from cmp.yamlio.read.documents import Place
from cmp.yamlio.read.source import Source, UnreadableError
from cmp.yamlio.read.values import Built, Span

_BLOCK_ITEMS = re.compile(r"\nitems:[ \t\r]*(?=(\n *- ))((?:\n[-\s#].*)*+)")


class Part(NamedTuple):
    """One document of the stream. It may be empty, a resource, or a list of them."""

    source: Source
    manifests: list[Manifest]
    is_list: bool
    # Where each resource's metadata is written, if that text can be edited without regard to the rest.
    metadata: list[Span | None]


def likely_resources(source: Source) -> int:
    """A count made without parsing, to refuse an oversized app quickly."""
    items = _BLOCK_ITEMS.search(source.text)
    return items[2].count(items[1]) if items else "kind" in source.text


def part_of(source: Source, built: Built) -> Part:
    value, place = built.value, Place(source)
    if value is None:
        return Part(source, [], False, [])
    _require_kind(value, place)
    is_list = _is_list(value)
    if is_list:
        manifests = [_item(built, index, source) for index in range(len(value.get("items") or ()))]
    else:
        manifests = [_manifest(value, place)]
    spans = [built.metadata_spans.get(id(found.body.get("metadata"))) for found in manifests]
    return Part(source, manifests, is_list, spans)


def is_resource_list(value: Json) -> bool:
    return value["kind"] == "ResourceList" and text(value, "apiVersion").startswith("config.kubernetes.io/")


def _is_list(value: Json) -> bool:
    """Whether Argo CD puts the document's items, if any, in its place."""
    items = value.get("items")
    if items is not None:
        return isinstance(items, list)
    return ("items" in value and "spec" not in value and "status" not in value) or is_resource_list(value)


def _require_kind(value: Any, place: Place) -> None:
    remedy = ", or exclude the file" if place.source.from_directory else ""
    # Only a whole document can be passed over as no manifest.
    error = InputError if place.path else UnreadableError
    if not isinstance(value, dict):
        raise error(f"{place.locate(())}: expected a Kubernetes resource; write a mapping{remedy}")
    if not text(value, "kind"):
        raise error(f"{place.locate(('kind',))}: the resource has no kind; name one{remedy}")
    if text(value, "apiVersion").count("/") > 1:
        raise error(
            f"{place.locate(('apiVersion',))}: apiVersion has two slashes; write group/version{remedy}"
        )


def _item(built: Built, index: int, source: Source) -> Manifest:
    item, place = built.value["items"][index], Place(source, ("items", index))
    _require_kind(item, place)
    return _manifest(item, place)


def _manifest(body: Json, place: Place) -> Manifest:
    value: Any = body
    path = ("metadata", "annotations")
    for depth, key in enumerate(path, 1):
        value = value.get(key)
        if value is None:
            break
        if not isinstance(value, dict):
            name = ".".join(path[:depth])
            raise InputError(f"{place.locate(path[:depth])}: {name} is no mapping; write `key: value` lines")
    if body["kind"] == "CustomResourceDefinition":
        mapping(body, "spec").pop("validation", None)
        for version in sequence(body, "spec", "versions"):
            mapping(version).pop("schema", None)
    return Manifest(body, place)
