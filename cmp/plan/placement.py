"""Adds one phase's constraints to a system, strongest first. What does not fit gives way."""

from typing import NamedTuple

from cmp.config.options import Policy
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource, Role
from cmp.plan.demands import need_gap, want_gap
from cmp.plan.model import Yielded
from cmp.plan.problem import Problem
from cmp.plan.room import Room
from cmp.plan.safety import fragility
from cmp.solver import System

POSSIBLE_MAKER = Rule("safety/possible-maker", "It may provide something that a moved object needs.")


class Bound(NamedTuple):
    """Labels a limit on one object's wave."""

    # Words to follow the object's name.
    why: str
    # For a lower bound: whether a later home wave leaves it where it is.
    is_fixed: bool = True


PINNED = Bound("is pinned")
AT_HOME = Bound("cannot move later without passing a pin or making gates of other objects")
_SIDE = Bound("keeps its side of a pinned object")
_RANGE = Bound("would leave the range of computed waves")


class Placement:
    """The home wave holds all that nothing moves. It is 0 unless that leaves too little room."""

    def __init__(self, problem: Problem, room: Room, home: int) -> None:
        self.problem, self.home = problem, home
        self.system: System[Dependency | Bound] = System(len(problem.resources))
        self.yielded: list[Yielded] = []
        self.added_dependencies: list[Dependency] = []
        # The home wave that the needs ask for, and the one that would let more wants hold.
        self.needed_home = self.wanted_home = home
        self._room = room
        self._unpinned = [
            (at, resource) for at, resource in enumerate(problem.resources) if resource not in problem.pins
        ]
        self._refused: set[Dependency] = set()

        self._add_needs_and_pins()
        if room.has_later_pins:
            self._follow_later_pins()
        self._add_ceilings()
        self._take_along()
        self._add_anchors()
        self._add_wants()
        self._add_floors()
        for dependency in problem.dependencies[Strength.HINT]:
            self._try(dependency, 0)
        self._raise_wants()

    def _add_needs_and_pins(self) -> None:
        problem = self.problem
        for dependency in problem.dependencies[Strength.NEED]:
            self.system.require(*problem.ends(dependency), need_gap(dependency), dependency)
        # Upper bounds travel backwards and lower ones forwards; this order passes each object once.
        by_wave = sorted(problem.pins.items(), key=lambda pin: pin[1])
        for resource, wave in by_wave:
            self.system.at_most(problem.position[resource], wave, PINNED)
        for resource, wave in reversed(by_wave):
            self.system.at_least(problem.position[resource], wave, PINNED)
        for dependency in problem.dependencies[Strength.FIRM]:
            if not self._try(dependency, need_gap(dependency)) and need_gap(dependency):
                self.system.require(*problem.ends(dependency), 0, dependency)

    def _follow_later_pins(self) -> None:
        dependencies = [*self.problem.dependencies[Strength.WANT], *self.problem.dependencies[Strength.HINT]]
        for dependency in sorted(
            dependencies, key=lambda dependency: self.problem.position[dependency.consumer]
        ):
            first, then = self.problem.ends(dependency)
            wave = self.system.lowest(first)
            crosses = wave > self._room.before_next_pin(max(0, self.system.lowest(then)))
            if wave > 0 and (
                dependency.strength is Strength.WANT or (dependency.prerequisite.is_active and not crosses)
            ):
                self._require_essential(dependency)

    def _require_essential(self, dependency: Dependency) -> None:
        """Takes the gap that even `minimal` wants, ahead of the limits that later wants must respect."""
        gap = (
            0
            if fragility(dependency.prerequisite, self.problem.graph)
            else self._gap(dependency, Policy.MINIMAL)
        )
        if not self.system.require(*self.problem.ends(dependency), gap, dependency):
            self.system.require(*self.problem.ends(dependency), 0, dependency)

    def _add_ceilings(self) -> None:
        for at, resource in reversed(self._unpinned):
            low = max(self.system.lowest(at), self.problem.freed.get(resource, 0))
            if self.problem.mounts(resource):
                continue
            if low <= self.home:
                self.system.at_most(at, self.home, AT_HOME)
            elif self._room.has_later_pins:
                self.system.at_most(at, max(low, self._room.before_next_pin(low)), _SIDE)
            else:
                # A new last wave: the bystanders have to come too, or they would be awaited.
                self.needed_home = max(self.needed_home, low)

    def _take_along(self) -> None:
        """What a need moves earlier takes along all that it may be waiting for."""
        problem, system = self.problem, self.system
        wants: dict[Resource, list[Dependency]] = {}
        for dependency in problem.dependencies[Strength.WANT]:
            wants.setdefault(dependency.consumer, []).append(dependency)
        pending = [at for at, _ in self._unpinned if system.highest(at) < self.home]
        # These stay where they were, so their possible makers must not move past them.
        pending += [
            problem.position[resource] for resource, wave in problem.pins.items() if 0 <= wave < self.home
        ]
        seen = set(pending)
        while pending:
            resource = problem.resources[pending.pop()]
            wanted = [e for e in wants.get(resource, ()) if not fragility(e.prerequisite, problem.graph)]
            for dependency in (*wanted, *self._maker_edges(resource)):
                system.require(*problem.ends(dependency), 0, dependency)
            for at in system.prerequisites(problem.position[resource]):
                if at not in seen and problem.resources[at] not in problem.pins:
                    seen.add(at)
                    pending.append(at)

    def _maker_edges(self, resource: Resource) -> list[Dependency]:
        problem = self.problem
        paths = {maker: gap.path for gap in problem.gaps.get(resource, ()) for maker in gap.possible_makers}
        dependencies = [
            Dependency(maker, resource, Relation.SUPPORTS, Strength.FIRM, POSSIBLE_MAKER, resource, path)
            for maker, path in paths.items()
            if maker is not resource
            and maker in problem.position
            and maker not in problem.pins
            and maker.traits.gate
        ]
        self.added_dependencies += dependencies
        return dependencies

    def _add_anchors(self) -> None:
        for at, resource in self._unpinned:
            if why := self.problem.anchors.get(resource):
                self.system.at_least(at, self.home, Bound(why, is_fixed=False))

    def _add_wants(self) -> None:
        for dependency in self.problem.dependencies[Strength.WANT]:
            if dependency.consumer in self.problem.pins:
                self._require_essential(dependency)
            self._try(dependency, 0)

    def _add_floors(self) -> None:
        system, room = self.system, self._room
        bottom = min([room.bottom, *(system.highest(at) for at, _ in self._unpinned)])
        self.wanted_home = max(
            self.wanted_home, self.home + room.bottom - bottom if not self.problem.pins else 0
        )
        for at, resource in self._unpinned:
            keeps_side = (
                room.floor is not None and resource.is_active and resource.traits.role is not Role.CLAIM
            )
            if keeps_side and room.floor is not None and not system.at_least(at, room.floor, _SIDE):
                self._ask_for_room(at, room.floor)
            system.at_least(at, bottom, _RANGE)

    def _raise_wants(self) -> None:
        problem = self.problem
        strong = [
            dependency
            for strength in Strength
            if strength < Strength.HINT
            for dependency in problem.dependencies[strength]
        ]
        # Where room is short, the gaps that keep a sync from failing come first.
        for policy, dependencies in (
            (Policy.MINIMAL, problem.dependencies[Strength.WANT]),
            (problem.policy, [*strong, *problem.dependencies[Strength.HINT]]),
        ):
            for dependency in dependencies:
                if self._gap(dependency, policy) and not (self._refused and dependency in self._refused):
                    self._try(dependency, 1)

    def _gap(self, dependency: Dependency, policy: Policy) -> int:
        # Ahead of the server's wave, an intercepted object lets a sick server block its own repair.
        near_server = (
            dependency.relation is Relation.EXISTS
            and dependency.prerequisite in self.problem.graph.intercepted
        )
        return (
            0
            if near_server or dependency.prerequisite.traits.role is Role.CLAIM
            else want_gap(dependency, policy)
        )

    def _try(self, dependency: Dependency, gap: int) -> bool:
        first, then = self.problem.ends(dependency)
        if self.system.require(first, then, gap, dependency):
            return True
        self._refused.add(dependency)
        wave = self.system.lowest(first) + gap
        if wave <= self.system.highest(then):
            self.yielded.append(Yielded(dependency, gap, "it would close a cycle"))
            return False
        _, end, bound = self.system.why_lowest(first)
        assert isinstance(bound, Bound)
        if bound.is_fixed and dependency.strength < Strength.HINT:
            self._ask_for_room(then, wave)
        self.yielded.append(Yielded(dependency, gap, f"{self.problem.resources[end].ref} {bound.why}"))
        return False

    def _ask_for_room(self, at: int, wave: int) -> None:
        if self.system.why_highest(at).label is AT_HOME:
            self.wanted_home = max(self.wanted_home, self.home + wave - self.system.highest(at))
