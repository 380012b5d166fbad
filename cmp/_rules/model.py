"""What a rule file says, as typed values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import NamedTuple

Condition = Mapping[str, object]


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


class Role(Enum):
    PASSIVE = "passive"
    WEBHOOK = "webhook"
    RESOURCE = "resource"
    WORKLOAD = "workload"
    DATA_STORE = "data-store"
    JOB = "job"
    FOLLOWER = "follower"
    CLAIM = "claim"


class Rule(NamedTuple):
    id: str
    why: str


@dataclass(frozen=True, slots=True)
class Traits:
    known: bool = False
    role: Role = Role.RESOURCE
    cluster_scoped: bool = False
    # It may provide things that their consumers do not name.
    opaque: bool = False
    # False where it may stay unhealthy by design.
    gate: bool = True
    # It describes pods, but starts none during a sync.
    idle: bool = False
    plural: str = ""
    # Where its pod specs are; None to search for them.
    pods: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Reference:
    rule: Rule
    at: tuple[str, ...]
    to: tuple[str, ...]
    relation: Relation
    strength: Strength = Strength.NEED
    # How the field picks its targets: name, selector, address, namespace or app.
    by: str = "name"
    name: tuple[str, ...] = ()
    namespace: tuple[str, ...] = ()
    typed: bool = False
    reverse: bool = False
    when: Condition = field(default_factory=dict)
    target_when: Condition = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Product:
    rule: Rule
    at: tuple[str, ...]
    kind: str
    name: tuple[str, ...] = ()
    namespace: tuple[str, ...] = ()
    when: Condition = field(default_factory=dict)


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """What one item of a file's `rules` says about some kinds."""

    kinds: tuple[str, ...]
    when: Condition
    traits: Mapping[str, object]
    references: tuple[Reference, ...]
    products: tuple[Product, ...]
