"""Plans a whole sync, phase by phase."""

from dataclasses import replace

from cmp._argo import Phase, Step
from cmp._findings import Code, Finding, Severity
from cmp._infer.model import Edge, Graph, Node
from cmp._plan.conflicts import settle_conflicts
from cmp._plan.cycles import declared_cycles
from cmp._plan.edits import find_edits
from cmp._plan.gates import awaited, sync_steps
from cmp._plan.interception import in_force, is_void
from cmp._plan.model import Cause, Hooks, OnConflict, Options, Plan, Policy, Reason
from cmp._plan.phases import Phases, crossing_findings, settle_phases
from cmp._plan.problem import pose
from cmp._plan.waves import find_waves


def plan(graph: Graph, options: Options) -> Plan:
    if cycles := declared_cycles(graph):
        written = {node: node.step for node in graph.nodes}
        return Plan(written, {node: Reason(Cause.HOME) for node in written}, findings=cycles)

    phases = settle_phases(graph, options.hooks is Hooks.INLINE)
    pins = {node: node.step.wave for node in graph.nodes if node.pin is not None or node.left_alone}
    for hook in phases.inlined:
        pins.pop(hook, None)
    result = _place(graph, phases, pins, options)
    _mind_sync_hook(graph, phases, pins, options, result)
    result.findings[:0] = crossing_findings(graph, phases.of, options.on_conflict is OnConflict.FAIL)

    spelt_out = _hold_still(graph, phases, options, result)
    if options.wave_offset:
        result.steps = {
            node: Step(phase, wave + options.wave_offset) for node, (phase, wave) in result.steps.items()
        }
    result.edits = find_edits(graph, result.steps, spelt_out)
    return result


def _place(graph: Graph, phases: Phases, pins: dict[Node, int], options: Options) -> Plan:
    void = {edge for edge in graph.edges if edge.via and is_void(edge, phases.of, pins)}
    while True:
        result = _place_without(void, graph, phases, pins, options)
        # An object that has moved behind a configuration meets its webhook after all.
        waves = {node: step.wave for node, step in result.steps.items()} if void else {}
        revived = {edge for edge in void if not is_void(edge, phases.of, waves)}
        if not revived:
            return result
        void -= revived


def _place_without(
    void: set[Edge], graph: Graph, phases: Phases, pins: dict[Node, int], options: Options
) -> Plan:
    edges: dict[Phase, list[Edge]] = {phase: [] for phase in Phase}
    for edge in (*graph.edges, *phases.added_edges):
        phase = phases.of[edge.consumer]
        if phase is phases.of[edge.prerequisite] and not (edge.via and edge in void):
            edges[phase].append(in_force(edge, phases.of, pins) if edge.via else edge)
    result = Plan(added_edges=[*phases.added_edges])
    for phase in sorted(set(phases.of.values())):
        nodes = [node for node in graph.nodes if phases.of[node] is phase]
        problem = pose(graph, phase, options.policy, nodes, edges[phase], pins)
        settle_conflicts(problem, options.on_conflict)
        waves = find_waves(problem)
        result.steps.update((node, Step(phase, waves.of[node])) for node in nodes)
        result.reasons.update(waves.reasons)
        result.yielded += waves.yielded
        result.added_edges += waves.added_edges
        result.findings += problem.findings
    return result


def _mind_sync_hook(
    graph: Graph, phases: Phases, pins: dict[Node, int], options: Options, result: Plan
) -> None:
    """A sync of one step awaits only its hooks; with a second step, all that share the hooks' wave."""
    hooks = [node for node in graph.nodes if node.phases == (Phase.Sync,)]
    if not hooks or not any(node.is_active and not node.is_hook for node in graph.nodes):
        return
    written = {node: node.step for node in graph.nodes}
    if len(sync_steps(written)) > 1:
        return
    if len(sync_steps(_place(graph, phases, pins, replace(options, policy=Policy.MINIMAL)).steps)) == 1:
        result.steps, result.yielded = written, []
        result.reasons = {node: Reason(Cause.PINNED if node in pins else Cause.WHOLE) for node in written}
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


def _hold_still(graph: Graph, phases: Phases, options: Options, result: Plan) -> set[Node]:
    """The objects whose wave must be written even if it is 0.

    A second pass reads our waves as pins. Where something gave way, that can change what else fits.
    """
    spelt_out = {*phases.inlined, *(node for node in graph.nodes if node.pin is not None)}
    if not (result.yielded or result.findings or phases.inlined):
        return spelt_out
    moved = {node for node, step in result.steps.items() if step != node.step}
    if not moved:
        return spelt_out
    again = replace(options, on_conflict=OnConflict.KEEP)
    while True:
        pinned = spelt_out | moved
        pins = {node: step.wave for node, step in result.steps.items() if node in pinned or node.left_alone}
        steps = _place(graph, Phases(phases.of), pins, again).steps
        restless = {node for node, step in steps.items() if step != result.steps[node]}
        if not restless:
            return spelt_out
        spelt_out |= restless
