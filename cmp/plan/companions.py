"""A resource that has to move earlier takes along whatever it may be waiting for."""

from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource
from cmp.plan.constraints import Constraints
from cmp.plan.problem import Problem
from cmp.plan.safety import why_unsafe_gate

POSSIBLE_PROVIDER = Rule("safety/possible-maker", "It may provide something that a moved resource needs.")


def take_companions_along(constraints: Constraints) -> None:
    problem = constraints.problem
    preferred: dict[Resource, list[Dependency]] = {}
    for dependency in problem.dependencies[Strength.PREFERRED]:
        if not why_unsafe_gate(dependency.prerequisite, problem.graph):
            preferred.setdefault(dependency.consumer, []).append(dependency)
    pending = _ahead_of_default(constraints)
    seen = set(pending)
    while pending:
        resource = pending.pop()
        providers = _on_possible_providers(problem, resource)
        constraints.added_dependencies += providers
        for dependency in (*preferred.get(resource, ()), *providers):
            constraints.add(dependency, 0)
        for position in constraints.system.prerequisites(problem.position[resource]):
            companion = problem.resources[position]
            if companion not in seen and companion not in problem.pins:
                seen.add(companion)
                pending.append(companion)


def _ahead_of_default(constraints: Constraints) -> list[Resource]:
    """Those that have to move earlier, and those whose pins leave them behind as the default wave rises."""
    default_wave = constraints.default_wave
    return [
        *(resource for resource in constraints.unpinned if constraints.highest(resource) < default_wave),
        *(resource for resource, wave in constraints.problem.pins.items() if 0 <= wave < default_wave),
    ]


def _on_possible_providers(problem: Problem, resource: Resource) -> list[Dependency]:
    paths = {
        provider: unmet.path
        for unmet in problem.unmet.get(resource, ())
        for provider in unmet.possible_providers
    }
    return [
        Dependency(
            provider, resource, Relation.SUPPORTS, Strength.UNLESS_PINNED, POSSIBLE_PROVIDER, resource, path
        )
        for provider, path in paths.items()
        if provider is not resource
        and provider in problem.position
        and provider not in problem.pins
        and provider.traits.gate
    ]
