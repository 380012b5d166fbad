"""Reads the waves of one phase off its constraints: active resources first, then the passive ones' bands."""

from typing import NamedTuple

from cmp.config.options import Policy
from cmp.model.dependency import Dependency
from cmp.model.resource import CRD, NAMESPACE, Resource, Role
from cmp.model.step import Phase
from cmp.plan.companions import find_companions
from cmp.plan.constraints import PINNED, Bound, Constraints
from cmp.plan.model import Cause, Dropped, Reason
from cmp.plan.priorities import constrain
from cmp.plan.problem import Problem
from cmp.plan.wave_range import WaveRange

DEFINITIONS_BAND = -20
PASSIVE_BAND = -10
# Each try adds every constraint again, and real apps are a few dependencies deep.
_MOST_TRIES = 8


class Waves(NamedTuple):
    of: dict[Resource, int]
    reasons: dict[Resource, Reason]
    dropped: list[Dropped]
    added_dependencies: list[Dependency]


class _Start(NamedTuple):
    """The wave that a resource has unless a constraint moves it."""

    wave: int
    reason: Reason


def find_waves(problem: Problem) -> Waves:
    constraints = _constrain_with_best_default(problem)
    waves = Waves({}, {}, [*constraints.dropped.values()], [])
    _solve(constraints, {resource: _start(constraints, resource) for resource in problem.resources}, waves)
    if problem.phase is Phase.Sync:
        bands = _bands(problem, waves.of)
        for resource in problem.resources:
            if resource not in bands:
                constraints.at_least(resource, waves.of[resource], PINNED)
        _solve(constraints, bands, waves)
    moved = {resource for resource, wave in waves.of.items() if wave != problem.written_wave(resource)}
    waves.added_dependencies.extend(
        one for one in constraints.companions if one.prerequisite in moved and one.consumer in moved
    )
    return waves


def _constrain_with_best_default(problem: Problem) -> Constraints:
    """The default wave is 0, unless pins just below 0 leave prerequisites no wave to move to."""
    wave_range, companions = WaveRange(problem), find_companions(problem)
    constraints = constrain(problem, wave_range, companions, default_wave=0)
    if constraints.required_default > 0:
        constraints = constrain(problem, wave_range, companions, constraints.required_default)
    for _ in range(_MOST_TRIES):
        better = min(constraints.preferred_default, wave_range.highest_default)
        if better <= constraints.default_wave:
            break
        constraints = constrain(problem, wave_range, companions, better)
    return constraints


def _start(constraints: Constraints, resource: Resource) -> _Start:
    problem = constraints.problem
    if resource.left_alone:
        return _Start(problem.pins[resource], Reason(Cause.LEFT_ALONE))
    if resource in problem.pins:
        return _Start(problem.pins[resource], Reason(Cause.PINNED))
    if mounts := problem.mounts(resource):
        # A PersistentVolumeClaim starts with its last pod, and its first pod then pulls it earlier.
        last = max(mounts, key=lambda mount: _start_of_pod(constraints, mount.consumer))
        return _Start(_start_of_pod(constraints, last.consumer), Reason(Cause.WITH_POD, last))
    if resource in problem.overridden:
        return _Start(max(problem.overridden[resource], constraints.default_wave), Reason(Cause.OVERRIDDEN))
    if resource.traits.role is Role.PASSIVE:
        return _Start(0, Reason(Cause.DEFAULT))
    return _Start(constraints.default_wave, Reason(Cause.DEFAULT))


def _start_of_pod(constraints: Constraints, resource: Resource) -> int:
    overridden_pin = constraints.problem.overridden.get(resource, 0)
    return max(constraints.default_wave, overridden_pin, constraints.lowest(resource))


def _bands(problem: Problem, waves: dict[Resource, int]) -> dict[Resource, _Start]:
    """Fixed waves for passive resources, so that adding one renumbers no other."""
    active = [resource for resource in problem.resources if resource.is_active]
    earliest_active = min((waves[resource] for resource in active), default=0)
    # Pods also read through the API, so once a workload moves, every passive resource has to.
    all_move = problem.policy is not Policy.MINIMAL or any(
        waves[resource] < 0
        and resource not in problem.pins
        and (resource.pods or resource.traits.role is Role.WORKLOAD)
        for resource in active
    )
    bands = {}
    for resource in problem.resources:
        if resource.traits.role is not Role.PASSIVE or resource in problem.pins:
            continue
        server = problem.graph.intercepted.get(resource)
        if server is not None and server in waves:
            wave = min(waves[resource], waves[server], earliest_active)
            bands[resource] = _Start(wave, Reason(Cause.NEAR_SERVER))
        elif all_move or waves[resource] < 0 or resource in problem.overridden:
            band = DEFINITIONS_BAND if resource.type in (NAMESPACE, CRD) else PASSIVE_BAND
            bands[resource] = _Start(min(band, earliest_active), Reason(Cause.BAND))
    return bands


def _solve(constraints: Constraints, starts: dict[Resource, _Start], waves: Waves) -> None:
    """Sets the wave and the reason of each resource that has a start. The others keep theirs."""
    problem, system = constraints.problem, constraints.system
    waves.of.update((resource, start.wave) for resource, start in starts.items())
    solved, pulled_by = system.solve([waves.of[resource] for resource in problem.resources])
    for resource, (start, reason) in starts.items():
        position = problem.position[resource]
        waves.of[resource] = solved[position]
        if solved[position] < start:
            reason = _moved_earlier(pulled_by[position] or system.cause_of_highest(position), reason)
        elif solved[position] > start:
            reason = _moved_later(system.cause_of_lowest(position))
        waves.reasons[resource] = reason


def _moved_earlier(by: Dependency | Bound | None, at_start: Reason) -> Reason:
    if not isinstance(by, Dependency):
        return at_start
    return Reason(Cause.WITH_POD if at_start.cause is Cause.WITH_POD else Cause.AHEAD, by)


def _moved_later(by: Dependency | Bound | None) -> Reason:
    return Reason(Cause.BEHIND, by) if isinstance(by, Dependency) else Reason(Cause.DEFAULT)
