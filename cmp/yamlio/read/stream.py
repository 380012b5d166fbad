"""Reads the rendered chunks of one app."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from cmp.limits import Limits
from cmp.yamlio.manifest import Chunk, Manifest
from cmp.yamlio.read.guards import Budget
from cmp.yamlio.read.objects import Part, is_resource_list, likely_objects, part_of
from cmp.yamlio.read.source import UnreadableError
from cmp.yamlio.read.split import split
from cmp.yamlio.read.values import Builder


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
    files, expected = [], 0
    for chunk in chunks:
        files.append(found := split(chunk, budget))
        if not found.may_be_ignored:
            expected += sum(map(likely_objects, found.sources))
            budget.check_objects(expected, chunk.name)
    stream, builder = Stream(limits), Builder(budget)
    for found in files:
        parts, has_objects = len(stream.parts), False
        try:
            for source in found.sources:
                built = builder.build(source)
                part = part_of(source, built)
                has_objects |= built.value is not None
                stream.parts.append(part)
                stream.manifests += part.manifests
                budget.check_objects(len(stream.manifests), source.file)
                if part.is_list and is_resource_list(built.value):
                    stream.is_resource_list, stream.function_config = True, built.value.get("functionConfig")
            if found.error:
                raise found.error
        except UnreadableError:
            if has_objects or not found.may_be_ignored:
                raise
            del stream.parts[parts:]
    return stream
