"""Applies the config file's entries."""

from fnmatch import fnmatchcase

from cmp.config.overrides import Config, Selector
from cmp.infer.context import Context
from cmp.model.dependency import Dependency, Rule, Strength
from cmp.model.graph import Graph
from cmp.model.resource import Resource

_PATH = ("metadata", "name")
ADDED = Rule("declared/add-edges", "The config file says that the object depends on the other.")


def pin_and_leave_alone(graph: Graph, config: Config) -> None:
    for entry in config.leave_alone:
        resources = _select([*graph.resources, *graph.outside], entry.select)
        for resource in resources:
            resource.left_alone = True
        if not resources:
            graph.idle_entries.append(("leave-alone", entry.locate()))
    for pin in config.pins:
        resources = [resource for resource in _select(graph.resources, pin.select) if not resource.left_alone]
        for resource in resources:
            resource.pin = pin.wave
        if not resources:
            graph.idle_entries.append(("pins", pin.locate()))


def add_edges(app: Context, config: Config) -> None:
    for entry in config.add_edges:
        prerequisites = _select(app.graph.resources, entry.prerequisite)
        # So that `consumer: {kind: Deployment}` can mean all the other Deployments.
        consumers = _select(app.graph.resources, entry.consumer, without=set(prerequisites))
        for resource in consumers:
            for target in prerequisites:
                app.add(
                    Dependency(
                        target, resource, entry.relation, Strength.NEED, ADDED, resource, _PATH, declared=True
                    )
                )
        if not (prerequisites and consumers):
            app.graph.idle_entries.append(("add-edges", entry.locate()))


def drop_edges(graph: Graph, config: Config) -> None:
    dropped: set[Dependency] = set()
    for entry in config.drop_edges:
        prerequisites = set(_select(graph.resources, entry.prerequisite))
        consumers = set(_select(graph.resources, entry.consumer))
        found = [
            dependency
            for dependency in graph.dependencies
            if dependency.prerequisite in prerequisites
            and dependency.consumer in consumers
            and dependency.rule is not ADDED
            and fnmatchcase(dependency.rule.id, entry.rule)
        ]
        dropped.update(found)
        if not found:
            graph.idle_entries.append(("drop-edges", entry.locate()))
    if dropped:
        graph.dependencies = [dependency for dependency in graph.dependencies if dependency not in dropped]
        graph.late_kinds = {
            resource: dependency
            for resource, dependency in graph.late_kinds.items()
            if dependency not in dropped
        }
        for claim in graph.claims.values():
            claim.mounts[:] = [dependency for dependency in claim.mounts if dependency not in dropped]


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
