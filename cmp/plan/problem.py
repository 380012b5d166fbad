"""One phase of a sync, ready to be placed."""

from dataclasses import dataclass, field

from cmp.config.options import Policy
from cmp.infer.finders.services import BALANCED
from cmp.model.dependency import Dependency, Relation, Strength
from cmp.model.finding import Finding
from cmp.model.graph import Graph, Unmet
from cmp.model.resource import Resource
from cmp.model.step import Phase
from cmp.plan.consumers import Consumers
from cmp.plan.cycles import without_cycles
from cmp.plan.safety import unmet_requirements, unsafe_to_move
from cmp.solver import dependency_order


@dataclass(slots=True)
class Problem:
    graph: Graph
    phase: Phase
    policy: Policy
    # Prerequisites come before their consumers, as far as cycles allow.
    resources: list[Resource]
    # Each resource's place in that list, which is its variable in the solver.
    position: dict[Resource, int]
    pins: dict[Resource, int]
    dependencies: dict[Strength, list[Dependency]]
    consumers: Consumers
    # As `consumers`, but an application that merely calls another counts too.
    callers: Consumers
    unmet: dict[Resource, list[Unmet]]
    # Each with the reason.
    unsafe_to_move: dict[Resource, str]
    # The pins that `on-conflict=fix` took away.
    overridden: dict[Resource, int] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    @property
    def required(self) -> list[Dependency]:
        return self.dependencies[Strength.REQUIRED]

    def written_wave(self, resource: Resource) -> int:
        return self.pins.get(resource, self.overridden.get(resource, 0))

    def holds_as_written(self, dependency: Dependency) -> bool:
        return self.written_wave(dependency.prerequisite) <= self.written_wave(dependency.consumer)

    def ends(self, dependency: Dependency) -> tuple[int, int]:
        return self.position[dependency.prerequisite], self.position[dependency.consumer]

    def mounts(self, resource: Resource) -> list[Dependency]:
        """For a PersistentVolumeClaim, the dependencies of the pods of this phase that bind it."""
        if resource not in self.graph.claims:
            return []
        return [mount for mount in self.graph.claims[resource].mounts if mount.consumer in self.position]


def problem_of_phase(
    graph: Graph,
    phase: Phase,
    policy: Policy,
    resources: list[Resource],
    dependencies: list[Dependency],
    pins: dict[Resource, int],
) -> Problem:
    ordered = _prerequisites_first(resources, dependencies)
    position = {resource: index for index, resource in enumerate(ordered)}
    pins = {resource: pins[resource] for resource in ordered if resource in pins}

    by_strength: dict[Strength, list[Dependency]] = {strength: [] for strength in Strength}
    for dependency in sorted(
        _keep_claims_with_pods(graph, dependencies), key=lambda one: position[one.consumer]
    ):
        by_strength[dependency.strength].append(dependency)
    unmet = unmet_requirements(graph, resources, pins)
    consumers = Consumers(position, dependencies, policy)
    # A load balancer gets its address without its pods, so they may still wait for it.
    callers = Consumers(position, [one for one in dependencies if one.rule is not BALANCED], Policy.TIERED)
    unsafe = unsafe_to_move(graph, resources, pins, unmet, consumers)
    problem = Problem(
        graph, phase, policy, ordered, position, pins, by_strength, consumers, callers, unmet, unsafe
    )
    if any(first >= then for first, then in map(problem.ends, problem.required)):
        problem.required[:], problem.findings = without_cycles(problem.required, position)
    return problem


def _prerequisites_first(resources: list[Resource], dependencies: list[Dependency]) -> list[Resource]:
    number = {resource: index for index, resource in enumerate(resources)}
    pairs = (
        (number[dependency.prerequisite], number[dependency.consumer])
        for dependency in dependencies
        if dependency.strength < Strength.HINT
    )
    return [resources[index] for index in dependency_order(len(resources), pairs)]


def _keep_claims_with_pods(graph: Graph, dependencies: list[Dependency]) -> list[Dependency]:
    """A PersistentVolumeClaim may bind only with a pod, so nothing may ask for it ahead of that pod."""
    if not graph.claims:
        return dependencies
    mounts = {(claim, mount.consumer) for claim, found in graph.claims.items() for mount in found.mounts}
    kept = []
    for dependency in dependencies:
        claim = graph.claims.get(dependency.prerequisite)
        if (dependency.prerequisite, dependency.consumer) in mounts:
            kept.append(dependency._replace(relation=Relation.SUPPORTS))
        elif claim is None or not claim.mounts or dependency.strength is Strength.REQUIRED:
            kept.append(dependency)
    return kept
