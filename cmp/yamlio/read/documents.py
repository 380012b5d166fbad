"""Documents of any shape, which can say where each of their fields is written."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cmp.fields import FieldPath
from cmp.limits import Limits
from cmp.yamlio.manifest import Chunk, Location, Loss
from cmp.yamlio.read.guards import Budget
from cmp.yamlio.read.source import Source
from cmp.yamlio.read.split import split
from cmp.yamlio.read.tree import Node, compose, first_line, line_of
from cmp.yamlio.read.values import build


@dataclass(slots=True, eq=False)
class Place:
    """The origin of a value: its document, and the path to it from that document's root."""

    source: Source
    path: FieldPath = ()

    def locate(self, path: FieldPath) -> Location:
        if not (self.path or path):
            return self.source.location(first_line(self.source.text))
        return self.source.location(line_of(_tree(self.source), self.path + path))


@dataclass(frozen=True, slots=True, eq=False)
class Document:
    value: Any
    _place: Place
    # Repeated keys, and text after the end of the document. The caller decides how to show them.
    losses: tuple[Loss, ...] = ()

    def locate(self, path: FieldPath) -> Location:
        """Where a field is written, or else its nearest ancestor."""
        return self._place.locate(path)


def read_documents(data: bytes, name: str, limits: Limits) -> list[Document]:
    """Reads YAML or JSON that is no stream of manifests, such as settings or rules."""
    budget = Budget(limits)
    found = split(Chunk(name, data), budget)
    budget.check_resources(sum(bool(source.text) for source in found.sources), name)
    documents = []
    for source in found.sources:
        built = build(source, budget)
        if built.value is not None:
            documents.append(Document(built.value, Place(source), tuple(built.losses)))
    if found.error:
        raise found.error
    return documents


@lru_cache(maxsize=32)
def _tree(source: Source) -> Node:
    return compose(source.text)
