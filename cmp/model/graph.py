"""What inference finds: the resources of an app, and what each asks of the others."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from cmp.fields import FieldPath
from cmp.model.dependency import Dependency, Rule
from cmp.model.resource import Resource
from cmp.yamlio.manifest import Location


class Unresolved(NamedTuple):
    """A required reference to something that the app neither holds nor is known to create."""

    resource: Resource
    path: FieldPath
    kind: str
    namespace: str
    name: str


class Unmet(NamedTuple):
    """Something that a resource may need, and that no dependency accounts for."""

    # Words to follow the resource's name.
    why: str
    path: FieldPath
    possible_providers: Sequence[Resource]


class Setup(NamedTuple):
    """Something that Jobs may have to do before a resource turns ready."""

    # Words to follow "may need the Job".
    what: str
    path: FieldPath
    jobs: Sequence[Resource]


class PossibleWait(NamedTuple):
    """A resource may wait for any of the candidates. That moves nothing, but no move leaves them behind."""

    rule: Rule
    path: FieldPath
    # Many resources may share one list.
    candidates: Sequence[Resource]
    # Specific evidence also holds for the resource's own consumers, and is worth making a gate of a Job.
    is_specific: bool = False


class Release(NamedTuple):
    """The workloads of one product, which were tested applied at once."""

    workloads: list[Resource]
    # Data stores that need none of those workloads, and so may go ahead without them.
    standalone_stores: list[Resource]


class Binding(Enum):
    """When a PersistentVolumeClaim binds."""

    AT_ONCE = "at once"
    WITH_FIRST_POD = "with its first pod"
    UNKNOWN = "unknown"


class Claim(NamedTuple):
    binding: Binding
    # The dependencies of the resources whose pods mount it during a sync.
    mounts: list[Dependency]


@dataclass(slots=True)
class Graph:
    # The resources that take part in a sync, in an order that does not depend on the input's.
    resources: list[Resource]
    # Test, delete and Skip hooks.
    outside: list[Resource] = field(default_factory=list)
    # Each resource that a later one of the same name replaces, and that later one.
    duplicates: dict[Resource, Resource] = field(default_factory=dict)
    dependencies: list[Dependency] = field(default_factory=list)
    unresolved: list[Unresolved] = field(default_factory=list)
    unmet: dict[Resource, list[Unmet]] = field(default_factory=dict)
    setups: dict[Resource, list[Setup]] = field(default_factory=dict)
    possible_waits: dict[Resource, list[PossibleWait]] = field(default_factory=dict)
    releases: list[Release] = field(default_factory=list)
    claims: dict[Resource, Claim] = field(default_factory=dict)
    # For each custom resource, the workloads that act on it.
    operators: dict[Resource, list[Resource]] = field(default_factory=dict)
    # Passive resources that a webhook may refuse, and that webhook's server.
    intercepted: dict[Resource, Resource] = field(default_factory=dict)
    # Custom resources whose CRD is created at run time, and the dependency on its provider.
    run_time_kinds: dict[Resource, Dependency] = field(default_factory=dict)
    # Entries of the config file that select nothing.
    unused_entries: list[tuple[str, Location]] = field(default_factory=list)
