"""Sets fields in the text of a mapping, and leaves the rest of it as it is.

Text that an alias shares is never edited. The new fields go beside a `<<` merge of it instead, so
nothing leaks to or from the alias, and no scalar has to be written again.
"""

import re

from cmp.yamlio.read.tree import Collection, Field, ScalarNode, compose, resolve
from cmp.yamlio.write.fragments import STEP, Changes, Flow, block_key, block_lines
from cmp.yamlio.write.text import Text

_COLON = re.compile(r"[ \t]*:")


def splice(text: str, changes: Changes) -> str:
    root = compose(text)
    assert isinstance(root, Collection)
    return _Splicer(text, root).apply(changes)


class _Splicer:
    def __init__(self, text: str, root: Collection) -> None:
        self._text = Text(text)
        self._root = root
        self._flow = Flow(root)

    def apply(self, changes: Changes) -> str:
        self._edit_mapping(self._root, changes)
        for node, name in self._flow.new_anchors.items():
            self._write_anchor(node, name)
        return self._text.result()

    def _edit_mapping(self, node: Collection, changes: Changes) -> None:
        written, added = [], {}
        for key, change in changes.items():
            field = node.fields.get(key)
            if field is None or field.merged:
                added[key] = change
            else:
                written.append((field, change))
        if node.shared or (written and not all(self._is_editable(*pair) for pair in written)):
            self._merge_in_place(node, changes)
            return
        for field, change in written:
            self._edit_value(node, field, change)
        if added:
            self._append(node, added)

    def _is_editable(self, field: Field, change: str | Changes) -> bool:
        if isinstance(field.value, Collection):
            return not isinstance(change, str) and (field.value.is_mapping or not field.value.shared)
        return not field.value.shared and _COLON.match(self._text.original, field.key.end) is not None

    def _edit_value(self, parent: Collection, field: Field, change: str | Changes) -> None:
        node, text = field.value, self._text
        # A block scalar ends after its last line break.
        line_end = text.newline if node.start < node.end and text.starts_line(node.end) else ""
        if isinstance(node, Collection):
            assert not isinstance(change, str)
            (self._edit_mapping if node.is_mapping else self._edit_items)(node, change)
        elif parent.flow or isinstance(change, str) or isinstance(resolve(node), Collection):
            space = " " if node.start == node.end else ""
            text.replace(node.start, node.end, space + self._flow.value(node, change) + line_end)
        else:
            text.replace(text.before_spaces(node.start), node.end, line_end)
            text.insert(text.next_line(node.end), block_lines(change, parent.column + STEP, text.newline))

    def _edit_items(self, node: Collection, changes: Changes) -> None:
        for index, change in changes.items():
            item = node.children[index]
            if isinstance(item, Collection):
                self._edit_mapping(item, change)
            else:
                self._text.replace(item.start, item.end, self._flow.value(item, change))

    def _append(self, node: Collection, changes: Changes) -> None:
        text = self._text
        if node.flow:
            at, entries = node.inside, self._flow.entries(node, changes)
            if node.children:
                last = node.children[-1]
                # To Go, a comma right after a tag is part of the tag.
                ends_in_tag = isinstance(last, ScalarNode) and last.tag is not None and not last.text
                at, entries = last.end, f"{' ' * ends_in_tag}, {entries}"
            if self._lacks_braces(node):
                text.insert(node.start, "{")
                entries += "}"
            text.insert(at, entries)
            return
        lines = ""
        for key, change in changes.items():
            if isinstance(old := node.child(key), Collection):
                lines += f"{' ' * node.column}{block_key(key)}: {self._flow.value(old, change)}{text.newline}"
            else:
                lines += block_lines({key: change}, node.column, text.newline)
        text.insert(self._block_end(node), lines)

    def _merge_in_place(self, node: Collection, changes: Changes) -> None:
        """Turns `&a MAPPING` into a mapping of `<<: &a MAPPING` and the changes."""
        text = self._text
        if node.flow:
            brace = self._lacks_braces(node)
            text.insert(node.start, "{<<: " + "{" * brace)
            end = node.children[-1].end if brace else node.end
            text.insert(end, "}" * brace + f", {self._flow.entries(node, changes)}}}")
            return
        anchor = ""
        if node.anchor is not None:
            anchor = f" &{node.anchor}"
            at = text.original.index(anchor[1:], node.start)
            text.replace(max(text.before_spaces(at), text.line_start(at)), at + len(anchor) - 1, "")
        text.insert(node.inside, f"<<:{anchor}{text.newline}{' ' * (node.column + STEP)}")
        text.indent(node.inside, self._block_end(node), STEP)
        self._append(node, changes)

    def _write_anchor(self, node: Collection, name: str) -> None:
        text = self._text
        if self._lacks_braces(node):
            text.insert(node.start, f"&{name} {{")
            text.insert(node.children[-1].end, "}")
        elif node.flow or node.start < node.inside:
            text.insert(node.start, f"&{name} ")
        else:
            text.insert(node.start, f"&{name}{text.newline}{' ' * (node.column + text.shift(node.start))}")

    def _block_end(self, node: Collection) -> int:
        # A key without a colon has its empty value placed at the next token.
        return min(self._text.next_line(node.end), self._text.line_start(node.follower))

    def _lacks_braces(self, node: Collection) -> bool:
        """As in `[key: value]`."""
        return node.flow and node.is_mapping and self._text.original[node.inside - 1] != "{"
