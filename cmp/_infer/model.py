"""What inference finds: the objects of an app, and what each asks of the others."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from cmp._argo import Phase, Step
from cmp._model import FieldPath, Json, Location, Manifest
from cmp._rules.catalogue import Profile
from cmp._rules.model import Relation, Role, Rule, Strength, Traits
from cmp._shapes import mapping, text

NAMESPACE = "Namespace"
CRD = "CustomResourceDefinition.apiextensions.k8s.io"
CLAIM = "PersistentVolumeClaim"

_K8S_IO_GROUPS = """
    admissionregistration apiextensions apiregistration certificates coordination discovery events
    flowcontrol.apiserver networking node rbac.authorization resource scheduling storage storagemigration
"""
_BUILT_IN_GROUPS = {
    *("", "apps", "autoscaling", "batch", "extensions", "policy"),
    *(f"{group}.k8s.io" for group in _K8S_IO_GROUPS.split()),
}


class Pod(NamedTuple):
    """A pod spec somewhere in an object."""

    path: FieldPath
    spec: Json
    labels: dict[str, str]


@dataclass(slots=True, eq=False)
class Node:
    manifest: Manifest
    kind: str
    group: str
    # `Kind.group`, as rules write it.
    type: str
    name: str
    # False where the name is only a generateName.
    has_name: bool
    # Empty for a cluster-scoped object, and where the destination is unknown.
    namespace: str
    labels: dict[str, str]
    annotations: Json
    profile: Profile
    # The profile's, unless a CRD in the app says otherwise.
    traits: Traits
    # None for an ordinary object; empty for a hook that takes no part in a sync.
    phases: tuple[Phase, ...] | None
    # The wave that the source or the config file asks for.
    pin: int | None
    left_alone: bool = False
    pods: Sequence[Pod] = ()

    def __repr__(self) -> str:
        return self.ref

    @property
    def ref(self) -> str:
        return f"{self.kind}/{self.name}"

    @property
    def body(self) -> Json:
        return self.manifest.body

    @property
    def version(self) -> str:
        return text(self.body, "apiVersion").rpartition("/")[2]

    @property
    def is_hook(self) -> bool:
        return self.phases is not None

    @property
    def is_active(self) -> bool:
        """Whether a sync may have to wait for it."""
        return self.traits.role not in (Role.PASSIVE, Role.WEBHOOK)

    @property
    def is_custom(self) -> bool:
        return self.group not in _BUILT_IN_GROUPS

    @property
    def is_placeholder(self) -> bool:
        """A Secret that is there to be filled in at run time."""
        return self.type == "Secret" and not any(
            value for key in ("data", "stringData") for value in mapping(self.body, key).values()
        )

    @property
    def runs_pods(self) -> bool:
        return bool(self.pods) and not self.traits.idle

    @property
    def causes_pods(self) -> bool:
        """Whether it runs pods, or has a controller run some that its manifest does not show."""
        return self.runs_pods or self.traits.role in (Role.WORKLOAD, Role.DATA_STORE, Role.JOB)

    @property
    def step(self) -> Step:
        """Where it stands before ordering. A hook of several phases counts in its first."""
        return Step(self.phases[0] if self.phases else Phase.Sync, self.pin or 0)

    def locate(self, path: FieldPath = ()) -> Location:
        return self.manifest.origin.locate(path)


class Edge(NamedTuple):
    prerequisite: Node
    consumer: Node
    relation: Relation
    strength: Strength
    rule: Rule
    # The field that shows the edge, and the object that has that field.
    holder: Node
    path: FieldPath
    # The rule by which the prerequisite makes the object that the field names.
    made_by: Rule | None = None
    # The webhook configuration without which the edge does not hold.
    via: Node | None = None
    # The user stated it.
    declared: bool = False


class Gap(NamedTuple):
    """Something that an object may need, and that no edge accounts for."""

    # Words to follow the object's name.
    why: str
    path: FieldPath
    possible_makers: Sequence[Node]


class Preparation(NamedTuple):
    """Something that Jobs may have to do before an object turns ready."""

    # Words to follow "may need the Job".
    what: str
    path: FieldPath
    jobs: Sequence[Node]


class Binding(Enum):
    """When a claim binds."""

    AT_ONCE = "at once"
    WITH_FIRST_POD = "with its first pod"
    UNKNOWN = "unknown"


class Claim(NamedTuple):
    binding: Binding
    # The edges to the objects whose pods mount it during a sync.
    mounts: list[Edge]


@dataclass(slots=True)
class Graph:
    # The objects that take part in a sync, in an order that does not depend on the input's.
    nodes: list[Node]
    # Test, delete and Skip hooks.
    outside: list[Node] = field(default_factory=list)
    # Each object that a later one of the same name replaces, and that later one.
    duplicates: dict[Node, Node] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    gaps: dict[Node, list[Gap]] = field(default_factory=dict)
    preparations: dict[Node, list[Preparation]] = field(default_factory=dict)
    claims: dict[Node, Claim] = field(default_factory=dict)
    # For each custom resource, the workloads that act on it.
    operators: dict[Node, list[Node]] = field(default_factory=dict)
    # Passive objects that a webhook may refuse, and that webhook's server.
    intercepted: dict[Node, Node] = field(default_factory=dict)
    # Custom resources whose CRD is made at run time, and the edge from its maker.
    late_kinds: dict[Node, Edge] = field(default_factory=dict)
    # Entries of the config file that select nothing.
    idle_entries: list[tuple[str, Location]] = field(default_factory=list)
