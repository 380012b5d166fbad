"""Sets and removes fields in a document's text. The comment `# autowave` marks a line as ours."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cmp.fields import FieldPath
from cmp.yamlio.read.tree import Collection, Field, Node, ScalarNode, compose, resolve
from cmp.yamlio.write.fragments import STEP
from cmp.yamlio.write.splice import splice
from cmp.yamlio.write.text import Text

MARK = "# autowave"
_MARK = re.compile(r"[ \t]+#[ \t]*autowave[ \t]*$")
_COMMA = re.compile(r"\s*,\s*")
_COMMA_AFTER = re.compile(r"[ \t]*,(?:[ \t]++(?!#))?")

_tree = lru_cache(maxsize=16)(compose)


def node_at(text: str, path: FieldPath) -> Node | None:
    node: Node | None = _tree(text)
    for step in path:
        if not isinstance(node, Collection):
            return None
        if isinstance(step, str):
            node = node.child(step)
        else:
            node = resolve(node.children[step]) if step < len(node.children) else None
    return node


def is_marked(text: str, path: FieldPath) -> bool:
    """Whether the mark ends the line on which the value starts."""
    node = node_at(text, path)
    return node is not None and _mark_after(text, node.start) is not None


def set_text(text: str, path: FieldPath, value: str) -> str:
    old = node_at(text, path)
    text = _spliced(text, path, value)
    new = _field_at(text, path).value
    if isinstance(old, ScalarNode) and old.style == "'":
        text = text[: new.start] + "'" + value.replace("'", "''") + "'" + text[new.end :]
    if is_marked(text, path):
        return text
    end = _line_end(text, new.start)
    return f"{text[:end]} {MARK}{text[end:]}"


def set_block(text: str, path: FieldPath, lines: Sequence[str]) -> str:
    """Makes these lines the value of a field. Their indentation is counted from the field's key."""
    if node_at(text, path) is None:
        text = _spliced(text, path, "")
    edit, field = Text(text), _field_at(text, path)
    margin = " " * (field.key.start - edit.line_start(field.key.start))
    block = "".join(margin + line + edit.newline for line in lines)
    edit.replace(field.key.end, edit.next_line(field.value.end), f":{edit.newline}{block}")
    return edit.result()


def remove(text: str, path: FieldPath) -> str:
    """Removes a field, and the mapping around it if that held nothing else."""
    parent, field = node_at(text, path[:-1]), _field_at(text, path)
    assert isinstance(parent, Collection)
    edit = Text(text)
    if len(parent.children) == 2:
        outer = node_at(text, path[:-2])
        holder = _field_at(text, path[:-1])
        assert isinstance(outer, Collection)
        if outer.flow or parent.flow:
            _cut(edit, outer, holder)
            return edit.result()
        if re.fullmatch(r"[ \t]*:[ \t]*", text[holder.key.end : _line_end(text, holder.key.end)]):
            edit.replace(edit.line_start(holder.key.start), edit.next_line(holder.key.end), "")
    _cut(edit, parent, field)
    return edit.result()


def indentation(text: str, path: FieldPath) -> int:
    """By how much the resource at this path indents its fields."""
    resource, metadata = node_at(text, path), node_at(text, (*path, "metadata"))
    if isinstance(resource, Collection) and isinstance(metadata, Collection) and not metadata.flow:
        return max(metadata.column - resource.column, 1)
    return STEP


def _cut(edit: Text, parent: Collection, field: Field) -> None:
    text, start, end = edit.original, field.key.start, field.value.end
    if not parent.flow:
        edit.replace(edit.line_start(start), edit.next_line(end), "")
        return
    if mark := _mark_after(text, end):
        edit.replace(*mark.span(), "")
    position = parent.children.index(field.key)
    if position and _COMMA.fullmatch(text, parent.children[position - 1].end, start):
        start = parent.children[position - 1].end
    elif comma := _COMMA_AFTER.match(text, end):
        end = comma.end()
    edit.replace(start, end, "")


def _spliced(text: str, path: FieldPath, value: Any) -> str:
    """`splice` indents new mappings by two spaces. These follow the file."""
    changes = value
    for step in reversed(path):
        changes = {step: changes}
    old, new = text.split("\n"), splice(text, changes).split("\n")
    first = next((number for number, line in enumerate(old) if line != new[number]), len(old))
    last = first + len(new) - len(old)
    if first < last and old[first:] == new[last:]:
        width = indentation(text, path[:2] if path[0] == "items" else ())
        margin = len(new[first]) - len(new[first].lstrip(" "))
        if isinstance(node_at(text, path[:-1]), ScalarNode):  # A key that had no value.
            margin += width - STEP
        for depth, number in enumerate(range(first, last)):
            new[number] = " " * (margin + depth * width) + new[number].lstrip(" ")
    return "\n".join(new)


def _field_at(text: str, path: FieldPath) -> Field:
    parent = node_at(text, path[:-1])
    assert isinstance(parent, Collection)
    return parent.fields[str(path[-1])]


def _mark_after(text: str, at: int) -> re.Match[str] | None:
    return _MARK.search(text, at, _line_end(text, at))


def _line_end(text: str, at: int) -> int:
    return at + len(text[at : text.index("\n", at)].rstrip("\r"))
