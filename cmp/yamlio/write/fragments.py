"""The new text that an edit adds."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import count
from typing import Any

from cmp.yamlio.read.json_text import to_json
from cmp.yamlio.read.scalars import plain
from cmp.yamlio.read.tree import AliasNode, Collection, Node, resolve, value_of

# Each key or list index leads to a string to set, or to further changes.
Changes = dict[Any, Any]

STEP = 2

_PLAIN_KEY = re.compile(r"[A-Za-z][\w./-]*", re.ASCII)


def block_lines(changes: Changes, column: int, newline: str) -> str:
    lines = ""
    for key, change in changes.items():
        lines += f"{' ' * column}{block_key(key)}:"
        if isinstance(change, str):
            lines += f" {_quoted(change)}{newline}"
        else:
            lines += newline + block_lines(change, column + STEP, newline)
    return lines


@lru_cache
def block_key(key: str) -> str:
    return key if _PLAIN_KEY.fullmatch(key) and isinstance(plain(key), str) else to_json(key)


_quoted = lru_cache(to_json)


class Flow:
    """Writes changed values in flow style. For all that stays, they refer to the old ones."""

    def __init__(self, root: Collection) -> None:
        self._root = root
        # The anchors that the text has yet to be given.
        self.new_anchors: dict[Collection, str] = {}

    def value(self, old: Node | None, change: str | Changes) -> str:
        target = old and resolve(old)
        if isinstance(change, str) or not isinstance(target, Collection):
            return to_json(change)
        if target.is_mapping:
            alias = f"*{target.anchor}" if isinstance(old, AliasNode) else self._alias(target)
            return f"{{<<: {alias}, {self.entries(target, change)}}}"
        items = (
            self.value(item, change[index]) if index in change else self._alias(item)
            for index, item in enumerate(map(resolve, target.children))
        )
        return f"[{', '.join(items)}]"

    def entries(self, node: Collection, changes: Changes) -> str:
        return ", ".join(f"{to_json(key)}: {self.value(node.child(key), changes[key])}" for key in changes)

    def _alias(self, node: Node) -> str:
        assert isinstance(node, Collection)
        if node.anchor is None:
            if node not in self.new_anchors:
                self.new_anchors[node] = next(self._unused_names)
            return f"*{self.new_anchors[node]}"
        if self._anchor_uses[node.anchor] == 1:
            return f"*{node.anchor}"
        # The name may mean another node by now, and a node takes one anchor only.
        return to_json(value_of(node))

    @cached_property
    def _anchor_uses(self) -> Counter[str | None]:
        return Counter(node.anchor for node in _walk(self._root))

    @cached_property
    def _unused_names(self) -> Iterator[str]:
        return (name for number in count(1) if (name := f"autowave-{number}") not in self._anchor_uses)


def _walk(root: Node) -> Iterator[Node]:
    pending = [root]
    while pending:
        yield (node := pending.pop())
        if isinstance(node, Collection):
            pending += node.children
