"""Which resources wait for which, directly or through others."""

from collections.abc import Iterable, Mapping
from functools import cached_property, reduce
from operator import and_, or_

from cmp.config.options import Policy
from cmp.model.dependency import Dependency, Strength
from cmp.model.resource import Resource
from cmp.plan.distances import preferred_distance
from cmp.solver import ancestor_masks


class Consumers:
    """Sets of active resources are bit masks here, since a list for each resource would grow too fast."""

    def __init__(
        self, position: Mapping[Resource, int], dependencies: Iterable[Dependency], policy: Policy
    ) -> None:
        self._position, self._dependencies, self._policy = position, dependencies, policy

    def mask(self, resources: Iterable[Resource]) -> int:
        return reduce(or_, (1 << self._position[resource] for resource in resources), 0)

    def prerequisites_of(self, resource: Resource) -> int:
        return self._prerequisites[self._position[resource]]

    def prerequisites_of_all(self, resources: Iterable[Resource]) -> int:
        return reduce(and_, map(self.prerequisites_of, resources), -1)

    def contains(self, mask: int, resource: Resource) -> bool:
        return bool(mask >> self._position[resource] & 1)

    @cached_property
    def _prerequisites(self) -> list[int]:
        position = self._position
        # A hint is too weak to say which of two workloads waits, unless the policy orders by it.
        pairs = [
            (position[dependency.prerequisite], position[dependency.consumer])
            for dependency in self._dependencies
            if dependency.strength < Strength.HINT or preferred_distance(dependency, self._policy)
        ]
        active = {number for resource, number in position.items() if resource.is_active}
        return ancestor_masks(len(position), pairs, active)
