"""A dependency: a consumer follows a prerequisite, for a reason that a rule and a field give."""

from enum import Enum, IntEnum
from typing import NamedTuple

from cmp.fields import FieldPath
from cmp.model.resource import Resource


class Relation(Enum):
    """What a consumer asks of its prerequisite."""

    EXISTS = "exists"
    SUPPORTS = "supports"
    PRECEDES = "precedes"
    REGISTERED = "registered"
    READY = "ready"
    AWAITED = "awaited"
    FOLLOWED = "followed"


class Strength(IntEnum):
    """What an edge may cost. Stronger edges have lower numbers."""

    # Without it the sync fails or hangs: pins that contradict it are a conflict.
    NEED = 0
    # Moves objects as a need does, but yields to pins in silence.
    FIRM = 1
    # Gives way where it is unsafe, but a pinned end may draw the other across pins.
    WANT = 2
    # Never moves anything across a pin.
    HINT = 3


class Rule(NamedTuple):
    id: str
    why: str


class Dependency(NamedTuple):
    prerequisite: Resource
    consumer: Resource
    relation: Relation
    strength: Strength
    rule: Rule
    # The field that shows the edge, and the object that has that field.
    holder: Resource
    path: FieldPath
    # The rule by which the prerequisite makes the object that the field names.
    made_by: Rule | None = None
    # The webhook configuration without which the edge does not hold.
    via: Resource | None = None
    # The user stated it.
    declared: bool = False
