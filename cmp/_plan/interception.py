"""A webhook refuses nothing until its configuration has been applied, so its edges depend on the order."""

from collections.abc import Mapping

from cmp._argo import Phase
from cmp._infer.model import Edge, Node
from cmp._infer.webhooks import ADMISSION, INJECTION
from cmp._plan.demands import goes_first_in_wave
from cmp._rules.model import Strength


def is_void(edge: Edge, phase_of: Mapping[Node, Phase], pins: Mapping[Node, int]) -> bool:
    """Whether the consumer is set to be applied before the configuration that would refuse it."""
    configuration, consumer = edge.via, edge.consumer
    if configuration is None:
        return False
    if phase_of[configuration] != phase_of[consumer]:
        return phase_of[configuration] > phase_of[consumer]
    # A pod that slips in misses its injection, so that order is a fault all the same.
    if configuration not in pins or edge.rule is INJECTION:
        return False
    if consumer in pins and pins[consumer] == pins[configuration]:
        return goes_first_in_wave(consumer, configuration)
    return pins.get(consumer, 0) < pins[configuration]


def is_refusal(edge: Edge) -> bool:
    """Whether the consumer is refused without its prerequisite, once the configuration is there."""
    return edge.rule is ADMISSION and edge.prerequisite is not edge.via


def in_force(edge: Edge, phase_of: Mapping[Node, Phase], pins: Mapping[Node, int]) -> Edge:
    """Behind a configuration that is pinned, or in an earlier phase, an object cannot slip in first."""
    configuration, consumer = edge.via, edge.consumer
    if configuration is None or not is_refusal(edge):
        return edge
    is_behind = phase_of[configuration] < phase_of[consumer] or (
        configuration in pins and pins[configuration] < pins.get(consumer, 0)
    )
    return edge._replace(strength=Strength.NEED) if is_behind else edge
