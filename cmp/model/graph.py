"""What inference finds: the objects of an app, and what each asks of the others."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from cmp.fields import FieldPath
from cmp.model.dependency import Dependency
from cmp.model.resource import Resource
from cmp.yamlio.manifest import Location


class Gap(NamedTuple):
    """Something that an object may need, and that no edge accounts for."""

    # Words to follow the object's name.
    why: str
    path: FieldPath
    possible_makers: Sequence[Resource]


class Preparation(NamedTuple):
    """Something that Jobs may have to do before an object turns ready."""

    # Words to follow "may need the Job".
    what: str
    path: FieldPath
    jobs: Sequence[Resource]


class Binding(Enum):
    """When a claim binds."""

    AT_ONCE = "at once"
    WITH_FIRST_POD = "with its first pod"
    UNKNOWN = "unknown"


class Claim(NamedTuple):
    binding: Binding
    # The edges to the objects whose pods mount it during a sync.
    mounts: list[Dependency]


@dataclass(slots=True)
class Graph:
    # The objects that take part in a sync, in an order that does not depend on the input's.
    resources: list[Resource]
    # Test, delete and Skip hooks.
    outside: list[Resource] = field(default_factory=list)
    # Each object that a later one of the same name replaces, and that later one.
    duplicates: dict[Resource, Resource] = field(default_factory=dict)
    dependencies: list[Dependency] = field(default_factory=list)
    gaps: dict[Resource, list[Gap]] = field(default_factory=dict)
    preparations: dict[Resource, list[Preparation]] = field(default_factory=dict)
    claims: dict[Resource, Claim] = field(default_factory=dict)
    # For each custom resource, the workloads that act on it.
    operators: dict[Resource, list[Resource]] = field(default_factory=dict)
    # Passive objects that a webhook may refuse, and that webhook's server.
    intercepted: dict[Resource, Resource] = field(default_factory=dict)
    # Custom resources whose CRD is made at run time, and the edge from its maker.
    late_kinds: dict[Resource, Dependency] = field(default_factory=dict)
    # Entries of the config file that select nothing.
    idle_entries: list[tuple[str, Location]] = field(default_factory=list)
