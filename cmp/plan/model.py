"""What planning is asked, and what it answers."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from cmp.model.dependency import Dependency
from cmp.model.finding import Finding
from cmp.model.resource import Resource
from cmp.model.step import Step


class Cause(Enum):
    """Why an object is in its wave, in words that follow the object's name."""

    PINNED = "is pinned"
    LEFT_ALONE = "is left alone"
    HOME = "stays with the objects that nothing moves"
    FREED = "stays as near to its freed pin as it can"
    BAND = "is passive, and goes into an early band"
    NEAR_SERVER = "is intercepted by a webhook, and stays as near to its server as it can"
    AHEAD = "goes ahead of, or with, a consumer"
    BEHIND = "goes behind, or with, a prerequisite"
    WITH_POD = "binds with its first pod"
    WHOLE = "stays put, since a second wave would have the Sync hook await everything"


class Reason(NamedTuple):
    cause: Cause
    # For AHEAD, BEHIND and WITH_POD: the edge to the object that fixes the wave.
    dependency: Dependency | None = None


class Yielded(NamedTuple):
    """A want that gave way."""

    dependency: Dependency
    # 1 for "earlier", 0 for "no later".
    gap: int
    # A clause to follow "because".
    why: str


@dataclass(slots=True)
class Plan:
    # For every node of the graph, offset included.
    steps: dict[Resource, Step] = field(default_factory=dict)
    reasons: dict[Resource, Reason] = field(default_factory=dict)
    yielded: list[Yielded] = field(default_factory=list)
    # Edges that planning added to the graph's: possible makers, claims' pods and inlined hooks' sides.
    added_dependencies: list[Dependency] = field(default_factory=list)
    # Any error among these means that nothing may be written.
    findings: list[Finding] = field(default_factory=list)
    # The annotations to set, only where they differ from the source.
    edits: dict[Resource, dict[str, str]] = field(default_factory=dict)
