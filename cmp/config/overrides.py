"""The user's word on one app: rules of their own, and entries that overrule inference."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from cmp.fields import NO_ENTRIES
from cmp.model.dependency import Relation
from cmp.model.finding import Finding
from cmp.rules.model import Statement
from cmp.yamlio.manifest import Location


class Selector(NamedTuple):
    kind: str = "*"
    name: str = "*"
    namespace: str = "*"
    labels: Mapping[str, str] = NO_ENTRIES


class AddedEdge(NamedTuple):
    prerequisite: Selector
    consumer: Selector
    relation: Relation
    locate: Callable[[], Location]


class DroppedEdge(NamedTuple):
    prerequisite: Selector
    consumer: Selector
    rule: str
    locate: Callable[[], Location]


class Pin(NamedTuple):
    select: Selector
    wave: int
    locate: Callable[[], Location]


class LeftAlone(NamedTuple):
    select: Selector
    locate: Callable[[], Location]


class Config(NamedTuple):
    settings: Mapping[str, object] = NO_ENTRIES
    rules: tuple[Statement, ...] = ()
    add_edges: tuple[AddedEdge, ...] = ()
    drop_edges: tuple[DroppedEdge, ...] = ()
    pins: tuple[Pin, ...] = ()
    leave_alone: tuple[LeftAlone, ...] = ()
    silence: frozenset[str] = frozenset()
    # Warnings about the files that it came from.
    findings: tuple[Finding, ...] = ()
