"""Looks at a finished order and asks: does any gate name something that comes behind it?

This shares no code with placement, so that a fault there cannot hide here too. `cmp check` asks the same of
waves that people wrote.
"""

from collections.abc import Iterator

from cmp.argocd.timeline import Timeline
from cmp.model.dependency import Dependency, Relation, Strength
from cmp.model.graph import Graph
from cmp.model.resource import Resource, Role
from cmp.solver import reach


def named_behind_gates(graph: Graph, timeline: Timeline) -> list[Dependency]:
    """The dependencies whose consumer keeps the sync waiting while their prerequisite is still to come."""
    steps = timeline.steps
    late = [
        dependency
        for dependency in (*graph.dependencies, *_specific_waits(graph, timeline))
        if steps[dependency.prerequisite] > steps[dependency.consumer] and _waits(graph, dependency)
    ]
    awaited = _awaited(graph, timeline) if late else set()
    return [dependency for dependency in late if dependency.consumer in awaited]


def _waits(graph: Graph, dependency: Dependency) -> bool:
    """Whether the consumer may stay unhealthy for as long as the prerequisite is missing."""
    prerequisite, consumer = dependency.prerequisite, dependency.consumer
    if dependency.webhook or Role.WEBHOOK in (prerequisite.traits.role, consumer.traits.role):
        # A webhook that is not there yet holds nothing up, unless its server is the operator as well.
        return prerequisite in graph.operators.get(consumer, ())
    if dependency.strength is Strength.HINT:
        return consumer.causes_pods and prerequisite.is_active
    return dependency.strength is Strength.REQUIRED or dependency.relation is not Relation.FOLLOWED


def _specific_waits(graph: Graph, timeline: Timeline) -> Iterator[Dependency]:
    last_of: dict[int, Resource] = {}
    for resource, waits in graph.possible_waits.items():
        for rule, path, candidates, is_specific in waits:
            if is_specific and resource in timeline.gates:
                if id(candidates) not in last_of:
                    last_of[id(candidates)] = max(candidates, key=timeline.steps.__getitem__)
                last = last_of[id(candidates)]
                yield Dependency(last, resource, Relation.SUPPORTS, Strength.PREFERRED, rule, resource, path)


def _awaited(graph: Graph, timeline: Timeline) -> set[Resource]:
    """The gates, and what they wait for in turn: a pod waits for its ExternalSecret, health check or none."""
    waits_for: dict[Resource, list[Resource]] = {}
    for dependency in graph.dependencies:
        if dependency.relation is Relation.AWAITED and dependency.strength is Strength.REQUIRED:
            waits_for.setdefault(dependency.consumer, []).append(dependency.prerequisite)
    return reach(timeline.gates, lambda resource: waits_for.get(resource, ()))
