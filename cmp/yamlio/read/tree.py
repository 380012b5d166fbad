"""Where each node of a document is written. Built on demand, from text that has already been read."""

from dataclasses import dataclass, field

from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from cmp.fields import FieldPath
from cmp.yamlio.read.events import event_reader
from cmp.yamlio.read.scalars import MERGE_KEY, key_text, plain, tagged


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
    # The entries of a mapping that count, after merges and repeated keys.
    fields: dict[str, Field]
    # Where the first token after a block collection starts.
    follower: int = 0

    def child(self, key: str) -> Node | None:
        return resolve(self.fields[key].value) if key in self.fields else None


def resolve(node: Node) -> Node:
    return node.target if isinstance(node, AliasNode) else node


def value_of(node: Node) -> object:
    node = resolve(node)
    if isinstance(node, ScalarNode):
        return node.value()
    assert isinstance(node, Collection)
    if node.is_mapping:
        return {key: value_of(field.value) for key, field in node.fields.items()}
    return [value_of(child) for child in node.children]


def compose(text: str) -> Node:
    next_event = event_reader(text)
    next_event(), next_event()  # The stream and the document start.
    anchors: dict[str, Node] = {}
    unclosed: list[Collection] = []
    node: Node
    while True:
        event = next_event()
        kind, start, end = type(event), event.start_mark, event.end_mark
        if kind is ScalarEvent:
            node = ScalarNode(
                start.index, end.index, start.line, event.anchor, event.value, event.tag, event.style
            )
            if node.anchor is not None:
                anchors[node.anchor] = node
        elif kind is MappingEndEvent or kind is SequenceEndEvent:
            node = unclosed.pop()
            node.follower, node.end = start.index, end.index if node.flow else node.children[-1].end
            if node.is_mapping:
                _find_fields(node)
        elif kind is AliasEvent:
            node = AliasNode(start.index, end.index, start.line, None, anchors[event.anchor])
            node.target.shared = True
        else:
            shape = kind is MappingStartEvent, event.flow_style, end.index, end.column
            unclosed.append(Collection(start.index, 0, start.line, event.anchor, *shape, [], {}))
            if event.anchor is not None:
                anchors[event.anchor] = unclosed[-1]
            continue
        if not unclosed:
            return node
        unclosed[-1].children.append(node)


def first_line(text: str) -> int:
    """The line of the root, from 0, without the cost of composing all that is below it."""
    next_event = event_reader(text)
    next_event(), next_event()  # The stream and the document start.
    line: int = next_event().start_mark.line
    return line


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


def _find_fields(node: Collection) -> None:
    children = iter(node.children)
    for key in children:
        value, scalar = next(children), resolve(key)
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
