"""The app as the sources of edges see it: objects to look up, and a graph to add to."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from cmp.fields import FieldPath
from cmp.infer.hosts import Host, HostFinder
from cmp.infer.index import Index
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.graph import Gap, Graph
from cmp.model.resource import CRD, NAMESPACE, Resource
from cmp.rules.catalogue import Catalogue
from cmp.solver import reach


class Target(NamedTuple):
    """An object that a name leads to, or its maker."""

    resource: Resource
    made_by: Rule | None = None


class Unresolved(NamedTuple):
    resource: Resource
    path: FieldPath
    kind: str
    namespace: str
    name: str


class Context:
    def __init__(self, graph: Graph, destination: str, catalogue: Catalogue) -> None:
        self.graph = graph
        self.destination = destination
        self.catalogue = catalogue
        self.index = Index(graph.resources, catalogue)
        self.hosts = HostFinder(self.index.names("Service"))
        # The workloads that each Service selects.
        self.backends: dict[Resource, list[Resource]] = {}
        # The CRD of each kind.
        self.definitions: dict[str, Resource] = {}
        # Needs for objects that the app neither holds nor makes.
        self.unresolved: list[Unresolved] = []
        self.dependencies_of: dict[Resource, list[Dependency]] = defaultdict(list)

    def add(self, dependency: Dependency) -> None:
        if dependency.prerequisite is not dependency.consumer or dependency.declared:
            self.graph.dependencies.append(dependency)
            self.dependencies_of[dependency.consumer].append(dependency)

    def add_gap(self, resource: Resource, gap: Gap) -> None:
        self.graph.gaps.setdefault(resource, []).append(gap)

    def resolve(self, kind: str, namespace: str, name: str) -> list[Target]:
        found = self.index.find(kind, namespace, name)
        makers = () if found and not found[0].is_placeholder else self.index.makers(kind, namespace, name)
        return [*map(Target, found), *(Target(*made) for made in makers)]

    def services_at(self, hosts: Iterable[Host], namespace: str) -> list[Target]:
        """The Services that host names mean to a reader in the namespace."""
        return [
            service
            for host in hosts
            for service in self.resolve("Service", host.namespace or namespace, host.service)
        ]

    def servers(self, service: Target) -> list[Resource]:
        """What answers at a Service: the workloads that it selects, or its maker."""
        return [service.resource] if service.made_by else self.backends.get(service.resource, [])

    def ancestors(self, resources: Iterable[Resource]) -> set[Resource]:
        """The nodes, and all that they are so far known to need or want."""
        return reach(resources, self._prerequisites)

    def _prerequisites(self, resource: Resource) -> Iterable[Resource]:
        return (
            dependency.prerequisite
            for dependency in self.dependencies_of.get(resource, ())
            if dependency.strength < Strength.HINT
        )


def relation_to_maker(kind: str, relation: Relation) -> Relation:
    """What a consumer asks of the maker, given what it asks of the made object."""
    if kind in (CRD, NAMESPACE) or relation is Relation.READY:
        return Relation.READY
    return relation if relation is Relation.FOLLOWED else Relation.AWAITED
