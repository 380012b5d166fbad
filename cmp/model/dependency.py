"""A dependency: a consumer follows a prerequisite, for a reason that a rule and a field give."""

from enum import Enum, IntEnum
from typing import NamedTuple

from cmp.fields import FieldPath
from cmp.model.resource import Resource


class Relation(Enum):
    """What a consumer asks of its prerequisite. `plan/distances.py` turns that into waves."""

    # It must exist: a ConfigMap for a pod.
    EXISTS = "exists"
    # It must exist, but is not worth a wave of its own: a Service for a StatefulSet.
    SUPPORTS = "supports"
    # It must be applied first, or the consumer is refused: a PriorityClass for a Pod.
    PRECEDES = "precedes"
    # The API server must have registered it, which takes a moment: a CRD.
    REGISTERED = "registered"
    # It must be Healthy first, or the consumer is refused or fails: a webhook's server.
    READY = "ready"
    # The consumer waits until it is Healthy: an ExternalSecret for a pod.
    AWAITED = "awaited"
    # The consumer has nothing to do without it: a Deployment for its HorizontalPodAutoscaler.
    FOLLOWED = "followed"


class Strength(IntEnum):
    """How far a dependency may move resources. Stronger ones have lower numbers."""

    # Without it the sync fails or hangs. Pins that contradict it are a conflict.
    REQUIRED = 0
    # Moves resources as a required one does, but pins that contradict it win in silence.
    UNLESS_PINNED = 1
    # Dropped where it is unsafe. If one end is pinned, the other may pass pins to follow it.
    PREFERRED = 2
    # As a preferred one, but never moves anything past a pin.
    HINT = 3

    @property
    def keyword(self) -> str:
        """Its name in rule files and JSON output."""
        return _KEYWORDS[self]

    @classmethod
    def named(cls, keyword: str) -> "Strength":
        return cls(_KEYWORDS.index(keyword))


_KEYWORDS = ("need", "firm", "want", "hint")


class Rule(NamedTuple):
    id: str
    why: str


class Dependency(NamedTuple):
    prerequisite: Resource
    consumer: Resource
    relation: Relation
    strength: Strength
    rule: Rule
    # The resource that has the field which shows the dependency, and that field.
    holder: Resource
    path: FieldPath
    # The rule by which the prerequisite creates, at run time, what the field names.
    provided_by: Rule | None = None
    # The webhook configuration without which the dependency does not hold.
    webhook: Resource | None = None
    # The user stated it.
    declared: bool = False

    @property
    def probably_fails(self) -> bool:
        """Whether a consumer that starts too early is likely to fail, as a Job without its database is."""
        return self.relation is Relation.READY and self.strength is Strength.PREFERRED
