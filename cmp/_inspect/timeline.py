"""A sync as Argo CD would run it, with or without the plugin's waves."""

from collections.abc import Mapping
from dataclasses import dataclass

from cmp._argo import Phase, Step, written_wave
from cmp._infer.model import Graph, Node
from cmp._inspect.health import has_health_check
from cmp._plan.demands import is_lifted
from cmp._plan.gates import awaited, phases_of


@dataclass(frozen=True, slots=True)
class Timeline:
    # A hook of several phases counts in its first.
    steps: Mapping[Node, Step]
    # The objects that the sync waits for, and that can keep it waiting.
    gates: frozenset[Node]

    @classmethod
    def of(cls, graph: Graph, steps: Mapping[Node, Step]) -> "Timeline":
        lifted = {node: steps[node] for node in graph.nodes}
        for edge in filter(is_lifted, graph.edges):
            lifted[edge.prerequisite] = min(lifted[edge.prerequisite], lifted[edge.consumer])
        return cls(lifted, frozenset(filter(has_health_check, awaited(lifted))))

    @classmethod
    def as_written(cls, graph: Graph) -> "Timeline":
        return cls.of(graph, {node: written_step(node) for node in graph.nodes})

    def waves(self) -> dict[Step, list[Node]]:
        """Each step in turn with its objects, a hook in each of its phases."""
        waves: dict[Step, list[Node]] = {}
        for node, step in self.steps.items():
            for phase in phases_of(node, step):
                waves.setdefault(Step(phase, step.wave), []).append(node)
        return dict(sorted(waves.items()))


def written_step(node: Node) -> Step:
    """Unlike `node.step`, without the config file's pins, which Argo CD does not see."""
    return Step(node.step.phase, written_wave(node.annotations) or 0)


def describe(step: Step) -> str:
    return f"wave {step.wave}" if step.phase is Phase.Sync else f"{step.phase.name} wave {step.wave}"
