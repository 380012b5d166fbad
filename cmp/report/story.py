"""A plan in the terms of the reports: where each object runs, where it was, and why."""

from collections.abc import Iterator
from dataclasses import asdict

from cmp.argocd.timeline import Timeline, written_step
from cmp.argocd.wave_order import place_in_wave
from cmp.fields import Json
from cmp.model.dependency import Dependency
from cmp.model.graph import Graph
from cmp.model.naming import names_of
from cmp.model.records import link_of
from cmp.model.resource import Resource
from cmp.model.step import Step
from cmp.plan.model import Cause, Dropped, Plan


class Story:
    def __init__(self, graph: Graph, plan: Plan) -> None:
        self.graph, self.plan = graph, plan
        self.timeline = Timeline.of(graph, plan.steps)
        self.names = names_of([*graph.resources, *graph.outside])
        self.dependencies = [*graph.dependencies, *plan.added_dependencies]
        # In the order in which Argo CD applies them.
        self.waves = {
            step: sorted(resources, key=lambda resource: place_in_wave(resource.kind, resource.name))
            for step, resources in self.timeline.waves().items()
        }
        self._yielded: dict[Resource, list[Dropped]] = {}
        for want in plan.dropped:
            for resource in (want.dependency.prerequisite, want.dependency.consumer):
                self._yielded.setdefault(resource, []).append(want)

    def is_gate(self, resource: Resource) -> bool:
        return resource in self.timeline.gates

    def is_pinned(self, resource: Resource) -> bool:
        return self.plan.reasons[resource].cause is Cause.PINNED

    def marks(self, resource: Resource) -> list[str]:
        marks = {"gate": self.is_gate(resource), "pinned": self.is_pinned(resource), "hook": resource.is_hook}
        return [mark for mark, holds in marks.items() if holds]

    def moved_from(self, resource: Resource) -> Step | None:
        return before if (before := written_step(resource)) != self.plan.steps[resource] else None

    def neighbour(self, resource: Resource) -> Resource | None:
        """The object that fixes this one's wave."""
        dependency = self.plan.reasons[resource].dependency
        return dependency and (
            dependency.consumer if dependency.prerequisite is resource else dependency.prerequisite
        )

    def reason(self, resource: Resource) -> str:
        """Words to follow the object's name."""
        steps, cause, other = self.plan.steps, self.plan.reasons[resource].cause, self.neighbour(resource)
        words = cause.words
        if other and cause is Cause.WITH_POD:
            words = f"binds with {self.names[other]}"
        elif other:
            side = (
                "with"
                if steps[resource] == steps[other]
                else "ahead of"
                if steps[resource] < steps[other]
                else "behind"
            )
            words = f"goes {side} {self.names[other]}"
        return (
            words
            if self.timeline.steps[resource] == steps[resource]
            else f"{words}; Argo CD lifts it to its first user"
        )

    def chain(self, resource: Resource) -> Iterator[Resource]:
        """The object, the one that fixes its wave, the one that fixes that, and so on."""
        seen: set[Resource] = set()
        current: Resource | None = resource
        while current is not None and current not in seen:
            yield current
            seen.add(current)
            current = self.neighbour(current)

    def gave_way(self, resource: Resource) -> Iterator[tuple[str, Dependency]]:
        for dependency, gap, why in self._yielded.get(resource, ()):
            side = "ahead of" if gap else "no later than"
            first, then = self.names[dependency.prerequisite], self.names[dependency.consumer]
            yield f"{first} would go {side} {then}, but {why}", dependency

    def unknown_kinds(self) -> dict[str, list[str]]:
        """The resources of each kind that no rule describes, whose references may have been missed."""
        kinds: dict[str, list[str]] = {}
        for resource in self.graph.resources:
            if not resource.traits.known:
                kinds.setdefault(resource.type, []).append(self.names[resource])
        return dict(sorted(kinds.items()))

    def as_data(self) -> Json:
        return {
            "waves": [
                {
                    **step_data(step),
                    "gates": [self.names[resource] for resource in resources if self.is_gate(resource)],
                    "objects": [self.names[resource] for resource in resources],
                }
                for step, resources in self.waves.items()
            ],
            "objects": [self.object_data(resource) for resource in self.graph.resources],
            "outside": [self.names[resource] for resource in self.graph.outside],
            "unknown_kinds": [
                {"kind": kind, "objects": names} for kind, names in self.unknown_kinds().items()
            ],
        }

    def graph_data(self) -> Json:
        return self.as_data() | {
            "edges": [self.dependency_data(dependency) for dependency in self.dependencies]
        }

    def chains_data(self, resources: list[Resource]) -> Json:
        inside = [resource for resource in resources if resource in self.plan.steps]
        return {
            "objects": [
                self.object_data(resource) | {"chain": [*map(self.object_data, self.chain(resource))][1:]}
                for resource in inside
            ],
            "outside": [self.names[resource] for resource in resources if resource not in inside],
        }

    def object_data(self, resource: Resource) -> Json:
        before, dependency, other = (
            self.moved_from(resource),
            self.plan.reasons[resource].dependency,
            self.neighbour(resource),
        )
        return {
            "id": self.names[resource],
            **{field: getattr(resource, field) for field in ("group", "kind", "namespace", "name")},
            **resource.locate()._asdict(),
            **step_data(self.timeline.steps[resource]),
            "moved_from": before and step_data(before),
            "marks": self.marks(resource),
            "edits": self.plan.edits.get(resource, {}),
            "reason": {
                "cause": self.plan.reasons[resource].cause.keyword,
                "text": self.reason(resource),
                "object": other and self.names[other],
                "edge": dependency and self.dependency_data(dependency),
            },
            "gave_way": [
                {"text": text, "edge": self.dependency_data(want)} for text, want in self.gave_way(resource)
            ],
        }

    def dependency_data(self, dependency: Dependency) -> Json:
        ends = {end: self.names[getattr(dependency, end)] for end in ("consumer", "prerequisite", "holder")}
        kind = {"relation": dependency.relation.value, "strength": dependency.strength.keyword}
        return asdict(link_of(dependency)) | ends | kind


def step_data(step: Step) -> Json:
    return {"phase": step.phase.name, "wave": step.wave}


def title_of(step: Step) -> str:
    return f"{step.phase.name} wave {step.wave}"
