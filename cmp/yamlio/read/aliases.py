"""The anchors of one document, and what its aliases and `<<` merges stand for."""

from dataclasses import dataclass, field
from typing import Any

from cmp.fields import Json
from cmp.yamlio.manifest import Location
from cmp.yamlio.read.guards import Budget
from cmp.yamlio.read.scalars import MERGE_KEY, BadValueError

# A long string costs as much as many nodes do, and each copy, however small, as much as a few.
_NODES_PER_COPY = 4
_CHARACTERS_PER_NODE = 64


@dataclass(slots=True)
class Anchors:
    budget: Budget
    used: bool = False
    # A name's latest definition: its value in a list, which stays empty until that value ends.
    defined: dict[str, list[Any]] = field(default_factory=dict)

    def define(self, name: str) -> list[Any]:
        """The list to which the caller appends the anchor's value, once all of it is read."""
        self.defined[name] = []
        return self.defined[name]

    def expand(self, name: str, depth: int, at: Location) -> Any:
        """A copy of an anchor's value, so that no two fields of a body are one object."""
        if name not in self.defined:
            raise BadValueError(
                "an alias has no anchor above it in its document; quote a value that starts with *"
            )
        if not self.defined[name]:
            raise BadValueError("an alias refers to a value that contains it; remove the alias")
        self.used = True
        holder = ["<<" if value is MERGE_KEY else value for value in self.defined[name]]
        pending: list[tuple[Any, int]] = [(holder, depth)]
        while pending:
            copy, depth = pending.pop()
            if depth > self.budget.limits.max_depth:
                raise self.budget.too_deep(at)
            nodes = _NODES_PER_COPY + len(copy)
            for key, child in copy.items() if isinstance(copy, dict) else enumerate(copy):
                if isinstance(key, str):
                    nodes += 1 + len(key) // _CHARACTERS_PER_NODE
                if isinstance(child, str):
                    nodes += len(child) // _CHARACTERS_PER_NODE
                elif isinstance(child, (dict, list)):
                    copy[key] = child.copy()
                    pending.append((copy[key], depth + 1))
            self.budget.spend_alias_nodes(nodes, at)
        return holder[0]

    def merge(self, mapping: Json, value: object, at: Location) -> None:
        """Unlike the YAML spec, Go lets a merge override the keys written before it."""
        for merged in reversed(value) if isinstance(value, list) else [value]:
            if not isinstance(merged, dict):
                raise BadValueError("`<<` in this mapping merges no mapping; correct it, or quote the key")
            # Merges within merges copy the same keys again at each level.
            self.budget.spend_alias_nodes(len(merged), at)
            mapping.update(merged)
