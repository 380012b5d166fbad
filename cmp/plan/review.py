"""Places the resources, asks for a second opinion, and places again without what would make the order hang.

A missed order costs a retry, but nothing cures a hang. So even a required dependency is given up, unless the
user declared it, or the app could not sync as written anyway. Either way there is a warning.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from cmp.argocd.health import has_health_check
from cmp.argocd.timeline import Timeline
from cmp.config.options import Options
from cmp.model.dependency import Dependency, Relation, Strength
from cmp.model.finding import Code, Finding, Severity, location_of
from cmp.model.graph import Graph
from cmp.model.resource import Resource
from cmp.model.step import Step
from cmp.plan.model import Cause, Dropped, Plan
from cmp.plan.phases import Phases
from cmp.plan.placement import place
from cmp.plan.second_opinion import named_behind_gates

_ADVICE = "to settle it, pin the waves, or use add-edges or drop-edges in the config file"


class _Objection(NamedTuple):
    gate: Resource
    # Its dependency on what comes behind it. None if its own settings keep it unhealthy.
    dependency: Dependency | None

    @property
    def why(self) -> str:
        if self.dependency is None:
            return f"{self.gate.ref} may stay unhealthy as it is configured"
        return f"{self.gate.ref} may wait for {self.dependency.prerequisite.ref}, which comes later"

    def finding(self, outcome: str) -> Finding:
        message = f"{self.why}; {outcome}"
        if self.dependency is None:
            return Finding(
                Code.FRAGILE_GATE, Severity.WARNING, message, self.gate.locate(), _ADVICE, (self.gate,)
            )
        resources, place = (self.gate, self.dependency.prerequisite), location_of(self.dependency)
        return Finding(
            Code.GATE_NEEDS_LATER, Severity.WARNING, message, place, _ADVICE, resources, (self.dependency,)
        )


def place_and_review(graph: Graph, phases: Phases, pins: dict[Resource, int], options: Options) -> Plan:
    written = {resource: Step(phase, pins.get(resource, 0)) for resource, phase in phases.of.items()}
    dependencies = [*graph.dependencies, *phases.added_dependencies]

    def attempt(given_up: Mapping[Dependency, _Objection]) -> tuple[Plan, set[Resource], list[_Objection]]:
        result = place(*_weakened(graph, phases, given_up), pins, options)
        return result, *_review(graph, written, result.steps)

    given_up: dict[Dependency, _Objection] = {}
    result, new_gates, objections = attempt(given_up)
    while more := _next_to_give_up(_culprits(dependencies, written, result, objections), given_up):
        given_up = more | given_up
        result, new_gates, objections = attempt(given_up)
    # What was given up in vain is taken back.
    still_unsafe = {objection.gate for objection in objections}
    if any(objection.gate in still_unsafe for objection in given_up.values()):
        given_up = {
            one: objection for one, objection in given_up.items() if objection.gate not in still_unsafe
        }
        result, new_gates, objections = attempt(given_up)

    result.dropped += [Dropped(dependency, 1, objection.why) for dependency, objection in given_up.items()]
    result.findings += _warnings(given_up, objections)
    result.findings += _risky_gates(result, new_gates - {objection.gate for objection in objections})
    return result


def _review(
    graph: Graph, written: Mapping[Resource, Step], steps: Mapping[Resource, Step]
) -> tuple[set[Resource], list[_Objection]]:
    """The gates that the plan adds, and what speaks against it. Faults of the source are for `cmp check`."""
    if all(step == written[resource] for resource, step in steps.items() if resource.is_active):
        return set(), []
    timeline = Timeline.of(graph, steps)
    new_gates = set(timeline.gates - Timeline.of(graph, written).gates)
    objections = {
        dependency.consumer: _Objection(dependency.consumer, dependency)
        for dependency in reversed(named_behind_gates(graph, timeline))
        if written[dependency.prerequisite] <= written[dependency.consumer]
    }
    for resource in graph.resources:
        if resource in new_gates and resource.traits.unhealthy_as_configured:
            objections[resource] = _Objection(resource, None)
    return new_gates, list(objections.values())


def _culprits(
    dependencies: list[Dependency],
    written: Mapping[Resource, Step],
    result: Plan,
    objections: list[_Objection],
) -> dict[Dependency, _Objection]:
    """The dependencies that caused the moves, and that may be given up."""
    pulled_earlier: dict[Resource, _Objection] = {}
    pushed_later: dict[Resource, _Objection] = {}
    for objection in objections:
        if result.steps[objection.gate] < written[objection.gate]:
            pulled_earlier.setdefault(_moved_first(result, objection.gate, Cause.AHEAD), objection)
        elif objection.dependency:
            later = objection.dependency.prerequisite
            pushed_later.setdefault(_moved_first(result, later, Cause.BEHIND), objection)
    culprits = {}
    for dependency in dependencies if objections else ():
        first, then = dependency.prerequisite, dependency.consumer
        # An end that leaves the other one its written wave has not moved it.
        pulls, pushes = result.steps[then] <= written[first], result.steps[first] >= written[then]
        objection_to_it = (pulls and pulled_earlier.get(first)) or (pushes and pushed_later.get(then))
        is_broken_as_written = written[first] > written[then]
        is_parted = written[first] == written[then] and result.steps[first] < result.steps[then]
        is_vital = dependency.declared or (is_broken_as_written and dependency.strength is Strength.REQUIRED)
        if objection_to_it and (is_broken_as_written or is_parted) and not is_vital:
            culprits[dependency] = objection_to_it
    return culprits


def _next_to_give_up(
    culprits: Mapping[Dependency, _Objection], given_up: Mapping[Dependency, _Objection]
) -> dict[Dependency, _Objection]:
    """Required dependencies go last. One given up without need would be a conflict to a second pass."""
    new = {one: objection for one, objection in culprits.items() if one not in given_up}
    weaker = {one: objection for one, objection in new.items() if one.strength is not Strength.REQUIRED}
    return weaker or new


def _moved_first(result: Plan, resource: Resource, cause: Cause) -> Resource:
    """Follows the reasons from a resource that only came along, to the one that a dependency moved."""
    seen = {resource}
    while dependency := result.reasons[resource].dependency:
        other = dependency.prerequisite if dependency.consumer is resource else dependency.consumer
        came_along = result.steps[other] == result.steps[resource]
        if other in seen or not came_along or result.reasons[other].cause not in (cause, Cause.WITH_POD):
            break
        seen.add(resource := other)
    return resource


def _weakened(
    graph: Graph, phases: Phases, given_up: Mapping[Dependency, _Objection]
) -> tuple[Graph, Phases]:
    """A dependency that is given up still keeps its ends in one wave, if they were."""
    if not given_up:
        return graph, phases

    def weaken(dependencies: list[Dependency]) -> Iterator[Dependency]:
        for dependency in dependencies:
            if dependency not in given_up:
                yield dependency
            elif dependency.prerequisite.step == dependency.consumer.step:
                yield dependency._replace(relation=Relation.SUPPORTS, webhook=None)

    return (
        replace(graph, dependencies=list(weaken(graph.dependencies))),
        replace(phases, added_dependencies=list(weaken(phases.added_dependencies))),
    )


def _warnings(given_up: Mapping[Dependency, _Objection], remaining: list[_Objection]) -> Iterator[Finding]:
    first_given_up: dict[_Objection, Dependency] = {}
    for dependency, objection in given_up.items():
        first_given_up.setdefault(objection, dependency)
    for objection, (prerequisite, consumer, *_) in first_given_up.items():
        yield objection.finding(
            f"so {prerequisite.ref} is not put ahead of {consumer.ref}, which may cost a retry"
        )
    for objection in remaining:
        yield objection.finding("a required dependency makes it a gate all the same, so the sync can hang")


def _risky_gates(result: Plan, new_gates: set[Resource]) -> Iterator[Finding]:
    for gate in result.steps if new_gates else ():
        if gate in new_gates and has_health_check(gate) and not (gate.traits.gate and gate.traits.known):
            health = gate.traits.health or "No rule knows what its health check does on the way up."
            dependency = result.reasons[gate].dependency
            yield Finding(
                Code.FRAGILE_GATE,
                Severity.WARNING,
                f"the sync has to wait for {gate.ref}, which may fail it or hold it up. {health}".rstrip("."),
                gate.locate(),
                "give the Application a retry and a sync timeout, or list the resource under leave-alone",
                (gate,),
                (dependency,) if dependency else (),
            )
