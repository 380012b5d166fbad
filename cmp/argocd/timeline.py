"""A sync as Argo CD would run it, with or without the plugin's waves."""

from collections.abc import Mapping
from typing import NamedTuple

from cmp.argocd.annotations import written_wave
from cmp.argocd.gates import awaited, phases_of
from cmp.argocd.health import has_health_check
from cmp.argocd.wave_order import is_lifted
from cmp.model.graph import Graph
from cmp.model.resource import Resource
from cmp.model.step import Phase, Step


class Timeline(NamedTuple):
    # A hook of several phases counts in its first.
    steps: Mapping[Resource, Step]
    # The resources that the sync waits for, and that can keep it waiting.
    gates: frozenset[Resource]

    @classmethod
    def of(cls, graph: Graph, steps: Mapping[Resource, Step]) -> "Timeline":
        lifted = {resource: steps[resource] for resource in graph.resources}
        for dependency in filter(is_lifted, graph.dependencies):
            lifted[dependency.prerequisite] = min(
                lifted[dependency.prerequisite], lifted[dependency.consumer]
            )
        return cls(lifted, frozenset(filter(has_health_check, awaited(lifted))))

    @classmethod
    def as_written(cls, graph: Graph) -> "Timeline":
        return cls.of(graph, {resource: written_step(resource) for resource in graph.resources})

    def waves(self) -> dict[Step, list[Resource]]:
        """Each step in turn with its resources, a hook in each of its phases."""
        waves: dict[Step, list[Resource]] = {}
        for resource, step in self.steps.items():
            for phase in phases_of(resource, step):
                waves.setdefault(Step(phase, step.wave), []).append(resource)
        return dict(sorted(waves.items()))


def written_step(resource: Resource) -> Step:
    """Unlike `Resource.step`, without the config file's pins, which Argo CD does not see."""
    return Step(resource.step.phase, written_wave(resource.annotations) or 0)


def describe(step: Step) -> str:
    return f"wave {step.wave}" if step.phase is Phase.Sync else f"{step.phase.name} wave {step.wave}"
