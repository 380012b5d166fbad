"""One Kubernetes object of an app, and what the rules say of its kind."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from cmp.fields import FieldPath, Json, mapping, text
from cmp.model.step import Phase, Step
from cmp.yamlio.manifest import Location, Manifest

NAMESPACE = "Namespace"
CRD = "CustomResourceDefinition.apiextensions.k8s.io"
CLAIM = "PersistentVolumeClaim"
VOLUME = "PersistentVolume"
_K8S_IO_GROUPS = """
    admissionregistration apiextensions apiregistration certificates coordination discovery events
    flowcontrol.apiserver networking node rbac.authorization resource scheduling storage storagemigration
"""
_BUILT_IN_GROUPS = {
    *("", "apps", "autoscaling", "batch", "extensions", "policy"),
    *(f"{group}.k8s.io" for group in _K8S_IO_GROUPS.split()),
}


def is_custom_group(group: str) -> bool:
    return group not in _BUILT_IN_GROUPS


class Role(Enum):
    PASSIVE = "passive"
    WEBHOOK = "webhook"
    RESOURCE = "resource"
    WORKLOAD = "workload"
    DATA_STORE = "data-store"
    JOB = "job"
    FOLLOWER = "follower"
    CLAIM = "claim"


class Traits(NamedTuple):
    known: bool = False
    role: Role = Role.RESOURCE
    cluster_scoped: bool = False
    # It may provide things that their consumers do not name.
    opaque: bool = False
    # False where it may stay unhealthy by design.
    gate: bool = True
    # It is no gate because of its own settings, such as `paused`, rather than because of its kind.
    unhealthy_as_configured: bool = False
    # What Argo CD's health check does with it, where a rule says so.
    health: str = ""
    # It describes pods, but starts none during a sync.
    idle: bool = False
    # The rules cover only a convention of the kind, so the guesses for unknown kinds still apply.
    partial: bool = False
    plural: str = ""
    # Where its pod specs are; None to search for them.
    pods: tuple[str, ...] | None = None


class Pod(NamedTuple):
    """A pod spec somewhere in a resource."""

    path: FieldPath
    spec: Json
    labels: dict[str, str]


@dataclass(slots=True, eq=False)
class Resource:
    manifest: Manifest
    kind: str
    group: str
    # `Kind.group`, as rules write it.
    type: str
    name: str
    # False where the name is only a generateName.
    has_name: bool
    # Empty for a cluster-scoped resource, and where the destination is unknown.
    namespace: str
    labels: dict[str, str]
    annotations: Json
    # What the rules say, unless a CRD in the app says otherwise.
    traits: Traits
    # None for an ordinary resource; empty for a hook that takes no part in a sync.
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
        return is_custom_group(self.group)

    @property
    def is_fully_known(self) -> bool:
        """Whether rules were written for this very kind."""
        return self.traits.known and not self.traits.partial

    @property
    def is_job(self) -> bool:
        return self.traits.role is Role.JOB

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
