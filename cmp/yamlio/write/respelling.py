"""Rewrites parts of documents in ways that leave their values as they are."""

import json
from collections.abc import Callable, Iterator

from cmp.fields import FieldPath
from cmp.limits import Limits
from cmp.yamlio.manifest import Chunk
from cmp.yamlio.read import Document, read_documents
from cmp.yamlio.read.guards import Budget
from cmp.yamlio.read.json_text import to_json
from cmp.yamlio.read.split import split
from cmp.yamlio.read.tree import AliasNode, Collection, Node, ScalarNode, compose, value_of
from cmp.yamlio.write.source_blocks import mapping_at
from cmp.yamlio.write.text import Text


def edit_documents(data: bytes, name: str, limits: Limits, edit: Callable[[Document, str], str]) -> str:
    """The stream, with each document's text passed through `edit`, which sees plain line feeds."""
    documents = iter(read_documents(data, name, limits))
    pieces = []
    for source in split(Chunk(name, data), Budget(limits)).sources:
        text = source.text
        if read_documents(text.encode(), name, limits):
            plain = text.replace("\r\n", "\n")
            if (edited := edit(next(documents), plain)) != plain:
                text = edited.replace("\n", Text(text).newline)
                if source.is_json:
                    text = json.dumps(value_of(compose(text)), indent=2, ensure_ascii=False) + "\n"
        pieces += [source.separator, text]
    return "".join(pieces)


def detach(text: str, path: FieldPath, key: str | None) -> str:
    """Writes out the aliases that a change to a mapping would reach, or that cross into its field."""
    mapping = mapping_at(text, path)
    field = mapping.fields.get(key or "")
    start, end = (field.value.start, field.value.end) if field else (0, 0)
    edited = Text(text)
    for alias in _leaves(compose(text)):
        if isinstance(alias, AliasNode):
            target = alias.target
            crosses = (start <= alias.start < end) != (start <= target.start < end)
            if crosses or (target.start <= mapping.start and mapping.end <= target.end):
                edited.replace(alias.start, alias.end, to_json(value_of(target)))
    return edited.result()


def single_quote(text: str, wanted: Callable[[str], bool]) -> str:
    """Puts strings of one line in single quotes, the style in which the fewest characters are special."""
    edited = Text(text)
    for node in _leaves(compose(text)):
        if not isinstance(node, ScalarNode) or node.style not in ("", '"') or node.anchor or node.tag:
            continue
        if node.text.isprintable() and wanted(node.text):
            edited.replace(node.start, node.end, "'{}'".format(node.text.replace("'", "''")))
    return edited.result()


def _leaves(node: Node) -> Iterator[Node]:
    if isinstance(node, Collection):
        for child in node.children:
            yield from _leaves(child)
    else:
        yield node
