"""Reads the waves of one phase off its constraints: active objects first, then the passive ones' bands."""

from typing import NamedTuple

from cmp.config.options import Policy
from cmp.model.dependency import Dependency
from cmp.model.resource import CRD, NAMESPACE, Resource, Role
from cmp.model.step import Phase
from cmp.plan.model import Cause, Reason, Yielded
from cmp.plan.placement import PINNED, Bound, Placement
from cmp.plan.problem import Problem
from cmp.plan.room import Room

DEFINITIONS_BAND = -20
PASSIVE_BAND = -10
# Each try costs a whole placement, and real apps are a few wants deep.
_MOST_TRIES_FOR_WANTS = 8


class Waves(NamedTuple):
    of: dict[Resource, int]
    reasons: dict[Resource, Reason]
    yielded: list[Yielded]
    added_dependencies: list[Dependency]


def find_waves(problem: Problem) -> Waves:
    placement = _with_room(problem)
    waves = Waves({}, {}, placement.yielded, placement.added_dependencies)
    _solve(placement, {resource: _start(placement, resource) for resource in problem.resources}, waves)
    if problem.phase is Phase.Sync:
        bands = _bands(problem, waves.of)
        for at, resource in enumerate(problem.resources):
            if resource not in bands:
                placement.system.at_least(at, waves.of[resource], PINNED)
        _solve(placement, bands, waves)
    return waves


def _with_room(problem: Problem) -> Placement:
    room = Room(problem)
    placement = Placement(problem, room, 0)
    if placement.needed_home > 0:
        placement = Placement(problem, room, placement.needed_home)
    for _ in range(_MOST_TRIES_FOR_WANTS):
        home = min(placement.wanted_home, room.latest_home)
        if home <= placement.home:
            break
        placement = Placement(problem, room, home)
    return placement


def _start(placement: Placement, resource: Resource) -> tuple[int, Reason]:
    problem = placement.problem
    if resource in problem.pins:
        return problem.pins[resource], Reason(Cause.LEFT_ALONE if resource.left_alone else Cause.PINNED)
    if mounts := problem.mounts(resource):
        # From its last pod's wave it is pulled to its first one's.
        last = max(mounts, key=lambda dependency: _unmoved(placement, dependency.consumer))
        return _unmoved(placement, last.consumer), Reason(Cause.WITH_POD, last)
    if resource in problem.freed:
        return max(problem.freed[resource], placement.home), Reason(Cause.FREED)
    return 0 if resource.traits.role is Role.PASSIVE else placement.home, Reason(Cause.HOME)


def _unmoved(placement: Placement, resource: Resource) -> int:
    problem = placement.problem
    return max(
        placement.home, problem.freed.get(resource, 0), placement.system.lowest(problem.position[resource])
    )


def _bands(problem: Problem, waves: dict[Resource, int]) -> dict[Resource, tuple[int, Reason]]:
    active = [resource for resource in problem.resources if resource.is_active]
    earliest = min((waves[resource] for resource in active), default=0)
    # Pods also read through the API, so once one moves, every passive object has to.
    moves_all = problem.policy is not Policy.MINIMAL or any(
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
        if server in waves and server is not None:
            bands[resource] = min(waves[resource], waves[server], earliest), Reason(Cause.NEAR_SERVER)
        elif moves_all or waves[resource] < 0 or resource in problem.freed:
            band = DEFINITIONS_BAND if resource.type in (NAMESPACE, CRD) else PASSIVE_BAND
            bands[resource] = min(band, earliest), Reason(Cause.BAND)
    return bands


def _solve(placement: Placement, starts: dict[Resource, tuple[int, Reason]], waves: Waves) -> None:
    resources, system = placement.problem.resources, placement.system
    values, pulled_by = system.solve(
        [starts[resource][0] if resource in starts else waves.of[resource] for resource in resources]
    )
    for resource, (start, reason) in starts.items():
        at = placement.problem.position[resource]
        waves.of[resource] = values[at]
        if values[at] < start:
            reason = _moved(Cause.AHEAD, pulled_by[at] or system.cause_of_highest(at), reason)
        elif values[at] > start:
            reason = _moved(Cause.BEHIND, system.cause_of_lowest(at), Reason(Cause.HOME))
        waves.reasons[resource] = reason


def _moved(cause: Cause, label: Dependency | Bound | None, otherwise: Reason) -> Reason:
    if not isinstance(label, Dependency):
        return otherwise
    return Reason(
        Cause.WITH_POD if cause is Cause.AHEAD and otherwise.cause is Cause.WITH_POD else cause, label
    )
