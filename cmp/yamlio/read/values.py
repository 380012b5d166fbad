"""Builds a document's JSON value from libyaml's events.

PyYAML's own loaders will not do: they type scalars and merge keys otherwise than Go, and the C
composer recurses without a limit.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml
from yaml import (
    AliasEvent,
    DocumentEndEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
)

from cmp.fields import Json
from cmp.yamlio.read.aliases import Anchors
from cmp.yamlio.read.events import event_reader, explained
from cmp.yamlio.read.guards import Budget
from cmp.yamlio.read.scalars import MERGE_KEY, BadValueError, Scalar, key_text, plain, tagged
from cmp.yamlio.read.source import Source, UnreadableError

_KEY_IS_NEXT, _IN_LIST = object(), object()


class Span(NamedTuple):
    """A mapping's text, which reads the same by itself after `indent` spaces, if it holds no alias."""

    start: int
    end: int
    indent: int
    # Kept alive, so that no other value takes its id().
    mapping: Json


@dataclass(slots=True)
class Built:
    value: Any
    # Whether a piece of the text may mean something elsewhere, through an alias or a %TAG directive.
    entangled: bool
    # By id(), the mappings without an anchor that may be an object in a list, or an object's metadata.
    spans: dict[int, Span]


class Builder:
    """Reads the documents of one run."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        # Each distinct unquoted text is typed once, so repeated keys also share one string.
        self._typed: dict[str, Scalar] = {}

    def build(self, source: Source) -> Built:
        next_event = event_reader(source.text)
        anchors = Anchors(self._budget)
        spans: dict[int, Span] = {}
        try:
            next_event()
            if type(start := next_event()) is yaml.StreamEndEvent:
                return Built(None, False, spans)
            return Built(
                self._root(next_event, source, anchors, spans), anchors.used or bool(start.tags), spans
            )
        except yaml.YAMLError as error:
            raise explained(error, source, self._budget) from None

    def _root(self, next_event: Any, source: Source, anchors: Anchors, spans: dict[int, Span]) -> Any:  # noqa: C901
        """The hot loop: a call for each event would cost a fifth more. It stops, as Go does, at `...`."""
        typed, max_depth = self._typed, self._budget.limits.max_depth
        has_question_mark = "?" in source.text
        # The innermost open collection, and the key under which its next value goes.
        parent: Any = []
        key: object = _IN_LIST
        # Those two for each collection around it, with the inner one's start event and its anchor's holder.
        outer: list[tuple[Any, object, Any, list[Any] | None]] = []
        value: Any
        try:
            while True:
                event = next_event()
                kind = type(event)
                if kind is ScalarEvent:
                    value = event.value
                    if has_question_mark and "?" in value and outer:
                        _check_question_mark(event, outer[-1][2])
                    if event.tag is not None:
                        value = tagged(event.tag, value)
                    elif not event.style:
                        try:
                            value = typed[value]
                        except KeyError:
                            value = typed[event.value] = plain(value)
                    if event.anchor is not None:
                        anchors.defined[event.anchor] = [value]
                elif kind is MappingEndEvent or kind is SequenceEndEvent:
                    value, last = parent, event
                    parent, key, event, holder = outer.pop()
                    if holder is not None:
                        holder.append(value)
                    elif kind is MappingEndEvent:
                        depth = len(outer)
                        if (depth in (1, 3) and key == "metadata") or (depth == 2 and "kind" in value):
                            spans[id(value)] = _span(event, last, value)
                elif kind is AliasEvent:
                    value = anchors.expand(event.anchor, len(outer), source.location(event.start_mark.line))
                    if type(value) is list and key is MERGE_KEY:
                        raise BadValueError("`<<` takes no alias of a list; write `<<: [*first, *second]`")
                elif kind is DocumentEndEvent:
                    if not event.explicit and event.start_mark.index < len(source.text):
                        source.end_document(event.start_mark.index, event.start_mark.column)
                        spans.clear()
                    return parent[0]
                else:
                    if len(outer) >= max_depth:
                        raise self._budget.too_deep(source.location(event.start_mark.line))
                    holder = None
                    if event.anchor is not None:
                        holder = anchors.defined[event.anchor] = []
                    outer.append((parent, key, event, holder))
                    parent, key = ({}, _KEY_IS_NEXT) if kind is MappingStartEvent else ([], _IN_LIST)
                    continue
                if key is _KEY_IS_NEXT:
                    key = value if type(value) is str else key_text(value)
                elif key is _IN_LIST:
                    parent.append(value)
                elif key is MERGE_KEY:
                    anchors.merge(parent, value, source.location(event.start_mark.line))
                    key = _KEY_IS_NEXT
                else:
                    parent[key], key = value, _KEY_IS_NEXT
        except BadValueError as error:
            raise UnreadableError(f"{source.location(event.start_mark.line)}: {error}") from None


def _check_question_mark(scalar: Any, collection: Any) -> None:
    if collection.flow_style and not scalar.style:
        raise BadValueError("Argo CD takes no bare `?` inside [] or {}; put the value in quotes")


def _span(first: Any, last: Any, mapping: Json) -> Span:
    start = first.start_mark
    return Span(start.index, last.end_mark.index, 0 if first.flow_style else start.column, mapping)
