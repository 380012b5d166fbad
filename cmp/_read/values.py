"""Builds a document's JSON value from libyaml's events.

PyYAML's own loaders will not do: they type scalars and merge keys otherwise than Go, and the C
composer recurses without a limit.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent
from yaml.cyaml import CParser

from cmp._model import Json, Location
from cmp._read.guards import Budget
from cmp._read.scalars import MERGE_KEY, BadValueError, PlainScalars, key_text, tagged
from cmp._read.source import Source, UnreadableError

# A long string costs later stages as much as many nodes do.
_CHARACTERS_PER_NODE = 64


class Built(NamedTuple):
    value: Any
    # No alias, merge or repeated key, so nothing further down the text can override or reuse a field.
    linear: bool


@dataclass(slots=True)
class _Anchor:
    value: Any = None
    closed: bool = False


class Builder:
    """Reads the documents of one run."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._plain = PlainScalars()
        self._anchors: dict[str, _Anchor] = {}
        self._linear = True

    def build(self, source: Source) -> Built:
        self._anchors, self._linear = {}, True
        parser = CParser(source.text)
        try:
            parser.get_event()
            if isinstance(parser.get_event(), yaml.StreamEndEvent):
                return Built(None, linear=True)
            return Built(self._root(parser, source), self._linear)
        except yaml.MarkedYAMLError as error:
            raise _syntax_error(error, source) from None
        except yaml.reader.ReaderError as error:
            at = source.location(source.text.encode().count(b"\n", 0, error.position))
            raise UnreadableError(f"{at}: YAML allows no control characters; remove or escape it") from None

    def _root(self, parser: Any, source: Source) -> Any:  # noqa: C901
        """The hot loop: a call for each event would cost a fifth more. It stops, as Go does, at `...`."""
        next_event, plain, max_depth = parser.get_event, self._plain, self._budget.limits.max_depth
        # The children so far of the innermost open collection; for a mapping, keys and values in turn.
        children: list[Any] = []
        outer: list[tuple[list[Any], Any, _Anchor | None]] = []
        value: Any
        try:
            while True:
                event = next_event()
                kind = type(event)
                if kind is ScalarEvent:
                    if event.tag is not None:
                        value = tagged(event.tag, event.value)
                    else:
                        value = event.value if event.style else plain[event.value]
                    if event.anchor is not None:
                        self._anchors[event.anchor] = _Anchor(value, closed=True)
                elif kind is MappingEndEvent or kind is SequenceEndEvent:
                    value = children
                    children, event, anchor = outer.pop()
                    if kind is MappingEndEvent:
                        value = self._mapping(value)
                    if anchor:
                        anchor.value, anchor.closed = value, True
                elif kind is MappingStartEvent or kind is yaml.SequenceStartEvent:
                    if len(outer) >= max_depth:
                        raise self._budget.too_deep(source.location(event.start_mark.line))
                    anchor = None
                    if event.anchor is not None:
                        anchor = self._anchors[event.anchor] = _Anchor()
                    outer.append((children, event, anchor))
                    children = []
                    continue
                elif kind is AliasEvent:
                    value = self._expand(event.anchor, len(outer), source.location(event.start_mark.line))
                else:
                    return children[0]
                children.append(value)
        except BadValueError as error:
            raise UnreadableError(f"{source.location(event.start_mark.line)}: {error}") from None

    def _mapping(self, children: list[Any]) -> Json:
        pairs = iter(children)
        try:
            mapping = dict(zip(pairs, pairs))  # noqa: B905 (the keyword triples the cost of the call)
            "".join(mapping)  # The cheapest proof that every key is a string.
            if len(mapping) * 2 == len(children) and "<<" not in mapping:
                return mapping
        except TypeError:
            pass
        self._linear = False
        mapping = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if key is not MERGE_KEY:
                mapping[key_text(key)] = value
                continue
            # Unlike the YAML spec, Go lets a merge override the keys written before it.
            for merged in reversed(value) if isinstance(value, list) else [value]:
                if not isinstance(merged, dict):
                    raise BadValueError(
                        "`<<` in this mapping merges no mapping; correct it, or quote the key"
                    )
                mapping.update(merged)
        return mapping

    def _expand(self, name: str, depth: int, at: Location) -> Any:
        """A copy of an anchor's value, so that no two fields of a body are one object."""
        anchor = self._anchors.get(name)
        if anchor is None:
            raise BadValueError(
                "an alias has no anchor above it in its document; quote a value that starts with *"
            )
        if not anchor.closed:
            raise BadValueError("an alias refers to a value that contains it; remove the alias")
        self._linear = False
        holder = ["<<" if anchor.value is MERGE_KEY else anchor.value]
        pending: list[tuple[Any, int]] = [(holder, depth)]
        while pending:
            copy, depth = pending.pop()
            if depth > self._budget.limits.max_depth:
                raise self._budget.too_deep(at)
            nodes = len(copy)
            for key, child in copy.items() if isinstance(copy, dict) else enumerate(copy):
                if isinstance(key, str):
                    nodes += 1 + len(key) // _CHARACTERS_PER_NODE
                if isinstance(child, str):
                    nodes += len(child) // _CHARACTERS_PER_NODE
                elif isinstance(child, (dict, list)):
                    copy[key] = child.copy()
                    pending.append((copy[key], depth + 1))
            self._budget.spend_alias_nodes(nodes, at)
        return holder[0]


def _syntax_error(error: yaml.MarkedYAMLError, source: Source) -> UnreadableError:
    """libyaml's phrases are fixed, so they show nothing of the input."""
    last = source.text.count("\n") - 1
    at = source.location(min(error.problem_mark.line, last) if error.problem_mark else 0)
    context = ""
    if error.context and error.context_mark:
        context = f" {error.context} from line {source.location(min(error.context_mark.line, last)).line}"
    return UnreadableError(f"{at}: invalid YAML: {error.problem}{context}; correct the syntax there")
