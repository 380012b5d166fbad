"""Where many resources each depend on many others, one stands for its group, so that pairs stay few."""

from collections.abc import Sequence
from typing import NamedTuple

from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource

GROUP = Rule("group/stand-in", "One of many resources with the same dependencies stands for them all.")
# Up to this many on either side, every pair is spelt out, which gives the better explanation.
MOST_APART = 32


class StandIns(NamedTuple):
    resources: Sequence[Resource]
    # These hold the rest of the group on the far side of its stand-in.
    dependencies: list[Dependency]


def last_for_all(prerequisites: Sequence[Resource], consumers: int, strength: Strength) -> StandIns:
    """Whatever follows the stand-in follows the whole group. Being the latest, it upsets no pin."""
    if min(len(prerequisites), consumers) <= MOST_APART:
        return StandIns(prerequisites, [])
    last = max(reversed(prerequisites), key=lambda resource: resource.step)
    return StandIns([last], [no_later(one, last, strength) for one in prerequisites if one is not last])


def first_for_all(consumers: Sequence[Resource], prerequisites: int, strength: Strength) -> StandIns:
    """Whatever precedes the stand-in precedes the whole group."""
    if min(len(consumers), prerequisites) <= MOST_APART:
        return StandIns(consumers, [])
    first = min(consumers, key=lambda resource: resource.step)
    return StandIns([first], [no_later(first, one, strength) for one in consumers if one is not first])


def no_later(first: Resource, then: Resource, strength: Strength) -> Dependency:
    return Dependency(first, then, Relation.SUPPORTS, strength, GROUP, then, ("metadata", "name"))
