"""What the planner answers."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from cmp.model.dependency import Dependency
from cmp.model.finding import Finding
from cmp.model.resource import Resource
from cmp.model.step import Step


class Cause(Enum):
    """Why a resource is in its wave: a keyword for JSON output, and words to follow the resource's name."""

    PINNED = "pinned", "is pinned"
    LEFT_ALONE = "left-alone", "is left alone"
    DEFAULT = "home", "stays in the default wave"
    OVERRIDDEN = "freed", "stays as near to its overridden pin as it can"
    BAND = "band", "is passive, and goes into an early band"
    NEAR_SERVER = "near-server", "is intercepted by a webhook, and stays as near to its server as it can"
    AHEAD = "ahead", "goes ahead of, or with, a consumer"
    BEHIND = "behind", "goes behind, or with, a prerequisite"
    WITH_POD = "with-pod", "binds with its first pod"
    UNSPLIT = "whole", "stays put, since a second wave would have the Sync hook await everything"

    def __init__(self, keyword: str, words: str) -> None:
        self.keyword, self.words = keyword, words


class Reason(NamedTuple):
    cause: Cause
    # For AHEAD, BEHIND and WITH_POD: the dependency that fixes the wave.
    dependency: Dependency | None = None


class Dropped(NamedTuple):
    """A dependency that was not honoured."""

    dependency: Dependency
    # What it asked for: 1 for "earlier", 0 for "no later".
    distance: int
    # A clause to follow "because".
    why: str


@dataclass(slots=True)
class Plan:
    # For every resource of the graph, offset included.
    steps: dict[Resource, Step] = field(default_factory=dict)
    reasons: dict[Resource, Reason] = field(default_factory=dict)
    dropped: list[Dropped] = field(default_factory=list)
    # Those that planning added to the graph's, such as on a possible provider that had to come along.
    added_dependencies: list[Dependency] = field(default_factory=list)
    # Any error among these means that nothing may be written.
    findings: list[Finding] = field(default_factory=list)
    # The annotations to set, only where they differ from the source.
    edits: dict[Resource, dict[str, str]] = field(default_factory=dict)
