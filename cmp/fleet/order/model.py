"""What judging a fleet's order gives, as plain values for any report."""

from dataclasses import dataclass
from enum import StrEnum

from cmp.model.records import Link, Record
from cmp.yamlio.manifest import Location


@dataclass(frozen=True, slots=True)
class FleetFinding(Record):
    # The ids of the members at fault, the consumer first.
    applications: tuple[str, ...] = ()


class Order(StrEnum):
    """Where a provider belongs, seen from its consumer."""

    EARLIER = "earlier"
    NO_LATER = "no-later"


class State(StrEnum):
    HOLDS = "holds"
    # The two start together, which is enough: the provider is only preferred earlier.
    SHARED = "shared"
    # It does not hold, and `cmp fleet order` would mend that.
    BROKEN = "broken"
    # It does not hold, and no safe wave would mend that.
    DROPPED = "dropped"


@dataclass(frozen=True, slots=True)
class AppDependency:
    """One Application follows another. There is one of these for each pair and rule."""

    provider: str
    consumer: str
    order: Order
    is_required: bool
    state: State
    link: Link
    provided_at: Location
    dropped_because: str = ""


@dataclass(frozen=True, slots=True)
class Unmet:
    """Something that an Application requires, and that none on its cluster is known to provide."""

    consumer: str
    # `Secret/shop/token`, or `kind Widget.example.com`.
    what: str
    link: Link
    # The Applications that provide it on other clusters.
    elsewhere: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Judgement:
    findings: list[FleetFinding]
    # For each member, the length of the longest chain of Applications that it waits for.
    stages: dict[str, int]
    dependencies: list[AppDependency]
    unmet: list[Unmet]
    # The stages that `cmp fleet order --rolling-sync` would give.
    planned_stages: dict[str, int]
    # The members whose own wave or step it would change.
    moved: frozenset[str] = frozenset()
