"""Reads the rendered chunks of one app."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from cmp.limits import Limits
from cmp.yamlio.manifest import Chunk, Loss, Manifest
from cmp.yamlio.read.documents import Place
from cmp.yamlio.read.guards import Budget
from cmp.yamlio.read.losses import resource_read_as_list, skipped_file
from cmp.yamlio.read.resources import Part, is_resource_list, likely_resources, part_of
from cmp.yamlio.read.schemas import build_without_schemas
from cmp.yamlio.read.source import UnreadableError
from cmp.yamlio.read.split import Split, split
from cmp.yamlio.read.values import Built


@dataclass(slots=True)
class Stream:
    limits: Limits
    manifests: list[Manifest] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    losses: list[Loss] = field(default_factory=list)
    # Whether the input holds a KRM function's ResourceList, and that list's functionConfig.
    is_resource_list: bool = False
    function_config: Any = None


def read(chunks: Iterable[Chunk], limits: Limits) -> Stream:
    budget = Budget(limits)
    # Splitting is cheap, so oversized input is refused before any of it is parsed.
    files, expected = [], 0
    for chunk in chunks:
        files.append(found := split(chunk, budget))
        if not found.may_be_ignored:
            expected += sum(map(likely_resources, found.sources))
            budget.check_resources(expected, chunk.name)
    stream = Stream(limits)
    for found in files:
        _read_file(found, stream, budget)
    return stream


def _read_file(file: Split, stream: Stream, budget: Budget) -> None:
    parts_before, has_content = len(stream.parts), False
    try:
        for source in file.sources:
            built = build_without_schemas(source, budget)
            _add(part_of(source, built), built, stream)
            has_content |= built.value is not None
            budget.check_resources(len(stream.manifests), source.file)
        if file.error:
            raise file.error
    except UnreadableError as error:
        if has_content or not file.may_be_ignored:
            raise
        del stream.parts[parts_before:]
        if file.is_near_manifest:
            stream.losses.append(skipped_file(file.name, error))


def _add(part: Part, built: Built, stream: Stream) -> None:
    stream.parts.append(part)
    stream.manifests += part.manifests
    stream.losses += built.losses
    if not part.is_list:
        return
    kind = built.value["kind"]
    if is_resource_list(built.value):
        stream.is_resource_list, stream.function_config = True, built.value.get("functionConfig")
    elif not kind.endswith("List"):
        stream.losses.append(resource_read_as_list(kind, Place(part.source).locate(("items",))))
