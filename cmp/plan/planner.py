"""Plans a sync: gives every resource a phase and a wave.

`plan` settles the phases, and leaves the waves to a nest of calls:

    review.place_and_review        places, checks the result, and places again if it could hang
      placement.place              takes one phase at a time
        problem.problem_of_phase   gathers its resources, dependencies and pins, and what is unsafe to move
        conflicts.resolve_conflicts
        waves.find_waves           solves the constraints that priorities.constrain adds

An example, from fixtures/three-tier. The Deployment `api` reads a ConfigMap, which holds the host name of the
StatefulSet `postgres`. An Ingress leads to the Service `web`. Nothing is pinned, and the policy is `layered`.
The graph comes with these dependencies, among others. infer/finders/addresses.py found the second.

    prerequisite, consumer   relation   strength    distance under `layered` (distances.py)
    ConfigMap, api           exists     required    1, which means "earlier"
    postgres, api            awaited    preferred   1
    Service, Ingress         followed   required    0, which means "no later"

1. No hook has to change its phase (phases.py), and no pin conflicts with a dependency (conflicts.py).
2. The dependencies become constraints, the most important first (priorities.py). Nothing may go after the
   default wave, 0, and what is unsafe to move, here the Ingress, may not go before it (safety.py).
   `postgres` is safe to move, and waits for nothing that would have to come along (companions.py,
   releases.py). So `postgres + 1 <= api` still fits when the last step, `_move_prerequisites_earlier`,
   tries it.
3. Every resource starts at the default wave, and each consumer pulls its prerequisites earlier (waves.py).
   `api` stays at 0, and pulls `postgres` to -1. ConfigMaps and Services are passive: they go to a band, -10.
4. The new gate, `postgres`, names nothing in a later wave (second_opinion.py), so the order stands.
5. The waves that differ from the source become annotations (edits.py).
"""

from cmp.config.options import Hooks, OnConflict, Options
from cmp.model.graph import Graph
from cmp.model.resource import Resource
from cmp.model.step import Step
from cmp.plan.causes import once_per_cause
from cmp.plan.cycles import declared_cycles
from cmp.plan.edits import find_edits
from cmp.plan.model import Cause, Plan, Reason
from cmp.plan.phases import Phases, assign_phases, cross_phase_findings
from cmp.plan.review import place_and_review
from cmp.plan.second_pass import waves_to_spell_out
from cmp.plan.sync_hook import protect_sync_hook


def plan(graph: Graph, options: Options) -> Plan:
    if cycles := declared_cycles(graph):
        written = {resource: resource.step for resource in graph.resources}
        return Plan(written, dict.fromkeys(written, Reason(Cause.DEFAULT)), findings=cycles)

    phases = assign_phases(graph, inline=options.hooks is Hooks.INLINE)
    pins = _pins(graph, phases)
    result = place_and_review(graph, phases, pins, options)
    protect_sync_hook(result, graph, phases, pins, options)
    result.findings[:0] = cross_phase_findings(graph, phases.of, fail=options.on_conflict is OnConflict.FAIL)
    result.findings = once_per_cause(result.findings)

    spelt_out = waves_to_spell_out(result, graph, phases, options)
    _shift(result, options.wave_offset)
    result.edits = find_edits(graph, result.steps, spelt_out)
    return result


def _pins(graph: Graph, phases: Phases) -> dict[Resource, int]:
    """An inlined hook's wave ordered it within its old phase, so it is no pin in the new one."""
    inlined = set(phases.inlined)
    return {
        resource: resource.step.wave
        for resource in graph.resources
        if (resource.pin is not None or resource.left_alone) and resource not in inlined
    }


def _shift(result: Plan, offset: int) -> None:
    if offset:
        result.steps = {
            resource: Step(phase, wave + offset) for resource, (phase, wave) in result.steps.items()
        }
