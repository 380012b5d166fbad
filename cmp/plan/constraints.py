"""The constraints on the waves of one phase. One that does not fit is refused, and changes nothing."""

from typing import NamedTuple

from cmp.config.options import Policy
from cmp.model.dependency import Dependency, Relation, Strength
from cmp.model.resource import Resource, Role
from cmp.plan.distances import preferred_distance
from cmp.plan.model import Dropped
from cmp.plan.problem import Problem
from cmp.plan.wave_range import WaveRange
from cmp.solver import System


class Bound(NamedTuple):
    """Why a resource's wave has a limit."""

    # Words to follow the resource's name.
    why: str
    # The limit is the default wave, so a higher default wave would not make room behind the resource.
    rises_with_default: bool = False


CLOSES_CYCLE = "each of the two may wait for the other"
PINNED = Bound("is pinned")
NOT_AFTER_DEFAULT = Bound("cannot move later without passing a pin or making gates of other resources")


class Constraints:
    def __init__(self, problem: Problem, wave_range: WaveRange, default_wave: int) -> None:
        self.problem, self.wave_range, self.default_wave = problem, wave_range, default_wave
        self.system: System[Dependency | Bound] = System(len(problem.resources))
        self.unpinned = [resource for resource in problem.resources if resource not in problem.pins]
        self.dropped: dict[Dependency, Dropped] = {}
        self.companions: list[Dependency] = []
        # The default wave that the required dependencies ask for, and one that would let more others hold.
        self.required_default = self.preferred_default = default_wave

    def lowest(self, resource: Resource) -> int:
        return self.system.lowest(self.problem.position[resource])

    def highest(self, resource: Resource) -> int:
        return self.system.highest(self.problem.position[resource])

    def at_least(self, resource: Resource, wave: int, bound: Bound) -> bool:
        return self.system.at_least(self.problem.position[resource], wave, bound)

    def at_most(self, resource: Resource, wave: int, bound: Bound) -> bool:
        return self.system.at_most(self.problem.position[resource], wave, bound)

    def add(self, dependency: Dependency, distance: int) -> bool:
        """The prerequisite goes at least so many waves ahead of the consumer, if that fits."""
        position = self.problem.position
        return self.system.require(
            position[dependency.prerequisite], position[dependency.consumer], distance, dependency
        )

    def add_companion(self, dependency: Dependency) -> bool:
        fits = self.add(dependency, 0)
        if fits:
            self.companions.append(dependency)
        return fits

    def add_or_drop(self, dependency: Dependency, distance: int) -> bool:
        """As `add`, but a dependency that does not fit is recorded with the reason."""
        if self.add(dependency, distance):
            return True
        why = CLOSES_CYCLE
        consumer_wave = self.lowest(dependency.prerequisite) + distance
        if consumer_wave > self.highest(dependency.consumer):
            _, obstacle, bound = self.system.why_lowest(self.problem.position[dependency.prerequisite])
            assert isinstance(bound, Bound)
            why = f"{self.problem.resources[obstacle].ref} {bound.why}"
            if self.problem.resources[obstacle] is not dependency.prerequisite:
                why += f", and {dependency.prerequisite.ref} may wait for it"
            if not bound.rises_with_default and dependency.strength < Strength.HINT:
                self.ask_for_higher_default(dependency.consumer, consumer_wave)
        self.dropped.setdefault(dependency, Dropped(dependency, distance, why))
        return False

    def ask_for_higher_default(self, resource: Resource, wave: int) -> None:
        """Notes the default wave that would let the resource reach the wave, if only that keeps it lower."""
        if self.system.why_highest(self.problem.position[resource]).label is NOT_AFTER_DEFAULT:
            enough = self.default_wave + wave - self.highest(resource)
            self.preferred_default = max(self.preferred_default, enough)

    def distance_under(self, policy: Policy, dependency: Dependency) -> int:
        prerequisite = dependency.prerequisite
        if prerequisite.traits.role is Role.CLAIM:
            return 0
        # Ahead of the server's wave, an intercepted resource lets a sick server block its own repair.
        if dependency.relation is Relation.EXISTS and prerequisite in self.problem.graph.intercepted:
            return 0
        return preferred_distance(dependency, policy)
