"""Where each node of a document is written. Built on demand, from text that has already been read."""

from dataclasses import dataclass, field
from typing import Any

import yaml
from yaml.cyaml import CParser

from cmp._model import FieldPath
from cmp._read.scalars import MERGE_KEY, key_text, plain, tagged


@dataclass(slots=True, eq=False)
class Node:
    """Positions count characters. `start` is ahead of any anchor or tag."""

    start: int
    # For a block collection, the end of its last entry.
    end: int
    line: int
    anchor: str | None
    # Some alias refers to this node.
    shared: bool = field(default=False, init=False)


@dataclass(slots=True, eq=False)
class ScalarNode(Node):
    text: str
    tag: str | None
    style: str

    def value(self) -> object:
        if self.tag is not None:
            return tagged(self.tag, self.text)
        return self.text if self.style else plain(self.text)


@dataclass(slots=True, eq=False)
class AliasNode(Node):
    target: Node


@dataclass(slots=True, eq=False)
class Field:
    key: Node
    value: Node
    merged: bool = False


@dataclass(slots=True, eq=False)
class Collection(Node):
    is_mapping: bool
    flow: bool
    # Just inside the bracket of a flow collection; at the first entry of a block collection.
    inside: int
    column: int
    # For a mapping, keys and values in turn.
    children: list[Node]
    # Where the first token after a block collection starts.
    follower: int = 0
    # The entries of a mapping that count, after merges and repeated keys.
    fields: dict[str, Field] = field(default_factory=dict)


def resolve(node: Node) -> Node:
    return node.target if isinstance(node, AliasNode) else node


def compose(text: str, *, until: str | None = None) -> Collection | Node:
    """The root node. With `until`, it stops after the root's field of that name, if that is a mapping."""
    parser: Any = CParser(text)
    parser.get_event()
    parser.get_event()
    anchors: dict[str, Node] = {}
    unclosed: list[Collection] = []
    while True:
        event = parser.get_event()
        node: Node
        if isinstance(event, yaml.CollectionEndEvent):
            node = _close(unclosed.pop(), event)
            if len(unclosed) == 1 and node.is_mapping and _is_key(unclosed[0].children[-2:-1], until):
                return _close(unclosed[0], event)
        else:
            node = _open(event, anchors)
            if unclosed:
                unclosed[-1].children.append(node)
            if isinstance(node, Collection):
                unclosed.append(node)
        if not unclosed:
            return node


def line_of(root: Node, path: FieldPath) -> int:
    """The line of a field's key or of a list's entry, or else of the nearest ancestor, from 0."""
    node, line = root, root.line
    for step in path:
        parent = resolve(node)
        if not isinstance(parent, Collection):
            break
        if step in parent.fields:
            found = parent.fields[str(step)]
            node, line = found.value, found.key.line
        elif isinstance(step, int) and not parent.is_mapping and 0 <= step < len(parent.children):
            node = parent.children[step]
            line = node.line
        else:
            break
    return line


def _is_key(nodes: list[Node], name: str | None) -> bool:
    return any(isinstance(node, ScalarNode) and node.tag is None and node.text == name for node in nodes)


def _open(event: Any, anchors: dict[str, Node]) -> Node:
    start, end = event.start_mark, event.end_mark
    node: Node
    if isinstance(event, yaml.ScalarEvent):
        node = ScalarNode(
            start.index, end.index, start.line, event.anchor, event.value, event.tag, event.style or ""
        )
    elif isinstance(event, yaml.AliasEvent):
        target = anchors[str(event.anchor)]
        target.shared = True
        return AliasNode(start.index, end.index, start.line, None, target)
    else:
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        node = Collection(
            start.index, 0, start.line, event.anchor, is_mapping, event.flow_style, end.index, end.column, []
        )
    if node.anchor is not None:
        anchors[node.anchor] = node
    return node


def _close(node: Collection, event: Any) -> Collection:
    node.follower = event.start_mark.index
    node.end = event.end_mark.index if node.flow else node.children[-1].end
    if not node.is_mapping:
        return node
    for key, value in zip(node.children[::2], node.children[1::2], strict=True):
        scalar = resolve(key)
        assert isinstance(scalar, ScalarNode)
        name = scalar.value()
        if name is not MERGE_KEY or scalar is not key:
            node.fields[key_text(name)] = Field(key, value)
            continue
        merged = resolve(value)
        assert isinstance(merged, Collection)
        for mapping in [merged] if merged.is_mapping else map(resolve, reversed(merged.children)):
            assert isinstance(mapping, Collection)
            node.fields |= {name: Field(at.key, at.value, merged=True) for name, at in mapping.fields.items()}
    return node
