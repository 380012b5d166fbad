"""Finds the required dependencies that the pins make impossible.

Each conflict is reported. Then either the pin is overridden, under `on-conflict=fix`, or the dependency is
dropped. The pin at fault is the prerequisite's, as with a ConfigMap pinned behind its Job; or a follower's,
as with a HorizontalPodAutoscaler pinned ahead of its Deployment.
"""

from collections.abc import Iterable

from cmp.config.options import OnConflict
from cmp.model.dependency import Dependency, Relation
from cmp.model.finding import Severity
from cmp.model.resource import Resource, Role
from cmp.model.step import Step
from cmp.plan.claims import FIRST_POD, on_first_pods
from cmp.plan.distances import required_distance
from cmp.plan.messages import order_finding
from cmp.plan.problem import Problem
from cmp.solver import System

# A pin's bound has the label None.
_System = System[Dependency | None]


def resolve_conflicts(problem: Problem, mode: OnConflict) -> None:
    """Afterwards the required dependencies and the pins that are left can all hold."""
    resolver = _Resolver(problem, mode)
    while True:
        problem.required.extend(on_first_pods(problem))
        pinned = len(problem.pins)
        if pinned:
            resolver.resolve_late_prerequisites()
            resolver.resolve_early_followers()
        if len(problem.pins) == pinned:
            return
        # Without its pin, a follower may conflict with a pinned consumer, and a claim meet another pod first.
        problem.required[:] = [
            dependency for dependency in problem.required if dependency.rule is not FIRST_POD
        ]


class _Resolver:
    def __init__(self, problem: Problem, mode: OnConflict) -> None:
        self._problem, self._mode = problem, mode
        self._reported: set[tuple[Resource, Resource]] = set()

    def resolve_late_prerequisites(self) -> None:
        """Each pin limits how late its prerequisites may be. Another pin stops that, until overridden."""
        problem, pins = self._problem, self._problem.pins
        system: _System = System(len(problem.resources))
        on_pinned: dict[Resource, list[Dependency]] = {}
        for dependency in problem.required:
            if self._is_of_pinned_follower(dependency):
                continue
            if dependency.prerequisite in pins:
                on_pinned.setdefault(dependency.prerequisite, []).append(dependency)
            else:
                self._add(system, [dependency])
        for resource in sorted(pins, key=pins.__getitem__):
            system.at_most(problem.position[resource], pins[resource], None)

        dropped: set[Dependency] = set()
        pinned = None
        while pinned != len(pins):
            pinned = len(pins)
            for resource in reversed(problem.resources):
                if resource not in on_pinned or resource not in pins:
                    continue
                broken = self._report_if_too_late(system, resource, on_pinned[resource])
                if broken and self._override(resource):
                    self._add(system, on_pinned[resource])
                else:
                    dropped.update(broken)
        self._drop(dropped)

    def _report_if_too_late(
        self, system: _System, prerequisite: Resource, dependencies: list[Dependency]
    ) -> list[Dependency]:
        broken = []
        for dependency in dependencies:
            consumer = self._problem.position[dependency.consumer]
            if self._problem.pins[prerequisite] + required_distance(dependency) > system.highest(consumer):
                from_pin = filter(None, reversed(system.why_highest(consumer).constraints))
                self._report([*from_pin, dependency], at_fault=prerequisite)
                broken.append(dependency)
        return broken

    def resolve_early_followers(self) -> None:
        problem, pins = self._problem, self._problem.pins
        of_followers = list(filter(self._is_of_pinned_follower, problem.required))
        if not of_followers:
            return
        system: _System = System(len(problem.resources))
        self._add(system, (dependency for dependency in problem.required if dependency.consumer not in pins))
        for resource in sorted(pins, key=pins.__getitem__, reverse=True):
            system.at_least(problem.position[resource], pins[resource], None)
        early_pins = {wave for resource, wave in pins.items() if wave < 0 and _stands_on_its_own(resource)}

        broken = []
        for dependency in of_followers:
            follower, target = dependency.consumer, problem.position[dependency.prerequisite]
            if system.lowest(target) > pins[follower]:
                to_pin = filter(None, system.why_lowest(target).constraints)
                self._report([dependency, *to_pin], at_fault=follower)
                broken.append(dependency)
            elif not self._may_move_to(dependency.prerequisite, pins[follower], early_pins):
                self._report([dependency], at_fault=follower)
                broken.append(dependency)
        for follower in dict.fromkeys(dependency.consumer for dependency in broken):
            self._override(follower)
        self._drop({dependency for dependency in broken if dependency.consumer in pins})

    def _may_move_to(self, target: Resource, wave: int, early_pins: set[int]) -> bool:
        """A follower's pin is no reason to move its target past another pin, or where it is unsafe."""
        problem = self._problem
        if wave >= 0 or not target.is_active or target in problem.pins or target in problem.overridden:
            return True
        return target not in problem.unsafe_to_move and all(pin < wave for pin in early_pins)

    def _is_of_pinned_follower(self, dependency: Dependency) -> bool:
        return dependency.relation is Relation.FOLLOWED and dependency.consumer in self._problem.pins

    def _add(self, system: _System, dependencies: Iterable[Dependency]) -> None:
        for dependency in dependencies:
            system.require(*self._problem.ends(dependency), required_distance(dependency), dependency)

    def _may_override(self, resource: Resource) -> bool:
        return self._mode is OnConflict.FIX and not resource.left_alone

    def _override(self, resource: Resource) -> bool:
        if not self._may_override(resource):
            return False
        self._problem.overridden[resource] = self._problem.pins.pop(resource)
        return True

    def _drop(self, dependencies: set[Dependency]) -> None:
        required = self._problem.required
        if dependencies:
            required[:] = [dependency for dependency in required if dependency not in dependencies]

    def _report(self, chain: list[Dependency], at_fault: Resource) -> None:
        problem = self._problem
        ends = chain[0].consumer, chain[-1].prerequisite
        if ends in self._reported:
            return
        self._reported.add(ends)
        steps = {end: Step(problem.phase, problem.written_wave(end)) for end in ends}
        severity = Severity.ERROR if self._mode is OnConflict.FAIL else Severity.WARNING
        finding = order_finding(chain, steps, severity)
        if self._may_override(at_fault):
            finding = finding._replace(remedy=f"{finding.remedy}; until then autowave moves it")
        problem.findings.append(finding)


def _stands_on_its_own(resource: Resource) -> bool:
    return resource.is_active and resource.traits.role not in (Role.FOLLOWER, Role.CLAIM)
