"""Finds the needs that the pins make impossible, and frees the pin or drops the need."""

from bisect import bisect_left
from dataclasses import replace

from cmp.config.options import OnConflict
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.finding import Severity
from cmp.model.graph import Binding
from cmp.model.resource import Resource, Role
from cmp.model.step import Step
from cmp.plan.demands import need_gap
from cmp.plan.messages import order_finding
from cmp.plan.problem import Problem
from cmp.solver import System

FIRST_POD = Rule("claim/first-pod", "A claim may stay pending until a pod uses it.")


def settle_conflicts(problem: Problem, mode: OnConflict) -> None:
    """Afterwards the needs and the pins that are left can all hold."""
    settler, needs = _Settler(problem, mode), problem.dependencies[Strength.NEED]
    while True:
        needs += _first_pods(problem)
        pinned = len(problem.pins)
        if pinned:
            settler.settle_prerequisites()
            settler.settle_followers()
        if len(problem.pins) == pinned:
            return
        # A freed follower may upset a pinned object that needs it, and a freed claim meet another pod first.
        needs[:] = [dependency for dependency in needs if dependency.rule is not FIRST_POD]


def _first_pod(mount: Dependency) -> Dependency:
    """The need that runs against a pod's reference to its claim."""
    claim, pod = mount.prerequisite, mount.consumer
    return Dependency(pod, claim, Relation.FOLLOWED, Strength.NEED, FIRST_POD, mount.holder, mount.path)


def _first_pods(problem: Problem) -> list[Dependency]:
    """For the claims that something other than their pods may hold early."""
    claims = problem.graph.claims
    mounted = {
        (dependency.prerequisite, dependency.consumer)
        for claim in claims.values()
        for dependency in claim.mounts
    }
    needs = problem.dependencies[Strength.NEED] if claims else []
    asked_for = {
        e.prerequisite
        for e in needs
        if e.prerequisite in claims and (e.prerequisite, e.consumer) not in mounted
    }
    dependencies = []
    for resource, claim in claims.items():
        mounts = problem.mounts(resource)
        held = resource in problem.pins or resource in asked_for
        if resource in problem.position and held and mounts and claim.binding is not Binding.AT_ONCE:
            dependencies.append(
                _first_pod(min(mounts, key=lambda dependency: problem.pins.get(dependency.consumer, 0)))
            )
    if not dependencies:
        return []
    system: System[Dependency] = System(len(problem.resources))
    for dependency in needs:
        system.require(*problem.ends(dependency), need_gap(dependency), dependency)
    return [
        dependency for dependency in dependencies if system.require(*problem.ends(dependency), 0, dependency)
    ]


class _Settler:
    def __init__(self, problem: Problem, mode: OnConflict) -> None:
        self._problem, self._mode = problem, mode
        self._reported: set[tuple[Resource, Resource]] = set()

    def settle_prerequisites(self) -> None:
        """Walks back from the consumers' pins. A pinned prerequisite stops the walk, until it is freed."""
        problem, pins = self._problem, self._problem.pins
        system: System[Dependency | None] = System(len(problem.resources))
        held: dict[Resource, list[Dependency]] = {}
        for dependency in problem.dependencies[Strength.NEED]:
            if self._is_pinned_follower(dependency):
                continue
            if dependency.prerequisite in pins:
                held.setdefault(dependency.prerequisite, []).append(dependency)
            else:
                system.require(*problem.ends(dependency), need_gap(dependency), dependency)
        for resource in sorted(pins, key=pins.__getitem__):
            system.at_most(problem.position[resource], pins[resource], None)
        dropped: set[Dependency] = set()
        unsettled = True
        while unsettled:
            unsettled = False
            for resource in [
                resource for resource in reversed(problem.resources) if resource in held and resource in pins
            ]:
                broken = [
                    e
                    for e in held[resource]
                    if pins[resource] + need_gap(e) > system.highest(problem.ends(e)[1])
                ]
                for dependency in broken:
                    links = system.why_highest(problem.ends(dependency)[1]).links
                    self._report([*(link for link in reversed(links) if link), dependency], resource)
                if broken and self._free(resource):
                    unsettled = True
                    for dependency in held[resource]:
                        system.require(*problem.ends(dependency), need_gap(dependency), dependency)
                else:
                    dropped.update(broken)
        self._drop(dropped)

    def settle_followers(self) -> None:
        problem, pins = self._problem, self._problem.pins
        following = [
            dependency
            for dependency in problem.dependencies[Strength.NEED]
            if self._is_pinned_follower(dependency)
        ]
        if not following:
            return
        system: System[Dependency | None] = System(len(problem.resources))
        for dependency in problem.dependencies[Strength.NEED]:
            if dependency.consumer not in pins:
                system.require(*problem.ends(dependency), need_gap(dependency), dependency)
        for resource in sorted(pins, key=pins.__getitem__, reverse=True):
            system.at_least(problem.position[resource], pins[resource], None)
        sides = sorted(wave for resource, wave in pins.items() if wave < 0 and _is_leader(resource))
        broken = []
        for dependency in following:
            wave, target = pins[dependency.consumer], problem.position[dependency.prerequisite]
            if system.lowest(target) > wave:
                self._report(
                    [dependency, *filter(None, system.why_lowest(target).links)], dependency.consumer
                )
                broken.append(dependency)
            elif wave < 0 and self._must_stay(
                dependency.prerequisite, crosses=bisect_left(sides, wave) < len(sides)
            ):
                self._report([dependency], dependency.consumer)
                broken.append(dependency)
        for resource in dict.fromkeys(dependency.consumer for dependency in broken):
            self._free(resource)
        self._drop({dependency for dependency in broken if dependency.consumer in pins})

    def _must_stay(self, target: Resource, crosses: bool) -> bool:
        """A follower's pin is no reason to move its target across another pin, or where it is unsafe."""
        unpinned = target.is_active and target not in self._problem.pins and target not in self._problem.freed
        return unpinned and (crosses or target in self._problem.anchors)

    def _is_pinned_follower(self, dependency: Dependency) -> bool:
        return dependency.relation is Relation.FOLLOWED and dependency.consumer in self._problem.pins

    def _may_free(self, resource: Resource) -> bool:
        return self._mode is OnConflict.FIX and not resource.left_alone

    def _free(self, resource: Resource) -> bool:
        if self._may_free(resource):
            self._problem.freed[resource] = self._problem.pins.pop(resource)
        return self._may_free(resource)

    def _drop(self, dependencies: set[Dependency]) -> None:
        needs = self._problem.dependencies[Strength.NEED]
        needs[:] = (
            [dependency for dependency in needs if dependency not in dependencies] if dependencies else needs
        )

    def _report(self, chain: list[Dependency], at_fault: Resource) -> None:
        problem = self._problem
        ends = chain[0].consumer, chain[-1].prerequisite
        if ends in self._reported:
            return
        self._reported.add(ends)
        steps = {
            resource: Step(problem.phase, problem.pins.get(resource, problem.freed.get(resource, 0)))
            for resource in ends
        }
        finding = order_finding(
            chain, steps, Severity.ERROR if self._mode is OnConflict.FAIL else Severity.WARNING
        )
        if self._may_free(at_fault):
            finding = replace(finding, remedy=f"{finding.remedy}; until then autowave moves it")
        problem.findings.append(finding)


def _is_leader(resource: Resource) -> bool:
    return resource.is_active and resource.traits.role not in (Role.FOLLOWER, Role.CLAIM)
