"""Reads the waves of one phase off its constraints: active objects first, then the passive ones' bands."""

from typing import NamedTuple

from cmp._argo import Phase
from cmp._infer.model import CRD, NAMESPACE, Edge, Node
from cmp._plan.model import Cause, Policy, Reason, Yielded
from cmp._plan.placement import PINNED, Bound, Placement
from cmp._plan.problem import Problem
from cmp._plan.room import Room
from cmp._rules.model import Role

DEFINITIONS_BAND = -20
PASSIVE_BAND = -10
# Each try costs a whole placement, and real apps are a few wants deep.
_MOST_TRIES_FOR_WANTS = 8


class Waves(NamedTuple):
    of: dict[Node, int]
    reasons: dict[Node, Reason]
    yielded: list[Yielded]
    added_edges: list[Edge]


def find_waves(problem: Problem) -> Waves:
    placement = _with_room(problem)
    waves = Waves({}, {}, placement.yielded, placement.added_edges)
    _solve(placement, {node: _start(placement, node) for node in problem.nodes}, waves)
    if problem.phase is Phase.Sync:
        bands = _bands(problem, waves.of)
        for at, node in enumerate(problem.nodes):
            if node not in bands:
                placement.system.at_least(at, waves.of[node], PINNED)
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


def _start(placement: Placement, node: Node) -> tuple[int, Reason]:
    problem = placement.problem
    if node in problem.pins:
        return problem.pins[node], Reason(Cause.LEFT_ALONE if node.left_alone else Cause.PINNED)
    if mounts := problem.mounts(node):
        # From its last pod's wave it is pulled to its first one's.
        last = max(mounts, key=lambda edge: _unmoved(placement, edge.consumer))
        return _unmoved(placement, last.consumer), Reason(Cause.WITH_POD, last)
    if node in problem.freed:
        return max(problem.freed[node], placement.home), Reason(Cause.FREED)
    return 0 if node.traits.role is Role.PASSIVE else placement.home, Reason(Cause.HOME)


def _unmoved(placement: Placement, node: Node) -> int:
    problem = placement.problem
    return max(placement.home, problem.freed.get(node, 0), placement.system.lowest(problem.position[node]))


def _bands(problem: Problem, waves: dict[Node, int]) -> dict[Node, tuple[int, Reason]]:
    active = [node for node in problem.nodes if node.is_active]
    earliest = min((waves[node] for node in active), default=0)
    # Pods also read through the API, so once one moves, every passive object has to.
    moves_all = problem.policy is not Policy.MINIMAL or any(
        waves[node] < 0 and node not in problem.pins and (node.pods or node.traits.role is Role.WORKLOAD)
        for node in active
    )
    bands = {}
    for node in problem.nodes:
        if node.traits.role is not Role.PASSIVE or node in problem.pins:
            continue
        server = problem.graph.intercepted.get(node)
        if server in waves and server is not None:
            bands[node] = min(waves[node], waves[server], earliest), Reason(Cause.NEAR_SERVER)
        elif moves_all or waves[node] < 0 or node in problem.freed:
            band = DEFINITIONS_BAND if node.type in (NAMESPACE, CRD) else PASSIVE_BAND
            bands[node] = min(band, earliest), Reason(Cause.BAND)
    return bands


def _solve(placement: Placement, starts: dict[Node, tuple[int, Reason]], waves: Waves) -> None:
    nodes, system = placement.problem.nodes, placement.system
    values, pulled_by = system.solve(
        [starts[node][0] if node in starts else waves.of[node] for node in nodes]
    )
    for node, (start, reason) in starts.items():
        at = placement.problem.position[node]
        waves.of[node] = values[at]
        if values[at] < start:
            reason = _moved(Cause.AHEAD, pulled_by[at] or system.cause_of_highest(at), reason)
        elif values[at] > start:
            reason = _moved(Cause.BEHIND, system.cause_of_lowest(at), Reason(Cause.HOME))
        waves.reasons[node] = reason


def _moved(cause: Cause, label: Edge | Bound | None, otherwise: Reason) -> Reason:
    if not isinstance(label, Edge):
        return otherwise
    return Reason(
        Cause.WITH_POD if cause is Cause.AHEAD and otherwise.cause is Cause.WITH_POD else cause, label
    )
