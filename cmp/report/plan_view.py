"""A plan in the terms of the reports: where each resource runs, where it was, and why."""

from collections.abc import Iterator

from cmp.argocd.timeline import Timeline, written_step
from cmp.argocd.wave_order import place_in_wave
from cmp.model.dependency import Dependency
from cmp.model.graph import Graph
from cmp.model.naming import names_of
from cmp.model.resource import Resource
from cmp.model.step import Step
from cmp.plan.model import Cause, Dropped, Plan


class PlanView:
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
        self._dropped: dict[Resource, list[Dropped]] = {}
        for dropped in plan.dropped:
            for resource in (dropped.dependency.prerequisite, dropped.dependency.consumer):
                self._dropped.setdefault(resource, []).append(dropped)

    def is_gate(self, resource: Resource) -> bool:
        return resource in self.timeline.gates

    def is_pinned(self, resource: Resource) -> bool:
        return self.plan.reasons[resource].cause is Cause.PINNED

    def marks(self, resource: Resource) -> list[str]:
        marks = {"gate": self.is_gate(resource), "pinned": self.is_pinned(resource), "hook": resource.is_hook}
        return [mark for mark, holds in marks.items() if holds]

    def moved_from(self, resource: Resource) -> Step | None:
        before = written_step(resource)
        return None if before == self.plan.steps[resource] else before

    def is_lifted(self, resource: Resource) -> bool:
        """Argo CD applies a Namespace or CRD no later than its first user, whatever its wave."""
        return self.timeline.steps[resource] != self.plan.steps[resource]

    def neighbour(self, resource: Resource) -> Resource | None:
        """The resource that fixes this one's wave."""
        dependency = self.plan.reasons[resource].dependency
        if dependency is None:
            return None
        return dependency.consumer if dependency.prerequisite is resource else dependency.prerequisite

    def reason(self, resource: Resource) -> str:
        """Words to follow the resource's name."""
        words = self.plan.reasons[resource].cause.words
        if neighbour := self.neighbour(resource):
            words = f"{self._relation(resource, neighbour)} {self.names[neighbour]}"
        if self.is_lifted(resource):
            words += "; Argo CD lifts it to its first user"
        return words

    def _relation(self, resource: Resource, neighbour: Resource) -> str:
        if self.plan.reasons[resource].cause is Cause.WITH_POD:
            return "binds with"
        if self.plan.steps[resource] < self.plan.steps[neighbour]:
            return "goes ahead of"
        if self.plan.steps[resource] > self.plan.steps[neighbour]:
            return "goes behind"
        return "goes with"

    def chain(self, resource: Resource) -> Iterator[Resource]:
        """The resource, the one that fixes its wave, the one that fixes that, and so on."""
        seen: set[Resource] = set()
        current: Resource | None = resource
        while current is not None and current not in seen:
            yield current
            seen.add(current)
            current = self.neighbour(current)

    def dropped(self, resource: Resource) -> Iterator[tuple[str, Dependency]]:
        """Each of its dependencies that was not honoured, with a sentence that says why."""
        for dependency, distance, why in self._dropped.get(resource, ()):
            place = "ahead of" if distance else "no later than"
            first, then = self.names[dependency.prerequisite], self.names[dependency.consumer]
            yield f"{first} would go {place} {then}, but {why}", dependency

    def unknown_kinds(self) -> dict[str, list[str]]:
        """The resources of each kind that no rule describes, whose references may have been missed."""
        kinds: dict[str, list[str]] = {}
        for resource in self.graph.resources:
            if not resource.traits.known:
                kinds.setdefault(resource.type, []).append(self.names[resource])
        return dict(sorted(kinds.items()))


def title_of(step: Step) -> str:
    return f"{step.phase.name} wave {step.wave}"


def is_child_application(resource: Resource) -> bool:
    """The children are what the reader of an app of apps came to see, so no report folds them."""
    return resource.type in ("Application.argoproj.io", "ApplicationSet.argoproj.io")
