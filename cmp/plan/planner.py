"""Plans a whole sync, phase by phase."""

from dataclasses import replace

from cmp.argocd.gates import awaited, sync_steps
from cmp.config.options import Hooks, OnConflict, Options, Policy
from cmp.model.dependency import Dependency
from cmp.model.finding import Code, Finding, Severity
from cmp.model.graph import Graph
from cmp.model.resource import Resource
from cmp.model.step import Phase, Step
from cmp.plan.conflicts import settle_conflicts
from cmp.plan.cycles import declared_cycles
from cmp.plan.edits import find_edits
from cmp.plan.interception import in_force, is_void
from cmp.plan.model import Cause, Plan, Reason
from cmp.plan.phases import Phases, crossing_findings, settle_phases
from cmp.plan.problem import pose
from cmp.plan.waves import find_waves


def plan(graph: Graph, options: Options) -> Plan:
    if cycles := declared_cycles(graph):
        written = {resource: resource.step for resource in graph.resources}
        return Plan(written, {resource: Reason(Cause.HOME) for resource in written}, findings=cycles)

    phases = settle_phases(graph, options.hooks is Hooks.INLINE)
    pins = {
        resource: resource.step.wave
        for resource in graph.resources
        if resource.pin is not None or resource.left_alone
    }
    for hook in phases.inlined:
        pins.pop(hook, None)
    result = _place(graph, phases, pins, options)
    _mind_sync_hook(graph, phases, pins, options, result)
    result.findings[:0] = crossing_findings(graph, phases.of, options.on_conflict is OnConflict.FAIL)

    spelt_out = _hold_still(graph, phases, options, result)
    if options.wave_offset:
        result.steps = {
            resource: Step(phase, wave + options.wave_offset)
            for resource, (phase, wave) in result.steps.items()
        }
    result.edits = find_edits(graph, result.steps, spelt_out)
    return result


def _place(graph: Graph, phases: Phases, pins: dict[Resource, int], options: Options) -> Plan:
    void = {
        dependency
        for dependency in graph.dependencies
        if dependency.via and is_void(dependency, phases.of, pins)
    }
    while True:
        result = _place_without(void, graph, phases, pins, options)
        # An object that has moved behind a configuration meets its webhook after all.
        waves = {resource: step.wave for resource, step in result.steps.items()} if void else {}
        revived = {dependency for dependency in void if not is_void(dependency, phases.of, waves)}
        if not revived:
            return result
        void -= revived


def _place_without(
    void: set[Dependency], graph: Graph, phases: Phases, pins: dict[Resource, int], options: Options
) -> Plan:
    dependencies: dict[Phase, list[Dependency]] = {phase: [] for phase in Phase}
    for dependency in (*graph.dependencies, *phases.added_dependencies):
        phase = phases.of[dependency.consumer]
        if phase is phases.of[dependency.prerequisite] and not (dependency.via and dependency in void):
            dependencies[phase].append(
                in_force(dependency, phases.of, pins) if dependency.via else dependency
            )
    result = Plan(added_dependencies=[*phases.added_dependencies])
    for phase in sorted(set(phases.of.values())):
        resources = [resource for resource in graph.resources if phases.of[resource] is phase]
        problem = pose(graph, phase, options.policy, resources, dependencies[phase], pins)
        settle_conflicts(problem, options.on_conflict)
        waves = find_waves(problem)
        result.steps.update((resource, Step(phase, waves.of[resource])) for resource in resources)
        result.reasons.update(waves.reasons)
        result.yielded += waves.yielded
        result.added_dependencies += waves.added_dependencies
        result.findings += problem.findings
    return result


def _mind_sync_hook(
    graph: Graph, phases: Phases, pins: dict[Resource, int], options: Options, result: Plan
) -> None:
    """A sync of one step awaits only its hooks; with a second step, all that share the hooks' wave."""
    hooks = [resource for resource in graph.resources if resource.phases == (Phase.Sync,)]
    if not hooks or not any(resource.is_active and not resource.is_hook for resource in graph.resources):
        return
    written = {resource: resource.step for resource in graph.resources}
    if len(sync_steps(written)) > 1:
        return
    if len(sync_steps(_place(graph, phases, pins, replace(options, policy=Policy.MINIMAL)).steps)) == 1:
        result.steps, result.yielded = written, []
        result.reasons = {
            resource: Reason(Cause.PINNED if resource in pins else Cause.WHOLE) for resource in written
        }
    elif len(awaited(result.steps)) == len(written):
        hook = hooks[0]
        result.findings.append(
            Finding(
                Code.SYNC_HOOK_SPLIT,
                Severity.WARNING,
                f"{hook.ref} is a Sync hook in the last of several waves, so Argo CD now awaits every object",
                hook.locate(),
                "make sure that every object can turn Healthy, or pin the hook to an earlier wave",
                (hook,),
            )
        )


def _hold_still(graph: Graph, phases: Phases, options: Options, result: Plan) -> set[Resource]:
    """The objects whose wave must be written even if it is 0.

    A second pass reads our waves as pins. Where something gave way, that can change what else fits.
    """
    spelt_out = {*phases.inlined, *(resource for resource in graph.resources if resource.pin is not None)}
    if not (result.yielded or result.findings or phases.inlined):
        return spelt_out
    moved = {resource for resource, step in result.steps.items() if step != resource.step}
    if not moved:
        return spelt_out
    again = replace(options, on_conflict=OnConflict.KEEP)
    while True:
        pinned = spelt_out | moved
        pins = {
            resource: step.wave
            for resource, step in result.steps.items()
            if resource in pinned or resource.left_alone
        }
        steps = _place(graph, Phases(phases.of), pins, again).steps
        restless = {resource for resource, step in steps.items() if step != result.steps[resource]}
        if not restless:
            return spelt_out
        spelt_out |= restless
