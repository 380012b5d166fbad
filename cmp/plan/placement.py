"""Places the resources of each phase in waves."""

from cmp.config.options import Options
from cmp.model.dependency import Dependency
from cmp.model.graph import Graph
from cmp.model.resource import Resource
from cmp.model.step import Phase, Step
from cmp.plan.conflicts import resolve_conflicts
from cmp.plan.interception import avoids_webhook, required_if_unavoidable
from cmp.plan.model import Plan
from cmp.plan.phases import Phases
from cmp.plan.problem import problem_of_phase
from cmp.plan.waves import find_waves


def place(graph: Graph, phases: Phases, pins: dict[Resource, int], options: Options) -> Plan:
    """A resource that is applied ahead of a webhook's configuration does not depend on the webhook.

    If other dependencies then move it behind the configuration, it does after all, and we start again.
    """
    ignored = {
        dependency
        for dependency in graph.dependencies
        if dependency.webhook and avoids_webhook(dependency, phases.of, pins)
    }
    while True:
        result = _place_phases(graph, phases, pins, options, ignored)
        if not ignored:
            return result
        waves = {resource: step.wave for resource, step in result.steps.items()}
        still_ignored = {dependency for dependency in ignored if avoids_webhook(dependency, phases.of, waves)}
        if still_ignored == ignored:
            return result
        ignored = still_ignored


def _place_phases(
    graph: Graph, phases: Phases, pins: dict[Resource, int], options: Options, ignored: set[Dependency]
) -> Plan:
    dependencies = _dependencies_by_phase(graph, phases, pins, ignored)
    result = Plan(added_dependencies=[*phases.added_dependencies])
    for phase in sorted(set(phases.of.values())):
        resources = [resource for resource in graph.resources if phases.of[resource] is phase]
        problem = problem_of_phase(graph, phase, options.policy, resources, dependencies[phase], pins)
        resolve_conflicts(problem, options.on_conflict)
        waves = find_waves(problem)
        result.steps.update((resource, Step(phase, waves.of[resource])) for resource in resources)
        result.reasons.update(waves.reasons)
        result.dropped += waves.dropped
        result.added_dependencies += waves.added_dependencies
        result.findings += problem.findings
    return result


def _dependencies_by_phase(
    graph: Graph, phases: Phases, pins: dict[Resource, int], ignored: set[Dependency]
) -> dict[Phase, list[Dependency]]:
    """Waves can only honour a dependency whose ends are in one phase."""
    found: dict[Phase, list[Dependency]] = {phase: [] for phase in Phase}
    for dependency in (*graph.dependencies, *phases.added_dependencies):
        phase = phases.of[dependency.consumer]
        if phase is not phases.of[dependency.prerequisite]:
            continue
        if not dependency.webhook:
            found[phase].append(dependency)
        elif dependency not in ignored:
            found[phase].append(required_if_unavoidable(dependency, phases.of, pins))
    return found
