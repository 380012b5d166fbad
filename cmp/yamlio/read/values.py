"""Builds a document's JSON value from libyaml's events.

PyYAML's own loaders will not do: they type scalars and merge keys otherwise than Go, and the C
composer recurses without a limit.

The text `ports: [80]` arrives as these events. Each method takes the first event of a value,
consumes the rest of that value, and returns it:

    MappingStart  Scalar("ports")  SequenceStart  Scalar("80")  SequenceEnd  MappingEnd
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    StreamEndEvent,
    YAMLError,
)

from cmp.errors import InputError
from cmp.fields import Json
from cmp.yamlio.manifest import Location, Loss
from cmp.yamlio.read.aliases import Anchors
from cmp.yamlio.read.events import Event, event_reader, explained
from cmp.yamlio.read.guards import Budget
from cmp.yamlio.read.losses import repeated_key, text_after_end
from cmp.yamlio.read.scalars import MERGE_KEY, BadValueError, key_text, plain, tagged
from cmp.yamlio.read.source import Source, UnreadableError


class Span(NamedTuple):
    """A mapping's text, which reads the same by itself after `indent` spaces, if it holds no alias."""

    start: int
    end: int
    indent: int
    # Kept alive, so that no other value takes its id().
    mapping: Json


@dataclass(slots=True)
class Built:
    value: Any = None
    # Where each `metadata` mapping is written, by its id(), if that text can be edited by itself.
    metadata_spans: dict[int, Span] = field(default_factory=dict)
    losses: list[Loss] = field(default_factory=list)


def build(source: Source, budget: Budget) -> Built:
    try:
        return _Builder(source, budget).document()
    except YAMLError as error:
        raise explained(error, source, budget) from None
    except RecursionError:
        raise InputError(f"{source.location(0)}: nested too deeply for any limit; flatten it") from None


class _Builder:
    def __init__(self, source: Source, budget: Budget) -> None:
        self._source = source
        self._budget = budget
        self._next_event = event_reader(source.text)
        self._anchors = Anchors(budget)
        self._built = Built()
        # The start event of each collection that is being read, the outermost first.
        self._open: list[Event] = []
        self._last_mapping_end: Event = None

    def document(self) -> Built:
        """Reads the first document alone, as Go does."""
        built = self._built
        self._next_event()  # The start of the stream.
        start = self._next_event()
        if type(start) is StreamEndEvent:
            return built
        built.value = self._value(self._next_event())
        self._end_document(self._next_event())
        # Through an alias or a %TAG directive, one piece of the text depends on another.
        if self._anchors.used or start.tags:
            built.metadata_spans.clear()
        return built

    def _end_document(self, end: Event) -> None:
        index, column = end.start_mark.index, end.start_mark.column
        if index == len(self._source.text):
            return
        self._built.losses += text_after_end(self._source, end.end_mark.index, has_marker=end.explicit)
        if not end.explicit:
            self._source.end_document(index, column)
            self._built.metadata_spans.clear()

    def _value(self, event: Event) -> Any:
        try:
            if type(event) is ScalarEvent and event.anchor is None:
                text = event.value
                if event.tag is not None:
                    return tagged(event.tag, text)
                if event.style:
                    return text
                if "?" in text and self._open and self._open[-1].flow_style:
                    raise BadValueError("Argo CD takes no bare `?` inside [] or {}; put the value in quotes")
                return plain(text)
            if type(event) is AliasEvent:
                return self._anchors.expand(str(event.anchor), len(self._open), self._location(event))
            if event.anchor is not None:
                return self._anchored(event)
            return self._collection(event)
        except BadValueError as error:
            raise self._refusal(event, error) from None

    def _anchored(self, event: Event) -> Any:
        holder = self._anchors.define(event.anchor)
        event.anchor = None
        holder.append(self._value(event))
        return holder[0]

    def _collection(self, start: Event) -> Json | list[Any]:
        if len(self._open) >= self._budget.limits.max_depth:
            raise self._budget.too_deep(self._location(start))
        self._open.append(start)
        collection = self._mapping() if type(start) is MappingStartEvent else self._sequence()
        self._open.pop()
        return collection

    def _sequence(self) -> list[Any]:
        items = []
        while type(event := self._next_event()) is not SequenceEndEvent:
            items.append(self._value(event))
        return items

    def _mapping(self) -> Json:
        mapping: Json = {}
        # A key may override what `<<` has merged, and then it is no repeat.
        has_merge = False
        next_event = self._next_event
        while type(key_event := next_event()) is not MappingEndEvent:
            key = self._value(key_event)
            if type(key) is not str:
                key = self._key_text(key, key_event)
            event = next_event()
            if key is MERGE_KEY:
                self._merge(mapping, event)
                has_merge = True
                continue
            value = self._metadata(event) if key == "metadata" else self._value(event)
            if key in mapping and mapping[key] != value and not has_merge:
                self._built.losses.append(repeated_key(key, self._location(key_event)))
            mapping[key] = value
        self._last_mapping_end = key_event
        return mapping

    def _metadata(self, event: Event) -> Any:
        """Notes where it is written, so that the writer need not parse the whole document again."""
        is_editable = type(event) is MappingStartEvent and event.anchor is None
        value = self._value(event)
        if is_editable:
            start, end = event.start_mark, self._last_mapping_end.end_mark
            indent = 0 if event.flow_style else start.column
            self._built.metadata_spans[id(value)] = Span(start.index, end.index, indent, value)
        return value

    def _key_text(self, key: object, event: Event) -> str:
        try:
            return key_text(key)
        except BadValueError as error:
            raise self._refusal(event, error) from None

    def _merge(self, mapping: Json, event: Event) -> None:
        merged = self._value(event)
        try:
            if type(event) is AliasEvent and type(merged) is list:
                raise BadValueError("`<<` takes no alias of a list; write `<<: [*first, *second]`")
            self._anchors.merge(mapping, merged, self._location(event))
        except BadValueError as error:
            raise self._refusal(event, error) from None

    def _location(self, event: Event) -> Location:
        return self._source.location(event.start_mark.line)

    def _refusal(self, event: Event, error: BadValueError) -> UnreadableError:
        return UnreadableError(f"{self._location(event)}: {error}")
