"""Builds a document's JSON value from libyaml's events.

PyYAML's own loaders will not do: they type scalars and merge keys otherwise than Go, and the C
composer recurses without a limit.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml
from yaml import AliasEvent, DocumentEndEvent, MappingEndEvent, ScalarEvent, SequenceEndEvent

from cmp._model import Json
from cmp._read.aliases import Anchors
from cmp._read.events import event_reader, explained
from cmp._read.guards import Budget
from cmp._read.scalars import MERGE_KEY, BadValueError, PlainScalars, tagged
from cmp._read.source import Source, UnreadableError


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
        self._plain = PlainScalars()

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
        plain, max_depth = self._plain, self._budget.limits.max_depth
        # The children so far of the innermost open collection; for a mapping, keys and values in turn.
        children: list[Any] = []
        outer: list[tuple[list[Any], Any, list[Any] | None]] = []
        value: Any
        try:
            while True:
                event = next_event()
                kind = type(event)
                if kind is ScalarEvent:
                    value = event.value
                    if "?" in value and not event.style and outer and outer[-1][1].flow_style:
                        raise BadValueError(
                            "Argo CD takes no bare `?` inside [] or {}; put the value in quotes"
                        )
                    if event.tag is not None:
                        value = tagged(event.tag, value)
                    elif not event.style:
                        value = plain[value]
                    if event.anchor is not None:
                        anchors.defined[event.anchor] = [value]
                elif kind is MappingEndEvent or kind is SequenceEndEvent:
                    value, last = children, event
                    children, event, holder = outer.pop()
                    if kind is MappingEndEvent:
                        value = _ordinary_mapping(value) or (
                            anchors.merge(value, source.location(event.start_mark.line)) if value else {}
                        )
                        depth = len(outer)
                        is_metadata = depth in (1, 3) and children[-1:] == ["metadata"]
                        if (is_metadata or (depth == 2 and "kind" in value)) and holder is None:
                            spans[id(value)] = _span(event, last, value)
                    if holder is not None:
                        holder.append(value)
                elif kind is AliasEvent:
                    value = anchors.expand(event.anchor, len(outer), source.location(event.start_mark.line))
                    if type(value) is list and children and children[-1] is MERGE_KEY:
                        raise BadValueError("`<<` takes no alias of a list; write `<<: [*first, *second]`")
                elif kind is DocumentEndEvent:
                    if not event.explicit and event.start_mark.index < len(source.text):
                        source.end_document(event.start_mark.index, event.start_mark.column)
                        spans.clear()
                    return children[0]
                else:
                    if len(outer) >= max_depth:
                        raise self._budget.too_deep(source.location(event.start_mark.line))
                    holder = None
                    if event.anchor is not None:
                        holder = anchors.defined[event.anchor] = []
                    outer.append((children, event, holder))
                    children = []
                    continue
                children.append(value)
        except BadValueError as error:
            raise UnreadableError(f"{source.location(event.start_mark.line)}: {error}") from None


def _span(first: Any, last: Any, mapping: Json) -> Span:
    start = first.start_mark
    return Span(start.index, last.end_mark.index, 0 if first.flow_style else start.column, mapping)


def _ordinary_mapping(keys_and_values: list[Any]) -> dict[str, Any] | None:
    """None if there is a merge, or a key that is no string."""
    pairs = iter(keys_and_values)
    try:
        mapping = dict(zip(pairs, pairs))  # noqa: B905 (the keyword triples the cost of the call)
        "".join(mapping)  # The cheapest proof that every key is a string.
    except TypeError:
        return None
    return None if "<<" in mapping else mapping
