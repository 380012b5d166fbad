"""Applies the config file's entries."""

from fnmatch import fnmatchcase

from cmp._infer.context import Context
from cmp._infer.model import Edge, Graph, Node
from cmp._rules.config import Config, Selector
from cmp._rules.model import Rule, Strength

_PATH = ("metadata", "name")
ADDED = Rule("declared/add-edges", "The config file says that the object depends on the other.")


def pin_and_leave_alone(graph: Graph, config: Config) -> None:
    for entry in config.leave_alone:
        nodes = _select([*graph.nodes, *graph.outside], entry.select)
        for node in nodes:
            node.left_alone = True
        if not nodes:
            graph.idle_entries.append(("leave-alone", entry.locate()))
    for pin in config.pins:
        nodes = [node for node in _select(graph.nodes, pin.select) if not node.left_alone]
        for node in nodes:
            node.pin = pin.wave
        if not nodes:
            graph.idle_entries.append(("pins", pin.locate()))


def add_edges(app: Context, config: Config) -> None:
    for entry in config.add_edges:
        prerequisites = _select(app.graph.nodes, entry.prerequisite)
        # So that `consumer: {kind: Deployment}` can mean all the other Deployments.
        consumers = _select(app.graph.nodes, entry.consumer, without=set(prerequisites))
        for node in consumers:
            for target in prerequisites:
                app.add(Edge(target, node, entry.relation, Strength.NEED, ADDED, node, _PATH, declared=True))
        if not (prerequisites and consumers):
            app.graph.idle_entries.append(("add-edges", entry.locate()))


def drop_edges(graph: Graph, config: Config) -> None:
    dropped: set[Edge] = set()
    for entry in config.drop_edges:
        prerequisites = set(_select(graph.nodes, entry.prerequisite))
        consumers = set(_select(graph.nodes, entry.consumer))
        found = [
            edge
            for edge in graph.edges
            if edge.prerequisite in prerequisites
            and edge.consumer in consumers
            and edge.rule is not ADDED
            and fnmatchcase(edge.rule.id, entry.rule)
        ]
        dropped.update(found)
        if not found:
            graph.idle_entries.append(("drop-edges", entry.locate()))
    if dropped:
        graph.edges = [edge for edge in graph.edges if edge not in dropped]
        graph.late_kinds = {node: edge for node, edge in graph.late_kinds.items() if edge not in dropped}
        for claim in graph.claims.values():
            claim.mounts[:] = [edge for edge in claim.mounts if edge not in dropped]


def _select(nodes: list[Node], selector: Selector, without: set[Node] | None = None) -> list[Node]:
    return [
        node
        for node in nodes
        if (fnmatchcase(node.kind, selector.kind) or fnmatchcase(node.type, selector.kind))
        and fnmatchcase(node.name, selector.name)
        and fnmatchcase(node.namespace, selector.namespace)
        and selector.labels.items() <= node.labels.items()
        and node not in (without or ())
    ]
