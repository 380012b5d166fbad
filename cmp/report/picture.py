"""Reduces a plan to the boxes and arrows that a reader can take in."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import networkx as nx

from cmp.model.naming import kinds_of
from cmp.model.resource import Resource
from cmp.model.step import Step
from cmp.report.plan_view import PlanView, is_child_application, title_of

# A picture with no more than this many resources or Applications is drawn whole.
SMALL = 20
_FEWEST_FOLDED = 3
_MOST_KINDS = 5

T = TypeVar("T")
# From the box of a prerequisite to that of its consumer.
Arrow = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Box:
    # Never derived from a name, so it needs no escaping.
    id: str
    # The names of the resources or Applications that it stands for.
    members: list[str]
    lines: list[str]
    marks: list[str]


@dataclass(frozen=True, slots=True)
class Picture:
    # By title, in order.
    lanes: dict[str, list[Box]]
    arrows: list[Arrow]
    # Dependencies that the order does not honour.
    broken_arrows: Sequence[Arrow] = ()


def draw(view: PlanView, *, unfolded: bool) -> Picture:
    likeness: Mapping[Resource, Hashable] = {}
    if not unfolded and len(view.graph.resources) > SMALL:
        likeness = _likeness(view)
    lanes: dict[str, list[Box]] = {}
    box_ids: dict[Resource, dict[Step, str]] = {}
    for lane, (step, resources) in enumerate(view.waves.items()):
        for index, group in enumerate(folded(resources, likeness)):
            box = _box(f"n{lane}_{index}", group, view)
            lanes.setdefault(title_of(step), []).append(box)
            for resource in group:
                box_ids.setdefault(resource, {})[step] = box.id
    arrows = _arrows(view, box_ids)
    if not unfolded:
        arrows = without_implied(arrows)
    graph: nx.DiGraph[str] = nx.DiGraph(arrows)
    return Picture({title: _arranged(boxes, graph) for title, boxes in lanes.items()}, arrows)


def folded(items: Iterable[T], likeness: Mapping[T, Hashable]) -> Iterator[list[T]]:
    """The content of each box: items that are alike, where there are enough of them, or else one item."""
    alike: dict[Hashable, list[T]] = {}
    for item in items:
        alike.setdefault(likeness.get(item, item), []).append(item)
    for group in alike.values():
        if len(group) >= _FEWEST_FOLDED:
            yield group
        else:
            yield from ([item] for item in group)


def _arrows(view: PlanView, box_ids: dict[Resource, dict[Step, str]]) -> list[Arrow]:
    """Only the dependencies that the order honours. A hook has a box in each phase; the nearest counts."""
    pairs = set()
    for dependency in view.dependencies:
        for step, head in box_ids[dependency.consumer].items():
            tails = [tail for earlier, tail in box_ids[dependency.prerequisite].items() if earlier <= step]
            if tails and tails[-1] != head:
                pairs.add((tails[-1], head))
    return sorted(pairs)


def _arranged(boxes: list[Box], arrows: "nx.DiGraph[str]") -> list[Box]:
    """Gates first, and each box close behind its prerequisites in the lane, to keep those arrows short."""
    by_id = {box.id: box for box in boxes}
    lane: nx.DiGraph[str] = nx.DiGraph([pair for pair in arrows.out_edges(by_id) if pair[1] in by_id])
    lane.add_nodes_from(by_id)
    starts = sorted(boxes, key=lambda box: (lane.in_degree[box.id] > 0, "gate" not in box.marks))
    lane.add_edges_from(("", box.id) for box in starts)
    return [by_id[name] for name in nx.dfs_preorder_nodes(lane, "") if name]


def _likeness(view: PlanView) -> dict[Resource, Hashable]:
    """Passive resources are all alike. So are others of one kind with the same active neighbours."""
    neighbours: dict[Resource, set[tuple[Resource, bool]]] = {
        resource: set() for resource in view.graph.resources
    }
    for dependency in view.dependencies:
        if dependency.prerequisite.is_active and dependency.consumer.is_active:
            neighbours[dependency.consumer].add((dependency.prerequisite, True))
            neighbours[dependency.prerequisite].add((dependency.consumer, False))
    likeness: dict[Resource, Hashable] = {}
    for resource, around in neighbours.items():
        if resource.pods or is_child_application(resource):
            likeness[resource] = resource
        elif not resource.is_active:
            likeness[resource] = view.is_gate(resource)
        else:
            likeness[resource] = resource.type, tuple(view.marks(resource)), frozenset(around)
    return likeness


def _box(box_id: str, resources: list[Resource], view: PlanView) -> Box:
    names = [view.names[resource] for resource in resources]
    marks = list(dict.fromkeys(mark for resource in resources for mark in view.marks(resource)))
    if len(resources) == 1:
        return Box(box_id, names, names[0].split("/", 1), marks)
    lines = kinds_of(resources)
    if len(lines) > _MOST_KINDS:
        lines[_MOST_KINDS - 1 :] = [f"and {len(lines) - _MOST_KINDS + 1} more kinds"]
    if len(lines) > 1:
        lines.insert(0, f"{len(resources)} passive resources")
    return Box(box_id, names, lines, marks)


def without_implied(arrows: list[Arrow]) -> list[Arrow]:
    """Drops each arrow that a path of others implies. Folding makes cycles, whose arrows all stay."""
    cycles = nx.condensation(nx.DiGraph(arrows))
    cycle_of = cycles.graph["mapping"]
    kept = nx.transitive_reduction(cycles)
    return [
        (tail, head)
        for tail, head in arrows
        if cycle_of[tail] == cycle_of[head] or kept.has_edge(cycle_of[tail], cycle_of[head])
    ]
