"""Applies the config file's entries."""

from fnmatch import fnmatchcase

from cmp.config.overrides import Config, Selector
from cmp.infer.context import Context
from cmp.model.dependency import Dependency, Rule, Strength
from cmp.model.graph import Graph
from cmp.model.resource import Resource

_PATH = ("metadata", "name")
ADDED = Rule("declared/add-edges", "The config file says that the resource depends on the other.")


def pin_and_leave_alone(graph: Graph, config: Config) -> None:
    for entry in config.leave_alone:
        resources = _select([*graph.resources, *graph.outside], entry.select)
        for resource in resources:
            resource.left_alone = True
        if not resources:
            graph.unused_entries.append(("leave-alone", entry.locate()))
    # A stored order has one pin for each of thousands of Applications.
    by_name: dict[str, list[Resource]] = {}
    for resource in graph.resources if config.pins else ():
        by_name.setdefault(resource.name, []).append(resource)
    for pin in config.pins:
        candidates = by_name.get(pin.select.name, graph.resources)
        resources = [resource for resource in _select(candidates, pin.select) if not resource.left_alone]
        for resource in resources:
            resource.pin = pin.wave
        if not resources:
            graph.unused_entries.append(("pins", pin.locate()))


def add_edges(context: Context, config: Config) -> None:
    for entry in config.add_edges:
        prerequisites = _select(context.graph.resources, entry.prerequisite)
        # So that `consumer: {kind: Deployment}` can mean all the other Deployments.
        consumers = _select(context.graph.resources, entry.consumer, without=set(prerequisites))
        for resource in consumers:
            for target in prerequisites:
                context.add(
                    Dependency(
                        target,
                        resource,
                        entry.relation,
                        Strength.REQUIRED,
                        ADDED,
                        resource,
                        _PATH,
                        declared=True,
                    )
                )
        if not (prerequisites and consumers):
            context.graph.unused_entries.append(("add-edges", entry.locate()))


class DropEdges:
    """The entries of `drop-edges`, and which of them have matched."""

    def __init__(self, graph: Graph, config: Config) -> None:
        self._graph = graph
        self._entries = config.drop_edges
        self._ends = [
            (set(_select(graph.resources, entry.prerequisite)), set(_select(graph.resources, entry.consumer)))
            for entry in self._entries
        ]
        self._used: set[int] = set()

    def drops(self, dependency: Dependency) -> bool:
        if dependency.rule is ADDED:
            return False
        matching = [
            number
            for number, (prerequisites, consumers) in enumerate(self._ends)
            if dependency.prerequisite in prerequisites
            and dependency.consumer in consumers
            and fnmatchcase(dependency.rule.id, self._entries[number].rule)
        ]
        self._used.update(matching)
        return bool(matching)

    def note_unused(self) -> None:
        for number, entry in enumerate(self._entries):
            if number not in self._used:
                self._graph.unused_entries.append(("drop-edges", entry.locate()))


def _select(
    resources: list[Resource], selector: Selector, without: set[Resource] | None = None
) -> list[Resource]:
    return [
        resource
        for resource in resources
        if (fnmatchcase(resource.kind, selector.kind) or fnmatchcase(resource.type, selector.kind))
        and fnmatchcase(resource.name, selector.name)
        and fnmatchcase(resource.namespace, selector.namespace)
        and selector.labels.items() <= resource.labels.items()
        and resource not in (without or ())
    ]
