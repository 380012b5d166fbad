"""A plan in the terms of the reports: where each object runs, where it was, and why."""

from collections.abc import Iterator
from dataclasses import asdict

from cmp._argo import Step, place_in_wave
from cmp._infer.model import Edge, Graph, Node
from cmp._inspect.naming import names_of
from cmp._inspect.records import link_of
from cmp._inspect.timeline import Timeline, written_step
from cmp._model import Json
from cmp._plan.model import Cause, Plan, Yielded


class Story:
    def __init__(self, graph: Graph, plan: Plan) -> None:
        self.graph, self.plan = graph, plan
        self.timeline = Timeline.of(graph, plan.steps)
        self.names = names_of([*graph.nodes, *graph.outside])
        self.edges = [*graph.edges, *plan.added_edges]
        # In the order in which Argo CD applies them.
        self.waves = {
            step: sorted(nodes, key=lambda node: place_in_wave(node.kind, node.name))
            for step, nodes in self.timeline.waves().items()
        }
        self._yielded: dict[Node, list[Yielded]] = {}
        for want in plan.yielded:
            for node in (want.edge.prerequisite, want.edge.consumer):
                self._yielded.setdefault(node, []).append(want)

    def is_gate(self, node: Node) -> bool:
        return node in self.timeline.gates

    def is_pinned(self, node: Node) -> bool:
        return self.plan.reasons[node].cause is Cause.PINNED

    def marks(self, node: Node) -> list[str]:
        marks = {"gate": self.is_gate(node), "pinned": self.is_pinned(node), "hook": node.is_hook}
        return [mark for mark, holds in marks.items() if holds]

    def moved_from(self, node: Node) -> Step | None:
        return before if (before := written_step(node)) != self.plan.steps[node] else None

    def neighbour(self, node: Node) -> Node | None:
        """The object that fixes this one's wave."""
        edge = self.plan.reasons[node].edge
        return edge and (edge.consumer if edge.prerequisite is node else edge.prerequisite)

    def reason(self, node: Node) -> str:
        """Words to follow the object's name."""
        steps, cause, other = self.plan.steps, self.plan.reasons[node].cause, self.neighbour(node)
        words = cause.value
        if other and cause is Cause.WITH_POD:
            words = f"binds with {self.names[other]}"
        elif other:
            side = (
                "with"
                if steps[node] == steps[other]
                else "ahead of"
                if steps[node] < steps[other]
                else "behind"
            )
            words = f"goes {side} {self.names[other]}"
        return (
            words
            if self.timeline.steps[node] == steps[node]
            else f"{words}; Argo CD lifts it to its first user"
        )

    def chain(self, node: Node) -> Iterator[Node]:
        """The object, the one that fixes its wave, the one that fixes that, and so on."""
        seen: set[Node] = set()
        current: Node | None = node
        while current is not None and current not in seen:
            yield current
            seen.add(current)
            current = self.neighbour(current)

    def gave_way(self, node: Node) -> Iterator[tuple[str, Edge]]:
        for edge, gap, why in self._yielded.get(node, ()):
            side = "ahead of" if gap else "no later than"
            yield (
                f"{self.names[edge.prerequisite]} would go {side} {self.names[edge.consumer]}, but {why}",
                edge,
            )

    def as_data(self) -> Json:
        return {
            "waves": [
                {
                    **step_data(step),
                    "gates": [self.names[node] for node in nodes if self.is_gate(node)],
                    "objects": [self.names[node] for node in nodes],
                }
                for step, nodes in self.waves.items()
            ],
            "objects": [self.object_data(node) for node in self.graph.nodes],
            "outside": [self.names[node] for node in self.graph.outside],
        }

    def graph_data(self) -> Json:
        return self.as_data() | {"edges": [self.edge_data(edge) for edge in self.edges]}

    def chains_data(self, nodes: list[Node]) -> Json:
        inside = [node for node in nodes if node in self.plan.steps]
        return {
            "objects": [
                self.object_data(node) | {"chain": [*map(self.object_data, self.chain(node))][1:]}
                for node in inside
            ],
            "outside": [self.names[node] for node in nodes if node not in inside],
        }

    def object_data(self, node: Node) -> Json:
        before, edge, other = self.moved_from(node), self.plan.reasons[node].edge, self.neighbour(node)
        return {
            "id": self.names[node],
            **{field: getattr(node, field) for field in ("group", "kind", "namespace", "name")},
            **node.locate()._asdict(),
            **step_data(self.timeline.steps[node]),
            "moved_from": before and step_data(before),
            "marks": self.marks(node),
            "edits": self.plan.edits.get(node, {}),
            "reason": {
                "cause": self.plan.reasons[node].cause.name.lower().replace("_", "-"),
                "text": self.reason(node),
                "object": other and self.names[other],
                "edge": edge and self.edge_data(edge),
            },
            "gave_way": [{"text": text, "edge": self.edge_data(want)} for text, want in self.gave_way(node)],
        }

    def edge_data(self, edge: Edge) -> Json:
        ends = {end: self.names[getattr(edge, end)] for end in ("consumer", "prerequisite", "holder")}
        kind = {"relation": edge.relation.value, "strength": edge.strength.name.lower()}
        return asdict(link_of(edge)) | ends | kind


def step_data(step: Step) -> Json:
    return {"phase": step.phase.name, "wave": step.wave}


def title_of(step: Step) -> str:
    return f"{step.phase.name} wave {step.wave}"
