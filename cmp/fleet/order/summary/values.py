"""An app's summary. It passes between processes, and holds no manifest."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import NamedTuple

from cmp.infer.selectors import Requirement as LabelRequirement
from cmp.model.dependency import Rule
from cmp.model.step import Step
from cmp.yamlio.manifest import Location

# The types of keys that name no resource. A real kind starts with a capital.
# A kind that the API server serves; the name is `Kind.group`, or a pattern.
KIND = "kind"
# Any kind of an API group.
GROUP = "group"
# The controller of a kind; the name is `plural.group`.
OPERATOR = "operator"
# A workload that may update a kind, though not its status; named likewise.
WRITER = "writer"
# The bindings of a ServiceAccount that is in another app.
RIGHTS = "rights"
# Something that no field names, such as the pod network.
FACILITY = "facility"
# A host name outside the cluster, which an Ingress or a route serves.
PUBLIC_HOST = "public host"
# Argo CD's credentials for the repositories whose URLs start with the name.
REPOSITORY = "repository"
# The Secret by which Argo CD knows a cluster, by its name or its server.
CLUSTER = "cluster"

APPLICATION = "Application.argoproj.io"
APPLICATION_SET = "ApplicationSet.argoproj.io"
PROJECT = "AppProject.argoproj.io"


class Key(NamedTuple):
    """Something that one app may provide and another require."""

    type: str
    # Empty for what belongs to the cluster; `*` where any namespace will do.
    namespace: str
    name: str

    @property
    def ref(self) -> str:
        return f"{self.type.partition('.')[0]}/{self.name}"


class Item(NamedTuple):
    """One resource of the app."""

    key: Key
    location: Location
    step: Step
    pin: int | None
    is_hook: bool
    # It is Healthy once applied, so it may go into any earlier wave.
    is_passive: bool


class Evidence(NamedTuple):
    # None for the Application itself.
    item: Item | None
    field: str
    location: Location


class Effect(Enum):
    """What becomes of a consumer that comes too early."""

    REFUSED = "refused"
    # Refused only while the provider's webhook is registered and its server is not yet up.
    INTERCEPTED = "intercepted"
    FAILS = "fails"
    # It is not Healthy until the provider is, and is better off coming after it.
    WAITS = "waits"
    # It is not Healthy until the provider is there.
    UNHEALTHY = "unhealthy"
    NOT_INJECTED = "not-injected"
    UNCHECKED = "unchecked"


class Likelihood(IntEnum):
    POSSIBLE = 1
    LIKELY = 2
    CERTAIN = 3


class Requirement(NamedTuple):
    # Any one will do; the first that some app provides is taken.
    keys: tuple[Key, ...]
    effect: Effect
    likelihood: Likelihood
    rule: Rule
    evidence: Evidence
    # What probably stands in, where no app provides a key.
    fallbacks: tuple[Key, ...] = ()
    # Whether it is worth saying that no app provides it.
    is_named: bool = False
    # These two are for a kind. No guess is made at what installs one that a rule knows.
    is_known_kind: bool = False
    skips_dry_run: bool = False
    # A Job that starts without its data store fails: for certain, if it may not try again.
    fails_without_store: Likelihood | None = None


class Offer(NamedTuple):
    """Something that the app provides."""

    key: Key
    # None where only the Application itself shows it.
    item: Item | None
    # Words for it, where the item's name does not say enough.
    what: str = ""
    likelihood: Likelihood = Likelihood.CERTAIN
    is_data_store: bool = False


class Definition(NamedTuple):
    """What a CRD says of its kind."""

    plural: str
    is_cluster_scoped: bool


class Hazard(NamedTuple):
    """Why a sync that waits for the app may wait for ever."""

    item: Item | None
    why: str
    remedy: str
    # If not, it is only a reason to do without a preferred order.
    is_grave: bool


class WebhookRule(NamedTuple):
    group: str
    plural: str
    scope: str


class Webhook(NamedTuple):
    name: str
    evidence: Evidence
    service: Key
    rules: tuple[WebhookRule, ...]
    namespaces: tuple[LabelRequirement, ...] = ()
    objects: tuple[LabelRequirement, ...] = ()
    is_mutating: bool = False
    fails_closed: bool = True
    # It may match less than its rules say.
    has_conditions: bool = False


class Subject(NamedTuple):
    """Something that webhooks see as the app creates it: a resource, or the pods of one."""

    item: Item
    group: str
    plural: str
    labels: dict[str, str]
    is_custom: bool = False
    # For pods: their annotations, by which they may ask for an injector.
    annotations: dict[str, str] | None = None


class NamespaceMetadata(NamedTuple):
    labels: dict[str, str]
    annotations: dict[str, str]


@dataclass(slots=True)
class Summary:
    items: list[Item] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    requirements: list[Requirement] = field(default_factory=list)
    hazards: list[Hazard] = field(default_factory=list)
    # By `Kind.group`.
    definitions: dict[str, Definition] = field(default_factory=dict)
    namespaces: dict[str, NamespaceMetadata] = field(default_factory=dict)
    webhooks: list[Webhook] = field(default_factory=list)
    subjects: list[Subject] = field(default_factory=list)
    has_pods: bool = False
    # Something in it was not seen, and no rule knows what that installs.
    is_unknown: bool = False
