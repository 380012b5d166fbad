"""One phase of a sync, ready to be placed: its objects in dependency order, and its edges by strength."""

from dataclasses import dataclass, field

from cmp.config.options import Policy
from cmp.model.dependency import Dependency, Relation, Strength
from cmp.model.finding import Finding
from cmp.model.graph import Gap, Graph
from cmp.model.resource import Resource
from cmp.model.step import Phase
from cmp.plan.cycles import without_cycles
from cmp.plan.safety import anchors, open_gaps
from cmp.solver import dependency_order


@dataclass(slots=True)
class Problem:
    graph: Graph
    phase: Phase
    policy: Policy
    resources: list[Resource]
    position: dict[Resource, int]
    pins: dict[Resource, int]
    dependencies: dict[Strength, list[Dependency]]
    gaps: dict[Resource, list[Gap]]
    anchors: dict[Resource, str]
    # The pins that `fix` took away.
    freed: dict[Resource, int] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    def ends(self, dependency: Dependency) -> tuple[int, int]:
        return self.position[dependency.prerequisite], self.position[dependency.consumer]

    def mounts(self, resource: Resource) -> list[Dependency]:
        """The edges from a claim to the pods of this phase that bind it."""
        claim = self.graph.claims.get(resource)
        return (
            [dependency for dependency in claim.mounts if dependency.consumer in self.position]
            if claim
            else []
        )


def pose(
    graph: Graph,
    phase: Phase,
    policy: Policy,
    resources: list[Resource],
    dependencies: list[Dependency],
    pins: dict[Resource, int],
) -> Problem:
    number = {resource: index for index, resource in enumerate(resources)}
    arcs = ((number[e.prerequisite], number[e.consumer]) for e in dependencies if e.strength < Strength.HINT)
    ordered = [resources[index] for index in dependency_order(len(resources), arcs)]
    position = {resource: index for index, resource in enumerate(ordered)}
    pins = {resource: pins[resource] for resource in ordered if resource in pins}

    by_strength: dict[Strength, list[Dependency]] = {strength: [] for strength in Strength}
    for dependency in sorted(
        _spare_claims(graph, dependencies), key=lambda dependency: position[dependency.consumer]
    ):
        by_strength[dependency.strength].append(dependency)
    gaps = open_gaps(graph, resources, pins)
    unsafe = anchors(graph, resources, pins, gaps)
    problem = Problem(graph, phase, policy, ordered, position, pins, by_strength, gaps, unsafe)
    needs = by_strength[Strength.NEED]
    if any(position[dependency.prerequisite] >= position[dependency.consumer] for dependency in needs):
        by_strength[Strength.NEED], problem.findings = without_cycles(needs, position)
    return problem


def _spare_claims(graph: Graph, dependencies: list[Dependency]) -> list[Dependency]:
    """A claim binds only with a pod, so nothing may ask for it ahead of that pod."""
    if not graph.claims:
        return dependencies
    mounts = {
        (claim, dependency.consumer) for claim, found in graph.claims.items() for dependency in found.mounts
    }
    spared = []
    for dependency in dependencies:
        claim = graph.claims.get(dependency.prerequisite)
        if claim is None or not claim.mounts:
            spared.append(dependency)
        elif (dependency.prerequisite, dependency.consumer) in mounts:
            spared.append(dependency._replace(relation=Relation.SUPPORTS))
        elif dependency.strength is Strength.NEED:
            spared.append(dependency)
    return spared
