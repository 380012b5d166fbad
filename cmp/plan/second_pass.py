"""Makes sure that a second run, on our own output, changes nothing."""

from cmp.config.options import OnConflict, Options
from cmp.model.graph import Graph
from cmp.model.resource import Resource
from cmp.plan.model import Plan
from cmp.plan.phases import Phases
from cmp.plan.review import place_and_review


def waves_to_spell_out(result: Plan, graph: Graph, phases: Phases, options: Options) -> set[Resource]:
    """The resources whose wave must be written even if it is 0.

    A second run reads our waves as pins. Where a dependency was dropped, that can change what else fits. So
    we try that run here, and pin whatever it would move.
    """
    spelt_out = {*phases.inlined, *(resource for resource in graph.resources if resource.pin is not None)}
    if not (result.dropped or result.findings or phases.inlined):
        return spelt_out
    moved = {resource for resource, step in result.steps.items() if step != resource.step}
    keep_pins = options._replace(on_conflict=OnConflict.KEEP)
    while moved:
        pins = {
            resource: step.wave
            for resource, step in result.steps.items()
            if resource in spelt_out or resource in moved or resource.left_alone
        }
        second = place_and_review(graph, Phases(phases.of), pins, keep_pins)
        would_move = {resource for resource, step in second.steps.items() if step != result.steps[resource]}
        if not would_move:
            break
        spelt_out |= would_move
    return spelt_out
