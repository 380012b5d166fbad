"""Reduces a plan to the boxes and arrows that a reader can take in."""

from collections.abc import Hashable
from dataclasses import dataclass

import networkx as nx

from cmp.model.naming import kinds_of
from cmp.model.resource import Resource
from cmp.model.step import Step
from cmp.report.story import Story

# An app with no more objects than this is drawn whole.
_SMALL = 20
_FEWEST_FOLDED = 3
_MOST_KINDS = 5


@dataclass(frozen=True, slots=True)
class Box:
    # Never derived from a name, so it needs no escaping.
    id: str
    resources: list[Resource]
    lines: list[str]
    marks: list[str]


@dataclass(frozen=True, slots=True)
class Picture:
    lanes: dict[Step, list[Box]]
    # From a prerequisite's box to its consumer's.
    arrows: list[tuple[str, str]]


def draw(story: Story, *, unfolded: bool) -> Picture:
    folds = not unfolded and len(story.graph.resources) > _SMALL
    lanes: dict[Step, list[Box]] = {}
    likeness = _likeness(story)
    for lane, (step, resources) in enumerate(story.waves.items()):
        alike: dict[Hashable, list[Resource]] = {}
        for resource in resources:
            alike.setdefault(likeness[resource] if folds else resource, []).append(resource)
        groups = [
            group
            for members in alike.values()
            for group in (
                [members] if len(members) >= _FEWEST_FOLDED else [[resource] for resource in members]
            )
        ]
        lanes[step] = [_box(f"n{lane}_{index}", group, story) for index, group in enumerate(groups)]
    arrows = _arrows(story, lanes)
    if not unfolded:
        arrows = _essential(arrows)
    links: nx.DiGraph[str] = nx.DiGraph(arrows)
    return Picture({step: _arranged(boxes, links) for step, boxes in lanes.items()}, arrows)


def _arrows(story: Story, lanes: dict[Step, list[Box]]) -> list[tuple[str, str]]:
    """Only the edges that the order honours. A hook has a box in each phase, and the nearest counts."""
    homes: dict[Resource, dict[Step, str]] = {}
    for step, boxes in lanes.items():
        for box in boxes:
            for resource in box.resources:
                homes.setdefault(resource, {})[step] = box.id
    pairs = set()
    for dependency in story.dependencies:
        for step, head in homes[dependency.consumer].items():
            tails = [tail for earlier, tail in homes[dependency.prerequisite].items() if earlier <= step]
            if tails and tails[-1] != head:
                pairs.add((tails[-1], head))
    return sorted(pairs)


def _arranged(boxes: list[Box], links: "nx.DiGraph[str]") -> list[Box]:
    """Gates first, and each box close behind its prerequisites in the lane, to keep those arrows short."""
    by_id = {box.id: box for box in boxes}
    lane: nx.DiGraph[str] = nx.DiGraph([pair for pair in links.out_edges(by_id) if pair[1] in by_id])
    lane.add_nodes_from(by_id)
    starts = sorted(boxes, key=lambda box: (lane.in_degree[box.id] > 0, "gate" not in box.marks))
    lane.add_edges_from(("", box.id) for box in starts)
    return [by_id[name] for name in nx.dfs_preorder_nodes(lane, "") if name]


def _likeness(story: Story) -> dict[Resource, Hashable]:
    """Passive objects are all alike. So are others of one kind with the same active neighbours."""
    neighbours: dict[Resource, set[tuple[Resource, bool]]] = {
        resource: set() for resource in story.graph.resources
    }
    for dependency in story.dependencies:
        if dependency.prerequisite.is_active and dependency.consumer.is_active:
            neighbours[dependency.consumer].add((dependency.prerequisite, True))
            neighbours[dependency.prerequisite].add((dependency.consumer, False))
    likeness: dict[Resource, Hashable] = {}
    for resource, around in neighbours.items():
        if not resource.is_active:
            likeness[resource] = story.is_gate(resource)
        elif resource.pods:
            likeness[resource] = resource
        else:
            likeness[resource] = resource.type, tuple(story.marks(resource)), frozenset(around)
    return likeness


def _box(name: str, resources: list[Resource], story: Story) -> Box:
    marks = list(dict.fromkeys(mark for resource in resources for mark in story.marks(resource)))
    if len(resources) == 1:
        kind, _, rest = story.names[resources[0]].partition("/")
        return Box(name, resources, [kind, rest], marks)
    kinds = kinds_of(resources)
    if len(kinds) > _MOST_KINDS:
        kinds[_MOST_KINDS - 1 :] = [f"and {len(kinds) - _MOST_KINDS + 1} more kinds"]
    return Box(name, resources, [f"{len(resources)} passive objects"] * (len(kinds) > 1) + kinds, marks)


def _essential(arrows: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Drops each arrow that a path of others implies. Folding makes cycles, whose arrows all stay."""
    components = nx.condensation(nx.DiGraph(arrows))
    home = components.graph["mapping"]
    kept = nx.transitive_reduction(components)
    return [
        (tail, head)
        for tail, head in arrows
        if home[tail] == home[head] or kept.has_edge(home[tail], home[head])
    ]
