"""Sets fields in a document's text, and leaves the rest of it as it is.

Text that an alias shares is never edited. The new fields go beside a `<<` merge of it instead, so
nothing leaks to or from the alias, and no scalar has to be written again.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import count
from typing import Any

from cmp._read.json_text import to_json
from cmp._read.scalars import plain
from cmp._read.tree import AliasNode, Collection, Field, Node, ScalarNode, resolve
from cmp._write.text import Text

# Each key or list index leads to a string to set, or to further changes.
Changes = dict[Any, Any]

_STEP = 2
_COLON = re.compile(r"[ \t]*:")
_PLAIN_KEY = re.compile(r"[A-Za-z][\w./-]*", re.ASCII)


def splice(text: str, root: Node, changes: Changes) -> str:
    assert isinstance(root, Collection)
    return _Splicer(text, root).apply(changes)


class _Splicer:
    def __init__(self, text: str, root: Collection) -> None:
        self._text = Text(text)
        self._root = root
        self._new_anchors: dict[Node, str] = {}
        self._indented: list[tuple[int, int]] = []

    def apply(self, changes: Changes) -> str:
        self._edit_mapping(self._root, changes, outer_column=-_STEP)
        for node, name in self._new_anchors.items():
            self._write_anchor(node, name)
        return self._text.result()

    def _edit_mapping(self, node: Collection, changes: Changes, outer_column: int) -> None:
        written = {key: node.fields[key] for key in changes if key in node.fields}
        written = {key: field for key, field in written.items() if not field.merged}
        if node.shared or not all(self._is_editable(written[key], changes[key]) for key in written):
            self._merge_in_place(node, changes)
            return
        for key, field in written.items():
            self._edit_value(node, field, changes[key])
        if added := {key: change for key, change in changes.items() if key not in written}:
            self._append(node, added, step=min(node.column - outer_column, 8))

    def _is_editable(self, field: Field, change: str | Changes) -> bool:
        if isinstance(field.value, Collection):
            return not isinstance(change, str)
        return not field.value.shared and _COLON.match(self._text.original, field.key.end) is not None

    def _edit_value(self, parent: Collection, field: Field, change: str | Changes) -> None:
        node, text = field.value, self._text
        if isinstance(node, Collection):
            assert not isinstance(change, str)
            self._edit_collection(node, change, parent.column)
        elif parent.flow or isinstance(change, str) or isinstance(resolve(node), Collection):
            gap = " " if node.start == node.end else ""
            # A block scalar ends after its last line break.
            end = text.newline if node.start < node.end and text.starts_line(node.end) else ""
            text.replace(node.start, node.end, gap + self._flow(node, change) + end)
        else:
            text.replace(
                self._after_spaces_before(node.start), node.end, text.newline * text.starts_line(node.end)
            )
            text.insert(text.next_line(node.end), self._block(change, parent.column + _STEP, _STEP))

    def _after_spaces_before(self, at: int) -> int:
        while self._text.original[at - 1] in " \t":
            at -= 1
        return at

    def _edit_collection(self, node: Collection, changes: Changes, outer_column: int) -> None:
        if node.is_mapping:
            self._edit_mapping(node, changes, outer_column)
            return
        for index, change in changes.items():
            item = node.children[index]
            if isinstance(item, Collection):
                self._edit_mapping(item, change, item.column - _STEP)
            else:
                self._text.replace(item.start, item.end, self._flow(item, change))

    def _append(self, node: Collection, changes: Changes, step: int) -> None:
        if node.flow:
            at = node.children[-1].end if node.children else node.inside
            entries = ", " * bool(node.children) + self._flow_entries(node, changes)
            if self._lacks_braces(node):
                self._text.insert(node.start, "{")
                entries += "}"
            self._text.insert(at, entries)
            return
        lines = ""
        for key, change in changes.items():
            if isinstance(old := _child(node, key), Collection) and not isinstance(change, str):
                lines += f"{' ' * node.column}{_key(key)}: {self._flow(old, change)}{self._text.newline}"
            else:
                lines += self._block({key: change}, node.column, step)
        self._text.insert(self._block_end(node), lines)

    def _merge_in_place(self, node: Collection, changes: Changes) -> None:
        """Turns `&a MAPPING` into a mapping of `<<: &a MAPPING` and the changes."""
        text = self._text
        if node.flow:
            brace = self._lacks_braces(node)
            text.insert(node.start, "{<<: " + "{" * brace)
            end = node.children[-1].end if brace else node.end
            text.insert(end, "}" * brace + f", {self._flow_entries(node, changes)}}}")
            return
        anchor = ""
        if node.anchor is not None:
            anchor = f" &{node.anchor}"
            at = text.original.index(anchor[1:], node.start)
            text.replace(max(self._after_spaces_before(at), text.line_start(at)), at + len(anchor) - 1, "")
        text.insert(node.inside, f"<<:{anchor}{text.newline}{' ' * (node.column + _STEP)}")
        self._indented.append((node.inside, self._block_end(node)))
        text.indent(*self._indented[-1], " " * _STEP)
        self._append(node, changes, _STEP)

    def _block_end(self, node: Collection) -> int:
        # A key without a colon has its empty value placed at the next token.
        return min(self._text.next_line(node.end), self._text.line_start(node.follower))

    def _lacks_braces(self, node: Collection) -> bool:
        """As in `[key: value]`."""
        return node.flow and node.is_mapping and self._text.original[node.inside - 1] != "{"

    def _block(self, changes: Changes, column: int, step: int) -> str:
        lines, newline = "", self._text.newline
        for key, change in changes.items():
            lines += f"{' ' * column}{_key(key)}:"
            if isinstance(change, str):
                lines += f" {to_json(change)}{newline}"
            else:
                lines += newline + self._block(change, column + step, step)
        return lines

    def _flow(self, old: Node | None, change: str | Changes) -> str:
        """The changed value in flow style, referring to the old one for all that stays."""
        target = old and resolve(old)
        if isinstance(change, str) or not isinstance(target, Collection):
            return to_json(change)
        if target.is_mapping:
            alias = f"*{target.anchor}" if isinstance(old, AliasNode) else self._alias(target)
            return f"{{<<: {alias}, {self._flow_entries(target, change)}}}"
        items = (
            self._flow(resolve(item), change[index]) if index in change else self._alias(resolve(item))
            for index, item in enumerate(target.children)
        )
        return f"[{', '.join(items)}]"

    def _flow_entries(self, node: Collection, changes: Changes) -> str:
        return ", ".join(f"{to_json(key)}: {self._flow(_child(node, key), changes[key])}" for key in changes)

    def _alias(self, node: Node) -> str:
        if node.anchor is None:
            if node not in self._new_anchors:
                names = (f"autowave-{number}" for number in count(len(self._new_anchors) + 1))
                self._new_anchors[node] = next(name for name in names if name not in self._anchor_uses)
                self._anchor_uses[self._new_anchors[node]] = 1
            return f"*{self._new_anchors[node]}"
        if self._anchor_uses[node.anchor] == 1:
            return f"*{node.anchor}"
        # The name may mean another node by now, and a node takes one anchor only.
        return to_json(_value(node))

    @cached_property
    def _anchor_uses(self) -> Counter[str | None]:
        return Counter(node.anchor for node in _walk(self._root))

    def _write_anchor(self, node: Node, name: str) -> None:
        assert isinstance(node, Collection)
        if self._lacks_braces(node):
            self._text.insert(node.start, f"&{name} {{")
            self._text.insert(node.children[-1].end, "}")
        elif node.flow or node.start < node.inside:
            self._text.insert(node.start, f"&{name} ")
        else:
            column = node.column + _STEP * any(start <= node.start < end for start, end in self._indented)
            self._text.insert(node.start, f"&{name}{self._text.newline}{' ' * column}")


def _key(key: str) -> str:
    return key if _PLAIN_KEY.fullmatch(key) and isinstance(plain(key), str) else to_json(key)


def _child(node: Collection, key: str) -> Node | None:
    return resolve(node.fields[key].value) if key in node.fields else None


def _walk(root: Node) -> Iterator[Node]:
    pending = [root]
    while pending:
        yield (node := pending.pop())
        if isinstance(node, Collection):
            pending += node.children


def _value(node: Node) -> object:
    node = resolve(node)
    if isinstance(node, ScalarNode):
        return node.value()
    assert isinstance(node, Collection)
    if node.is_mapping:
        return {key: _value(field.value) for key, field in node.fields.items()}
    return [_value(child) for child in node.children]
