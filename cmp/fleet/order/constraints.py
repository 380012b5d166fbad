"""What each need asks of the waves of two siblings, and how much that counts."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from cmp.fleet.order.needs import Edge
from cmp.fleet.order.summary.values import Effect, Likelihood
from cmp.fleet.order.tree import Layout, Means, Node


class Rank(IntEnum):
    """Constraints are tried in this order. A hang is worse than a refusal, which a retry cures."""

    HANG = 0
    LIKELY_HANG = 1
    REFUSAL = 2
    LIKELY_REFUSAL = 3
    # The webhook of a custom kind refuses it while its server starts.
    RACE = 4
    POSSIBLE_HANG = 5
    # The rest are only preferred.
    LIKELY_RACE = 6
    FAILURE = 7
    WAIT = 8
    CHECK = 9

    @property
    def is_certain(self) -> bool:
        return self in (Rank.HANG, Rank.REFUSAL, Rank.RACE)


@dataclass(frozen=True, slots=True, eq=False)
class Constraint:
    """`wave(first) + distance <= wave(then)`."""

    first: Node
    then: Node
    distance: int
    rank: Rank
    edge: Edge

    def holds(self, layout: Layout) -> bool:
        if self.distance:
            return layout[self.first] < layout[self.then]
        return layout[self.first] <= layout[self.then]


_HANGS = {
    Likelihood.CERTAIN: Rank.HANG,
    Likelihood.LIKELY: Rank.LIKELY_HANG,
    Likelihood.POSSIBLE: Rank.POSSIBLE_HANG,
}
_PREFERENCES = {
    Effect.INTERCEPTED: Rank.LIKELY_RACE,
    Effect.FAILS: Rank.FAILURE,
    Effect.NOT_INJECTED: Rank.FAILURE,
    Effect.WAITS: Rank.WAIT,
    Effect.UNCHECKED: Rank.CHECK,
}


def constraints_of(edge: Edge, by_pins: Layout) -> Iterator[Constraint]:
    need, (group, first, then) = edge.need, edge.meeting
    if need.blocks_health:
        # No Application can be moved into a step of the user's, only into one of ours ahead of it.
        cannot_share = group.means is Means.THEIR_STEPS and by_pins[first] > by_pins[then]
        yield Constraint(first, then, int(cannot_share), _HANGS[need.likelihood], edge)
    rank = _rank_of_earlier(edge)
    if rank is None or (need.effect is Effect.INTERCEPTED and by_pins[then] < by_pins[first]):
        # What is applied before a webhook is registered is not refused by it.
        return
    # Within a wave, Argo CD applies a passive resource before any Application.
    yield Constraint(first, then, int(not first.is_passive), rank, edge)


def _rank_of_earlier(edge: Edge) -> Rank | None:
    need = edge.need
    if need.likelihood is Likelihood.POSSIBLE and need.effect is not Effect.WAITS:
        return None
    if edge.provider.offer.likelihood is Likelihood.POSSIBLE:
        return None
    is_certain = need.likelihood is Likelihood.CERTAIN and not need.is_expected
    if need.effect is Effect.REFUSED:
        return Rank.REFUSAL if is_certain else Rank.LIKELY_REFUSAL
    if need.effect is Effect.INTERCEPTED and is_certain:
        return Rank.RACE
    return _PREFERENCES.get(need.effect)
