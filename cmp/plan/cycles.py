"""Cycles of required dependencies that no waves satisfy."""

from collections.abc import Sequence

from cmp.model.dependency import Dependency
from cmp.model.finding import Code, Finding, Severity, location_of
from cmp.model.graph import Graph
from cmp.model.resource import Resource
from cmp.plan.distances import required_distance
from cmp.solver import System, strict_cycles


def declared_cycles(graph: Graph) -> list[Finding]:
    return [
        _finding(Code.DECLARED_CYCLE, Severity.ERROR, cycle, "remove one of these dependencies")
        for cycle in _cycles([dependency for dependency in graph.dependencies if dependency.declared])
    ]


def without_cycles(
    required: list[Dependency], position: dict[Resource, int]
) -> tuple[list[Dependency], list[Finding]]:
    """Keeps the dependencies that fit together, the declared ones first, and warns of the rest."""
    system: System[Dependency] = System(len(position))
    kept, dropped = [], []
    for dependency in sorted(required, key=lambda dependency: not dependency.declared):
        first, then = position[dependency.prerequisite], position[dependency.consumer]
        if system.require(first, then, required_distance(dependency), dependency):
            kept.append(dependency)
        else:
            dropped.append(dependency)
    if not dropped:
        return required, []
    remedy = "one inferred dependency is dropped; choose which with drop-edges in the config file"
    cycles = _cycles([*dropped, *kept])
    return kept, [_finding(Code.INFERRED_CYCLE, Severity.WARNING, cycle, remedy) for cycle in cycles]


def _cycles(dependencies: Sequence[Dependency]) -> list[list[Dependency]]:
    numbers: dict[Resource, int] = {}

    def number(resource: Resource) -> int:
        return numbers.setdefault(resource, len(numbers))

    arcs = [(number(one.consumer), number(one.prerequisite), required_distance(one)) for one in dependencies]
    return [[dependencies[position] for position in cycle] for cycle in strict_cycles(arcs)]


def _finding(code: Code, severity: Severity, cycle: list[Dependency], remedy: str) -> Finding:
    resources = tuple(dependency.consumer for dependency in cycle)
    names = " -> ".join(resource.ref for resource in (*resources, resources[0]))
    message = f"these depend on each other: {names}"
    return Finding(code, severity, message, location_of(cycle[0]), remedy, resources, tuple(cycle))
