"""A pod names its PersistentVolumeClaim, yet the claim may stay Pending until that pod exists."""

from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.graph import Binding
from cmp.plan.distances import required_distance
from cmp.plan.problem import Problem
from cmp.solver import System

FIRST_POD = Rule("claim/first-pod", "A claim may stay pending until a pod uses it.")


def on_first_pod(mount: Dependency) -> Dependency:
    """The claim's dependency on a pod that mounts it."""
    claim, pod = mount.prerequisite, mount.consumer
    return Dependency(pod, claim, Relation.FOLLOWED, Strength.REQUIRED, FIRST_POD, mount.holder, mount.path)


def on_first_pods(problem: Problem) -> list[Dependency]:
    """For the claims that a pin, or a consumer that does not mount them, could hold ahead of their pods."""
    claims = problem.graph.claims
    if not claims:
        return []
    mounted = {(mount.prerequisite, mount.consumer) for claim in claims.values() for mount in claim.mounts}
    held = {*problem.pins}
    held.update(
        one.prerequisite for one in problem.required if (one.prerequisite, one.consumer) not in mounted
    )
    dependencies = [
        on_first_pod(min(mounts, key=lambda mount: problem.pins.get(mount.consumer, 0)))
        for resource, claim in claims.items()
        if resource in held and claim.binding is not Binding.AT_ONCE and (mounts := problem.mounts(resource))
        if resource in problem.position
    ]
    return _those_that_close_no_cycle(problem, dependencies) if dependencies else []


def _those_that_close_no_cycle(problem: Problem, dependencies: list[Dependency]) -> list[Dependency]:
    system: System[Dependency] = System(len(problem.resources))
    for dependency in problem.required:
        system.require(*problem.ends(dependency), required_distance(dependency), dependency)
    return [
        dependency for dependency in dependencies if system.require(*problem.ends(dependency), 0, dependency)
    ]
