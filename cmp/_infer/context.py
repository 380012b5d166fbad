"""The app as the sources of edges see it: objects to look up, and a graph to add to."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from cmp._infer.hosts import Host, HostFinder
from cmp._infer.index import Index
from cmp._infer.model import CRD, NAMESPACE, Edge, Gap, Graph, Node
from cmp._model import FieldPath
from cmp._rules.catalogue import Catalogue
from cmp._rules.model import Relation, Rule, Strength
from cmp._schedule import reach


class Target(NamedTuple):
    """An object that a name leads to, or its maker."""

    node: Node
    made_by: Rule | None = None


class Unresolved(NamedTuple):
    node: Node
    path: FieldPath
    kind: str
    namespace: str
    name: str


class Context:
    def __init__(self, graph: Graph, destination: str, catalogue: Catalogue) -> None:
        self.graph = graph
        self.destination = destination
        self.catalogue = catalogue
        self.index = Index(graph.nodes)
        self.hosts = HostFinder(self.index.names("Service"))
        # The workloads that each Service selects.
        self.backends: dict[Node, list[Node]] = {}
        # The CRD of each kind.
        self.definitions: dict[str, Node] = {}
        # Needs for objects that the app neither holds nor makes.
        self.unresolved: list[Unresolved] = []
        self.edges_into: dict[Node, list[Edge]] = defaultdict(list)

    def add(self, edge: Edge) -> None:
        if edge.prerequisite is not edge.consumer or edge.declared:
            self.graph.edges.append(edge)
            self.edges_into[edge.consumer].append(edge)

    def add_gap(self, node: Node, gap: Gap) -> None:
        self.graph.gaps.setdefault(node, []).append(gap)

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

    def servers(self, service: Target) -> list[Node]:
        """What answers at a Service: the workloads that it selects, or its maker."""
        return [service.node] if service.made_by else self.backends.get(service.node, [])

    def ancestors(self, nodes: Iterable[Node]) -> set[Node]:
        """The nodes, and all that they are so far known to need or want."""
        return reach(nodes, self._prerequisites)

    def _prerequisites(self, node: Node) -> Iterable[Node]:
        return (edge.prerequisite for edge in self.edges_into.get(node, ()) if edge.strength < Strength.HINT)


def relation_to_maker(kind: str, relation: Relation) -> Relation:
    """What a consumer asks of the maker, given what it asks of the made object."""
    if kind in (CRD, NAMESPACE) or relation is Relation.READY:
        return Relation.READY
    return relation if relation is Relation.FOLLOWED else Relation.AWAITED
